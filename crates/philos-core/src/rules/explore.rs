//! Walking the tree of any [`Game`].

use crate::{Event, EventOf, Game, Rng, Turn};

/// One of the listed moves, or one outcome of chance, each as likely as any other. `None` once the
/// game is over.
#[inline]
pub fn random_event<G: Game>(game: &G, rng: &mut Rng) -> Option<EventOf<G>> {
    match game.turn() {
        Turn::Player(_) => rng.choose(&game.moves()).copied().map(Event::Move),
        Turn::Chance { outcomes } => game.chance(rng.below(outcomes)).map(Event::Chance),
        Turn::Over => None,
    }
}

/// Each different outcome of chance, and how many of the equally likely ones it stands for.
/// Nothing unless chance is to act. It is lazy, as a game may have billions of outcomes.
pub fn outcomes<G: Game>(game: &G) -> impl Iterator<Item = (G::Chance, u64)> {
    let mut all = (0..).map_while(|k| game.chance(k)).peekable();
    core::iter::from_fn(move || {
        let (outcome, mut weight) = (all.next()?, 1);
        while all.next_if_eq(&outcome).is_some() {
            weight += 1;
        }
        Some((outcome, weight))
    })
}

/// How many sequences of `depth` events begin here. Each listed move counts, and each different
/// outcome of chance; declarations do not.
pub fn perft<G: Game>(game: &G, depth: u8) -> u64 {
    let after = |event| {
        let mut next = game.clone();
        next.advance(event);
        perft(&next, depth - 1)
    };
    match (depth, game.turn()) {
        (0, _) => 1,
        (_, Turn::Over) => 0,
        (1, Turn::Player(_)) => game.moves().len() as u64,
        (_, Turn::Player(_)) => game.moves().iter().map(|&mv| after(Event::Move(mv))).sum(),
        (_, Turn::Chance { .. }) => {
            outcomes(game).map(|(chance, _)| after(Event::Chance(chance))).sum()
        }
    }
}
