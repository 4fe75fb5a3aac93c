//! The Adam optimiser, with weight decay.

/// For each weight, the running means of its slope and of the slope's square.
pub struct Adam {
    moments: Vec<(f32, f32)>,
    steps: i32,
    /// Keeps rarely used weights small.
    decay: f32,
}

impl Adam {
    pub fn new(weights: usize, decay: f32) -> Adam {
        Adam { moments: vec![(0.0, 0.0); weights], steps: 0, decay }
    }

    pub fn step(&mut self, weights: &mut [f32], gradient: &[f32], rate: f32) {
        self.steps += 1;
        let size = rate * (1.0 - 0.999_f32.powi(self.steps)).sqrt();
        for ((weight, slope), (mean, square)) in weights.iter_mut().zip(gradient).zip(&mut self.moments) {
            // The small constant keeps idle weights' moments out of the slow subnormal range.
            let slope = slope + 1e-12;
            *mean += 0.1 * (slope - *mean);
            *square += 0.001 * (slope * slope - *square);
            *weight -= size * (*mean / (square.sqrt() + 1e-3) + self.decay * *weight);
        }
    }
}

pub fn add<const WIDTH: usize>(sum: &mut [f32; WIDTH], row: &[f32; WIDTH], times: f32) {
    for (sum, weight) in sum.iter_mut().zip(row) {
        *sum += times * weight;
    }
}
