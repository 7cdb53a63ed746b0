//! What a game of rounds keeps besides the round in play.

use crate::{
    Places,
    declarations::Forfeit,
    rounds::{Ending, Limits, Tally},
};

/// The totals of up to `N` players, the last round's result `R`, and the ending.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[doc(alias = "ScoreSheet")]
pub struct Sheet<R, const N: usize> {
    /// The rounds that are finished, and the totals.
    pub tally: Tally<N>,
    /// How the last finished round came out.
    pub last_round: Option<R>,
    /// Why the game ended, once it has.
    pub ending: Option<Ending>,
}

impl<R, const N: usize> Sheet<R, N> {
    /// Before the first round.
    pub fn new(players: u8) -> Self {
        Self { tally: Tally::new(players), last_round: None, ending: None }
    }

    /// Whether the game has not ended.
    #[inline]
    pub const fn goes_on(&self) -> bool {
        self.ending.is_none()
    }

    /// Enters a round's `result` and its `points`, and tells whether another round follows.
    pub fn add_round(&mut self, result: R, points: &[i64], limits: Limits) -> bool {
        self.tally.add_round(points);
        (self.last_round, self.ending) = (Some(result), self.tally.ending(limits));
        self.goes_on()
    }

    /// Ends the game, without scoring the round in play.
    #[inline]
    pub fn forfeit(&mut self, forfeit: Forfeit) {
        self.ending = Some(Ending::Forfeit(forfeit));
    }

    /// Each player's place, once the game is over.
    pub fn places(&self) -> Option<Places> {
        self.ending.map(|ending| ending.places(&self.tally.scores()))
    }
}
