//! Asking bots what they do.

use philos::{EventOf, Game, Invalid, Player, Turn, bots::Bot};

/// What the seats do next, where `bots` has each seat's bot or `None`. Those who are not to move
/// are asked first, as they may have something to declare.
pub(crate) fn next_event<G: Game>(
    game: &G,
    bots: &mut [Option<Box<dyn Bot<G> + Send + Sync>>],
) -> Result<Option<EventOf<G>>, Invalid> {
    let Turn::Player(mover) = game.turn() else { return Ok(None) };
    for seat in Player::onwards(mover.left(game.players()), game.players()) {
        if let Some(bot) = &mut bots[seat.index()]
            && let Some(event) = bot.choose(&game.view(seat.into()), seat)?
        {
            return Ok(Some(event));
        }
    }
    Ok(None)
}
