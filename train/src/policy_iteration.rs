//! The trainer of the rollout policies in the games with hidden hands.
//!
//! The network plays against itself. After each batch of deals, a step of Adam brings the
//! differences between its scores nearer to those between the actions' results.

use std::marker::PhantomData;

use philos_bots::train::{
    Example, SelfPlay,
    policy_network::{BIASES, HIDDEN, INPUTS, OUTPUTS, Row, activations, output},
};
use philos_core::Rng;
use serde::{Deserialize, Serialize};

use crate::Trainer;

/// The deals in a batch.
const BATCH: usize = 32;
/// The learning rate at the start. It falls evenly to 0.
const RATE: f32 = 0.01;
/// The size of the output weights, beside that of the others.
const OUTPUT_SCALE: f32 = 0.05;
/// This many rounds are played by the plain policy, as a random network would never end a deal.
const PLAIN_ROUNDS: u32 = 2;

/// Policy iteration for the game `G`, with so many `BATCHES` of self-play in each round.
#[derive(Serialize, Deserialize, Debug)]
pub struct PolicyIteration<G, const BATCHES: u32> {
    network: Vec<Row>,
    /// The size of each row's weights, and so of its steps: for a feature, the inverse of its own.
    scales: Vec<f32>,
    /// Adam's running means of each weight's gradient, and of its square.
    moments: Vec<[(f32, f32); HIDDEN]>,
    game: PhantomData<G>,
}

impl<G: SelfPlay, const BATCHES: u32> Trainer for PolicyIteration<G, BATCHES> {
    const ROUNDS: u32 = 40;

    fn new(rng: &mut Rng) -> Self {
        let mut scales = vec![1.0; INPUTS];
        scales[OUTPUTS] = OUTPUT_SCALE;
        scales.extend(feature_sizes::<G>(rng).iter().map(|size| 1.0 / size));
        let mut random = || rng.below(1001) as f32 / 1000.0 - 0.5;
        let row = |scale: &f32| std::array::from_fn(|_| 0.5 * scale * random());
        Self {
            network: scales.iter().map(row).collect(),
            moments: vec![Default::default(); scales.len()],
            scales,
            game: PhantomData,
        }
    }

    fn train(&mut self, round: u32, rng: &mut Rng) -> Option<String> {
        let mut fit = Fit::default();
        for batch in round * BATCHES..(round + 1) * BATCHES {
            let mut gradient = vec![Row::default(); self.network.len()];
            let player = (round >= PLAIN_ROUNDS).then_some(&self.network[..]);
            G::play(player, BATCH, rng, &mut |examples| {
                backpropagate(&self.network, examples, &mut gradient, &mut fit);
            });
            // The first steps are short, while Adam's means are still too near 0.
            let warmth = (batch as f32 / 100.0).min(1.0);
            let left = 1.0 - batch as f32 / (Self::ROUNDS * BATCHES) as f32;
            self.descend(&gradient, RATE * warmth * left);
        }
        let explained = 100.0 * (1.0 - fit.error / fit.variance);
        Some(format!("the scores explain {explained:.2}% of the results' variance"))
    }

    fn weights(&self) -> Vec<u8> {
        self.network.as_flattened().iter().flat_map(|weight| weight.to_le_bytes()).collect()
    }
}

impl<G, const BATCHES: u32> PolicyIteration<G, BATCHES> {
    fn descend(&mut self, gradient: &[Row], rate: f32) {
        for (row, slopes) in gradient.iter().enumerate() {
            for (unit, slope) in slopes.iter().enumerate() {
                let (mean, square) = &mut self.moments[row][unit];
                *mean += 0.1 * (slope - *mean);
                *square += 0.005 * (slope * slope - *square);
                self.network[row][unit] -= rate * self.scales[row] * *mean / (square.sqrt() + 1e-6);
            }
        }
    }
}

/// The root mean square of each feature in plain play, where it is not 0.
fn feature_sizes<G: SelfPlay>(rng: &mut Rng) -> Vec<f32> {
    let mut sums = vec![(1.0_f32, 1.0); G::FEATURES];
    G::play(None, 1000, rng, &mut |examples| {
        for Example { first, features, .. } in examples {
            for ((squares, count), &feature) in sums[*first..].iter_mut().zip(features) {
                *squares += feature * feature;
                *count += f32::from(feature != 0.0);
            }
        }
    });
    sums.iter().map(|(squares, count)| (squares / count).sqrt()).collect()
}

/// The sums of the squared errors, with the network and without it.
#[derive(Default)]
struct Fit {
    error: f64,
    variance: f64,
}

/// Adds the slope of one decision's squared error to `gradient`. Only differences count, so the
/// scores and the results are both taken from their means.
fn backpropagate(network: &[Row], examples: &[Example], gradient: &mut [Row], fit: &mut Fit) {
    let units = |example: &Example| match &example.features[..] {
        [] => Row::default(),
        features => activations(network, example.first, features),
    };
    let hidden: Vec<Row> = examples.iter().map(units).collect();
    let count = examples.len() as f32;
    let mean_score = hidden.iter().map(|units| output(network, units)).sum::<f32>() / count;
    let mean_result = examples.iter().map(|example| example.result).sum::<f32>() / count;
    for (example, units) in examples.iter().zip(&hidden) {
        let advantage = example.result - mean_result;
        let error = output(network, units) - mean_score - advantage;
        fit.error += f64::from(error * error);
        fit.variance += f64::from(advantage * advantage);
        let slopes: Row = std::array::from_fn(|unit| {
            f32::from(units[unit] > 0.0) * error * network[OUTPUTS][unit]
        });
        add(&mut gradient[OUTPUTS], units, error);
        add(&mut gradient[BIASES], &slopes, 1.0);
        for (row, &feature) in gradient[INPUTS + example.first..].iter_mut().zip(&example.features)
        {
            add(row, &slopes, feature);
        }
    }
}

fn add(sums: &mut Row, row: &Row, factor: f32) {
    sums.iter_mut().zip(row).for_each(|(sum, value)| *sum += factor * value);
}
