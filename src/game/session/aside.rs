//! What can have the board while the match waits.

use super::{Happening, Session};
use crate::game::{Game, Lesson, Puzzle, Seats, Standing};
use crate::notation::Record;
use crate::rules::State;

#[derive(Clone, Debug, PartialEq)]
pub enum Activity {
    Lesson(Lesson),
    Puzzle {
        puzzle: Puzzle,
        /// Whether the solution is playing itself.
        revealing: bool,
    },
    /// The computer plays both sides.
    Demo,
}

impl Session {
    pub fn activity(&self) -> Option<&Activity> {
        self.aside.as_ref().map(|(activity, _)| activity)
    }

    pub fn begin(&mut self, activity: Activity, seed: u32) {
        let (start, side) = match &activity {
            Activity::Lesson(lesson) => (lesson.start(), lesson.side),
            Activity::Puzzle { puzzle, .. } => (State::at(puzzle.position), puzzle.solver()),
            Activity::Demo => (State::new(self.game.state().position().rules()), self.game.seats.side),
        };
        self.aside = Some((activity, Game::new(Record::new(start), Seats { side, ..Seats::default() }, seed)));
        (self.coach.review, self.coach.analysing) = (None, false);
        self.jumped();
    }

    /// Ends any lesson, puzzle, demonstration or review.
    pub fn return_to_match(&mut self) {
        if self.aside.take().is_some() | self.coach.review.take().is_some() {
            self.jumped();
        }
    }

    pub fn puzzle_standing(&self) -> Option<Standing> {
        match self.activity()? {
            Activity::Puzzle { puzzle, .. } => Some(puzzle.standing(self.active())),
            _ => None,
        }
    }

    pub(super) fn stop_revealing(&mut self) {
        if let Some((Activity::Puzzle { revealing, .. }, _)) = &mut self.aside {
            *revealing = false;
        }
    }

    pub(super) fn note_if_solved(&mut self) {
        if let Some((Activity::Puzzle { puzzle, revealing: false }, attempt)) = &self.aside
            && puzzle.standing(attempt) == Standing::Solved
        {
            self.happenings.push(Happening::PuzzleSolved(puzzle.number));
        }
    }
}
