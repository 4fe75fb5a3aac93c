//! What a session reports: the things that happened, and why it refused a command.

use std::rc::Rc;

use super::{Lesson, TakenStep};
use crate::rules::{Board, Event, StepError};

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
    Reviewing,
    OfferOpen,
    NotTheLessonsHole,
    ExerciseOver,
    RecordFull,
}
