//! A winning strategy as a file: the winner's move in each position that any defence can reach, in a few bits.
//! `docs/formats.md` describes it, and `gabata-check` checks one with none of this code.

use std::collections::HashSet;

use crate::rules::{Hole, Position, Side};

const FORMAT: &str = "gabata-proof 1";

pub struct Proof {
    pub start: Position,
    pub winner: Side,
    /// Each decision is an index among the legal moves, from its lowest bit.
    decisions: Vec<u8>,
}

/// The bits that tell apart so many moves.
fn bits_for(moves: usize) -> u32 {
    moves.next_power_of_two().trailing_zeros()
}

/// Walks every defence in the order of the file. `decide` is asked once about each of the winner's positions.
fn walk(start: Position, winner: Side, decide: &mut dyn FnMut(&Position) -> Option<Hole>) -> Option<()> {
    let (mut open, mut seen) = (vec![start], HashSet::new());
    while let Some(position) = open.pop() {
        if position.mover() != winner {
            open.extend(position.legal_moves().map(|hole| position.after(hole, &mut ())));
        } else if !position.is_over() && seen.insert(position) {
            open.push(position.after(decide(&position)?, &mut ()));
        }
    }
    Some(())
}

impl Proof {
    pub fn parse(file: &[u8]) -> Option<Proof> {
        let mut parts = file.splitn(4, |&byte| byte == b'\n');
        let mut line = || str::from_utf8(parts.next()?).ok();
        line().filter(|&format| format == FORMAT)?;
        let (start, claim) = (line()?.parse().ok()?, line()?);
        let winner = Side::BOTH.into_iter().find(|side| claim == format!("{side} wins"))?;
        Some(Proof { start, winner, decisions: parts.next()?.to_vec() })
    }

    /// Gives each of the winner's positions with its move. None if the file is cut short, or names no move.
    pub fn read(&self, visit: &mut dyn FnMut(&Position, Hole)) -> Option<()> {
        let mut bits = self.decisions.iter().flat_map(|byte| (0..8).map(move |nth| usize::from(byte >> nth & 1)));
        walk(self.start, self.winner, &mut |position| {
            let mut moves = position.legal_moves();
            let index = (0..bits_for(moves.clone().count())).try_fold(0, |sum, nth| Some(sum | bits.next()? << nth))?;
            moves.nth(index).inspect(|&hole| visit(position, hole))
        })
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl Proof {
    /// `decide` gives a winning move.
    pub fn write(start: &Position, winner: Side, decide: &mut dyn FnMut(&Position) -> Hole) -> Proof {
        let (start, mut bits) = (start.decisive(), Vec::new());
        walk(start, winner, &mut |position| {
            let (hole, moves) = (decide(position), position.legal_moves());
            let index = moves.clone().position(|other| other == hole)?;
            bits.extend((0..bits_for(moves.count())).map(|nth| (index >> nth & 1) as u8));
            Some(hole)
        });
        let decisions = bits.chunks(8).map(|bits| bits.iter().rfold(0, |byte, bit| byte << 1 | bit)).collect();
        Proof { start, winner, decisions }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        [format!("{FORMAT}\n{}\n{} wins\n", self.start, self.winner).as_bytes(), &self.decisions].concat()
    }
}
