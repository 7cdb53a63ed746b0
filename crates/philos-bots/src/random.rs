use core::marker::PhantomData;

use philos_core::{Event, EventOf, Game, Invalid, Player, Rng, Seed, Turn};

use crate::Bot;

/// Plays any listed move, each as likely as the others. It declares nothing.
#[derive(Clone, Debug)]
pub struct Random<G> {
    rng: Rng,
    game: PhantomData<G>,
}

impl<G: Game> Random<G> {
    /// The bot whose choices follow from `seed`.
    pub fn new(seed: impl Into<Seed>) -> Self {
        Self { rng: Rng::new(seed), game: PhantomData }
    }
}

impl<G: Game> Bot<G> for Random<G> {
    fn choose(&mut self, view: &G::View, seat: Player) -> Result<Option<EventOf<G>>, Invalid> {
        let game = G::imagine(view, &mut self.rng)?;
        if game.turn() != Turn::Player(seat.among(game.players())?) {
            return Ok(None);
        }
        Ok(self.rng.choose(&game.moves()).copied().map(Event::Move))
    }

    fn reseed(&mut self, seed: Seed) {
        self.rng = Rng::new(seed);
    }
}
