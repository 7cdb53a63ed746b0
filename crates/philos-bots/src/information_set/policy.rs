//! Linear policies: an action's score is the weighted sum of its features, in chances to win.

use super::{
    features::Judge,
    math::exp,
    model::{Model, MoveOf, in_order},
    seats::{MOST_SEATS, Points},
    stock::Stock,
};

/// The difference in score that makes an action e times as likely to have been chosen.
const TEMPERATURE: f32 = 0.012;
/// How likely a player is to do what the policy never would.
const SURPRISE: f32 = 0.02;
/// How much less an action is expected to be worth if the policy does not consider it.
const UNCONSIDERED: f32 = 0.05;
/// A rollout that is not over after so many actions scores nothing.
const MOST_ACTIONS: u32 = 400;

/// A way to play.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Style {
    Plain,
    Trained,
}

impl Style {
    pub(crate) const fn weights<M: Model>(self) -> &'static [f32] {
        match self {
            Self::Plain => M::PLAIN,
            Self::Trained => M::TRAINED,
        }
    }
}

/// Hands each action and its score to a closure.
struct Scorer<'a, F>(&'a [f32], F);

impl<A, F: FnMut(A, f32)> Judge<A> for Scorer<'_, F> {
    #[inline(always)]
    fn offer<const N: usize>(&mut self, action: A, first: usize, features: [f32; N]) {
        let (weights, mut lanes) = (&self.0[first..first + N], [0.0; 4]);
        for index in 0..N {
            lanes[index % 4] += weights[index] * features[index];
        }
        (self.1)(action, (lanes[0] + lanes[2]) + (lanes[1] + lanes[3]));
    }
}

/// The action with the highest score.
#[inline]
pub(crate) fn best<M: Model>(model: &M, weights: &[f32]) -> Option<M::Action> {
    let (mut best, mut most) = (None, f32::NEG_INFINITY);
    model.offer(&mut Scorer(weights, |action, score| {
        if score > most {
            (best, most) = (Some(action), score);
        }
    }));
    best
}

/// How likely a player of `style` is to choose `chosen`, by a softmax over the scores.
pub(crate) fn likelihood<M: Model>(model: &M, chosen: M::Action, style: Style) -> f32 {
    let (mut own, mut all) = (0.0, f32::MIN_POSITIVE);
    model.offer(&mut Scorer(style.weights::<M>(), |action, score| {
        let weight = exp(score * (1.0 / TEMPERATURE));
        all += weight;
        own += if action == chosen { weight } else { 0.0 };
    }));
    SURPRISE + (1.0 - SURPRISE) * own / all
}

/// The score of `mv` less that of the best move, and whether the policy considers it at all.
pub(crate) fn prior<M: Model>(model: &M, mv: MoveOf<M>, style: Style) -> (f32, bool) {
    let (mut model, mut prior, mut is_offered) = (*model, 0.0, true);
    for step in in_order(model.steps(mv)) {
        let (mut own, mut least, mut most) = (None, f32::INFINITY, f32::NEG_INFINITY);
        model.offer(&mut Scorer(style.weights::<M>(), |action, score: f32| {
            (least, most) = (least.min(score), most.max(score));
            own = own.or((action == step).then_some(score));
        }));
        prior += own.unwrap_or(least - UNCONSIDERED) - most;
        is_offered &= own.is_some();
        model.play(step);
    }
    (prior, is_offered)
}

/// Plays the round out, each seat by its `weights`. Gives the points and the number of actions.
pub(crate) fn rollout<M: Model>(
    model: &mut M,
    stock: &mut Stock,
    weights: &[&[f32]; MOST_SEATS],
) -> (Points, u32) {
    for actions in 1..MOST_ACTIONS {
        if let Some(points) = model.outcome() {
            return (points, actions);
        }
        let Some(action) = best(model, weights[model.seats().mover]) else { break };
        stock.advance(model, action);
    }
    (Points::default(), MOST_ACTIONS)
}
