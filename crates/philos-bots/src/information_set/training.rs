//! Self-play, from which a trainer learns what each action is worth.
//!
//! At a policy's decisions every action is played out on the same deal, so that the differences
//! between the results hold little luck.

use alloc::vec::Vec;

use philos_core::{Game, Rng, Turn, Viewer, explore::random_event};

use super::{
    features::Judge,
    math::FastRng,
    model::Model,
    network::Row,
    policy::{Policy, best, rollout},
    seats::MAX_SEATS,
    stock::Stock,
};

/// The share of the actions that are chosen at random, so that other states are met too.
const EXPLORATION: f32 = 0.05;
/// The share of the decisions that are learnt from.
const SAMPLED: f32 = 0.5;
/// A round is left after so many actions.
const MAX_ACTIONS: usize = 200;

/// An action of one decision, and what came of it.
#[derive(Debug)]
pub struct Example {
    /// The index of its first feature.
    pub first: usize,
    /// The action's features. An action without any scores 0.
    pub features: Vec<f32>,
    /// The mover's chances after the round was played out.
    pub result: f32,
}

/// A game whose bots have a rollout policy.
pub trait SelfPlay {
    /// How many features an action can have.
    const FEATURES: usize;

    /// Plays so many `deals` by `network`, or without one by the plain policy. It shows `learn`
    /// the actions of each decision that is sampled.
    fn play(
        network: Option<&[Row]>,
        deals: usize,
        dealer: &mut Rng,
        learn: &mut dyn FnMut(&[Example]),
    );
}

/// Implements [`SelfPlay`] for a game by its model.
macro_rules! self_play {
    ($game:ty, $model:ty) => {
        impl crate::train::SelfPlay for $game {
            const FEATURES: usize = <$model as crate::information_set::Model>::PLAIN.len();

            fn play(
                network: Option<&[crate::information_set::Row]>,
                deals: usize,
                dealer: &mut philos_core::Rng,
                learn: &mut dyn FnMut(&[crate::information_set::training::Example]),
            ) {
                crate::information_set::training::play::<$model>(network, deals, dealer, learn);
            }
        }
    };
}
pub(crate) use self_play;

/// The actions that are offered.
struct Offers<A> {
    actions: Vec<A>,
    examples: Vec<Example>,
}

impl<A> Judge<A> for Offers<A> {
    fn offer<const N: usize>(&mut self, action: A, first: usize, features: [f32; N]) {
        self.actions.push(action);
        self.examples.push(Example { first, features: features.into(), result: 0.0 });
    }
}

pub(crate) fn play<M: Model>(
    network: Option<&[Row]>,
    deals: usize,
    dealer: &mut Rng,
    learn: &mut dyn FnMut(&[Example]),
) {
    let policy = network.map_or(Policy::Linear(M::PLAIN), Policy::Network);
    let mut rng = FastRng::new(dealer.next_u64());
    for _ in 0..deals {
        let rules = M::TRAINING[rng.below(M::TRAINING.len())].parse().ok();
        let mut game = rules.and_then(|rules| M::Game::new(rules).ok()).expect("sound options");
        while let (Turn::Chance { .. }, Some(event)) = (game.turn(), random_event(&game, dealer)) {
            game.advance(event);
        }
        play_round::<M>(&game, policy, &mut rng, learn);
    }
}

fn play_round<M: Model>(
    game: &M::Game,
    policy: Policy,
    rng: &mut FastRng,
    learn: &mut dyn FnMut(&[Example]),
) {
    let view = game.view(Viewer::All);
    let (mut model, standing) = (M::new(&view), M::standing(&view));
    let mut stock = Stock::shuffled(M::unseen(&view).cards.iter(), rng);
    let mut offers = Offers { actions: Vec::new(), examples: Vec::new() };
    for _ in 0..MAX_ACTIONS {
        let Some(mut action) = best(&model, policy).filter(|_| model.outcome().is_none()) else {
            break;
        };
        offers.actions.clear();
        offers.examples.clear();
        model.offer(&mut offers);
        if offers.actions.len() > 1 && rng.fraction() < SAMPLED {
            let standing = standing.neutral(model.seats().mover);
            for (&action, example) in offers.actions.iter().zip(&mut offers.examples) {
                let (mut model, mut stock) = (model, stock);
                stock.advance(&mut model, action);
                let (points, _) = rollout(&mut model, &mut stock, &[policy; MAX_SEATS]);
                example.result = standing.chances(&points);
            }
            learn(&offers.examples);
        }
        if rng.fraction() < EXPLORATION {
            action = offers.actions[rng.below(offers.actions.len())];
        }
        stock.advance(&mut model, action);
    }
}
