//! What can be done with the cards that are chosen.

use philos_core::cards::{Card, CardSet};

use super::common::Choosing;
use crate::{Meld, Move};

#[derive(Clone, Copy)]
pub(super) struct Plays<'a> {
    /// The viewer's legal moves.
    pub(super) moves: &'a [Move],
    pub(super) chosen: CardSet,
}

impl Plays<'_> {
    /// The cards of each move that takes some from the hand.
    fn uses(self) -> impl Iterator<Item = CardSet> {
        self.moves.iter().filter_map(|mv| match *mv {
            Move::Meld(meld) => Some(meld.cards()),
            Move::LayOff { card, .. } | Move::Discard(card) => Some(card.into()),
            Move::Stock | Move::Take => None,
        })
    }

    /// The cards of the moves that have all of `part`.
    fn joining(self, part: CardSet) -> CardSet {
        let whole = self.uses().filter(|&cards| part.is_subset(cards));
        whole.fold(CardSet::EMPTY, |all, cards| all | cards)
    }

    /// A single card gives way to any other. Two or more are the beginning of a meld, and stay.
    pub(super) fn choosing(self) -> Choosing {
        let kept = if self.chosen.len() < 2 { CardSet::EMPTY } else { self.chosen };
        Choosing { chosen: self.chosen, clickable: self.joining(kept) }
    }

    /// What is chosen after a click on `card`, if that can be clicked.
    pub(super) fn after_click(self, card: Card) -> Option<CardSet> {
        self.choosing().clickable.contains(card).then(|| match card.into() {
            alone if self.chosen.contains(card) => self.chosen - alone,
            alone if self.joining(self.chosen).contains(card) => self.chosen | alone,
            alone => alone,
        })
    }

    /// The card that is chosen, if it is the only one.
    pub(super) fn card(self) -> Option<Card> {
        self.chosen.first().filter(|_| self.chosen.len() == 1)
    }

    /// The chosen card, if it may be discarded.
    pub(super) fn discard(self) -> Option<Card> {
        self.card().filter(|&card| self.moves.contains(&Move::Discard(card)))
    }

    /// The chosen card, if it may be laid off on the `meld` of this number.
    pub(super) fn lay_off(self, meld: u8) -> Option<Card> {
        self.card().filter(|&card| self.moves.contains(&Move::LayOff { card, meld }))
    }

    /// The chosen cards, if they may be put down.
    pub(super) fn meld(self) -> Option<Meld> {
        Meld::new(self.chosen).ok().filter(|&meld| self.moves.contains(&Move::Meld(meld)))
    }

    /// Whether a further card would lead on to a meld.
    pub(super) fn can_grow(self) -> bool {
        self.joining(self.chosen) != self.chosen
    }
}
