//! What a state offers.

use philos_core::{Event, EventOf, Game, Player};

/// The host, every player, and one who is not in the game.
pub(crate) fn declarers<G: Game>(game: &G) -> impl Iterator<Item = Option<Player>> + use<G> {
    Player::all(game.players() + 1).map(Some).chain([None])
}

pub(crate) fn declarations<G: Game>(game: &G) -> Vec<G::Declaration> {
    declarers(game).flat_map(|by| game.declarations(by)).collect()
}

/// A state's moves and declarations, listed once for all the laws.
pub(crate) struct Listed<G: Game> {
    pub(crate) moves: G::Moves,
    /// Each with the one for whom it is listed.
    pub(crate) declarations: Vec<(Option<Player>, G::Declaration)>,
}

impl<G: Game> Listed<G> {
    pub(crate) fn of(game: &G) -> Self {
        let each = declarers(game).flat_map(|by| game.declarations(by).map(move |said| (by, said)));
        Self { moves: game.moves(), declarations: each.collect() }
    }

    pub(crate) fn events(&self) -> impl Iterator<Item = EventOf<G>> {
        let declarations = self.declarations.iter().map(|&(_, said)| Event::Declaration(said));
        self.moves.iter().copied().map(Event::Move).chain(declarations)
    }
}
