//! The optimiser of the neural networks.

use serde::{Deserialize, Serialize};

/// How fast the two moments forget.
const FORGETTING: [f32; 2] = [0.1, 0.005];
/// How much of itself a weight loses in a step, at a learning rate of 1.
const WEIGHT_DECAY: f32 = 0.01;

/// Gradient descent with adaptive moments (Adam), and decoupled weight decay.
#[derive(Serialize, Deserialize, Debug)]
pub struct Adam {
    means: Vec<f32>,
    variances: Vec<f32>,
}

impl Adam {
    /// The optimiser for so many `weights`.
    pub fn new(weights: usize) -> Self {
        Self { means: vec![0.0; weights], variances: vec![1.0; weights] }
    }

    /// Takes one step against the `gradient`, which is the sum over a batch, and clears it.
    pub fn step(&mut self, weights: &mut [f32], gradient: &mut [f32], rate: f32) {
        let moments = self.means.iter_mut().zip(&mut self.variances);
        for ((weight, slope), (mean, variance)) in weights.iter_mut().zip(gradient).zip(moments) {
            // The small term keeps the moments of an unused weight from becoming subnormal.
            let slope = std::mem::take(slope) + 1e-12;
            *mean += FORGETTING[0] * (slope - *mean);
            *variance += FORGETTING[1] * (slope * slope - *variance);
            *weight -= rate * (*mean / (variance.sqrt() + 1e-3) + WEIGHT_DECAY * *weight);
        }
    }
}
