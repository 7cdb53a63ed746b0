//! Trains the evaluation of morris by TD(λ), in games that it plays against itself a ply deep.

use std::process::ExitCode;

use philos_bots::train::morris::{
    HIDDEN, INPUTS, MEN_PER_OUTPUT, ONE, PHASES, inputs, lead, phase,
};
use philos_core::Rng;
use philos_morris::{Position, Rules};
use philos_train::Trainer;
use serde::{Deserialize, Serialize};

const GAMES_PER_ROUND: u32 = 10_000;
/// The learning rate falls evenly from this to nothing.
const FIRST_RATE: f32 = 0.004;
const LAMBDA: f32 = 0.6;
/// What is left of a value a ply earlier, so that a win is hurried.
const DISCOUNT: f32 = 0.995;
/// One move in so many is random, and so are up to so many at the start of a game.
const EXPLORATION: u64 = 16;
const MAX_RANDOM_PLIES: u64 = 8;
/// A game is drawn after so many plies without a removal.
const MAX_QUIET_PLIES: u16 = 30;

type Row = [f32; HIDDEN];

/// The weights, in the order of the file.
#[derive(Serialize, Deserialize)]
struct Network(Vec<f32>);

/// A position of a game, with the value of its best move.
struct Visit {
    position: Position,
    value: f32,
    /// Whether that move was played.
    is_greedy: bool,
}

impl Network {
    fn rows(&self) -> &[Row] {
        self.0.as_chunks().0
    }

    /// The hidden units, and the mover's value from -1 for a loss to 1 for a win.
    fn forward(&self, position: &Position, rules: &Rules) -> (Row, f32) {
        let (rows, mut hidden) = (self.rows(), [0.0; HIDDEN]);
        inputs(position, rules, |input| add(&mut hidden, &rows[input], 1.0));
        let hidden = hidden.map(|sum| if sum > 0.0 { sum } else { 0.0 });
        // Eight sums side by side can share a vector.
        let mut sums = [0.0; 8];
        let weights = rows[INPUTS + phase(position)].as_chunks::<8>().0;
        for (units, weights) in hidden.as_chunks::<8>().0.iter().zip(weights) {
            (0..8).for_each(|lane| sums[lane] += units[lane] * weights[lane]);
        }
        let output = sums.iter().sum::<f32>() + lead(position) as f32 / MEN_PER_OUTPUT as f32;
        // Unlike tanh, a square root is the same on every machine.
        (hidden, output / (1.0 + output * output).sqrt())
    }

    /// Takes a step towards the `target`, and gives the error before it.
    fn learn(&mut self, position: &Position, rules: &Rules, target: f32, rate: f32) -> f32 {
        let (hidden, value) = self.forward(position, rules);
        let (rows, step) = (self.0.as_chunks_mut().0, rate * (target - value));
        let output: &mut Row = &mut rows[INPUTS + phase(position)];
        let slopes =
            std::array::from_fn(|unit| if hidden[unit] > 0.0 { output[unit] } else { 0.0 });
        add(output, &hidden, step / 4.0);
        inputs(position, rules, |input| add(&mut rows[input], &slopes, 4.0 * step));
        target - value
    }

    /// The positions of a game up to its last move, and its result for the side that made that.
    fn play(&self, rules: &Rules, rng: &mut Rng) -> (Vec<Visit>, f32) {
        let (mut position, mut visits) = (Position::START.with_rules(rules), Vec::new());
        let random_plies = rng.below(MAX_RANDOM_PLIES + 1) as usize;
        while position.quiet_plies() < MAX_QUIET_PLIES {
            let moves = position.moves();
            let valued = moves.iter().map(|&mv| match position.after(mv) {
                after if after.count_moves() == 0 => (mv, 1.0),
                after => (mv, -self.forward(&after, rules).1),
            });
            let Some((best, value)) = valued.max_by(|a, b| a.1.total_cmp(&b.1)) else {
                return (visits, 1.0);
            };
            let explores = visits.len() < random_plies || rng.below(EXPLORATION) == 0;
            let mv = explores.then(|| rng.choose(&moves).copied()).flatten().unwrap_or(best);
            visits.push(Visit { position, value, is_greedy: mv == best });
            position.advance(mv);
        }
        (visits, 0.0)
    }
}

fn add(sums: &mut Row, row: &Row, times: f32) {
    sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += times * weight);
}

impl Trainer for Network {
    const ROUNDS: u32 = 60;

    fn new(rng: &mut Rng) -> Self {
        let small = |_| (rng.below(2001) as f32 - 1000.0) / 10_000.0;
        Self((0..(INPUTS + PHASES) * HIDDEN).map(small).collect())
    }

    fn train(&mut self, round: u32, rng: &mut Rng) -> Option<String> {
        let rate = FIRST_RATE * (Self::ROUNDS - round) as f32 / Self::ROUNDS as f32;
        let (mut squares, mut plies, mut decided) = (0.0, 0, 0.0);
        for _ in 0..GAMES_PER_ROUND {
            let mut rules = Rules::default();
            (rules.seesaw, rules.flying) = (rng.below(6) > 0, rng.below(6) > 0);
            let (visits, mut result) = self.play(&rules, rng);
            (plies, decided) = (plies + visits.len(), decided + result);
            for Visit { position, value, is_greedy } in visits.into_iter().rev() {
                // What came of a random move says nothing about the position before it.
                let trust = if is_greedy { LAMBDA } else { 0.0 };
                let target = DISCOUNT * (value + trust * (result - value));
                let error = self.learn(&position, &rules, target, rate);
                (squares, result) = (squares + error * error, -target);
            }
        }
        for (at, weight) in self.0.iter_mut().enumerate() {
            let most = if at < INPUTS * HIDDEN { 2.0 } else { 1.0 };
            *weight = weight.clamp(-most, most);
        }
        let error = (squares / plies as f32).sqrt();
        Some(format!("{decided} games decided, {plies} plies, error {error:.3}"))
    }

    fn weights(&self) -> Vec<u8> {
        let whole = self.0.iter().map(|weight| (weight * ONE as f32).round() as i16);
        whole.flat_map(i16::to_le_bytes).collect()
    }
}

fn main() -> ExitCode {
    philos_train::main::<Network>()
}
