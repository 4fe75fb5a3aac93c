//! Every board with one count of counters, solved backwards from the quiet limit, a little at a time.
//!
//! A board's outlook depends on the moves that are left before the limit. Sixty layers of a million boards would be too
//! much to keep, but each differs little from the one before, so only the changes are kept.

use crate::rules::{Hole, Options, Packed, PackedMove, PackedPosition, QUIET_LIMIT};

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
        let count = board_count(counters);
        let (layer, fixed) = (Vec::with_capacity(count + 1), Vec::with_capacity(count));
        Tablebase { counters, changes: Vec::new(), layer, fixed, quiet_moves: Vec::with_capacity(3 * count) }
    }

    pub fn is_solved(&self) -> bool {
        self.changes.len() == usize::from(QUIET_LIMIT)
    }

    /// Does a few milliseconds' work. `after_capture` has four counters fewer.
    pub fn advance(&mut self, options: &Options, after_capture: Option<&Tablebase>) {
        let count = board_count(self.counters);
        if self.layer.len() < count {
            for number in (self.layer.len()..count).take(10_000) {
                self.list_moves(number, options, after_capture);
            }
        } else {
            self.add_layer(count);
        }
    }

    /// For the mover, with `left` moves before the limit.
    pub fn outlook(&self, position: &PackedPosition, left: u8) -> Outlook {
        let number = number_of(position.holes);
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
        let position = PackedPosition { holes: numbered(number, self.counters), ..Default::default() };
        let (first, mut fixed) = (self.quiet_moves.len(), Outlook::default());
        for place in position.playable(options) {
            let PackedMove { to, gain, ends_round, .. } = position.play(options, place);
            match after_capture.filter(|_| gain > 0) {
                _ if ends_round => fixed.0 |= at_end(&to).before_move(self.counters, gain as u8).0,
                Some(fewer) => fixed.0 |= fewer.outlook(&to, QUIET_LIMIT).before_move(self.counters, gain as u8).0,
                None => self.quiet_moves.push(number_of(to.holes) as u32),
            }
        }
        if self.quiet_moves.len() == first {
            self.quiet_moves.push(board_count(self.counters) as u32);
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

/// What a player can force. Bit `n` says that the mover can get more than `n` of the counters on the board. So the best
/// of several moves is the union of their bits, and the two bits for captures are defined to work in the same way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outlook(u16);

const CAN_CAPTURE: u16 = 1 << 8;
const CAN_PREVENT_CAPTURE: u16 = 1 << 9;

impl Outlook {
    const BITS: u32 = 10;

    /// At the round's end, with `own` counters in the mover's holes.
    #[inline(always)]
    pub fn at_end(own: u8) -> Outlook {
        Outlook(((1 << own) - 1) | CAN_PREVENT_CAPTURE)
    }

    /// The counters that the mover gets.
    #[inline(always)]
    pub fn share(self) -> u8 {
        (self.0 as u8).count_ones() as u8
    }

    /// Whether either player can force a capture.
    pub fn has_capture(self) -> bool {
        self.0 & (CAN_CAPTURE | CAN_PREVENT_CAPTURE) != CAN_PREVENT_CAPTURE
    }

    /// For the player whose move led here, who took `taken` of the `counters` that there were before it.
    #[inline(always)]
    fn before_move(self, counters: u8, taken: u8) -> Outlook {
        let can_capture = taken > 0 || self.0 & CAN_PREVENT_CAPTURE == 0;
        let can_prevent = self.0 & CAN_CAPTURE == 0;
        let captures = (CAN_CAPTURE * u16::from(can_capture)) | (CAN_PREVENT_CAPTURE * u16::from(can_prevent));
        Outlook(((1 << (counters - self.share())) - 1) | captures)
    }
}

pub const MOST_COUNTERS: u8 = 8;
const LONGEST_ROW: usize = Hole::COUNT - 1 + MOST_COUNTERS as usize;

/// The ways to choose `k` things of `n`, at `[k][n]`.
static CHOICES: [[u32; LONGEST_ROW + 1]; MOST_COUNTERS as usize + 1] = {
    let mut choices = [[1; LONGEST_ROW + 1]; MOST_COUNTERS as usize + 1];
    let mut cell = LONGEST_ROW + 1;
    while cell < choices.len() * (LONGEST_ROW + 1) {
        let (k, n) = (cell / (LONGEST_ROW + 1), cell % (LONGEST_ROW + 1));
        choices[k][n] = if n == 0 { 0 } else { choices[k][n - 1] + choices[k - 1][n - 1] };
        cell += 1;
    }
    choices
};

fn board_count(counters: u8) -> usize {
    CHOICES[usize::from(counters)][Hole::COUNT - 1 + usize::from(counters)] as usize
}

/// Numbers the boards with no gaps. Written as a row of bits, with a one for each counter and a zero between holes, a
/// board is a choice of which bits are ones. Its number is that choice's place in the combinatorial number system.
#[inline(always)]
fn number_of(holes: Packed) -> usize {
    let (mut number, mut seen) = (0, 0);
    holes.for_each_counter(|place| {
        number += CHOICES[seen + 1][place + seen];
        seen += 1;
    });
    number as usize
}

fn numbered(number: usize, counters: u8) -> Packed {
    let (mut holes, mut rest, mut bit) = (Packed::default(), number as u32, LONGEST_ROW);
    for nth in (1..=usize::from(counters)).rev() {
        while CHOICES[nth][bit] > rest {
            bit -= 1;
        }
        (holes, rest) = (holes + Packed::single(bit + 1 - nth, 1), rest - CHOICES[nth][bit]);
    }
    holes
}
