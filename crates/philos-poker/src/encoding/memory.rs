//! What a seat has seen of a round, and the state forgets.

use philos_core::{Event, Game, cards::CardBag};

use super::observation::magnitude;
use crate::{MOST_PLAYERS, Move, Poker, Seen};

/// Seven-card stud has the most betting rounds.
const MAX_STREETS: usize = 5;

/// What one player did on one street.
#[derive(Clone, Copy, Default, Debug)]
pub(super) struct Conduct {
    pub(super) checks: u8,
    pub(super) calls: u8,
    /// Bets count too.
    pub(super) raises: u8,
    /// The [`magnitude`] of their bet after the last of those.
    pub(super) bet: u8,
    /// How many cards they exchanged.
    pub(super) drew: u8,
}

/// The betting and the exchanges of this round, and the face-up cards that have been folded.
#[derive(Clone, Default, Debug)]
pub struct Memory {
    pub(super) conduct: [[Conduct; MOST_PLAYERS]; MAX_STREETS],
    /// Who bet or raised last on each street.
    pub(super) aggressors: [Option<u8>; MAX_STREETS],
    pub(super) folded: CardBag,
}

impl Memory {
    /// Notes what is `seen` of an event, in the `game` before it.
    #[inline]
    pub(super) fn note(&mut self, game: &Poker, seen: &Seen) {
        let (Event::Move(mv), round) = (seen, game.current()) else { return };
        let (street, player) = (usize::from(round.street), round.player);
        let conduct = &mut self.conduct[street][player.index()];
        match *mv {
            Move::Check => conduct.checks = conduct.checks.saturating_add(1),
            Move::Call | Move::BringIn => {
                conduct.calls = conduct.calls.saturating_add(1);
                conduct.bet = magnitude(round.seats[player].bet + round.spot(game.rules()).call());
            }
            Move::Bet(amount) | Move::Raise(amount) => {
                conduct.raises = conduct.raises.saturating_add(1);
                conduct.bet = magnitude(amount);
                self.aggressors[street] = Some(player.0);
            }
            Move::Discard { cards, .. } => conduct.drew = cards.len() as u8,
            Move::Swap { give, .. } => conduct.drew = give.len() as u8,
            Move::Fold | Move::Muck => {
                round.hands[player].up.iter().for_each(|card| _ = self.folded.insert(card));
            }
            Move::Stand | Move::Show(_) => {}
        }
    }
}
