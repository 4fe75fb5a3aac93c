//! The evaluation: a neural network with one small hidden layer, in integers so that every device agrees.
//!
//! `tools/fit` fits the weights from self-play. A file of weights is rows of [`Network::WIDTH`] signed bytes:
//! first [`Network::ROWS_PER_HOLE`] for each hole from the mover's first (in a claim game, each followed by
//! [`Network::MARK_ROWS`]), then for each band the hidden layer's
//! biases and the output's weights.

use wide::i16x8;

use super::score::COUNTER;
use crate::rules::{Claiming, Hole, Options, Packed, PackedPosition, Relay, Takes, Taking};

type Row = [i16x8; 4];

/// Above any count that a lane can hold, so that a look-up needs no check; and odd, so that the holes' busy rows do not
/// compete for the same cache lines.
const COUNTS: usize = 137;

/// Estimates what the mover will still take, less what the opponent will.
pub struct Network {
    /// What each count in each hole adds to the hidden layer.
    holes: Box<[[Row; COUNTS]; Hole::COUNT]>,
    bands: [Band; 32],
}

#[derive(Clone, Copy, Default)]
struct Band {
    bias: Row,
    output: Row,
}

impl Network {
    /// The hidden units.
    #[cfg(not(target_arch = "wasm32"))]
    pub const WIDTH: usize = 32;
    /// Each count from 1 has a row of its own, but for the last row, which is added once for each further counter.
    pub const ROWS_PER_HOLE: usize = 10;
    /// For a hole that is annexed, one that the mover has claimed, and one that the opponent has.
    #[cfg(not(target_arch = "wasm32"))]
    pub const MARK_ROWS: usize = 3;
    /// A band is a range of this many loose counters.
    pub const BAND_SPAN: usize = 4;
    /// The byte that stands for a weight of 1.
    pub const ONE: i32 = 24;

    /// The name of the shipped weights that suit these options best, and the weights.
    pub fn fitted_weights(options: &Options) -> (&'static str, &'static [u8]) {
        macro_rules! weights {
            ($name:literal) => {
                ($name, include_bytes!(concat!("weights/", $name, ".bin")))
            };
        }
        match (options.taking, options.relay) {
            (Taking::Claims(Claiming { anywhere: true, .. }), _) => weights!("claims-anywhere"),
            (Taking::Claims(Claiming { takes: Takes::Never, .. }), _) => weights!("claims-kept"),
            (Taking::Claims(_), _) => weights!("claims"),
            (Taking::Fours, _) => weights!("fours"),
            (Taking::Column { .. }, Relay::OwnHoles | Relay::OwnCircuit) => weights!("columns"),
            (Taking::Column { .. }, Relay::Anywhere) => weights!("columns-long-relays"),
        }
    }

    /// Missing weights are zero.
    pub fn new(options: &Options, weights: &[u8]) -> Network {
        let mut weights = weights.iter().map(|&byte| i16::from(byte as i8));
        let mut next_row = || [(); 4].map(|()| i16x8::new([(); 8].map(|()| weights.next().unwrap_or(0))));
        // Built on the heap: the table is too large to pass through a wasm stack in comfort.
        let mut holes = vec![[Row::default(); COUNTS]; Hole::COUNT];
        for rows in &mut holes {
            rows[1..Network::ROWS_PER_HOLE].fill_with(&mut next_row);
            let each_further = next_row();
            for count in Network::ROWS_PER_HOLE..COUNTS {
                rows[count] = add(rows[count - 1], each_further);
            }
            if options.claiming().is_some() {
                let (annexed, first) = (next_row(), usize::from(PackedPosition::ANNEXED_FEATURE));
                for count in 0..first {
                    rows[first + count] = add(rows[count], annexed);
                }
                for feature in PackedPosition::CLAIM_FEATURES {
                    rows[usize::from(feature)] = next_row();
                }
            }
        }
        let mut bands = [Band::default(); 32];
        bands.fill_with(|| Band { bias: next_row(), output: next_row() });
        let Ok(holes) = holes.try_into() else { unreachable!() };
        Network { holes, bands }
    }

    /// Always short of all the loose `counters`.
    #[inline(always)]
    pub(crate) fn evaluate(&self, holes: Packed, counters: u8) -> i32 {
        let band = &self.bands[usize::from(counters) / Network::BAND_SPAN];
        let mut hidden = band.bias;
        // Spelt out, because a build for size does not unroll loops.
        macro_rules! add_holes {
            ($($place:literal)*) => {$(
                hidden = add(hidden, self.holes[$place][usize::from(holes.count($place))]);
            )*};
        }
        add_holes!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17);
        macro_rules! output {
            ($part:literal) => {
                hidden[$part].max(i16x8::ZERO).dot(band.output[$part])
            };
        }
        let sum = (output!(0) + output!(1)) + (output!(2) + output!(3));
        let most = i32::from(counters) * COUNTER - COUNTER / 2;
        (sum.reduce_add() * COUNTER / (Network::ONE * Network::ONE)).min(most).max(-most)
    }
}

#[inline(always)]
fn add(a: Row, b: Row) -> Row {
    [a[0] + b[0], a[1] + b[1], a[2] + b[2], a[3] + b[3]]
}
