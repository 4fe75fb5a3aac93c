//! Estimates the size of a proof: a network with one hidden layer for each family of games, which `tools/fit` fits.
//! The browser loads them with the book, from `www/judge/costs.bin`.
//!
//! The file has a part for each family: a line with its name and its number of blocks, and then those blocks. A block is
//! [`CostNetwork::BLOCK`] hidden units, as rows of signed bytes: a row for each state of each hole from the mover's first,
//! a row for each number of counters that the mover wants and then the opponent, and for each band of loose counters the
//! weights of the two outputs.

use wide::{i16x8, i32x4};

use crate::rules::{Hole, Options, PackedPosition, Relay};
use crate::search::network::Network;

/// As many units as fit in the registers.
type Row = [i16x8; CostNetwork::BLOCK / 8];

/// A fuller hole shares the last row. The two rows after it are for claims.
const COUNTS: usize = 14;
const STATES: usize = COUNTS + 2;
const WANTS: usize = 44;
const BAND_SPAN: usize = 4;
const FIRST_WANT: usize = Hole::COUNT * STATES;

/// The state of a hole with each of [`PackedPosition::features`]. Whether it is annexed is left out.
static STATE_OF: [u8; 128] = {
    let (mut states, mut feature) = ([0; 128], 0);
    while feature < states.len() {
        states[feature] = at_most(feature % PackedPosition::ANNEXED_FEATURE as usize, COUNTS - 1) as u8;
        feature += 1;
    }
    states[PackedPosition::CLAIM_FEATURES[0] as usize] = COUNTS as u8;
    states[PackedPosition::CLAIM_FEATURES[1] as usize] = COUNTS as u8 + 1;
    states
};

/// In integers, so that every device agrees.
pub struct CostNetwork {
    rows: Vec<Row>,
}

/// The rows that a position uses.
pub struct CostInputs {
    pub hidden: [u16; Hole::COUNT + 2],
    pub outputs: [u16; 2],
}

impl CostNetwork {
    pub const BLOCK: usize = 64;
    pub const FIRST_OUTPUT: usize = FIRST_WANT + 2 * WANTS;
    pub const ROWS: usize = CostNetwork::FIRST_OUTPUT + 2 * (72 / BAND_SPAN + 1);
    /// The byte that stands for a weight of 1.
    pub const ONE: f32 = 32.0;
    /// The logarithm of the cost that stands for an answer which cannot be proved.
    pub const DEAREST: f32 = 28.0;

    /// Games that share an evaluation share a cost network, but for the circuit. Its proofs are too short to need one, so
    /// the file has none.
    pub fn family(options: &Options) -> &'static str {
        if options.relay == Relay::OwnCircuit { "circuit" } else { Network::fitted_weights(options).0 }
    }

    /// Each family's name and weights, for as long as the file is whole.
    pub fn parts(mut file: &[u8]) -> impl Iterator<Item = (&str, &[u8])> {
        std::iter::from_fn(move || {
            let mut lines = file.splitn(2, |&byte| byte == b'\n');
            let (name, blocks) = str::from_utf8(lines.next()?).ok()?.split_once(' ')?;
            let length = usize::from(blocks.parse::<u8>().ok()?) * CostNetwork::ROWS * CostNetwork::BLOCK;
            let weights;
            (weights, file) = lines.next()?.split_at_checked(length)?;
            Some((name, weights))
        })
    }

    pub fn new(weights: &[u8]) -> CostNetwork {
        let row = |bytes: &[u8; CostNetwork::BLOCK]| {
            std::array::from_fn(|part| i16x8::new(std::array::from_fn(|nth| (bytes[8 * part + nth] as i8).into())))
        };
        CostNetwork { rows: weights.as_chunks().0.iter().map(row).collect() }
    }

    #[inline(always)]
    pub fn inputs(position: &PackedPosition, wanted: [u8; 2]) -> CostInputs {
        let holes = position.features();
        // Spelt out, here and below, because a build for size does not unroll loops.
        macro_rules! rows {
            ($($place:literal)*) => {[
                $(($place * STATES) as u16 + u16::from(STATE_OF[usize::from(holes.count($place))]),)*
                (FIRST_WANT + at_most(wanted[0] as usize, WANTS - 1)) as u16,
                (FIRST_WANT + WANTS + at_most(wanted[1] as usize, WANTS - 1)) as u16,
            ]};
        }
        let band = (CostNetwork::FIRST_OUTPUT + 2 * (position.loose() as usize / BAND_SPAN)) as u16;
        CostInputs { hidden: rows!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17), outputs: [band, band + 1] }
    }

    /// The natural logarithms of the positions in a proof that the mover gets what they want, and in one that they do not.
    #[inline(always)]
    pub fn log_costs(&self, inputs: &CostInputs) -> [f32; 2] {
        let (mut rest, mut yes, mut no) = (self.rows.as_slice(), i32x4::ZERO, i32x4::ZERO);
        while let Some((rows, later)) = rest.split_first_chunk::<{ CostNetwork::ROWS }>() {
            macro_rules! add_block {
                ($($part:literal)*) => {
                    let (mut units, mut nth) = (Row::default(), 0);
                    while nth < inputs.hidden.len() {
                        let row = &rows[inputs.hidden[nth] as usize];
                        $(units[$part] += row[$part];)*
                        nth += 1;
                    }
                    let weights = [&rows[inputs.outputs[0] as usize], &rows[inputs.outputs[1] as usize]];
                    $(let active = units[$part].max(i16x8::ZERO);
                    (yes, no) = (yes + active.dot(weights[0][$part]), no + active.dot(weights[1][$part]));)*
                };
            }
            add_block!(0 1 2 3 4 5 6 7);
            rest = later;
        }
        [log_cost(yes), log_cost(no)]
    }
}

#[inline(always)]
const fn at_most(count: usize, most: usize) -> usize {
    if count < most { count } else { most }
}

#[inline(always)]
fn log_cost(sums: i32x4) -> f32 {
    let output = sums.reduce_add() as f32 / (CostNetwork::ONE * CostNetwork::ONE) + CostNetwork::DEAREST / 2.0;
    output.clamp(0.0, CostNetwork::DEAREST)
}
