//! Numbers the boards that have a given count of counters, with no gaps.
//!
//! Written as a row of bits, with a one for each counter and a zero between holes, a board is a choice of which bits are
//! ones. Its number is that choice's place in the combinatorial number system.

use crate::rules::{Hole, Packed};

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

pub fn how_many(counters: u8) -> usize {
    CHOICES[usize::from(counters)][Hole::COUNT - 1 + usize::from(counters)] as usize
}

#[inline(always)]
pub fn number_of(holes: Packed) -> usize {
    let (mut number, mut seen) = (0, 0);
    holes.for_each_counter(|place| {
        number += CHOICES[seen + 1][place + seen];
        seen += 1;
    });
    number as usize
}

pub fn numbered(number: usize, counters: u8) -> Packed {
    let (mut holes, mut rest, mut bit) = (Packed::default(), number as u32, LONGEST_ROW);
    for nth in (1..=usize::from(counters)).rev() {
        while CHOICES[nth][bit] > rest {
            bit -= 1;
        }
        (holes, rest) = (holes + Packed::single(bit + 1 - nth, 1), rest - CHOICES[nth][bit]);
    }
    holes
}
