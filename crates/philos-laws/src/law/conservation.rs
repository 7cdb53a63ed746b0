use philos_core::Game;

use super::{Verdict, ensure};
use crate::walk::Walk;

pub(crate) fn stock<G: Game>(walk: &Walk<'_, G>) -> Vec<String> {
    walk.laws.conserved.iter().map(|count| count(&walk.game)).collect()
}

pub(crate) fn check<G: Game>(walk: &Walk<'_, G>, at_start: &[String]) -> Verdict {
    for (before, now) in at_start.iter().zip(stock(walk)) {
        ensure!(*before == now, "the game began with {before}, and now has {now}");
    }
    walk.laws.invariants.iter().for_each(|invariant| invariant(&walk.game));
    Ok(())
}
