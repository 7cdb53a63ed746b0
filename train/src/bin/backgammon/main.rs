//! Trains backgammon's two networks by temporal differences, in games against themselves.
//!
//! A position's target is the value after the best play. In the first stage that is the play of
//! the one roll that came up, which is cheap and noisy. In the second it is the mean over all rolls.

mod learner;

use std::process::ExitCode;

use learner::{Learner, Sample};
use philos_backgammon::{Position, Roll};
use philos_bots::train::backgammon::{CONTACT, Evaluator, Outcomes, RACE, probability};
use philos_core::Rng;
use philos_train::{Trainer, uniform};
use serde::{Deserialize, Serialize};

/// A part of the run.
struct Stage {
    rounds: u32,
    /// The games in a round.
    games: u32,
    /// Whether a target is the mean over all rolls.
    averages: bool,
    /// How many of the latest samples a network learns from.
    window: usize,
    /// How often a sample is learnt, on average.
    replays: usize,
    /// The learning rate in the first round, and the one that it falls towards.
    rates: [f32; 2],
}

const STAGES: [Stage; 2] = [
    Stage {
        rounds: 6000,
        games: 50,
        averages: false,
        window: 40_000,
        replays: 1,
        rates: [1.5e-3, 2e-4],
    },
    Stage {
        rounds: 500,
        games: 100,
        averages: true,
        window: 400_000,
        replays: 20,
        rates: [7e-4, 0.0],
    },
];

/// The most equity that a play may give away, drawn for each game. A search also asks about
/// positions that good play avoids.
const EXPLORATION: [f32; 4] = [0.0, 0.04, 0.1, 0.3];

/// The turns after which a game is given up. Untrained networks can hit each other for very long.
const MAX_TURNS: usize = 400;

#[derive(Serialize, Deserialize)]
struct Run {
    contact: Learner<CONTACT>,
    race: Learner<RACE>,
}

impl Run {
    fn evaluator(&self) -> Evaluator {
        Evaluator { contact: self.contact.network(), race: self.race.network() }
    }

    /// Plays one game, and remembers a sample for each of its positions.
    fn play(&mut self, evaluator: &Evaluator, stage: &Stage, rng: &mut Rng) {
        let mut position = if rng.below(8) == 0 { Position::NACKGAMMON } else { Position::START };
        let noise = EXPLORATION[rng.below(EXPLORATION.len() as u64) as usize];
        for _ in 0..MAX_TURNS {
            let rolled = [Roll::random(rng)];
            let rolls = if stage.averages { &Roll::ALL[..] } else { &rolled };
            // The values are the opponent's, so the least is the best.
            let mut best = [(f32::MAX, Outcomes::default()); Roll::ALL.len()];
            let mut chosen = (f32::MAX, position);
            evaluator.for_each_play(&position, rolls, |roll, _, after, outcomes| {
                let equity = outcomes.equity();
                if equity < best[roll].0 {
                    best[roll] = (equity, outcomes);
                }
                if rolls[roll] == rolled[0] && equity < chosen.0 {
                    let felt = equity + noise * uniform(rng);
                    chosen = if felt < chosen.0 { (felt, *after) } else { chosen };
                }
            });
            let mut target = Outcomes::default();
            for (roll, (_, outcomes)) in rolls.iter().zip(best) {
                let share = if stage.averages { probability(*roll) } else { 1.0 };
                target.add(share, outcomes.swapped());
            }
            let sample = Sample::new(&position, target);
            match position.has_contact() {
                true => self.contact.remember(sample, stage.window),
                false => self.race.remember(sample, stage.window / 2),
            }
            position = chosen.1;
            if position.win().is_some() {
                return;
            }
        }
    }
}

impl Trainer for Run {
    const ROUNDS: u32 = STAGES[0].rounds + STAGES[1].rounds;

    fn new(rng: &mut Rng) -> Self {
        Self { contact: Learner::new(rng), race: Learner::new(rng) }
    }

    fn train(&mut self, round: u32, rng: &mut Rng) -> Option<String> {
        let (stage, round) = match round.checked_sub(STAGES[0].rounds) {
            None => (&STAGES[0], round),
            Some(round) => (&STAGES[1], round),
        };
        let evaluator = self.evaluator();
        (0..stage.games).for_each(|_| self.play(&evaluator, stage, rng));
        let [from, to] = stage.rates;
        let rate = from + (to - from) * round as f32 / stage.rounds as f32;
        let contact = self.contact.learn(stage.replays, rate, rng);
        let race = self.race.learn(stage.replays, rate, rng);
        (round + 1).is_multiple_of(stage.rounds / 20).then(|| {
            let opening = evaluator.evaluate(&Position::START).0;
            format!("error {contact:.4} in contact, {race:.4} in races; the start {opening:.3?}")
        })
    }

    fn weights(&self) -> Vec<u8> {
        self.evaluator().to_bytes()
    }
}

fn main() -> ExitCode {
    philos_train::main::<Run>()
}
