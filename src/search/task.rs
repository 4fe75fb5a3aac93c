//! What a search is asked, and what it answers.

use serde::{Deserialize, Serialize};

use super::Level;
use super::endings::Endings;
use crate::rules::{Hole, Position, Variant};

/// A question for the search. The answer depends on nothing else, unless the caller stops it early.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Task {
    pub position: Position,
    pub goal: TaskKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TaskKind {
    /// Choose a move as this level would. `seed` decides its chance choices.
    Play { level: Level, seed: u32 },
    /// Value every legal move, within this many nodes.
    Analyse { nodes: u32 },
}

/// The endings are solved this many captures ahead, so that the search can steer for a good one.
const CAPTURES_AHEAD: u8 = 1;

impl Task {
    /// Whether the search should be given the shipped proofs first.
    pub fn uses_proofs(&self) -> bool {
        let proved = [Variant::default().quick(), Variant::default().decisive()];
        self.is_full_strength() && proved.contains(&self.position.variant().decisive())
    }

    /// Whether its answer is perfect, by the solved endings.
    pub fn is_in_ending(&self) -> bool {
        self.is_full_strength() && Endings::is_within(&self.position, 0)
    }

    pub(super) fn uses_endings(&self) -> bool {
        self.is_full_strength() && Endings::is_within(&self.position, CAPTURES_AHEAD)
    }

    pub(super) fn is_full_strength(&self) -> bool {
        !matches!(self.goal, TaskKind::Play { level, .. } if level < Level::STRONGEST)
    }
}

/// The mover's expected lead in counters at the round's end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Value {
    pub tenths: i16,
    /// Whether best play on both sides is proved to give this.
    pub exact: bool,
    /// Whether the mover wins the round, if a win or a loss is proved. The lead may still be an estimate.
    pub wins: Option<bool>,
}

impl Value {
    /// The tenths of a game that is won by a goal, which is more than any lead.
    pub const WIN: i16 = 1000;
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub best: Hole,
    pub value: Value,
    /// For [`TaskKind::Analyse`], every legal move, in the order of the route.
    pub lines: Vec<Line>,
    /// In a solved ending in which neither player can force another capture, best play to the round's end.
    pub play_out: Option<Vec<Hole>>,
    pub depth: u8,
    /// The moves played out.
    pub nodes: u64,
}

/// A move, and the play that the search expects after it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    pub first: Hole,
    pub value: Value,
    /// From `first` on.
    pub moves: Vec<Hole>,
}

impl Report {
    pub fn line_from(&self, hole: Hole) -> Option<&Line> {
        self.lines.iter().find(|line| line.first == hole)
    }
}
