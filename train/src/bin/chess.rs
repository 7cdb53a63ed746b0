//! Tunes the evaluation of chess in games that it plays against itself with a short search.
//!
//! It is Texel tuning with TD(λ) targets: the evaluation of each quiet position is fitted to a blend
//! of the values that the search found there and later, and of the game's result.

use std::{array, process::ExitCode, sync::Arc};

use philos_bots::{
    Value,
    train::chess::{Shape, Slopes, TERMS, Tapered, WEIGHTS, Weights, differentiate, search},
};
use philos_chess::Position;
use philos_core::Rng;
use philos_train::{Adam, Trainer};
use serde::{Deserialize, Serialize};

const GAMES_PER_ROUND: u32 = 500;
/// The search of a move begins no further depth after so many nodes.
const NODES: u64 = 500;
const LAMBDA: f32 = 0.88;
/// One move in so many is random, and so are two and up to so many more at the start of a game.
const EXPLORATION: u64 = 100;
const MAX_RANDOM_PLIES: u64 = 6;
/// A game is drawn after so many plies without a capture or a pawn's move.
const MAX_IDLE_PLIES: u16 = 30;
/// A game is broken off at this value.
const WON: f32 = 0.93;
/// The lead in pawns that is worth a value of √½, where a win is 1.
const SCALE: f32 = 4.0;

/// After each round's games, the fit goes so many times through the positions of all games so far.
const EPOCHS: usize = 4;
const BATCH: usize = 1024;
/// In each fit the learning rate falls evenly from this to nothing.
const FIRST_RATE: f32 = 0.006;
/// How strongly the corrections are drawn to 0, against the sum of the squared errors.
const RIDGE: f32 = 40.0;

/// Each weight is its guess and a sum of corrections, most of which it shares with weights that are
/// alike. So a square that is seldom seen learns from its file and rank.
struct Sharing {
    /// The index of a weight, that of a correction, and how much of that it takes.
    links: Vec<(usize, usize, f32)>,
    corrections: usize,
}

impl Sharing {
    fn new() -> Self {
        let (mut links, mut weight, mut first) = (Vec::new(), 0, 0);
        for term in TERMS {
            let (count, mut used) = (term.guesses.len(), 0);
            for at in 0..count {
                let (file, rank) = ((at % 8).min(7 - at % 8), at / 8);
                let (along, knot) = (at as f32 / count as f32, at / 4);
                let past_knot = (at % 4) as f32 / 4.0;
                let shares = match term.shape {
                    Shape::List => vec![(at, 1.5)],
                    Shape::Curve => vec![
                        (0, 1.0),
                        (1, 4.0 * along - 2.0),
                        (2 + at, 0.5),
                        (2 + count + knot, 1.0 - past_knot),
                        (3 + count + knot, past_knot),
                    ],
                    Shape::Board => {
                        vec![
                            (0, 3.0),
                            (1 + file, 1.0),
                            (5 + rank, 1.0),
                            (13 + 4 * rank + file, 0.7),
                        ]
                    }
                };
                for (correction, share) in shares {
                    links.push((weight + at, first + correction, share));
                    used = used.max(correction + 1);
                }
            }
            (weight, first) = (weight + count, first + used);
        }
        Self { links, corrections: first }
    }

    fn weights(&self, corrections: &[f32]) -> Weights {
        let mut sums = [[0.0; 2]; WEIGHTS];
        for &(weight, correction, share) in &self.links {
            (0..2)
                .for_each(|half| sums[weight][half] += share * corrections[2 * correction + half]);
        }
        let guesses: Vec<_> = TERMS.iter().flat_map(|term| term.guesses).collect();
        array::from_fn(|at| {
            let [middlegame, endgame] = sums[at].map(|pawns| (100.0 * pawns).round() as i32);
            Tapered(guesses[at].0 + middlegame, guesses[at].1 + endgame).packed()
        })
    }
}

/// The value of a lead of so many `pawns`, from -1 for a loss to 1 for a win, and its slope. Unlike
/// the logistic function, a square root is the same on every machine.
fn squashed(pawns: f32) -> (f32, f32) {
    let root = (SCALE * SCALE + pawns * pawns).sqrt();
    (pawns / root, SCALE * SCALE / (root * root * root))
}

#[derive(Serialize, Deserialize)]
struct Tuner {
    /// In pawns, for the middlegame and the endgame in turn.
    corrections: Vec<f32>,
    /// The quiet positions so far as FEN, each with its target.
    examples: Vec<(String, f32)>,
}

