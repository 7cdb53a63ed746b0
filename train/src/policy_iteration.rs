//! The trainer of the linear policies in the games with hidden hands.

use std::marker::PhantomData;

use philos_bots::train::LinearPolicy;
use philos_core::Rng;
use serde::{Deserialize, Serialize};

use crate::Trainer;

/// Policy iteration for the game `G`, with so many `DEALS` of self-play in each round.
#[derive(Serialize, Deserialize, Debug)]
pub struct PolicyIteration<G, const DEALS: usize> {
    weights: Vec<f32>,
    game: PhantomData<G>,
}

impl<G: LinearPolicy, const DEALS: usize> Trainer for PolicyIteration<G, DEALS> {
    const ROUNDS: u32 = 8;

    fn new(_: &mut Rng) -> Self {
        Self { weights: G::PLAIN.to_vec(), game: PhantomData }
    }

    /// The weights move towards each fit by half at first, and then by less, which averages out the noise.
    fn train(&mut self, round: u32, rng: &mut Rng) -> Option<String> {
        let step = if round == 0 { 1.0 } else { 1.0 / (round.max(4) - 2) as f32 };
        let fitted = G::evaluate(&self.weights, DEALS, rng);
        for (weight, fitted) in self.weights.iter_mut().zip(fitted) {
            *weight += step * (fitted - *weight);
        }
        Some(format!("{:.3?}", self.weights))
    }

    fn weights(&self) -> Vec<u8> {
        G::encode(&self.weights)
    }
}
