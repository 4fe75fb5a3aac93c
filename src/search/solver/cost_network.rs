//! Estimates the size of a proof in Gabata: a network with one hidden layer, which `tools/fit` fits.
//! The browser loads it with the book, from `www/judge/costs.bin`.
//!
//! Its file is rows of [`CostNetwork::WIDTH`] weights, each a little-endian `i16`: a row for each count in each hole from
//! the mover's first, a row for each number of counters that the mover wants and then the opponent, and for each band of
//! loose counters the weights of the two outputs.

use wide::{i16x8, i32x4};

use crate::rules::{Hole, PackedPosition};

/// Half of a row, which is as many units as fit in the registers.
type Half = [i16x8; CostNetwork::WIDTH / 16];

/// A fuller hole shares the last row.
const COUNTS: usize = 14;
const WANTS: usize = 29;
const BAND_SPAN: usize = 4;
const FIRST_WANT: usize = Hole::COUNT * COUNTS;

/// In integers, so that every device agrees.
pub struct CostNetwork {
    rows: Vec<[Half; 2]>,
}

/// The rows that a position uses.
pub struct CostInputs {
    pub hidden: [usize; Hole::COUNT + 2],
    pub outputs: [usize; 2],
}

impl CostNetwork {
    pub const WIDTH: usize = 128;
    pub const FIRST_OUTPUT: usize = FIRST_WANT + 2 * WANTS;
    pub const ROWS: usize = CostNetwork::FIRST_OUTPUT + 2 * (54 / BAND_SPAN + 1);
    /// The number that stands for a weight of 1.
    pub const ONE: f32 = 1024.0;
    /// The logarithm of the cost that stands for an answer which cannot be proved.
    pub const DEAREST: f32 = 28.0;

    /// None unless the file is whole.
    pub fn from_bytes(bytes: &[u8]) -> Option<CostNetwork> {
        let mut weights = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
        let mut half = |()| Half::default().map(|_| i16x8::new([0; 8].map(|_| weights.next().unwrap_or(0))));
        let rows = (0..CostNetwork::ROWS).map(|_| [(); 2].map(&mut half)).collect();
        (bytes.len() == 2 * CostNetwork::ROWS * CostNetwork::WIDTH).then_some(CostNetwork { rows })
    }

    #[inline(always)]
    pub fn inputs(position: &PackedPosition, wanted: [u8; 2]) -> CostInputs {
        let holes = position.features();
        // Spelt out, here and below, because a build for size does not unroll loops.
        macro_rules! rows {
            ($($place:literal)*) => {[
                $($place * COUNTS + at_most(holes.count($place).into(), COUNTS - 1),)*
                FIRST_WANT + wanted[0] as usize,
                FIRST_WANT + WANTS + wanted[1] as usize,
            ]};
        }
        let band = CostNetwork::FIRST_OUTPUT + 2 * (position.loose() as usize / BAND_SPAN);
        CostInputs { hidden: rows!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17), outputs: [band, band + 1] }
    }

    /// The natural logarithms of the positions in a proof that the mover wins, and in one that the opponent does.
    #[inline(always)]
    pub fn log_costs(&self, inputs: &CostInputs) -> [f32; 2] {
        let (rows, mut yes, mut no) = (self.rows.as_slice(), i32x4::ZERO, i32x4::ZERO);
        macro_rules! add_half {
            ($half:literal: $($part:literal)*) => {
                let (mut units, mut nth) = (Half::default(), 0);
                while nth < inputs.hidden.len() {
                    let row = &rows[inputs.hidden[nth]][$half];
                    $(units[$part] = units[$part].saturating_add(row[$part]);)*
                    nth += 1;
                }
                $(let active = units[$part].max(i16x8::ZERO);
                let weights = [rows[inputs.outputs[0]][$half][$part], rows[inputs.outputs[1]][$half][$part]];
                (yes, no) = (yes + active.dot(weights[0]), no + active.dot(weights[1]));)*
            };
        }
        add_half!(0: 0 1 2 3 4 5 6 7);
        add_half!(1: 0 1 2 3 4 5 6 7);
        [log_cost(yes), log_cost(no)]
    }
}

#[inline(always)]
fn at_most(count: usize, most: usize) -> usize {
    if count < most { count } else { most }
}

#[inline(always)]
fn log_cost(sums: i32x4) -> f32 {
    let output = sums.reduce_add() as f32 / (CostNetwork::ONE * CostNetwork::ONE) + CostNetwork::DEAREST / 2.0;
    output.clamp(0.0, CostNetwork::DEAREST)
}
