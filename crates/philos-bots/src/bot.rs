use alloc::vec::Vec;
use core::task::Poll;

use philos_core::{EventOf, Game, Invalid, Player, Seed, table::Actor};

use crate::Ranked;

/// Something that decides for a seat.
///
/// Only [`choose`](Self::choose) must be written. A `Session` drives the bots: it first asks those
/// that are not to move, as they may want to catch a player or accept a draw, and then the one that is.
#[doc(alias("Agent", "AI"))]
pub trait Bot<G: Game> {
    /// What `seat` does, given its `view`. The player to move gets a move or a declaration. Anyone
    /// else gets a declaration, or mostly `None`.
    ///
    /// # Errors
    /// If no state has this view, or the game has no such seat.
    fn choose(&mut self, view: &G::View, seat: Player) -> Result<Option<EventOf<G>>, Invalid>;

    /// Does up to so much `work` towards the answer of [`choose`](Self::choose). While that is
    /// pending, it is called again with the same view; another view begins another decision.
    ///
    /// A unit of work takes some microseconds. By default the bot decides in one go.
    ///
    /// # Errors
    /// If no state has this view, or the game has no such seat.
    fn think(
        &mut self,
        view: &G::View,
        seat: Player,
        work: u32,
    ) -> Result<Poll<Option<EventOf<G>>>, Invalid> {
        let _ = work;
        self.choose(view, seat).map(Poll::Ready)
    }

    /// The moves of `seat` with their values, the best first. There are none if the seat is not to
    /// move, or if the bot does not value moves, which is the default.
    ///
    /// # Errors
    /// If no state has this view, or the game has no such seat.
    fn rank(&mut self, view: &G::View, seat: Player) -> Result<Vec<Ranked<G::Move>>, Invalid> {
        let _ = (view, seat);
        Ok(Vec::new())
    }

    /// Has it forget all that it was told, as it takes `seat` in a game that began with this `view`.
    /// After a load or an undo, it is told the history again from there.
    fn begin(&mut self, view: &G::View, seat: Player) {
        let _ = (view, seat);
    }

    /// Tells it the next event, as its seat saw it. It has heard of all before it is asked.
    fn observe(&mut self, actor: Actor, seen: &G::Seen) {
        let _ = (actor, seen);
    }

    /// Has its next decision follow from `seed`, so that it decides alike after a load or an undo.
    fn reseed(&mut self, seed: Seed) {
        let _ = seed;
    }
}
