use philos_core::Game;

use crate::{verdict::Verdict, walk::Walk, watch::Watch};

pub(crate) fn count<G>(game: &G, watches: &[Watch<G>]) -> Verdict {
    watches.iter().try_for_each(|watch| watch(game))
}

pub(crate) fn check<G: Game>(walk: &Walk<'_, G>, watches: &[Watch<G>]) -> Verdict {
    count(&walk.game, watches)?;
    walk.laws.invariants.iter().for_each(|invariant| invariant(&walk.game));
    Ok(())
}
