//! From a state that the tree has reached to a value for it.

use alloc::vec::Vec;

use philos_core::{Event, Game, Rng, Turn, explore::random_event};

use crate::{Evaluation, Prospects, evaluation::by_scores};

/// How much the scores count beside the places. Without it, a bot whose place is certain would
/// play at random.
const SCORES_SHARE: f32 = 0.02;

/// How far a guess is drawn towards even chances, so that the best is worse than any real win.
const SHRINKAGE: f32 = 2.0 * SCORES_SHARE;

/// The chances that a `value` of [`Playout::value`] stands for.
pub(super) fn chances(value: f32, players: u8) -> f32 {
    if players > 1 { (0.5 + (value - 0.5) / (1.0 - SHRINKAGE)).clamp(0.0, 1.0) } else { value }
}

/// Plays out and evaluates, within the round that the search began in.
#[derive(Clone)]
pub(super) struct Playout {
    round: u32,
    weights: Vec<f32>,
}

impl Playout {
    pub(super) fn new(start: &impl Game) -> Self {
        Self { round: start.round(), weights: Vec::new() }
    }

    /// Whether the search looks no further. A later round would add nothing but noise.
    pub(super) fn stops_at(&self, game: &impl Game) -> bool {
        game.turn() == Turn::Over || game.round() != self.round
    }

    /// The weights of the `moves`: none is negative, and the heaviest is 1.
    pub(super) fn weigh<G: Game>(
        &mut self,
        game: &G,
        moves: &[G::Move],
        evaluation: &impl Evaluation<G>,
    ) -> &[f32] {
        self.weights.clear();
        self.weights.resize(moves.len(), 1.0);
        if moves.len() > 1 {
            evaluation.weigh(game, moves, &mut self.weights);
            let sound = |weight: f32| if weight > 0.0 { weight.min(f32::MAX) } else { 0.0 };
            let most = self.weights.iter().copied().map(sound).fold(0.0, f32::max);
            for weight in &mut self.weights {
                *weight = if most > 0.0 { sound(*weight) / most } else { 1.0 };
            }
        }
        &self.weights
    }

    pub(super) fn value<G: Game>(
        &mut self,
        mut game: G,
        evaluation: &impl Evaluation<G>,
        rng: &mut Rng,
    ) -> Prospects {
        for _ in 0..evaluation.horizon() {
            let event = match game.turn() {
                _ if self.stops_at(&game) => None,
                Turn::Player(_) => {
                    let moves = game.moves();
                    let weights = self.weigh(&game, &moves, evaluation);
                    pick(weights, rng).map(|index| Event::Move(moves[index]))
                }
                _ => random_event(&game, rng),
            };
            let Some(event) = event else { break };
            game.advance(event);
        }
        match Prospects::at_the_end(&game) {
            Some(placed) if game.players() > 1 => {
                placed.towards(&by_scores(&game, 10.0), SCORES_SHARE)
            }
            // A lone player has no place to play for.
            Some(_) => by_scores(&game, 10.0),
            None if game.players() > 1 => evaluation.evaluate(&game).faded(SHRINKAGE),
            None => evaluation.evaluate(&game),
        }
    }
}

/// A number from 0 up to 1.
pub(super) fn fraction(rng: &mut Rng) -> f32 {
    (rng.next_u32() >> 8) as f32 / (1 << 24) as f32
}

/// An index, each as likely as its weight says.
fn pick(weights: &[f32], rng: &mut Rng) -> Option<usize> {
    let mut left = fraction(rng) * weights.iter().sum::<f32>();
    let hit = weights.iter().position(|weight| {
        left -= weight;
        left < 0.0
    });
    hit.or_else(|| weights.iter().rposition(|&weight| weight > 0.0))
}
