//! What a control can ask for.

use std::rc::Rc;

use crate::game::{BestTurn, Edit, GameKey, Lesson, Motif, Puzzle, Seats};
use crate::notation::{Offer, SharedGame};
use crate::rules::{Hole, Ruleset, Side, Step, Variant};
use crate::saves::{Save, Setting};
use crate::words::Text;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Hole(Hole),
    RaceTap(Side),
    /// Leaves the first screen, and starts the race if there is one.
    Start,
    /// The same, for a game to the usual goal, and perhaps in another language.
    StartQuick(Option<String>),
    DrawLots,
    Undo,
    Redo,
    Hint,
    Pause,
    StepLap,
    NextSpeed,
    Skip,
    ShowAgain,
    /// Shows the match again from this step.
    ShowAgainFrom(usize),
    Take(Step),
    Offer(Offer),
    WithdrawOffer,
    Answer {
        agreed: bool,
    },
    PlayAgain,
    /// Another game between the same players, under these rules.
    Rematch(Variant),
    /// A new game from the position or record that the page gives.
    StartAgain,
    NewGame(Draft),
    /// Ends the match between rounds, and begins this game, or else the same again.
    FinishFor(Option<Draft>),
    /// Takes a side against the computer, in a game that came without its players.
    SitAt(Side),
    /// Opens a link that was sent from this device, as its recipient.
    TakeFriendsSide(Rc<SharedGame>),
    Set(Setting),
    Open(Dialog),
    Close,
    /// Takes away the nth banner.
    Dismiss(usize),
    Analyse(bool),
    Review(usize),
    StepReview {
        forwards: bool,
    },
    StopReview(bool),
    PlayOnFromHere,
    PlayBestLine,
    Learn(Lesson),
    Puzzle {
        puzzle: Rc<Puzzle>,
        revealing: bool,
    },
    /// Begins to set up a board, from the position on this one.
    SetUp,
    Edit(Edit),
    /// Begins a game from the board that has been set up.
    PlaySetup {
        analysing: bool,
    },
    MakePuzzle,
    /// Leaves the lessons for a game of the rules just learnt.
    Graduate(Variant),
    /// Goes back from a lesson, a puzzle, a variation or a review to what had the board before.
    Leave,
    ListSaved,
    ListMore,
    Resume(GameKey),
    Delete(GameKey),
    Undelete(GameKey),
    OpenPasted,
    Copy(String),
    /// Gives the link to the device's share sheet.
    Send(String),
    DownloadRecord,
    DownloadBackup,
    /// Shows the backup as text, for a browser that cannot download it.
    ShowBackup,
    Print,
    /// Does nothing but show that someone is there.
    Wait,
}

/// What lies over the board.
#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Menu,
    NewGame(Draft),
    Settings,
    Rules(Variant),
    History,
    Printable(Variant),
    Puzzles {
        rules: Ruleset,
        motif: Option<Motif>,
    },
    Progress(Variant),
    /// The host's own picture and words.
    Label,
    SetupRules,
    /// What to do with the board that has been set up.
    SetupDone,
    MakePuzzle(BestTurn),
    Share {
        position_only: bool,
    },
    Backup(String),
    Import {
        pasted: String,
        error: Option<Text>,
    },
    /// A deleted game keeps its row, so that no other moves under the finger.
    Saved {
        games: Vec<Save>,
        listed: usize,
    },
    Resign,
    Settle,
}

/// The choices for a new game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Draft {
    pub rules: Variant,
    pub seats: Seats,
    pub lists_house_rules: bool,
}

impl Action {
    pub(super) fn keeps_dialog(&self) -> bool {
        use Action::*;
        let in_list = matches!(self, ListMore | Delete(_) | Undelete(_));
        in_list
            || matches!(
                self,
                Set(_) | Dismiss(_) | OpenPasted | Copy(_) | DownloadRecord | DownloadBackup | Print | Wait
            )
    }

    /// Whether people press it several times in quick succession, and mean each.
    pub(super) fn repeats(&self) -> bool {
        use Action::*;
        matches!(
            self,
            RaceTap(_) | Undo | Redo | StepLap | NextSpeed | Skip | StepReview { .. } | Edit(self::Edit::Use(..))
        )
    }
}
