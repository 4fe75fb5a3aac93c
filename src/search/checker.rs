//! Checks a proof's file by playing every defence, a counter at a time.
//!
//! It shares nothing with the solver but the public rules: no search, no packed positions and no hashes.

use std::collections::BTreeSet;
use std::error::Error;

use crate::rules::{Hole, Position, Side};

pub struct Checker {
    pub start: Position,
    /// The file's third line.
    pub claim: String,
    version: u8,
    /// Each player whose strategy is still to be checked, with the lead that it must end in. The one in hand is last.
    aims: Vec<(Side, i32)>,
    /// Those not yet read, the next last.
    bits: Vec<bool>,
    /// No position can follow itself, because every move adds to the quiet count or leaves fewer counters loose.
    open: Vec<Position>,
    decided: BTreeSet<[u8; Hole::COUNT + 2]>,
    decisions: usize,
}

impl Checker {
    pub fn new(file: &[u8]) -> Result<Checker, Box<dyn Error>> {
        let lines: Vec<_> = file.splitn(4, |&byte| byte == b'\n').collect();
        let [title @ (b"gabata-proof 1" | b"gabata-proof 2" | b"gabata-proof 3"), start, claim, decisions] = lines[..]
        else {
            return Err("it does not begin with the three lines of a gabata-proof 1, 2 or 3".into());
        };
        let (start, claim): (Position, _) = (str::from_utf8(start)?.parse()?, str::from_utf8(claim)?);
        let version = title[title.len() - 1] - b'0';
        let aims = aims(claim, &start, version).ok_or("its third line is no claim about this game")?;
        let bits = decisions.iter().flat_map(|byte| (0..8).map(move |nth| byte >> nth & 1 == 1)).rev().collect();
        let (claim, open) = (claim.into(), vec![start]);
        Ok(Checker { start, claim, version, aims, bits, open, decided: BTreeSet::new(), decisions: 0 })
    }

    /// The claimant's positions that have been checked.
    pub fn decisions(&self) -> usize {
        self.decisions
    }

    /// Checks so many more positions. Returns whether the proof has been checked to its end, or the first thing wrong.
    pub fn advance(&mut self, positions: usize) -> Result<bool, Box<dyn Error>> {
        for _ in 0..positions {
            match self.open.pop() {
                Some(position) => self.check(position)?,
                None if self.aims.len() > 1 => {
                    self.aims.pop();
                    self.decided.clear();
                    self.open.push(self.start);
                }
                None if self.bits.len() >= 8 || self.bits.contains(&true) => {
                    return Err("it goes on after its last decision".into());
                }
                None => return Ok(true),
            }
        }
        Ok(false)
    }

    fn check(&mut self, position: Position) -> Result<(), Box<dyn Error>> {
        let (side, least_lead) = self.aims[self.aims.len() - 1];
        if self.sure_lead(&position, side).is_some_and(|lead| lead >= least_lead) {
            return Ok(());
        } else if position.is_over() {
            return Err(format!("\"{}\" fails at {position}", self.claim).into());
        }
        let moves: Vec<Hole> = position.legal_moves().collect();
        if position.mover() != side {
            for hole in moves {
                self.open.push(position.play(hole)?);
            }
        } else if self.decided.insert(identity(&position)) {
            let mut index = 0;
            for nth in 0..moves.len().next_power_of_two().ilog2() {
                index |= usize::from(self.bits.pop().ok_or("it ends too soon")?) << nth;
            }
            let no_move = || format!("it is damaged, or is for another game: it has no move for {position}");
            self.open.push(position.play(*moves.get(index).ok_or_else(no_move)?)?);
            self.decisions += 1;
        }
        Ok(())
    }

    /// The lead that a player keeps whatever becomes of the loose counters, as far as this version looks ahead.
    fn sure_lead(&self, position: &Position, side: Side) -> Option<i32> {
        let board = position.board();
        let (lead, loose) = (board.holding(side) as i32 - board.holding(!side) as i32, board.loose() as i32);
        // Each take spends a loose counter, and carries one across from a claim.
        let most_carried = match self.version {
            _ if position.is_over() => return Some(lead),
            1 => return None,
            _ if position.variant().options().swing() == 1 => 0,
            2 => loose,
            _ => loose.min(board.claimed(side) as i32),
        };
        Some(lead - loose - 2 * most_carried)
    }
}

/// None unless that version can make the claim about that game.
fn aims(claim: &str, start: &Position, version: u8) -> Option<Vec<(Side, i32)>> {
    let (side, rest) = match claim.split_once(' ')? {
        ("South", rest) => (Side::South, rest),
        ("North", rest) => (Side::North, rest),
        ("Best", "play draws") if version >= 3 => return Some(vec![(Side::North, 0), (Side::South, 0)]),
        _ => return None,
    };
    if rest == "wins" {
        return Some(vec![(side, 1)]);
    }
    let counters: u8 = rest.strip_prefix("gets at least ")?.parse().ok()?;
    let least_lead = 2 * i32::from(counters) - start.board().total() as i32;
    (version >= 3 && start.variant().goal().is_none()).then(|| vec![(side, least_lead)])
}

/// All that can differ between two positions of one round with the same mover.
fn identity(position: &Position) -> [u8; Hole::COUNT + 2] {
    let board = position.board();
    let mut identity = [board.store(Side::South); Hole::COUNT + 2];
    identity[Hole::COUNT] = position.quiet();
    for hole in Hole::all() {
        identity[hole.index()] = 3 * board[hole] + board.claimer(hole).map_or(0, |side| 1 + side as u8);
    }
    identity
}
