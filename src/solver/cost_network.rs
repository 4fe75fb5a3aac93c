//! Estimates the size of a proof in Gabata: a network with one hidden layer, which `tools/fit` fits.
//!
//! Its file is rows of [`CostNetwork::WIDTH`] weights, each a little-endian `i16`: a row for each count in each hole from
//! the mover's first, a row for each number of counters that the mover wants and then the opponent, and for each band of
//! loose counters the weights of the two outputs.

use wide::f32x8;

use crate::rules::{Hole, PackedPosition};

type Row = [f32; CostNetwork::WIDTH];

/// A fuller hole shares the last row.
const COUNTS: usize = 14;
const WANTS: usize = 29;
const BAND_SPAN: usize = 4;
const FIRST_WANT: usize = Hole::COUNT * COUNTS;
/// The number that stands for a weight of 1.
const ONE: f32 = 1024.0;

pub struct CostNetwork {
    pub rows: Vec<Row>,
}

/// The rows that a position uses.
pub struct CostInputs {
    pub hidden: [usize; Hole::COUNT + 2],
    pub outputs: [usize; 2],
}

impl CostNetwork {
    pub const WIDTH: usize = 128;
    pub const FIRST_OUTPUT: usize = FIRST_WANT + 2 * WANTS;
    const ROWS: usize = CostNetwork::FIRST_OUTPUT + 2 * (54 / BAND_SPAN + 1);
    /// The logarithm of the cost that stands for an answer which cannot be proved.
    pub const DEAREST: f32 = 28.0;

    /// Missing weights are zero.
    pub fn from_bytes(bytes: &[u8]) -> CostNetwork {
        let mut rows = vec![[0.0; CostNetwork::WIDTH]; CostNetwork::ROWS];
        for (weight, &pair) in rows.as_flattened_mut().iter_mut().zip(bytes.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(pair)) / ONE;
        }
        CostNetwork { rows }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.rows.as_flattened().iter().flat_map(|weight| ((weight * ONE).round() as i16).to_le_bytes()).collect()
    }

    #[inline(always)]
    pub fn inputs(position: &PackedPosition, wanted: [u8; 2]) -> CostInputs {
        let hidden = std::array::from_fn(|nth| match nth.checked_sub(Hole::COUNT) {
            None => nth * COUNTS + usize::from(position.features().count(nth)).min(COUNTS - 1),
            Some(player) => FIRST_WANT + player * WANTS + usize::from(wanted[player]),
        });
        let band = CostNetwork::FIRST_OUTPUT + 2 * (usize::from(position.loose()) / BAND_SPAN);
        CostInputs { hidden, outputs: [band, band + 1] }
    }

    /// The natural logarithms of the positions in a proof that the mover wins, and in one that the opponent does.
    #[inline(always)]
    pub fn log_costs(&self, inputs: &CostInputs) -> [f32; 2] {
        self.forward(inputs).1.map(|output| output.clamp(0.0, CostNetwork::DEAREST))
    }

    /// The hidden layer and the outputs.
    #[inline(always)]
    pub fn forward(&self, inputs: &CostInputs) -> (Row, [f32; 2]) {
        // As many units as fit in the registers.
        const AT_ONCE: usize = 64;
        let mut hidden = [0.0; CostNetwork::WIDTH];
        for (part, units) in hidden.as_chunks_mut::<AT_ONCE>().0.iter_mut().enumerate() {
            let mut sums = [0.0_f32; AT_ONCE];
            for &row in &inputs.hidden {
                sums.iter_mut().zip(&self.rows[row].as_chunks::<AT_ONCE>().0[part]).for_each(|(sum, it)| *sum += it);
            }
            *units = sums.map(|sum| sum.max(0.0));
        }
        let output = |row: usize| {
            let pairs = hidden.as_chunks().0.iter().zip(self.rows[row].as_chunks().0);
            let sum = pairs.fold(f32x8::ZERO, |sum, (&units, &weights)| sum + f32x8::new(units) * f32x8::new(weights));
            sum.reduce_add() + CostNetwork::DEAREST / 2.0
        };
        (hidden, inputs.outputs.map(output))
    }
}
