//! What a position is worth to its mover, and how much of that is proved.

use super::Value;
use crate::rules::Position;

/// Values are in tenths of a counter.
pub const COUNTER: i32 = 10;
/// Where there is a goal, reaching it is worth a lead of this, whatever the holdings.
pub const WIN: i32 = Value::WIN as i32;
/// Beyond any value.
pub const INFINITY: i32 = 1000 * COUNTER;

/// What the mover's holding will still gain in this round, less the opponent's. The holdings are left out, so that
/// positions that differ only in them share their work.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub value: i32,
    /// Best play to the round's end is proved to give at least `value`.
    pub at_least: bool,
    /// It is proved to give at most `value`.
    pub at_most: bool,
}

impl Score {
    /// The best of no moves.
    pub const NONE: Score = Score { value: -INFINITY, at_least: false, at_most: true };

    #[inline(always)]
    pub fn estimate(value: i32) -> Score {
        Score { value, at_least: false, at_most: false }
    }

    #[inline(always)]
    pub fn exact(value: i32) -> Score {
        Score { value, at_least: true, at_most: true }
    }

    #[inline(always)]
    pub fn is_exact(self) -> bool {
        self.at_least && self.at_most
    }

    /// This score for `position`'s mover, with the holdings added.
    pub fn with_holdings(self, position: &Position) -> Value {
        let holding = |side| position.board().holding(side) as i32;
        let lead = holding(position.mover()) - holding(!position.mover());
        let tenths = lead * COUNTER + self.value;
        // No other move could be better than a win.
        let exact = self.at_least && (self.at_most || tenths == WIN);
        let is_proved = if tenths > 0 { self.at_least } else { tenths < 0 && self.at_most };
        Value { tenths: tenths as i16, exact, wins: is_proved.then_some(tenths > 0) }
    }

    /// The score of a choice between two moves.
    #[inline(always)]
    pub fn or(self, other: Score) -> Score {
        let value = self.value.max(other.value);
        let at_least = (self.at_least & (self.value == value)) | (other.at_least & (other.value == value));
        Score { value, at_least, at_most: self.at_most & other.at_most }
    }
}

/// The values that matter to a search: those above `alpha` and below `beta`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    pub const FULL: Window = Window { alpha: -INFINITY, beta: INFINITY };

    /// Asks only whether a value is above `alpha`.
    #[inline(always)]
    pub fn scout(self) -> Window {
        Window { beta: self.alpha + 1, ..self }
    }

    #[inline(always)]
    pub fn is_scout(self) -> bool {
        self.beta == self.alpha + 1
    }
}
