use std::panic::{self, AssertUnwindSafe};

use philos_core::{Event, EventOf, Game, Rng, explore};

use crate::listed::declarations;

/// Events and states of other games, to try where they do not belong.
pub(crate) struct Strangers<G: Game> {
    events: Vec<EventOf<G>>,
    states: Vec<G>,
}

impl<G: Game> Strangers<G> {
    pub(crate) const NONE: Self = Self { events: Vec::new(), states: Vec::new() };

    /// From so many `steps` of two random games: one from `start`, and one by the book's rules.
    pub(crate) fn gather(start: &G, steps: usize, rng: &mut Rng) -> Self {
        let gather = || {
            let mut strangers = Self::NONE;
            let starts = [Some(start.clone()), G::new(G::Rules::default()).ok()];
            starts.into_iter().flatten().for_each(|game| strangers.add(game, steps, rng));
            strangers
        };
        // If these games go wrong, so will the one under test, which can say where.
        panic::catch_unwind(AssertUnwindSafe(gather)).unwrap_or(Self::NONE)
    }

    fn add(&mut self, mut game: G, steps: usize, rng: &mut Rng) {
        for step in 0..steps {
            let moves = game.moves();
            let mut any_move = || rng.choose(&moves).copied().map(Event::Move);
            self.events.extend((0..2).filter_map(|_| any_move()));
            let mv = any_move();
            if step % 8 == 0 {
                self.events
                    .extend(rng.choose(&declarations(&game)).copied().map(Event::Declaration));
                self.states.push(game.clone());
            }
            let Some(event) = mv.or_else(|| explore::random_event(&game, rng)) else { break };
            self.events.push(event);
            game.advance(event);
        }
        self.states.push(game);
    }

    pub(crate) fn some(&self, count: usize, rng: &mut Rng) -> Vec<EventOf<G>> {
        (0..count).filter_map(|_| rng.choose(&self.events)).copied().collect()
    }

    pub(crate) fn state(&self, rng: &mut Rng) -> Option<&G> {
        rng.choose(&self.states)
    }
}
