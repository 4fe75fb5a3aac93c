//! What a control can ask for, grouped by the part of the app that does it.

use std::rc::Rc;

use crate::game::{self, BestTurn, Command, GameKey, Mode, Motif, Seats};
use crate::notation::SharedGame;
use crate::rules::{Hole, Position, Ruleset, Variant};
use crate::saves::{Backup, Save, Setting};
use crate::words::Text;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Session(Command),
    Game(GameAction),
    /// Gives the board to an activity.
    Begin(Rc<Mode>),
    Playback(PlaybackAction),
    Hole(Hole),
    Set(Setting),
    NextSpeed,
    Open(Dialog),
    Close,
    /// Takes away the banner that is shown.
    Dismiss,
    ListSaved,
    MakePuzzle,
    /// Clears the report on a set of puzzles, and opens the first.
    RestartSet,
    OpenPasted,
    /// Restores what could be read of a damaged backup.
    Restore(Rc<Backup>),
    DownloadRecord,
    DownloadBackup,
    DownloadProof,
    /// Shows the backup as text, for a browser that cannot download it.
    ShowBackup,
    Copy(String),
    /// Gives the turn's message and link to the device's share sheet.
    Send,
    Print,
    /// Does nothing but show that someone is there.
    Wait,
}

/// Starting a match, or choosing among the saved ones.
#[derive(Clone, Debug, PartialEq)]
pub enum GameAction {
    /// Leaves the first screen, and starts the race if there is one.
    Start,
    /// The same, for a quick game, and perhaps in another language.
    StartQuick(Option<String>),
    New(GameChoices),
    /// A proved win for the mover, against the strongest defence.
    Challenge(Position),
    /// Another game between the same players.
    PlayAgain,
    /// The same, from this game's own start whoever opened it.
    Restart,
    /// Another under these rules.
    Rematch(Variant),
    /// A new game from the position or record that the page gives.
    StartAgain,
    /// Ends the match between rounds, and begins this game, or else the same again.
    FinishFor(Option<GameChoices>),
    /// Leaves a review for a new game from the position on the board.
    PlayOnFromHere,
    /// A game from the board that has been set up.
    PlaySetup,
    /// Leaves the lessons for a game of the rules just learnt.
    PlayAfterLessons(Variant),
    /// Opens a link that was sent from this device, as its recipient.
    TakeFriendsSide(Rc<SharedGame>),
    Resume(GameKey),
    Delete(GameKey),
    Undelete(GameKey),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlaybackAction {
    Pause,
    StepLap,
    Skip,
    ShowAgain,
    /// Shows the match again from this step.
    ShowAgainFrom(usize),
}

/// Lets a value stand for the variant that wraps it.
macro_rules! variants_from {
    ($outer:ident: $($variant:ident($inner:ty)),+) => {
        $(impl From<$inner> for $outer {
            fn from(inner: $inner) -> $outer {
                $outer::$variant(inner)
            }
        })+
    };
}
pub(super) use variants_from;

variants_from!(Action: Session(Command), Game(GameAction), Playback(PlaybackAction), Open(Dialog));

impl Action {
    pub fn begin(activity: impl Into<Mode>) -> Action {
        Action::Begin(Rc::new(activity.into()))
    }

    pub(super) fn keeps_dialog(&self) -> bool {
        use Action::*;
        matches!(
            self,
            Game(GameAction::Delete(_) | GameAction::Undelete(_)) | Session(Command::StopReview(_) | Command::Prove)
        ) || matches!(self, Set(_) | Dismiss | OpenPasted | Copy(_) | DownloadRecord | DownloadBackup | Print | Wait)
            || *self == DownloadProof
    }

    /// Whether people press it several times in quick succession, and mean each.
    pub(super) fn repeats(&self) -> bool {
        use Command::{Edit, RaceTap, Redo, StepReview, Undo};
        matches!(self, Action::Session(RaceTap(_) | Undo | Redo | StepReview { .. } | Edit(game::Edit::Use(..))))
            || matches!(self, Action::Playback(PlaybackAction::StepLap | PlaybackAction::Skip) | Action::NextSpeed)
    }
}

/// What lies over the board.
#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Menu,
    /// What to do today, and this game's path.
    Home(Ruleset),
    NewGame(GameChoices),
    /// Every game, to choose one for these choices.
    Games(GameChoices),
    Settings,
    Rules(Variant),
    History,
    /// What this project chose, changed or invented.
    Decisions,
    /// The words that go with the explorer: what has been proved and measured.
    Known,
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
    /// With the hole whose move is to be predicted, if it is that kind.
    MakePuzzle(BestTurn, Option<Hole>),
    /// How far the pupil has got with a set of puzzles, and perhaps whether to clear that.
    Report {
        confirms_restart: bool,
    },
    Share {
        position_only: bool,
    },
    Backup(String),
    Import {
        pasted: String,
        error: Option<ImportError>,
    },
    /// A deleted game keeps its row, so that no other moves under the finger.
    Saved {
        games: Rc<[Save]>,
        pages: usize,
    },
    Resign,
    Settle,
    /// Whether to end the match between rounds, and begin this game or else the same again.
    Finish(Option<GameChoices>),
    /// The graph, the turning points and the moves of the round under review.
    Review,
}

impl Dialog {
    pub const REPORT: Dialog = Dialog::Report { confirms_restart: false };
    pub const EMPTY_IMPORT: Dialog = Dialog::Import { pasted: String::new(), error: None };
}

/// Why a text or a file did not open.
#[derive(Clone, Debug, PartialEq)]
pub struct ImportError {
    pub cause: Text,
    /// Of a backup, the part that can be read.
    pub rest: Option<Rc<Backup>>,
}

impl From<Text> for ImportError {
    fn from(cause: Text) -> ImportError {
        ImportError { cause, rest: None }
    }
}

/// The choices for a new game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GameChoices {
    pub rules: Variant,
    pub seats: Seats,
    /// By link, whether both players may have advice before the game is over.
    pub allows_advice: bool,
    pub lists_house_rules: bool,
}
