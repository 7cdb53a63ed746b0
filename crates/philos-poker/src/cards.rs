use philos_core::cards::{CardBag, Held};

use crate::DealingOrder;

/// A player's cards, as one viewer knows them.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Cards<C = Held> {
    /// The cards that were dealt face down.
    pub down: C,
    /// The cards that everyone has seen: dealt face up, taken from the face-up ones, or shown.
    pub up: CardBag,
    /// What the player has discarded or folded, until it goes into a new stock.
    pub discards: C,
    /// The cards of `up` in the order in which they came; empty if that is not known.
    #[cfg_attr(feature = "serde", serde(default))]
    pub up_order: DealingOrder,
}

impl Cards<CardBag> {
    /// How many are in the hand.
    #[inline]
    pub(crate) const fn len(&self) -> usize {
        self.down.len() + if self.up.is_empty() { 0 } else { self.up.len() }
    }

    /// All that are in the hand.
    #[inline]
    pub(crate) fn all(&self) -> CardBag {
        self.down.checked_add(self.up).unwrap_or(self.down)
    }

    pub(crate) const fn seen(&self, by_owner: bool) -> Cards {
        let (down, discards) = (Held::new(self.down, by_owner), Held::new(self.discards, by_owner));
        Cards { down, up: self.up, discards, up_order: self.up_order }
    }
}

/// Moves `cards` from one place to another.
#[inline]
pub(crate) fn transfer(cards: CardBag, from: &mut CardBag, to: &mut CardBag) {
    for card in cards {
        from.remove(card);
        to.insert(card);
    }
}
