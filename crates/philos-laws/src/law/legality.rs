use philos_core::{Event, EventOf, Game, Turn};

use crate::{
    Laws, garble,
    listed::Listed,
    verdict::{Verdict, ensure},
    walk::Walk,
};

pub(crate) fn check<G: Game>(walk: &mut Walk<'_, G>, listed: &Listed<G>) -> Verdict {
    let Walk { game, rng, strangers, laws, events, .. } = walk;
    for &(by, said) in &listed.declarations {
        ensure!(G::declarer(said) == by, "`{said}` is listed for {by:?}, who is not its declarer");
        ensure!(game.turn() != Turn::Over, "`{said}` is listed after the end");
    }
    let own: Vec<_> = listed.events().collect();
    own.iter().try_for_each(|&event| is_accepted_if(true, game, event))?;

    let mut tried = Vec::new();
    // A listed event with a slip in it is the likeliest to be wrongly accepted.
    for other in strangers.some(8, rng) {
        let slip =
            rng.choose(&own).map(|event| garble::text(&event.to_string(), &other.to_string(), rng));
        tried.extend(slip.and_then(|text| text.parse::<EventOf<G>>().ok()));
    }
    tried.extend(strangers.some(40, rng).iter().chain(events.iter().rev().take(8)));
    tried.into_iter().try_for_each(|event| match event {
        Event::Move(mv) if (laws.unlisted)(game, mv) => is_accepted_if(true, game, event),
        Event::Chance(_) => Ok(()),
        _ => is_accepted_if(own.contains(&event), game, event),
    })
}

/// Checks that a move or a declaration is accepted exactly if it is listed.
pub(crate) fn agrees_on<G: Game>(laws: &Laws<G>, game: &G, event: EventOf<G>) -> Verdict {
    let listed = match event {
        Event::Move(mv) => game.moves().contains(&mv) || (laws.unlisted)(game, mv),
        Event::Declaration(said) => game.declarations(G::declarer(said)).any(|one| one == said),
        Event::Chance(_) => return Ok(()),
    };
    is_accepted_if(listed, game, event)
}

pub(super) fn is_accepted_if<G: Game>(listed: bool, game: &G, event: EventOf<G>) -> Verdict {
    match game.check(event) {
        Ok(()) => ensure!(listed, "`{event}` is accepted, but not listed"),
        Err(illegal) => ensure!(!listed, "`{event}` is listed, but refused: {illegal}"),
    }
    Ok(())
}
