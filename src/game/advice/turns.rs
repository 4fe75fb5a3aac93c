//! What whole turns gain: those of a line of play, and the best that there is.

use crate::game::MoveSummary;
use crate::rules::{Hole, Position, Side};

/// One player's unbroken run of moves.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TurnGains {
    /// What it adds to the player's holding.
    pub gain: u8,
    /// The part of that which it captures, and the moves that do.
    pub taken: u8,
    pub captures: u8,
    pub has_claim: bool,
    /// The holes that it takes from or claims, but for those that were the player's already.
    pub holes: Vec<Hole>,
    /// Whether it decides the round for the player.
    pub wins: bool,
    /// How many of the line's moves have been played when it ends.
    pub end: usize,
}

pub struct Turns {
    /// From the mover's, and then each player's in turn.
    turns: Vec<TurnGains>,
    /// At the start, and at the end of each turn.
    positions: Vec<Position>,
    /// Who has nothing left to sow at the line's end, and what the last move adds to the other's holding.
    pub runs_out: Option<(Side, u8)>,
}

fn gain(side: Side, before: &Position, after: &Position) -> u8 {
    after.board().holding(side).saturating_sub(before.board().holding(side)) as u8
}

impl Turns {
    pub fn of(start: &Position, line: &[Hole]) -> Turns {
        let (mut all, mut before) = (Turns { turns: Vec::new(), positions: vec![*start], runs_out: None }, *start);
        for moves in Vec::from_iter(MoveSummary::of_line(start, line)).chunk_by(|one, next| one.side == next.side) {
            let (from, side, end) = (before, before.mover(), all.end_of(usize::MAX) + moves.len());
            let mut turn = TurnGains { end, ..TurnGains::default() };
            for played in moves {
                let taken = played.taken.min(gain(side, &before, &played.after));
                (turn.taken, turn.captures) = (turn.taken + taken, turn.captures + taken.min(1));
                turn.has_claim |= played.claimed.is_some();
                let holes = played.captured.iter().chain(&played.claimed);
                turn.holes.extend(holes.filter(|&&hole| before.board().claimer(hole) != Some(side)));
                turn.holes.dedup();
                all.runs_out = played.runs_out.map(|(bare, _)| (bare, gain(!bare, &before, &played.after)));
                before = played.after;
            }
            turn.gain = gain(side, &from, &before);
            turn.wins = !from.decisive().is_over() && before.decisive().is_over() && before.leader() == Some(side);
            all.turns.push(turn);
            all.positions.push(before);
        }
        all
    }

    /// After so many turns, or at the line's end.
    pub fn after(&self, turns: usize) -> &Position {
        &self.positions[turns.min(self.turns.len())]
    }

    /// What so many turns add to the mover's holding, and to the opponent's.
    pub fn gains_after(&self, turns: usize) -> [u8; 2] {
        let start = self.after(0);
        [start.mover(), !start.mover()].map(|side| gain(side, start, self.after(turns)))
    }

    /// What the mover has gained in so many turns, less what the opponent has.
    pub fn lead_after(&self, turns: usize) -> i16 {
        let [own, others] = self.gains_after(turns).map(i16::from);
        own - others
    }

    /// How many moves so many turns have.
    pub fn end_of(&self, turns: usize) -> usize {
        self.turns.iter().take(turns).next_back().map_or(0, |turn| turn.end)
    }

    /// The most that the opponent could gain in their first turn, whether or not they do so in the line.
    pub fn most_in_reply(&self) -> u8 {
        BestTurn::of(self.after(1)).gain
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
