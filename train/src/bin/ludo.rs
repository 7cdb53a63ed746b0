//! Trains Ludo's evaluation by temporal differences, in games against itself under varied rules.
//!
//! A position's target is the mean over all rolls of the value after the best move, with the later
//! corrections of the same game added as in TD(λ). The luck of the dice is thus left out of it.

use std::process::ExitCode;

use philos_bots::train::{
    Weights, add_row,
    ludo::{HIDDEN, Network, Shares},
};
use philos_core::{Event, Game, Rng, Turn, Viewer};
use philos_ludo::{Ludo, Phase, Rules, View};
use philos_train::{Adam, Trainer, uniform};
use serde::{Deserialize, Serialize};

/// The games in a round.
const GAMES: u32 = 40;
/// How many samples make one step.
const BATCH: usize = 128;
/// The learning rate in the first round. It falls evenly to 0.
const RATE: f32 = 1.5e-3;
/// How much of the next position's correction is handed back.
const LAMBDA: f32 = 0.9;
/// One move in so many is random, so that the positions after mistakes are learnt too.
const EXPLORATION: u64 = 20;
/// The turns after which a game is given up. An untrained network may wait for ever.
const MAX_TURNS: usize = 2000;

/// The options that are drawn for a game with house rules. A value that stands twice is likelier.
const OPTIONS: [(&str, &[&str]); 13] = [
    ("board", &["40", "52"]),
    ("overshoot", &["bounce", "stay", "enter"]),
    ("six-again", &["off", "on"]),
    ("dice", &["one", "one", "one", "one", "one", "one", "one", "sum", "sum", "split"]),
    ("own-square", &["forbidden", "behind", "share", "block"]),
    ("safe-start", &["off", "on"]),
    ("three-sixes", &["play", "play", "forfeit"]),
    ("stars", &["off", "on"]),
    ("tries", &["1", "1", "2", "3", "3"]),
    ("must-enter", &["off", "off", "on"]),
    ("bonus", &["off", "on"]),
    ("finish", &["first", "first", "all"]),
    ("teams", &["off", "on"]),
];

/// Rules for one game. A game of four gives three times the samples of a game of two.
fn draw_rules(rng: &mut Rng) -> Rules {
    let mut text = format!("players={}", [2, 2, 2, 2, 2, 3, 4, 4][rng.below(8) as usize]);
    if rng.below(5) >= 2 {
        for (option, values) in OPTIONS {
            let longer =
                format!("{text} {option}={}", values[rng.below(values.len() as u64) as usize]);
            text = if longer.parse::<Rules>().is_ok() { longer } else { text };
        }
    }
    text.parse().expect("each option was tried as it was added")
}

/// The mean over all rolls of the value after the best play.
fn expectation(network: &Network, game: &Ludo, outcomes: u64) -> Shares {
    let rolls: Vec<_> = (0..outcomes).filter_map(|k| game.chance(k)).collect();
    let mut mean = Shares::default();
    for same in rolls.chunk_by(|a, b| a == b) {
        let mut rolled = game.clone();
        rolled.advance(Event::Chance(same[0]));
        let (shares, probability) =
            (network.best_play(rolled).0, same.len() as f32 / outcomes as f32);
        mean.iter_mut().zip(shares).for_each(|(sum, share)| *sum += probability * share);
    }
    mean
}

/// Plays one game, and appends each of its positions to the `samples` with its target.
fn play(network: &Network, samples: &mut Vec<(View, Shares)>, rng: &mut Rng) {
    let mut game = Ludo::new(draw_rules(rng)).expect("the rules were parsed");
    let mut positions = Vec::new();
    while positions.len() < MAX_TURNS {
        match game.turn() {
            Turn::Over => break,
            Turn::Player(_) if rng.below(EXPLORATION) > 0 => game = network.best_play(game).1,
            Turn::Player(_) => {
                let mv = rng.choose(&game.moves()).copied();
                game.advance(Event::Move(mv.expect("a player has a move")));
            }
            Turn::Chance { outcomes } => {
                let view = game.view(Viewer::All);
                if view.phase == Phase::Rolling {
                    positions.push((
                        view,
                        network.evaluate(&game),
                        expectation(network, &game, outcomes),
                    ));
                }
                let roll = game.chance(rng.below(outcomes));
                game.advance(Event::Chance(roll.expect("the outcome is in range")));
            }
        }
    }
    let mut correction = Shares::default();
    for (view, value, expected) in positions.into_iter().rev() {
        let target: Shares = std::array::from_fn(|n| expected[n] + LAMBDA * correction[n]);
        correction = std::array::from_fn(|n| target[n] - value[n]);
        samples.push((view, target.map(|share| share.clamp(0.0, 1.0))));
    }
}

/// Adds the gradient of the cross-entropy for one sample, which for each player's strength is in
/// proportion to the error of their share. Returns the error for player 0.
fn backpropagate(network: &Network, view: &View, target: Shares, gradient: &mut [f32]) -> f32 {
    let mut inputs = Vec::with_capacity(256);
    let (hidden, shares) =
        network.activate(view, |player, index, value| inputs.push((player, index, value)));
    let (rows, output_row) = gradient.split_at_mut(Network::WEIGHTS - HIDDEN);
    let output = &network.weights[rows.len()..];
    let at_hidden: [[f32; HIDDEN]; 4] = std::array::from_fn(|player| {
        let error = shares[player] - target[player];
        output_row.iter_mut().zip(hidden[player]).for_each(|(sum, unit)| *sum += error * unit);
        std::array::from_fn(
            |unit| if hidden[player][unit] > 0.0 { error * output[unit] } else { 0.0 },
        )
    });
    for (player, index, value) in inputs {
        add_row(&mut rows.as_chunks_mut().0[index], &at_hidden[player.index()], value);
    }
    shares[0] - target[0]
}

#[derive(Serialize, Deserialize)]
struct Run {
    weights: Vec<f32>,
    optimizer: Adam,
}

impl Trainer for Run {
    const ROUNDS: u32 = 1000;

    fn new(rng: &mut Rng) -> Self {
        let weights = (0..Network::WEIGHTS).map(|_| 0.2 * uniform(rng) - 0.1).collect();
        Self { weights, optimizer: Adam::new(Network::WEIGHTS) }
    }

    fn train(&mut self, round: u32, rng: &mut Rng) -> Option<String> {
        let (mut network, mut samples) =
            (Network { weights: Weights::new(&self.weights) }, Vec::new());
        (0..GAMES).for_each(|_| play(&network, &mut samples, rng));
        rng.shuffle(&mut samples);
        let rate = RATE * (1.0 - round as f32 / Self::ROUNDS as f32);
        let (mut gradient, mut squares) = (Weights::zeros(Network::WEIGHTS), 0.0);
        for batch in samples.chunks(BATCH) {
            for (view, target) in batch {
                let error = backpropagate(&network, view, *target, &mut gradient);
                squares += error * error;
            }
            self.optimizer.step(&mut network.weights, &mut gradient, rate);
        }
        self.weights.copy_from_slice(&network.weights);
        let error = (squares / samples.len() as f32).sqrt();
        (round + 1)
            .is_multiple_of(50)
            .then(|| format!("error {error:.4} in {} positions", samples.len()))
    }

    fn weights(&self) -> Vec<u8> {
        Weights::new(&self.weights).to_bytes()
    }
}

fn main() -> ExitCode {
    philos_train::main::<Run>()
}
