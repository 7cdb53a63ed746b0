//! Gradient descent for one network, on samples that are drawn from the latest ones.

use std::{array, collections::VecDeque};

use philos_backgammon::{Point, Position, Side};
use philos_bots::train::{
    Weights, add_row,
    backgammon::{Activations, LEAK, Network, OUTPUTS, Outcomes, SECOND, active},
};
use philos_core::Rng;
use philos_train::{Adam, uniform};
use serde::{Deserialize, Serialize};

/// How many samples make one step.
const BATCH: usize = 256;

/// A position, and the probabilities that the network should give for it.
#[derive(Serialize, Deserialize)]
pub(crate) struct Sample {
    /// Each side's checkers on the places 1 to 25.
    sides: [[u8; 25]; 2],
    target: [f32; 6],
}

impl Sample {
    pub(crate) fn new(position: &Position, target: Outcomes) -> Self {
        let counts = |side: Side| array::from_fn(|n| side.count(place(n)));
        Self { sides: [position.mover(), position.opponent()].map(counts), target: target.0 }
    }

    fn position(&self) -> Option<Position> {
        let side = |counts: &[u8; 25]| Side::new((0..25).map(|n| (place(n), counts[n])));
        Position::new(side(&self.sides[0])?, side(&self.sides[1])?).ok()
    }
}

fn place(index: usize) -> Point {
    Point::new(index as u8 + 1).unwrap_or(Point::BAR)
}

/// A network in training, with its optimiser and its replay buffer.
#[derive(Serialize, Deserialize)]
pub(crate) struct Learner<const FIRST: usize> {
    weights: Vec<f32>,
    optimizer: Adam,
    samples: VecDeque<Sample>,
    /// How many samples have come since the last lesson.
    fresh: usize,
}

impl<const FIRST: usize> Learner<FIRST> {
    pub(crate) fn new(rng: &mut Rng) -> Self {
        let layers = Network::<FIRST>::LAYERS.into_iter().zip([0.1, 0.15, 0.1]);
        let ranges = layers.flat_map(|(count, range)| std::iter::repeat_n(range, count));
        let weights: Vec<f32> = ranges.map(|range| range * (2.0 * uniform(rng) - 1.0)).collect();
        let optimizer = Adam::new(weights.len());
        Self { weights, optimizer, samples: VecDeque::new(), fresh: 0 }
    }

    pub(crate) fn network(&self) -> Network<FIRST> {
        Network { weights: Weights::new(&self.weights) }
    }

    /// Adds a `sample`, and forgets all but the latest `window`.
    pub(crate) fn remember(&mut self, sample: Sample, window: usize) {
        self.samples.push_back(sample);
        self.samples.drain(..self.samples.len().saturating_sub(window));
        self.fresh += 1;
    }

    /// Learns from `replays` samples for each fresh one. Returns the root mean square of the
    /// error in equity.
    pub(crate) fn learn(&mut self, replays: usize, rate: f32, rng: &mut Rng) -> f32 {
        let steps = (std::mem::take(&mut self.fresh) * replays).div_ceil(BATCH);
        let mut network = self.network();
        let (mut gradient, mut squares) = (Weights::zeros(self.weights.len()), 0.0);
        let mut batch = Vec::new();
        for _ in 0..steps {
            let transposed = Transposed::new(&network);
            let drawn =
                (0..BATCH).map(|_| &self.samples[rng.below(self.samples.len() as u64) as usize]);
            batch.extend(drawn.filter_map(|sample| Some((sample.position()?, sample.target))));
            for (position, target) in batch.drain(..) {
                let error = backpropagate(
                    &network,
                    &transposed,
                    &position,
                    Outcomes(target),
                    &mut gradient,
                );
                squares += error * error;
            }
            self.optimizer.step(&mut network.weights, &mut gradient, rate);
        }
        self.weights.copy_from_slice(&network.weights);
        (squares / (steps * BATCH).max(1) as f32).sqrt()
    }
}

/// The two upper layers with a row for each output, which is how errors pass back through them.
#[repr(align(64))]
struct Transposed<const FIRST: usize> {
    second: [[f32; FIRST]; SECOND],
    last: [[f32; SECOND]; OUTPUTS],
}

impl<const FIRST: usize> Transposed<FIRST> {
    fn new(network: &Network<FIRST>) -> Self {
        let (_, second, last) = network.layers();
        Self {
            second: array::from_fn(|output| array::from_fn(|input| second[input][output])),
            last: array::from_fn(|output| array::from_fn(|input| last[input][output])),
        }
    }
}

/// The errors of a layer's inputs from the `errors` of its outputs. An input whose unit has no
/// positive value among the `units` keeps only the share `leak` of it.
#[inline(never)]
fn pass_back<const N: usize>(
    rows: &[[f32; N]],
    errors: &[f32],
    units: &[f32; N],
    leak: f32,
) -> [f32; N] {
    let mut sums = [0.0; N];
    rows.iter().zip(errors).for_each(|(row, &error)| add_row(&mut sums, row, error));
    sums.iter_mut().zip(units).for_each(|(sum, &unit)| *sum *= if unit > 0.0 { 1.0 } else { leak });
    sums
}

/// Adds the gradient of the cross-entropy for one sample. Returns the error in equity.
fn backpropagate<const FIRST: usize>(
    network: &Network<FIRST>,
    transposed: &Transposed<FIRST>,
    position: &Position,
    target: Outcomes,
    gradient: &mut [f32],
) -> f32 {
    let mut inputs = Vec::with_capacity(64);
    let Activations { first, second, outcomes } =
        network.activate(position, |index, value| inputs.push((index, value)));
    let (first_sums, rest) = gradient.split_at_mut(Network::<FIRST>::LAYERS[0]);
    let (second_sums, last_sums) = rest.split_at_mut(Network::<FIRST>::LAYERS[1]);

    let at_last: [f32; OUTPUTS] =
        array::from_fn(|n| if n < 6 { outcomes.0[n] - target.0[n] } else { 0.0 });
    for (row, &value) in last_sums.as_chunks_mut().0.iter_mut().zip(second.iter().chain(&[1.0])) {
        add_row(row, &at_last, value);
    }
    let at_second = pass_back(&transposed.last, &at_last, &second, LEAK);
    let second_sums = second_sums.as_chunks_mut().0;
    add_row(&mut second_sums[FIRST], &at_second, 1.0);
    for unit in active(&first, &mut [0; 256]).iter().map(|&unit| usize::from(unit)) {
        add_row(&mut second_sums[unit], &at_second, first[unit]);
    }
    let at_first = pass_back(&transposed.second, &at_second, &first, 0.0);
    let first_sums = first_sums.as_chunks_mut().0;
    inputs.into_iter().for_each(|(index, value)| add_row(&mut first_sums[index], &at_first, value));
    outcomes.equity() - target.equity()
}
