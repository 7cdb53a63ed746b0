//! Policies, which score each action by its features, in chances to win.

use super::{
    features::Judge,
    math::exp,
    model::{Model, MoveOf, in_order},
    network::{Row, activations, dot, output},
    opponent::Opponent,
    seats::{MAX_SEATS, Points},
    stock::Stock,
};

/// How likely a player is to do what the policy never would.
const LAPSE_RATE: f32 = 0.02;
/// How much less an action is expected to be worth if the policy does not consider it.
const UNCONSIDERED: f32 = 0.05;
/// A rollout that is not over after so many actions scores nothing.
const MAX_ACTIONS: u32 = 400;

/// A way to play.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Style {
    Plain,
    Trained,
}

impl Style {
    pub(crate) const fn policy<M: Model>(self) -> Policy<'static> {
        match self {
            Self::Plain => Policy::Linear(M::PLAIN),
            Self::Trained => Policy::Network(M::TRAINED),
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Policy<'a> {
    /// A weight for each feature.
    Linear(&'a [f32]),
    Network(&'a [Row]),
}

/// Hands each action and its score to a closure.
struct Scorer<'a, F>(Policy<'a>, F);

impl<A, F: FnMut(A, f32)> Judge<A> for Scorer<'_, F> {
    #[inline(always)]
    fn offer<const N: usize>(&mut self, action: A, first: usize, features: [f32; N]) {
        let score = match self.0 {
            _ if N == 0 => 0.0,
            Policy::Linear(weights) => dot(&weights[first..], &features),
            Policy::Network(network) => output(network, &activations(network, first, &features)),
        };
        (self.1)(action, score);
    }
}

/// The action with the highest score.
#[inline]
pub(crate) fn best<M: Model>(model: &M, policy: Policy) -> Option<M::Action> {
    let (mut best, mut most) = (None, f32::NEG_INFINITY);
    model.offer(&mut Scorer(policy, |action, score| {
        if score > most {
            (best, most) = (Some(action), score);
        }
    }));
    best
}

/// How likely `opponent` is to choose the action `chosen`.
pub(crate) fn likelihood<M: Model>(model: &M, chosen: M::Action, opponent: Opponent) -> f32 {
    let (style, sharpness) = (opponent.style, 1.0 / opponent.temperature);
    let (mut own, mut all, mut origin) = (0.0, f32::MIN_POSITIVE, None);
    model.offer(&mut Scorer(style.policy::<M>(), |action, score: f32| {
        let weight = exp((score - *origin.get_or_insert(score)) * sharpness);
        all += weight;
        own += if action == chosen { weight } else { 0.0 };
    }));
    LAPSE_RATE + (1.0 - LAPSE_RATE) * own / all
}

/// The score of `mv` less that of the best move, and whether the policy considers it at all.
pub(crate) fn prior<M: Model>(model: &M, mv: MoveOf<M>, style: Style) -> (f32, bool) {
    let (mut model, mut prior, mut is_offered) = (*model, 0.0, true);
    for step in in_order(model.steps(mv)) {
        let (mut own, mut least, mut most) = (None, f32::INFINITY, f32::NEG_INFINITY);
        model.offer(&mut Scorer(style.policy::<M>(), |action, score: f32| {
            (least, most) = (least.min(score), most.max(score));
            own = own.or((action == step).then_some(score));
        }));
        prior += own.unwrap_or(least - UNCONSIDERED) - most;
        is_offered &= own.is_some();
        model.play(step);
    }
    (prior, is_offered)
}

/// Plays the round out, each seat by its policy. Gives the points and the number of actions.
pub(crate) fn rollout<M: Model>(
    model: &mut M,
    stock: &mut Stock,
    policies: &[Policy; MAX_SEATS],
) -> (Points, u32) {
    for actions in 1..MAX_ACTIONS {
        if let Some(points) = model.outcome() {
            return (points, actions);
        }
        let Some(action) = best(model, policies[model.seats().mover]) else { break };
        stock.advance(model, action);
    }
    (Points::default(), MAX_ACTIONS)
}
