//! The neural networks that judge a position: one for contact, and a smaller one for races.

use alloc::vec::Vec;

use philos_backgammon::{Play, Position, Roll};

use super::{
    features::{BIAS, Features, INPUTS},
    kernels::{active, add_rows, greater, weighted_sum},
    outcomes::Outcomes,
};
use crate::expectimax::weights::{Weights, add_row};

/// The units of the first hidden layer, in the network for contact.
pub const CONTACT: usize = 192;
/// The units of the first hidden layer, in the network for races.
pub const RACE: usize = 48;
/// The units of the second hidden layer.
pub const SECOND: usize = 32;
/// The outputs: the six [`Outcomes`], and two unused ones that fill a vector register.
pub const OUTPUTS: usize = 8;
/// The slope of the second hidden layer's units below zero.
pub const LEAK: f32 = 1.0 / 16.0;

/// The weights of a layer with `N` units: a row for each input.
type Layer<const N: usize> = [[f32; N]];

/// A perceptron with two hidden layers of rectified units, `FIRST` and [`SECOND`], and a softmax.
///
/// Every sum is taken in a fixed order, so the result is the same with any vector instructions.
#[derive(Debug)]
pub struct Network<const FIRST: usize> {
    /// For each layer in turn, a row for each of its inputs, and last one for its bias.
    pub weights: Weights,
}

/// What a network has computed for a position.
#[derive(Debug)]
pub struct Activations<const FIRST: usize> {
    /// The sums of the first hidden layer, before they are rectified.
    pub first: [f32; FIRST],
    /// The values of the second hidden layer.
    pub second: [f32; SECOND],
    /// The probabilities.
    pub outcomes: Outcomes,
}

/// The first layer's sums for a position, from which those of its neighbours follow cheaply.
struct Accumulator<const FIRST: usize> {
    features: Features,
    sums: [f32; FIRST],
}

impl<const FIRST: usize> Network<FIRST> {
    /// How many weights each layer has.
    pub const LAYERS: [usize; 3] = [INPUTS * FIRST, (FIRST + 1) * SECOND, (SECOND + 1) * OUTPUTS];

    /// How many bytes store the network.
    const STORED: usize = Weights::stored_size(Self::LAYERS[0] + Self::LAYERS[1] + Self::LAYERS[2]);

    /// The rows of the three layers.
    #[inline]
    pub fn layers(&self) -> (&Layer<FIRST>, &Layer<SECOND>, &Layer<OUTPUTS>) {
        let (first, rest) = self.weights.split_at(Self::LAYERS[0]);
        let (second, third) = rest.split_at(Self::LAYERS[1]);
        (first.as_chunks().0, second.as_chunks().0, third.as_chunks().0)
    }

    /// Judges `position`, and tells `input` the number and the value of each input that is set.
    pub fn activate(
        &self,
        position: &Position,
        mut input: impl FnMut(usize, f32),
    ) -> Activations<FIRST> {
        let Accumulator { features, mut sums } = self.accumulate(position, &mut input);
        features.threats(|index, value| {
            add_row(&mut sums, &self.layers().0[index], value);
            input(index, value);
        });
        let (second, outcomes) = self.propagate(&sums, position);
        Activations { first: sums, second, outcomes }
    }

    fn accumulate(
        &self,
        position: &Position,
        mut input: impl FnMut(usize, f32),
    ) -> Accumulator<FIRST> {
        let rows = self.layers().0;
        let (mut features, mut sums) = (Features::default(), rows[BIAS]);
        input(BIAS, 1.0);
        features.update(position, |index, value| {
            add_row(&mut sums, &rows[index], value);
            input(index, value);
        });
        Accumulator { features, sums }
    }

    /// Judges a `position` that differs little from the one in the accumulator `near`.
    fn evaluate_near(&self, near: &Accumulator<FIRST>, position: &Position) -> Outcomes {
        let (rows, mut features, mut sums) = (self.layers().0, near.features, near.sums);
        features.update(position, |index, by| add_row(&mut sums, &rows[index], by));
        features.threats(|index, value| add_row(&mut sums, &rows[index], value));
        self.propagate(&sums, position).1
    }

