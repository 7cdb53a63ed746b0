//! Finding sets and runs by bit operations.
//!
//! A [`CardSet`] has four bits for each rank, one for each suit. A *ladder* is the same with a place
//! for the aces at both ends: fourteen rungs of four bits. A shift by four bits steps along all four
//! suits at once.

use core::iter;

use philos_core::cards::CardSet;

/// The clubs of a ladder.
pub(crate) const CLUBS: u64 = 0x11_1111_1111_1111;
const TOP_RUNG: u64 = 0xf << 52;

/// The ladder of `cards`, with each ace at both ends.
#[inline]
pub(crate) const fn to_ladder(cards: CardSet) -> u64 {
    let bits = cards.bits() & CardSet::STANDARD.bits();
    bits << 4 | bits >> 48
}

#[inline]
pub(crate) const fn from_ladder(ladder: u64) -> CardSet {
    CardSet::from_bits((ladder >> 4 | (ladder & 0xf) << 48) & CardSet::STANDARD.bits())
}

/// The lowest bit of each group of four bits of which three or four are set.
#[inline]
pub(crate) const fn threes(bits: u64) -> u64 {
    let (c, d, h, s) = (bits, bits >> 1, bits >> 2, bits >> 3);
    (c & d & (h | s) | h & s & (c | d)) & CLUBS
}

/// The members of `cards` that are one of three or four of a rank.
#[inline]
pub(crate) fn in_sets(cards: CardSet) -> CardSet {
    cards & CardSet::from_bits(threes(cards.bits()) * 0xf)
}

/// All four cards of each rank that `cards` has.
#[inline]
pub(crate) fn whole_ranks(cards: CardSet) -> CardSet {
    let pairs = cards.bits() | cards.bits() >> 2;
    CardSet::from_bits(((pairs | pairs >> 1) & CLUBS) * 0xf)
}

/// `cards`, rank by rank from the lowest.
#[inline]
pub(crate) fn ranks(mut cards: CardSet) -> impl Iterator<Item = CardSet> {
    iter::from_fn(move || {
        let of_rank = cards & whole_ranks(cards.first()?.into());
        cards -= of_rank;
        Some(of_rank)
    })
}

/// A ladder on which each ace stands at one end only.
#[derive(Clone, Copy)]
pub(crate) struct Ladder(u64);

impl Ladder {
    /// The aces of `cards` that are among `high` stand after the king, and the others before the two.
    #[inline]
    pub(crate) fn new(cards: CardSet, high: CardSet) -> Self {
        Self(to_ladder(cards - high) & !TOP_RUNG | to_ladder(cards & high) & !0xf)
    }

    #[inline]
    pub(crate) const fn cards(self) -> CardSet {
        from_ladder(self.0)
    }

    /// The cards of this ladder that are one of three in sequence.
    #[inline]
    pub(crate) const fn in_runs(self) -> Self {
        let starts = self.0 & self.0 >> 4 & self.0 >> 8;
        Self(starts | starts << 4 | starts << 8)
    }

    /// The ladder's unbroken sequences, each as long as it can be, by their lowest cards.
    pub(crate) fn sequences(mut self) -> impl Iterator<Item = CardSet> {
        iter::from_fn(move || {
            let (mut next, mut sequence) = (self.0 & self.0.wrapping_neg(), 0);
            while self.0 & next != 0 {
                (sequence, next) = (sequence | next, next << 4);
            }
            self.0 -= sequence;
            (sequence != 0).then(|| from_ladder(sequence))
        })
    }
}
