//! What the host has been told of the player's games and exercises, so that each is said to begin once.

use super::HostEvent;
use crate::game::{Activity, Puzzle};

#[derive(Default)]
pub struct Reporter {
    match_has_begun: bool,
    exercise: Exercise,
}

#[derive(Default)]
struct Exercise {
    has_begun: bool,
    tries: u32,
    helped: bool,
    /// Counted from 1970-01-01.
    opened_on: u32,
}

impl Reporter {
    pub fn match_loaded(&mut self, is_under_way: bool) {
        self.match_has_begun = is_under_way;
    }

    pub fn exercise_opened(&mut self, day: u32) {
        self.exercise = Exercise { opened_on: day, ..Exercise::default() };
    }

    pub fn opened_on(&self) -> u32 {
        self.exercise.opened_on
    }

    pub fn was_helped(&self) -> bool {
        self.exercise.helped
    }

    /// A person has acted in what has the board.
    pub fn acted(&mut self, activity: Option<&Activity>) -> Option<HostEvent> {
        let (activity, has_begun) = match activity {
            None => ("game", &mut self.match_has_begun),
            Some(Activity::Lesson(_)) => ("lesson", &mut self.exercise.has_begun),
            Some(Activity::Puzzle { .. }) => ("puzzle", &mut self.exercise.has_begun),
            Some(Activity::Setup(_) | Activity::Variation | Activity::Demo) => return None,
        };
        (!std::mem::replace(has_begun, true)).then_some(HostEvent::Start { activity })
    }

    /// Gives the event for the first help with a puzzle.
    pub fn helped(&mut self, puzzle: Option<&Puzzle>) -> Option<HostEvent> {
        let puzzle = puzzle?.number;
        (!std::mem::replace(&mut self.exercise.helped, true)).then_some(HostEvent::PuzzleHelp { puzzle })
    }

    /// 1 for a puzzle that needed one try, 0 for more, and −1 if it needed help.
    pub fn ease(&self) -> i8 {
        if self.exercise.helped { -1 } else { (self.exercise.tries <= 1).into() }
    }

    pub fn puzzle_ended(&mut self, puzzle: Option<u16>, solved: bool, revealed: bool) -> HostEvent {
        self.exercise.tries += u32::from(!revealed);
        HostEvent::PuzzleEnd { puzzle, solved, tries: self.exercise.tries, helped: self.exercise.helped }
    }
}
