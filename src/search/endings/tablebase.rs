//! Every board with one count of counters, solved backwards from the quiet limit, a little at a time.
//!
//! A board's outlook depends on the moves that are left before the limit. Sixty layers of a million boards would be too
//! much to keep, but each differs little from the one before, so only the changes are kept.

use super::boards;
use super::outlook::Outlook;
use crate::rules::{Options, Packed, PackedMove, PackedPosition, QUIET_LIMIT};

/// In the list of quiet moves, it marks each board's first.
const FIRST: u32 = 1 << 31;

pub struct Tablebase {
    counters: u8,
    /// For each layer, from one move left, the boards that changed: the number, and below it the outlook.
    changes: Vec<Vec<u32>>,
    /// The last layer so far. It has each outlook as the player who moves there without a capture sees it.
    layer: Vec<Outlook>,
    /// Until it is solved: the best of each board's captures and ending moves, which is the same in every layer.
    fixed: Vec<Outlook>,
    /// Until it is solved: the boards that each board's other moves lead to, or else a spare one that adds nothing.
    quiet_moves: Vec<u32>,
}

impl Tablebase {
    pub fn new(counters: u8) -> Tablebase {
        let count = boards::how_many(counters);
        let (layer, fixed) = (Vec::with_capacity(count + 1), Vec::with_capacity(count));
        Tablebase { counters, changes: Vec::new(), layer, fixed, quiet_moves: Vec::with_capacity(3 * count) }
    }

    pub fn is_solved(&self) -> bool {
        self.changes.len() == usize::from(QUIET_LIMIT)
    }

    /// Does a few milliseconds' work. `after_capture` has four counters fewer.
    pub fn advance(&mut self, options: &Options, after_capture: Option<&Tablebase>) {
        let count = boards::how_many(self.counters);
        if self.layer.len() < count {
            (self.layer.len()..count).take(10_000).for_each(|number| self.list_moves(number, options, after_capture));
        } else {
            self.add_layer(count);
        }
    }

    /// For the mover, with `left` moves before the limit.
    pub fn outlook(&self, position: &PackedPosition, left: u8) -> Outlook {
        let number = boards::number_of(position.holes);
        let changed = |changes: &Vec<u32>| {
            let at = changes.binary_search_by_key(&(number as u32), |change| change >> Outlook::BITS).ok()?;
            Some(Outlook((changes[at] % (1 << Outlook::BITS)) as u16))
        };
        let for_last_mover = match left {
            QUIET_LIMIT => Some(self.layer[number]),
            _ => self.changes[..left.into()].iter().rev().find_map(changed),
        };
        for_last_mover.map_or_else(|| at_end(position), |outlook| outlook.before_move(self.counters, 0))
    }

    fn list_moves(&mut self, number: usize, options: &Options, after_capture: Option<&Tablebase>) {
        let position = PackedPosition { holes: boards::numbered(number, self.counters), ..Default::default() };
        let (first, mut fixed) = (self.quiet_moves.len(), Outlook::default());
        for place in position.playable(options) {
            let PackedMove { to, gain, ends_round, .. } = position.play(options, place);
            match after_capture.filter(|_| gain > 0) {
                _ if ends_round => fixed.0 |= at_end(&to).before_move(self.counters, gain as u8).0,
                Some(fewer) => fixed.0 |= fewer.outlook(&to, QUIET_LIMIT).before_move(self.counters, gain as u8).0,
                None => self.quiet_moves.push(boards::number_of(to.holes) as u32),
            }
        }
        if self.quiet_moves.len() == first {
            self.quiet_moves.push(boards::how_many(self.counters) as u32);
        }
        self.quiet_moves[first] |= FIRST;
        self.fixed.push(fixed);
        self.layer.push(at_end(&position).before_move(self.counters, 0));
    }

    fn add_layer(&mut self, count: usize) {
        self.layer.resize(count + 1, Outlook::default());
        let mut best = self.fixed.clone();
        // Slices and plain loops, because a build for size makes calls of the rest.
        let (layer, best, moves) = (self.layer.as_mut_slice(), best.as_mut_slice(), self.quiet_moves.as_slice());
        let (mut number, mut nth) = (usize::MAX, 0);
        while nth < moves.len() {
            number = number.wrapping_add((moves[nth] / FIRST) as usize);
            best[number].0 |= layer[(moves[nth] % FIRST) as usize].0;
            nth += 1;
        }
        let (mut changes, mut number) = (Vec::new(), 0);
        while number < count {
            let new = best[number].before_move(self.counters, 0);
            if new.0 != layer[number].0 {
                layer[number] = new;
                changes.push((number as u32) << Outlook::BITS | u32::from(new.0));
            }
            number += 1;
        }
        changes.shrink_to_fit();
        self.changes.push(changes);
        if self.is_solved() {
            (self.fixed, self.quiet_moves) = Default::default();
        }
    }
}

#[inline(always)]
fn at_end(position: &PackedPosition) -> Outlook {
    Outlook::at_end(Packed { other: 0, ..position.holes }.total())
}
