//! The nodes and the edges of the solver's graph. It has no cycles, because the quiet count is part of a position.

use super::Cost;
use crate::rules::{PackedPosition, Place, Position};

/// Can the mover force a win from here, or with `draw_will_do` at least a draw?
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    /// With the holdings, whether or not the game has a goal.
    pub position: PackedPosition,
    pub draw_will_do: bool,
}

/// A move, and the question that it leads to.
#[derive(Clone, Copy)]
pub struct Branch {
    pub place: Place,
    pub question: Question,
    /// Whether the turn passes.
    pub is_opponents: bool,
    /// For the player who makes the move.
    pub cost: Cost,
    /// The moves that have been searched below it.
    pub work: u32,
}

impl Question {
    pub fn new(position: &Position, draw_will_do: bool) -> Question {
        Question { position: PackedPosition::with_holdings(position), draw_will_do }
    }
}
