//! The five strengths at which the computer plays.

use super::Plan;
use crate::rules::{Packed, Position};

/// From 1, a beginner, to 5, the whole strength of the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

impl Level {
    pub const ALL: [Level; 5] = [Level(1), Level(2), Level(3), Level(4), Level(5)];
    pub(super) const BEGINNER: Level = Level(1);

    pub fn new(number: u8) -> Option<Level> {
        Level::ALL.into_iter().find(|level| level.0 == number)
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    /// The milliseconds after which the caller stops the search. The lower levels stop by themselves, at a count of
    /// nodes, so that they play alike on every device.
    pub fn time_limit(self) -> Option<f64> {
        (self.0 == 5).then_some(1500.0)
    }

    /// How this level searches. Level 1 searches only to put a value on the move it has chosen.
    pub(super) fn plan(self, position: &Position, seed: u32) -> Plan {
        // Enough to vary the openings, where values are least sure, and next to nothing later.
        let in_play = Packed::new(position.board(), position.mover()).total();
        let full = Plan { seed, whim: (in_play / 8).saturating_sub(2).max(1), ..Plan::UNLIMITED };
        match self.0 {
            1 => Plan { depth: 1, ..full },
            2 => Plan { depth: 1, whim: 60, ..full },
            3 => Plan { depth: 3, nodes: 500, whim: 20, ..full },
            4 => Plan { nodes: 8000, ..full },
            _ => full,
        }
    }
}
