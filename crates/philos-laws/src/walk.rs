//! One game as far as it has been played: what each law is checked on.

use philos_core::{EventOf, Game, Rng};

use crate::{Laws, strangers::Strangers};

pub(crate) struct Walk<'a, G: Game> {
    pub(crate) laws: &'a Laws<G>,
    pub(crate) start: G,
    /// The events that led to `game`.
    pub(crate) events: Vec<EventOf<G>>,
    pub(crate) game: G,
    pub(crate) strangers: &'a Strangers<G>,
    pub(crate) rng: Rng,
}

impl<'a, G: Game> Walk<'a, G> {
    pub(crate) fn new(laws: &'a Laws<G>, start: G, strangers: &'a Strangers<G>, rng: Rng) -> Self {
        Self { laws, game: start.clone(), start, events: Vec::new(), strangers, rng }
    }
}
