//! One match with its players, and a place in its past for undo and redo.

use super::{Opponent, Seats};
use crate::notation::{Record, RecordError};
use crate::rules::{Event, Phase, State, Step};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    record: Record,
    /// How many of the record's steps stand. The rest can be redone.
    cursor: usize,
    pub seats: Seats,
    /// Decides the lots and the computer's chance choices.
    pub seed: u32,
}

impl Game {
    pub fn new(record: Record, seats: Seats, seed: u32) -> Game {
        Game { cursor: record.steps().len(), record, seats, seed }
    }

    pub fn state(&self) -> &State {
        &self.record.states()[self.cursor]
    }

    /// Every step, the undone ones too.
    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// The steps that stand.
    pub fn steps(&self) -> &[Step] {
        &self.record.steps()[..self.cursor]
    }

    /// The record of the steps that stand.
    pub fn played(&self) -> Record {
        let mut played = self.record.clone();
        played.truncate(self.cursor);
        played
    }

    /// Takes a step, in place of any undone ones. A refused step changes nothing.
    pub fn take(&mut self, step: Step, events: &mut Vec<Event>) -> Result<(), RecordError> {
        if let Err(cause) = self.state().apply(&step, &mut ()) {
            return Err(self.record.fault(&step, cause));
        }
        self.record.truncate(self.cursor);
        self.record.push(step, events)?;
        self.cursor += 1;
        Ok(())
    }

    pub fn go_to(&mut self, cursor: usize) {
        self.cursor = cursor.min(self.record.steps().len());
    }

    /// Where undo leads: the last time a person here had something to do.
    pub fn undo_target(&self) -> Option<usize> {
        let target = (0..self.cursor).rfind(|&at| self.waits_for_person(at))?;
        // A distant friend's moves are not ours to take back.
        let is_theirs = |at| !self.waits_for_person(at);
        (self.seats.opponent != Opponent::Link || !(target..self.cursor).any(is_theirs)).then_some(target)
    }

    pub fn redo_target(&self) -> Option<usize> {
        let end = self.record.steps().len();
        (self.cursor + 1..=end).find(|&at| at == end || self.waits_for_person(at))
    }

    /// The step at which the latest unbroken run of one player's moves began.
    pub fn last_turn(&self) -> Option<usize> {
        let mover = |at: usize| self.steps()[at].is_move().then(|| self.record.states()[at].position().mover());
        let last = mover(self.cursor.checked_sub(1)?)?;
        (0..self.cursor).rev().take_while(|&at| mover(at) == Some(last)).last()
    }

    /// A seed for a chance choice here, which is the same however the game came to be here.
    pub fn seed_here(&self) -> u32 {
        fastrand::Rng::with_seed(u64::from(self.seed) << 32 | self.cursor as u64).u32(..)
    }

    fn waits_for_person(&self, at: usize) -> bool {
        let state = &self.record.states()[at];
        state.phase() != Phase::Play || self.seats.is_here(state.position().mover())
    }
}