    #[inline]
    fn propagate(&self, first: &[f32; FIRST], position: &Position) -> ([f32; SECOND], Outcomes) {
        let (_, rows, last_rows) = self.layers();
        let mut second = rows[FIRST];
        add_rows(&mut second, rows, first, active(first, &mut [0; 256]));
        second.iter_mut().for_each(|sum| *sum = greater(*sum, LEAK * *sum));
        let logits = weighted_sum(last_rows, &second);
        (second, softmax(&logits, Outcomes::possible(position)))
    }
}

#[inline(always)]
fn softmax(logits: &[f32; OUTPUTS], possible: [bool; 6]) -> Outcomes {
    let mut powers = [f32::MIN; OUTPUTS];
    for outcome in 0..6 {
        powers[outcome] = if possible[outcome] { logits[outcome] } else { f32::MIN };
    }
    let top = powers.into_iter().fold(f32::MIN, greater);
    // The exponential is taken as (1 + x / 256) ^ 256, which is eight multiplications. The floor
    // keeps it from becoming subnormal.
    powers.iter_mut().for_each(|power| *power = 1.0 + greater(*power - top, -20.0) / 256.0);
    for _ in 0..8 {
        powers.iter_mut().for_each(|power| *power *= *power);
    }
    let mut shares = [0.0; 6];
    for outcome in 0..6 {
        shares[outcome] = if possible[outcome] { powers[outcome] } else { 0.0 };
    }
    let scale = 1.0 / shares.iter().sum::<f32>();
    shares.iter_mut().for_each(|share| *share *= scale);
    Outcomes(shares)
}

/// The two networks, which together judge any position.
#[derive(Debug)]
pub struct Evaluator {
    /// The network for positions in which a checker can still be hit.
    pub contact: Network<CONTACT>,
    /// The network for races.
    pub race: Network<RACE>,
}

impl Evaluator {
    /// The networks that the trainer made.
    pub fn trained() -> Self {
        static STORED: &[u8; Network::<CONTACT>::STORED + Network::<RACE>::STORED] =
            include_bytes!("weights.bin");
        let (contact, race) = STORED.split_at(Network::<CONTACT>::STORED);
        Self {
            contact: Network { weights: Weights::from_bytes(contact) },
            race: Network { weights: Weights::from_bytes(race) },
        }
    }

    /// The file that stores the weights.
    pub fn to_bytes(&self) -> Vec<u8> {
        [self.contact.weights.to_bytes(), self.race.weights.to_bytes()].concat()
    }

    /// The probabilities for the player on roll.
    pub fn evaluate(&self, position: &Position) -> Outcomes {
        Outcomes::certain(position).unwrap_or_else(|| match position.has_contact() {
            true => self.contact.activate(position, |_, _| ()).outcomes,
            false => self.race.activate(position, |_, _| ()).outcomes,
        })
    }

    /// Calls `visit` with each play of each of the `rolls`: the roll's index, the play, the
    /// position after it, and the probabilities for the opponent, who is then on roll.
    pub fn for_each_play(
        &self,
        position: &Position,
        rolls: &[Roll],
        mut visit: impl FnMut(usize, Play, &Position, Outcomes),
    ) {
        let (before, mut contact, mut race) = (position.swapped(), None, None);
        let mut plays = Vec::with_capacity(64);
        for (index, &roll) in rolls.iter().enumerate() {
            plays.clear();
            position.moves_into(roll, &mut plays);
            for (play, after) in &plays {
                let outcomes = Outcomes::certain(after).unwrap_or_else(|| {
                    if after.has_contact() {
                        let near = contact
                            .get_or_insert_with(|| self.contact.accumulate(&before, |_, _| ()));
                        self.contact.evaluate_near(near, after)
                    } else {
                        let near =
                            race.get_or_insert_with(|| self.race.accumulate(&before, |_, _| ()));
                        self.race.evaluate_near(near, after)
                    }
                });
                visit(index, *play, after, outcomes);
            }
        }
    }
}
