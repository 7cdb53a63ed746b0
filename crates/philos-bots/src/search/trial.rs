//! Finding out what a declaration is worth.

use philos_core::{Event, Game, Player, Rng, Turn};

use super::playout::Playout;
use crate::{Evaluation, Prospects, Stance};

/// What "clearly better" means, in prospects.
const MARGIN: f32 = 0.05;
/// A trial that has shown nothing in so many samples is given up.
const MIN_SAMPLES: u32 = 8;
/// An ending needs no more. Nor does a difference that is plain by then.
const USUAL_SAMPLES: u32 = 128;
const MAX_SAMPLES: u32 = 512;

/// Samples of one declaration: of the place that it gives if it ends the game, and else of the
/// difference that it makes.
#[derive(Clone)]
pub(super) struct Trial<G: Game> {
    pub(super) declaration: G::Declaration,
    wanted: bool,
    ends: bool,
    samples: u32,
    sum: f32,
    squares: f32,
}

impl<G: Game> Trial<G> {
    pub(super) fn new(game: &G, declaration: G::Declaration, stance: Stance) -> Option<Self> {
        let ends = game.apply(Event::Declaration(declaration)).ok()?.turn() == Turn::Over;
        let wanted = stance == Stance::For;
        let trial = Self { declaration, wanted, ends, samples: 0, sum: 0.0, squares: 0.0 };
        (stance != Stance::Against).then_some(trial)
    }

    pub(super) fn is_settled(&self) -> bool {
        let enough = if self.squares == 0.0 {
            MIN_SAMPLES
        } else if self.ends || self.is_beyond(3.0) {
            USUAL_SAMPLES
        } else {
            MAX_SAMPLES
        };
        self.samples >= enough || (self.wanted && !self.ends)
    }

    pub(super) fn sample(
        &mut self,
        game: G,
        seat: Player,
        playout: &mut Playout,
        evaluation: &impl Evaluation<G>,
        rng: &mut Rng,
    ) {
        let value = match game.apply(Event::Declaration(self.declaration)) {
            Ok(after) if self.ends => {
                Prospects::at_the_end(&after).map_or(0.0, |prospects| prospects[seat])
            }
            // With the same luck both times, a declaration that changes nothing comes to exactly 0.
            Ok(after) => {
                playout.value(after, evaluation, &mut rng.clone())[seat]
                    - playout.value(game, evaluation, rng)[seat]
            }
            Err(_) => 0.0,
        };
        self.samples += 1;
        self.sum += value;
        self.squares += value * value;
    }

    /// Whether the game goes on after it, and it is to be made.
    pub(super) fn helps(&self) -> bool {
        !self.ends && (self.wanted || (self.sum > 0.0 && self.is_beyond(1.0)))
    }

    /// Whether the sum is over so many standard `errors` from 0.
    fn is_beyond(&self, errors: f32) -> bool {
        self.sum * self.sum > errors * errors * self.squares
    }

    /// If it ends the game in some place but the last: the prospects below which it is to be made.
    pub(super) fn threshold(&self) -> Option<f32> {
        let margin = if self.wanted { MARGIN } else { -MARGIN };
        let worth = self.sum / self.samples as f32;
        // Nothing is better than a certain first place.
        (self.ends && self.sum > 0.0).then_some(if worth < 1.0 { worth + margin } else { 2.0 })
    }
}
