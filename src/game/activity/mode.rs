//! The list of activities.

use super::{Activity, Demo, Match, PuzzleAttempt, Review, Setup, Variation, Welcome};
use crate::game::Lesson;

/// The activity that has the board.
#[derive(Clone, Debug, PartialEq)]
pub enum Mode {
    Welcome(Welcome),
    Match(Match),
    Review(Review),
    Variation(Variation),
    Demo(Demo),
    Lesson(Lesson),
    Puzzle(PuzzleAttempt),
    Setup(Setup),
}

/// Serves both a shared and a mutable borrow.
macro_rules! activity_of {
    ($mode:expr) => {
        match $mode {
            Mode::Welcome(activity) => activity,
            Mode::Match(activity) => activity,
            Mode::Review(activity) => activity,
            Mode::Variation(activity) => activity,
            Mode::Demo(activity) => activity,
            Mode::Lesson(activity) => activity,
            Mode::Puzzle(activity) => activity,
            Mode::Setup(activity) => activity,
        }
    };
}

impl Mode {
    pub fn activity(&self) -> &dyn Activity {
        activity_of!(self)
    }

    pub(in crate::game) fn activity_mut(&mut self) -> &mut dyn Activity {
        activity_of!(self)
    }

    /// Reads what [`Activity::tab_state`] wrote.
    pub fn from_tab_state(text: &str) -> Option<Mode> {
        match text.split_once(' ')? {
            ("lesson", text) => Lesson::from_tab_state(text).map(Mode::Lesson),
            ("puzzle", text) => PuzzleAttempt::from_tab_state(text).map(Mode::Puzzle),
            ("setup", text) => Setup::parse(text).map(Mode::Setup),
            _ => None,
        }
    }
}