impl Tuner {
    /// Plays a game, and keeps its quiet positions.
    fn play(&mut self, weights: &Arc<Weights>, rng: &mut Rng) {
        let (mut position, mut earlier, mut visits) = (Position::START, Vec::new(), Vec::new());
        let random_plies = 2 + rng.below(MAX_RANDOM_PLIES + 1) as usize;
        // What the end is worth to the side that is then to move.
        let mut result = loop {
            let is_drawn = position.halfmove_clock() >= MAX_IDLE_PLIES
                || position.is_dead_material()
                || earlier.iter().any(|other| position.repeats(other));
            let (best, value) = match search(&position, &earlier, weights, NODES) {
                None => break -f32::from(position.is_check()),
                Some(_) if is_drawn => break 0.0,
                Some((_, Value::Mate(moves))) => break moves.signum() as f32,
                Some((best, lead)) => (best, squashed(lead.number()).0),
            };
            if value.abs() >= WON {
                break value;
            }
            let explores = visits.len() < random_plies || rng.below(EXPLORATION) == 0;
            let random = explores.then(|| rng.choose(&position.moves()).copied());
            let mv = random.flatten().unwrap_or(best);
            let is_quiet = !position.is_check()
                && position.effect(best).capture.is_none()
                && best.promotion().is_none();
            visits.push((is_quiet.then_some(position), value, mv == best));
            earlier.push(position);
            position.advance(mv);
            if position.halfmove_clock() == 0 {
                earlier.clear();
            }
        };
        for (quiet, value, is_greedy) in visits.into_iter().rev() {
            // What came of a random move says nothing about the position before it.
            let trust = if is_greedy { LAMBDA } else { 0.0 };
            result = value + trust * (-result - value);
            self.examples.extend(quiet.map(|position| (position.to_string(), result)));
        }
    }

    /// Fits the corrections to the examples, and gives the error in the last epoch.
    fn fit(&mut self, sharing: &Sharing, rng: &mut Rng) -> f32 {
        let parse = |(fen, target): &(String, f32)| Some((fen.parse().ok()?, *target));
        let mut examples: Vec<(Position, f32)> = self.examples.iter().filter_map(parse).collect();
        let (mut adam, mut slopes) = (Adam::new(self.corrections.len()), Slopes::new());
        let (batches, mut squares) = (examples.len().div_ceil(BATCH), 0.0);
        for epoch in 0..EPOCHS {
            rng.shuffle(&mut examples);
            squares = 0.0;
            for (number, batch) in examples.chunks(BATCH).enumerate() {
                let (weights, mut sums) = (sharing.weights(&self.corrections), [[0.0; 2]; WEIGHTS]);
                for (position, target) in batch {
                    let lead = differentiate(position, &weights, &mut slopes);
                    let (value, steepness) = squashed(lead as f32 / 100.0);
                    let error = value - target;
                    squares += error * error;
                    for &(weight, slope) in &slopes {
                        (0..2)
                            .for_each(|half| sums[weight][half] += error * steepness * slope[half]);
                    }
                }
                let pull = |correction| RIDGE * correction / batches as f32;
                let mut gradient: Vec<f32> = self.corrections.iter().map(pull).collect();
                for &(weight, at, share) in &sharing.links {
                    (0..2).for_each(|half| gradient[2 * at + half] += share * sums[weight][half]);
                }
                let done = (epoch * batches + number) as f32 / (EPOCHS * batches) as f32;
                adam.step(&mut self.corrections, &mut gradient, FIRST_RATE * (1.0 - done));
            }
        }
        (squares / examples.len() as f32).sqrt()
    }
}

impl Trainer for Tuner {
    const ROUNDS: u32 = 10;

    fn new(_: &mut Rng) -> Self {
        Self { corrections: vec![0.0; 2 * Sharing::new().corrections], examples: Vec::new() }
    }

    fn train(&mut self, _: u32, rng: &mut Rng) -> Option<String> {
        let sharing = Sharing::new();
        let weights = Arc::new(sharing.weights(&self.corrections));
        (0..GAMES_PER_ROUND).for_each(|_| self.play(&weights, rng));
        let error = self.fit(&sharing, rng);
        Some(format!("{} positions, error {error:.4}", self.examples.len()))
    }

    fn weights(&self) -> Vec<u8> {
        let weights = Sharing::new().weights(&self.corrections).map(Tapered::unpacked);
        let values = weights.iter().flat_map(|weight| [weight.0 as i16, weight.1 as i16]);
        values.flat_map(i16::to_le_bytes).collect()
    }
}

fn main() -> ExitCode {
    philos_train::main::<Tuner>()
}
