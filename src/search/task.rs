//! What a search is asked, and what it answers.

use serde::{Deserialize, Serialize};

use super::Level;
use crate::rules::{Hole, Position};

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

/// The mover's expected lead in counters at the round's end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Value {
    pub tenths: i16,
    /// Whether best play on both sides is proved to give this.
    pub exact: bool,
}

impl Value {
    /// The tenths of a game that is won by a goal, which is more than any lead.
    pub const WIN: i16 = 1000;
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub best: Hole,
    pub value: Value,
    /// For [`TaskKind::Analyse`], every legal move's value, in the order of the route.
    pub values: Vec<(Hole, Value)>,
    /// For [`TaskKind::Analyse`], `best` and the play that the search expects after it.
    pub line: Vec<Hole>,
    pub depth: u8,
    /// The moves played out.
    pub nodes: u64,
}
