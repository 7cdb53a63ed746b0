use philos_core::{Event, EventOf, Game, Turn};

use super::{Verdict, ensure};
use crate::{
    Laws, garble,
    walk::{Walk, declarations, declarers},
};

pub(crate) fn check<G: Game>(walk: &mut Walk<'_, G>) -> Verdict {
    let Walk { game, rng, strangers, laws, events, .. } = walk;
    for by in declarers(game) {
        for said in game.declarations(by) {
            ensure!(
                G::declarer(said) == by,
                "`{said}` is listed for {by:?}, who is not its declarer"
            );
            ensure!(game.turn() != Turn::Over, "`{said}` is listed after the end");
        }
    }
    let mut tried: Vec<EventOf<G>> = game.moves().into_iter().map(Event::Move).collect();
    tried.extend(declarations(game).into_iter().map(Event::Declaration));
    // A listed event with a slip in it is the likeliest to be wrongly accepted.
    for other in strangers.some(8, rng) {
        let slip = rng
            .choose(&tried)
            .map(|event| garble::text(&event.to_string(), &other.to_string(), rng));
        tried.extend(slip.and_then(|text| text.parse::<EventOf<G>>().ok()));
    }
    tried.extend(strangers.some(40, rng).iter().chain(events.iter().rev().take(8)));
    agrees(laws, game, &tried)
}

/// Checks that, of the moves and declarations `tried`, exactly the listed ones are accepted.
pub(super) fn agrees<G: Game>(laws: &Laws<G>, game: &G, tried: &[EventOf<G>]) -> Verdict {
    let (moves, declarations) = (game.moves(), declarations(game));
    for &event in tried {
        let listed = match event {
            Event::Move(mv) => moves.contains(&mv) || (laws.unlisted)(game, mv),
            Event::Declaration(said) => declarations.contains(&said),
            Event::Chance(_) => continue,
        };
        match game.check(event) {
            Ok(()) => ensure!(listed, "`{event}` is accepted, but not listed"),
            Err(illegal) => ensure!(!listed, "`{event}` is listed, but refused: {illegal}"),
        }
    }
    Ok(())
}
