//! Cards or tiles as bits, by their indices.

use core::iter;

/// The indices of the bits of `set`, from the lowest.
#[inline]
pub(crate) fn bits(mut set: u64) -> impl Iterator<Item = u8> + Clone {
    iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as u8);
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// How many `cards` there are, as a feature.
#[inline]
pub(crate) fn count(cards: u64) -> f32 {
    cards.count_ones() as f32
}

/// The four cards of the rank of `card`.
#[inline]
pub(crate) const fn of_rank(card: u8) -> u64 {
    0xf << (card & !3)
}

/// Up to two of each card or tile.
#[derive(Clone, Copy, Default)]
pub(crate) struct Bag {
    /// The cards or tiles of which there is at least one.
    pub(crate) set: u64,
    /// The cards or tiles of which there are two.
    pub(crate) twice: u64,
}

impl Bag {
    pub(crate) const fn of(set: u64) -> Self {
        Self { set, twice: 0 }
    }

    /// Adds one of each of `cards`.
    #[inline]
    pub(crate) fn add(&mut self, cards: u64) {
        self.twice |= self.set & cards;
        self.set |= cards;
    }

    /// Takes out one of each of `cards`, as far as they are there.
    #[inline]
    pub(crate) fn remove(&mut self, cards: u64) {
        self.set &= !cards | self.twice;
        self.twice &= !cards;
    }

    /// Takes out all of `other`.
    pub(crate) fn subtract(&mut self, other: Self) {
        self.remove(other.set);
        self.remove(other.twice);
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = u8> {
        bits(self.set).chain(bits(self.twice))
    }
}

#[cfg(any(feature = "maumau", feature = "rummy"))]
impl From<philos_core::cards::CardBag> for Bag {
    fn from(cards: philos_core::cards::CardBag) -> Self {
        let mut bag = Self::default();
        cards.iter().for_each(|card| bag.add(1 << card.index()));
        bag
    }
}
