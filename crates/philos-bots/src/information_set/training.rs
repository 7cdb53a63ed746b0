//! Least-squares policy iteration for the rollout policies.
//!
//! The policy plays against itself. At its decisions every action is played out on the same deal,
//! and the differences between the results are regressed on those between the features.

use alloc::{vec, vec::Vec};

use philos_core::{Game, Rng, Turn, Viewer, explore::random_event};

use super::{
    features::{Judge, STORED_ONE},
    math::FastRng,
    model::Model,
    policy::{best, rollout},
    seats::MOST_SEATS,
    stock::Stock,
};

/// The share of the actions that are chosen at random, so that other states are met too.
const EXPLORATION: f32 = 0.05;
/// The share of the decisions that are learnt from.
const SAMPLED: f32 = 0.5;
/// A round is left after so many actions.
const MOST_ACTIONS: usize = 200;
/// Keeps the weight of a feature that hardly varies near 0.
const RIDGE: f64 = 1.0;

/// A game whose bots have a linear policy.
pub trait LinearPolicy {
    /// The weights that training begins with.
    const PLAIN: &[f32];

    /// The weights that best predict the results of so many `rounds` between players who have the
    /// given `weights`.
    fn evaluate(weights: &[f32], rounds: usize, dealer: &mut Rng) -> Vec<f32>;

    /// The file that holds these `weights`.
    fn encode(weights: &[f32]) -> Vec<u8> {
        let stored = |weight: &f32| (libm::roundf(weight * STORED_ONE) as i16).to_le_bytes();
        weights.iter().flat_map(stored).collect()
    }
}

/// Implements [`LinearPolicy`] for a game by its model.
macro_rules! linear_policy {
    ($game:ty, $model:ty) => {
        impl crate::train::LinearPolicy for $game {
            const PLAIN: &[f32] = <$model as crate::information_set::Model>::PLAIN;

            fn evaluate(
                weights: &[f32],
                rounds: usize,
                dealer: &mut philos_core::Rng,
            ) -> alloc::vec::Vec<f32> {
                crate::information_set::training::evaluate::<$model>(weights, rounds, dealer)
            }
        }
    };
}
pub(crate) use linear_policy;

/// The actions that are offered, and a row of `width` features for each.
struct Rows<A> {
    width: usize,
    actions: Vec<A>,
    features: Vec<f32>,
}

impl<A> Judge<A> for Rows<A> {
    fn offer<const N: usize>(&mut self, action: A, first: usize, features: [f32; N]) {
        let row = self.features.len();
        self.actions.push(action);
        self.features.resize(row + self.width, 0.0);
        self.features[row + first..][..N].copy_from_slice(&features);
    }
}

pub(crate) fn evaluate<M: Model>(weights: &[f32], rounds: usize, dealer: &mut Rng) -> Vec<f32> {
    let width = weights.len();
    let mut rng = FastRng::new(dealer.next_u64());
    let mut regression = Regression(vec![vec![0.0; width + 1]; width]);
    let mut rows = Rows { width, actions: Vec::new(), features: Vec::new() };
    let start = |rules: &&str| M::Game::new(rules.parse().ok()?).ok();
    let starts: Vec<_> =
        M::TRAINING.iter().map(|rules| start(rules).expect("sound options")).collect();
    for mut game in starts.iter().cycle().take(rounds).cloned() {
        while let (Turn::Chance { .. }, Some(event)) = (game.turn(), random_event(&game, dealer)) {
            game.advance(event);
        }
        let view = game.view(Viewer::All);
        let (mut model, standing) = (M::new(&view), M::standing(&view));
        let mut stock = Stock::shuffled(M::unseen(&view).cards.iter(), &mut rng);
        for _ in 0..MOST_ACTIONS {
            let Some(mut action) = best(&model, weights).filter(|_| model.outcome().is_none())
            else {
                break;
            };
            rows.actions.clear();
            rows.features.clear();
            model.offer(&mut rows);
            if rows.actions.len() > 1 && rng.fraction() < SAMPLED {
                let standing = standing.neutral(model.seats().mover);
                let result = |&action: &M::Action| {
                    let (mut model, mut stock) = (model, stock);
                    stock.advance(&mut model, action);
                    standing.chances(&rollout(&mut model, &mut stock, &[weights; MOST_SEATS]).0)
                };
                regression
                    .add(&rows.features, &rows.actions.iter().map(result).collect::<Vec<_>>());
            }
            if rng.fraction() < EXPLORATION {
                action = rows.actions[rng.below(rows.actions.len())];
            }
            stock.advance(&mut model, action);
        }
    }
    regression.solve()
}

/// The normal equations, each with its right-hand side last.
struct Regression(Vec<Vec<f64>>);

impl Regression {
    /// Adds one decision: a row of `features` for each of its `results`.
    fn add(&mut self, features: &[f32], results: &[f32]) {
        let (width, count) = (self.0.len(), results.len() as f32);
        let mean = |column| features[column..].iter().step_by(width).sum::<f32>() / count;
        let means: Vec<f32> = (0..width).map(mean).collect();
        let mean_result = results.iter().sum::<f32>() / count;
        let mut centred = Vec::new();
        for (row, result) in features.chunks(width).zip(results) {
            centred.clear();
            centred.extend(row.iter().zip(&means).map(|(x, mean)| f64::from(x - mean)));
            centred.push(f64::from(result - mean_result));
            for (equation, &x) in self.0.iter_mut().zip(&centred).filter(|(_, x)| **x != 0.0) {
                equation.iter_mut().zip(&centred).for_each(|(sum, y)| *sum += x * y);
            }
        }
    }

    /// Gauss-Jordan elimination, which needs no pivoting as the matrix is positive definite.
    fn solve(mut self) -> Vec<f32> {
        let width = self.0.len();
        (0..width).for_each(|index| self.0[index][index] += RIDGE);
        for index in 0..width {
            let pivot: Vec<f64> = self.0[index].iter().map(|x| x / self.0[index][index]).collect();
            for equation in &mut self.0 {
                let factor = equation[index];
                equation.iter_mut().zip(&pivot).for_each(|(x, pivot)| *x -= factor * pivot);
            }
            self.0[index] = pivot;
        }
        self.0.iter().map(|equation| equation[width] as f32).collect()
    }
}
