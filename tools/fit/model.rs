//! The search's network in floating point, and its training by Adam on the squared error.

use gabata::internal::Network;
use gabata::rules::{Hole, Options, PackedPosition};

use crate::adam::{Adam, add};
use crate::self_play::Sample;

type Row = [f32; Network::WIDTH];

const ZERO: Row = [0.0; Network::WIDTH];
const BATCH: usize = 512;
const ONE: f32 = Network::ONE as f32;
const DECAY: f32 = 0.01;

/// The rows are in the order of the file.
pub struct Model {
    rows: Vec<Row>,
    rows_a_hole: usize,
}

impl Model {
    pub fn from_bytes(rules: &Options, bytes: &[u8]) -> Model {
        let bands = usize::from(rules.total()) / Network::BAND_SPAN + 1;
        let rows_a_hole = Network::ROWS_PER_HOLE + rules.claiming().map_or(0, |_| Network::MARK_ROWS);
        let mut rows = vec![ZERO; Hole::COUNT * rows_a_hole + 2 * bands];
        for (weight, &byte) in rows.as_flattened_mut().iter_mut().zip(bytes) {
            *weight = f32::from(byte as i8) / ONE;
        }
        Model { rows, rows_a_hole }
    }

    pub fn random(rules: &Options, rng: &mut fastrand::Rng) -> Model {
        let mut model = Model::from_bytes(rules, &[]);
        let (holes, bands) = model.rows.split_at_mut(Hole::COUNT * model.rows_a_hole);
        holes.as_flattened_mut().fill_with(|| 0.3 * (rng.f32() - 0.5));
        // Every band starts with the same output, so that a hidden unit comes to mean the same in all of them.
        for band in bands.chunks_mut(2) {
            band[0] = [0.3; Network::WIDTH];
            band[1] = std::array::from_fn(|unit| if unit % 2 == 0 { 0.3 } else { -0.3 });
        }
        model
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.rows.as_flattened().iter().map(|weight| (weight * ONE).round() as i8 as u8).collect()
    }

    /// The root of the mean squared error, in counters.
    pub fn error(&self, samples: &[Sample]) -> f64 {
        let squares = samples.iter().map(|sample| f64::from(self.forward(sample).1 - sample.target).powi(2));
        (squares.sum::<f64>() / samples.len() as f64).sqrt()
    }

    /// One pass over the samples.
    pub fn learn(&mut self, samples: &[Sample], rate: f32) {
        let mut adam = Adam::new(self.rows.len() * Network::WIDTH, DECAY);
        for batch in samples.chunks(BATCH) {
            let mut gradient = vec![ZERO; self.rows.len()];
            for sample in batch {
                self.backward(sample, &mut gradient);
            }
            adam.step(self.rows.as_flattened_mut(), gradient.as_flattened(), rate);
            self.rows
                .as_flattened_mut()
                .iter_mut()
                .for_each(|weight| *weight = weight.clamp(-127.0 / ONE, 127.0 / ONE));
        }
    }

    /// The hidden layer and the output.
    fn forward(&self, sample: &Sample) -> (Row, f32) {
        let mut hidden = ZERO;
        self.for_each_input(sample, |row, times| add(&mut hidden, &self.rows[row], times));
        let hidden = hidden.map(|sum| sum.max(0.0));
        (hidden, hidden.iter().zip(&self.rows[self.bias_row(sample) + 1]).map(|(unit, weight)| unit * weight).sum())
    }

    fn backward(&self, sample: &Sample, gradient: &mut [Row]) {
        let (hidden, output) = self.forward(sample);
        let (error, output_row) = (output - sample.target, self.bias_row(sample) + 1);
        add(&mut gradient[output_row], &hidden, error);
        let blame =
            std::array::from_fn(|unit| if hidden[unit] > 0.0 { error * self.rows[output_row][unit] } else { 0.0 });
        self.for_each_input(sample, |row, times| add(&mut gradient[row], &blame, times));
    }

    fn bias_row(&self, sample: &Sample) -> usize {
        Hole::COUNT * self.rows_a_hole + 2 * (usize::from(sample.loose) / Network::BAND_SPAN)
    }

    /// Visits each row that feeds the hidden layer, with the number of times that it does.
    fn for_each_input(&self, sample: &Sample, mut visit: impl FnMut(usize, f32)) {
        visit(self.bias_row(sample), 1.0);
        for (place, mut feature) in sample.features.into_iter().enumerate() {
            let first = place * self.rows_a_hole;
            if self.rows_a_hole > Network::ROWS_PER_HOLE && feature >= PackedPosition::ANNEXED_FEATURE {
                let claim = PackedPosition::CLAIM_FEATURES.iter().position(|&claim| claim == feature);
                visit(first + Network::ROWS_PER_HOLE + claim.map_or(0, |nth| nth + 1), 1.0);
                feature = if claim.is_some() { 0 } else { feature - PackedPosition::ANNEXED_FEATURE };
            }
            let (count, named) = (usize::from(feature), usize::from(feature).min(Network::ROWS_PER_HOLE - 1));
            // An empty hole adds a row no times, which is quicker than a branch.
            visit(first + named.saturating_sub(1), f32::from(count > 0));
            if count > named {
                visit(first + named, (count - named) as f32);
            }
        }
    }
}
