//! A line of play, cut into turns.

use super::MoveSummary;
use crate::rules::{Hole, Position, Side};

/// One player's unbroken run of moves.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TurnGains {
    /// What it takes or claims. Settling the round is not counted.
    pub gain: u8,
    /// The moves that gain.
    pub gains: u8,
    pub has_claim: bool,
    /// The holes that it takes from, or claims.
    pub holes: Vec<Hole>,
    /// How many of the line's moves have been played when it ends.
    pub end: usize,
}

pub struct Turns {
    /// From the mover's, and then each player's in turn.
    turns: Vec<TurnGains>,
    pub after: Position,
    /// Who has nothing left to sow at the line's end, and the counters that the other then takes.
    pub runs_out: Option<(Side, u8)>,
}

impl Turns {
    pub fn of(start: &Position, line: &[Hole]) -> Turns {
        let (mut all, mut last_side) = (Turns { turns: Vec::new(), after: *start, runs_out: None }, !start.mover());
        for (end, &hole) in (1..).zip(line) {
            let Some(played) = MoveSummary::of(&all.after, hole) else { break };
            if std::mem::replace(&mut last_side, played.side) != played.side {
                all.turns.push(TurnGains::default());
            }
            if let Some(turn) = all.turns.last_mut() {
                (turn.gain, turn.gains, turn.end) = (turn.gain + played.gain(), turn.gains + played.gain().min(1), end);
                turn.has_claim |= played.claimed.is_some();
                turn.holes.extend(played.captured.iter().chain(&played.claimed));
            }
            (all.after, all.runs_out) = (played.after, played.runs_out);
        }
        all
    }

    /// An empty turn, beyond the line's end.
    pub fn nth(&self, nth: usize) -> TurnGains {
        self.turns.get(nth).cloned().unwrap_or_default()
    }
}
