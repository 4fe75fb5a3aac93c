//! What a value says about winning, which is all that matters in a game with a goal.

use crate::game::named_enum;
use crate::rules::Position;
use crate::search::Value;

/// In tenths of a counter. Within this of level, either side may well win.
const CLEAR_LEAD: i16 = 30;
/// The lead, in tenths of a counter, that is worth most of a win.
const LARGE_LEAD: f32 = 60.0;

named_enum!(
    Prospect {
        Loss = "loss",
        LikelyLoss = "likely-loss",
        Close = "close",
        Draw = "draw",
        LikelyWin = "likely-win",
        Win = "win"
    }
);

impl Prospect {
    /// The [`worth`](Self::worth), in a game with a goal, of a proved win.
    pub const SURE: i16 = 62;

    pub fn of(value: Value) -> Prospect {
        match (value.wins, value.tenths) {
            (Some(true), _) => Prospect::Win,
            (Some(false), _) => Prospect::Loss,
            (None, 0) if value.exact => Prospect::Draw,
            (None, CLEAR_LEAD..) => Prospect::LikelyWin,
            (None, tenths) if tenths <= -CLEAR_LEAD => Prospect::LikelyLoss,
            (None, _) => Prospect::Close,
        }
    }

    pub fn is_proved(self) -> bool {
        matches!(self, Prospect::Win | Prospect::Draw | Prospect::Loss)
    }

    /// The lead in tenths while the game is close. Further counters count for less and less.
    fn chances(value: Value) -> i16 {
        let lead = f32::from(value.tenths);
        let estimate = (LARGE_LEAD * lead / (lead * lead + LARGE_LEAD * LARGE_LEAD).sqrt()) as i16;
        value.wins.map_or(estimate, |wins| if wins { Prospect::SURE } else { -Prospect::SURE })
    }

    /// What a value is worth to the mover: the lead, or where there is a goal the chances.
    pub fn worth(value: Value, position: &Position) -> i16 {
        if position.variant().goal().is_some() { Prospect::chances(value) } else { value.tenths }
    }
}
