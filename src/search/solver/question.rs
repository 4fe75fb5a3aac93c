//! The nodes and the edges of the solver's graph. It has no cycles, because the quiet count is part of a position.

use crate::rules::{PackedPosition, Place};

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

#[cfg(not(target_arch = "wasm32"))]
impl Question {
    pub fn new(position: &crate::rules::Position, draw_will_do: bool) -> Question {
        Question { position: PackedPosition::with_holdings(position), draw_will_do }
    }
}

/// Proof numbers: the work still needed to answer a question with yes, and with no. It is zero for a proved answer.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cost {
    pub yes: f32,
    pub no: f32,
}

impl Cost {
    pub const UNLIMITED: Cost = Cost { yes: f32::INFINITY, no: f32::INFINITY };
    /// The cap on an open question's costs, so that no sum of them reaches infinity.
    const MOST: f32 = 1e30;

    pub fn proved(answer: bool) -> Cost {
        Cost { yes: 0.0, no: f32::INFINITY }.opposite_if(!answer)
    }

    /// For a player who may choose among these: the cheapest yes, and the sum of the noes.
    #[inline(always)]
    pub fn of_choice(moves: impl Iterator<Item = Cost>) -> Cost {
        let all = moves.fold(Cost::proved(false), |all, it| Cost { yes: all.yes.min(it.yes), no: all.no + it.no });
        if all.yes == 0.0 { all } else { Cost { no: all.no.min(Cost::MOST), ..all } }
    }

    pub fn answer(self) -> Option<bool> {
        (self.yes == 0.0 || self.no == 0.0).then_some(self.yes == 0.0)
    }

    /// The other player's question has the other answer.
    pub fn opposite_if(self, is_opposite: bool) -> Cost {
        if is_opposite { Cost { yes: self.no, no: self.yes } } else { self }
    }
}
