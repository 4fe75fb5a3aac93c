//! What whole turns gain: those of a line of play, and the best that there is.

use crate::game::MoveSummary;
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
        for (end, played) in (1..).zip(MoveSummary::of_line(start, line)) {
            if std::mem::replace(&mut last_side, played.side) != played.side {
                all.turns.push(TurnGains::default());
            }
            if let Some(turn) = all.turns.last_mut() {
                let gain = played.gain();
                (turn.gain, turn.gains, turn.end) = (turn.gain + gain, turn.gains + gain.min(1), end);
                turn.has_claim |= played.claimed.is_some();
                turn.holes.extend(played.captured.iter().chain(&played.claimed));
                turn.holes.dedup();
            }
            (all.after, all.runs_out) = (played.after, played.runs_out);
        }
        all
    }

    /// What the mover has gained in so many turns, less what the opponent has.
    pub fn lead_after(&self, turns: usize) -> i16 {
        self.turns.iter().take(turns).rfold(0, |later, turn| i16::from(turn.gain) - later)
    }

    /// How many moves so many turns have.
    pub fn end_of(&self, turns: usize) -> usize {
        self.turns.iter().take(turns).next_back().map_or(0, |turn| turn.end)
    }

    /// The most that the opponent could gain in their first turn, whether or not they do so in the line.
    pub fn most_in_reply(&self, start: &Position, line: &[Hole]) -> u8 {
        BestTurn::of(&Turns::of(start, &line[..self.end_of(1)]).after).gain
    }

    /// An empty turn, beyond the line's end.
    pub fn nth(&self, nth: usize) -> TurnGains {
        self.turns.get(nth).cloned().unwrap_or_default()
    }
}

/// The page waits for the answer, so this many must take only a moment.
const MOST_MOVES_TRIED: u32 = 40_000;

/// The most that the mover can gain before the other player moves, found by trying everything.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct BestTurn {
    pub gain: u8,
    /// One of the shortest ways to gain that.
    pub line: Vec<Hole>,
    pub ways: u32,
    tried: u32,
}

impl BestTurn {
    pub fn of(position: &Position) -> BestTurn {
        let mut best = BestTurn::default();
        best.try_moves(position, &mut Vec::new(), 0);
        best
    }

    /// If not, there may be more to gain, and more ways.
    pub fn is_proved(&self) -> bool {
        self.tried < MOST_MOVES_TRIED
    }

    fn try_moves(&mut self, position: &Position, line: &mut Vec<Hole>, so_far: u8) {
        let holding = |other: &Position| other.board().holding(position.mover()) as u8;
        for hole in position.legal_moves() {
            if !self.is_proved() {
                return;
            }
            self.tried += 1;
            let after = position.after(hole, &mut ());
            let gain = so_far + holding(&after).saturating_sub(holding(position));
            line.push(hole);
            if gain > self.gain {
                (self.gain, self.ways) = (gain, 0);
            }
            if gain == self.gain && gain > so_far {
                self.ways += 1;
                if self.ways == 1 || line.len() < self.line.len() {
                    self.line.clone_from(line);
                }
            }
            if after.mover() == position.mover() && !after.is_over() {
                self.try_moves(&after, line, gain);
            }
            line.pop();
        }
    }
}
