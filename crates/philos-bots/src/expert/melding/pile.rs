//! The discard pile, and the cards that have been taken from it.

use philos_core::cards::{Card, CardSet};

use crate::information_set::Seats;

/// A turn takes at most one card and then discards one, so only the top card can ever be taken.
#[derive(Clone, Copy, Default)]
pub(crate) struct Pile {
    /// All of its cards.
    pub(crate) cards: u64,
    /// The top card, or 0 while that is taken.
    pub(crate) top: u64,
    /// The card that was taken in this turn.
    pub(crate) taken: u64,
    /// The cards that were taken and are still in a hand.
    pub(crate) shown: u64,
}

impl Pile {
    pub(crate) fn new(cards: &[Card], taken: Option<Card>, shown: CardSet) -> Self {
        let bit = |card: Option<Card>| card.map_or(0, |card| 1 << card.index());
        Self {
            cards: cards.iter().copied().collect::<CardSet>().bits(),
            top: bit(cards.last().copied()),
            taken: bit(taken),
            shown: shown.bits(),
        }
    }

    /// Gives the top card to the player to move.
    #[inline]
    pub(crate) fn take(&mut self, seats: &mut Seats) {
        self.taken = core::mem::take(&mut self.top);
        (self.cards, self.shown) = (self.cards & !self.taken, self.shown | self.taken);
        seats.receive(seats.mover, self.taken);
    }

    /// Has the player to move discard `card`.
    #[inline]
    pub(crate) fn discard(&mut self, seats: &mut Seats, card: u8) {
        (self.top, self.taken) = (1 << card, 0);
        (self.cards, self.shown) = (self.cards | self.top, self.shown & !self.top);
        seats.give_up(self.top, 1);
    }
}
