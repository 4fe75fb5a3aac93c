//! What can be asked of a session, and what it reports.

use std::rc::Rc;

use super::{Edit, Lesson, RaceMode, TakenStep};
use crate::notation::Offer;
use crate::rules::{Board, Event, Hole, Side, Step, StepError};

/// The activity that has the board decides what each does, and passes over those that mean nothing to it.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// In a review, the move is only explored.
    Play(Hole),
    PlayBestLine,
    /// Starts the race if the game is waiting for one, or starts it again.
    StartRace(RaceMode),
    /// Runs the race for a newcomer, who then has the first move.
    FirstRace,
    /// Starts a tapped race in which the computer never gets ahead.
    PatientRace,
    RaceTap(Side),
    DrawLots,
    /// A step that needs nobody's agreement, such as dealing or resigning.
    Take(Step),
    Offer(Offer),
    WithdrawOffer,
    Answer {
        agreed: bool,
    },
    /// Takes a side against the computer, in a game that came without its players.
    SitAt(Side),
    Undo,
    Redo,
    Hint,
    /// Has the newcomer's finger look for a move to teach.
    Guide,
    /// Writes a proof of who wins from the position on the board, and checks it.
    Prove,
    /// Finishes a solved ending with best play for both sides.
    PlayOut,
    /// Another try at an exercise.
    Restart,
    /// Has the exercise play its own solution.
    Reveal,
    /// Reviews the round around this step.
    Review(usize),
    /// Reviews the last round that has a move, at the worst of them.
    ReviewWorst,
    /// The same, and then poses that move again.
    RetryWorst,
    StepReview {
        forwards: bool,
    },
    StopReview(bool),
    Edit(Edit),
    /// The text now in the box of the activity's dialog.
    Type(String),
    /// Gives the board back to what had it before.
    Leave,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SessionEvent {
    /// Another game has become the match.
    Loaded,
    /// A person has acted for the first time in a `game`, a `lesson` or a `puzzle`.
    Started(&'static str),
    /// The board has changed, with nothing to animate.
    Jumped(Board),
    /// A step joined the record. The events of a race have been reported already.
    Stepped(Rc<TakenStep>),
    Undone,
    Redone,
    /// A whole race by lots, to be shown before it joins the record. One that is `arranged` favours a newcomer.
    RaceDrawn {
        events: Vec<Event>,
        arranged: bool,
    },
    RaceBegan(Vec<Event>),
    /// The countdown of a tapped race has ended.
    RaceOpened,
    RaceDrop(Vec<Event>),
    /// The recent steps came in a friend's link, and the player has not seen them.
    TurnReceived,
    HintFound,
    OfferDeclined,
    HoleEdited(Hole),
    LessonPassed(Lesson),
    /// The first hint or solution of the puzzle with this number.
    PuzzleHelped(Option<u16>),
    /// An attempt is over, or the solution has been shown. `opened_on` is in days since 1970-01-01.
    PuzzleEnded {
        number: Option<u16>,
        solved: bool,
        tries: u32,
        helped: bool,
        opened_on: u32,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Rule(StepError),
    NotYourTurn,
    OfferOpen,
    NotTheLessonsHole,
    ExerciseOver,
    RecordFull,
    /// A game with a friend is under way.
    NoAdvice,
}
