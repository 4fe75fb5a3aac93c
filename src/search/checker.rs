//! Checks a proof's file by playing every defence, a counter at a time.
//!
//! It shares nothing with the solver but the public rules: no search, no packed positions and no hashes.

use std::collections::BTreeSet;
use std::error::Error;

use crate::rules::{Hole, Position, Side};

pub struct Checker {
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "only gabata-check tells what was proved"))]
    pub start: Position,
    pub winner: Side,
    /// Whether a line may end where its lead is out of reach.
    ends_early: bool,
    /// Those not yet read, the next last.
    bits: Vec<bool>,
    /// No position can follow itself, because every move adds to the quiet count or leaves fewer counters loose.
    open: Vec<Position>,
    decided: BTreeSet<[u8; Hole::COUNT + 2]>,
}

impl Checker {
    pub fn new(file: &[u8]) -> Result<Checker, Box<dyn Error>> {
        let lines: Vec<_> = file.splitn(4, |&byte| byte == b'\n').collect();
        let [title @ (b"gabata-proof 1" | b"gabata-proof 2"), start, claim, decisions] = lines[..] else {
            return Err("it is not a gabata-proof 1 or 2".into());
        };
        let start: Position = str::from_utf8(start)?.parse()?;
        let winner = match claim {
            b"South wins" => Side::South,
            b"North wins" => Side::North,
            _ => return Err("its third line names no winner".into()),
        };
        let bits = decisions.iter().flat_map(|byte| (0..8).map(move |nth| byte >> nth & 1 == 1)).rev().collect();
        Ok(Checker {
            start,
            winner,
            ends_early: title == b"gabata-proof 2",
            bits,
            open: vec![start],
            decided: BTreeSet::new(),
        })
    }

    /// The winner's positions that have been checked.
    pub fn decisions(&self) -> usize {
        self.decided.len()
    }

    /// Checks so many more positions. Returns whether the proof has been checked to its end, or the first thing wrong.
    pub fn advance(&mut self, positions: usize) -> Result<bool, Box<dyn Error>> {
        for _ in 0..positions {
            match self.open.pop() {
                Some(position) => self.check(position)?,
                None if self.bits.len() >= 8 || self.bits.contains(&true) => {
                    return Err("it goes on after its last decision".into());
                }
                None => return Ok(true),
            }
        }
        Ok(false)
    }

    fn check(&mut self, position: Position) -> Result<(), Box<dyn Error>> {
        let moves: Vec<Hole> = position.legal_moves().collect();
        if position.is_over() || self.ends_early && is_decided(&position) {
            if position.leader() != Some(self.winner) {
                return Err(format!("{} does not win at {position}", self.winner).into());
            }
        } else if position.mover() != self.winner {
            for hole in moves {
                self.open.push(position.play(hole)?);
            }
        } else if self.decided.insert(identity(&position)) {
            let mut index = 0;
            for nth in 0..moves.len().next_power_of_two().ilog2() {
                index |= usize::from(self.bits.pop().ok_or("it ends too soon")?) << nth;
            }
            self.open.push(position.play(*moves.get(index).ok_or_else(|| format!("it has no move for {position}"))?)?);
        }
        Ok(())
    }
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

/// Whether the leader must stay ahead, whatever becomes of the loose counters.
fn is_decided(position: &Position) -> bool {
    let [south, north] = Side::BOTH.map(|side| position.board().holding(side) as i32);
    position.variant().options().is_out_of_reach(south - north, position.board().loose() as i32)
}
