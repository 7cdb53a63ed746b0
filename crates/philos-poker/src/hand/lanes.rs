//! Sets of cards as one word, with sixteen bits for each suit.

use philos_core::cards::{Card, CardSet};

pub(crate) const ALL_RANKS: u16 = (1 << 13) - 1;

/// A card's bit. A joker has the one above the ace of clubs.
#[inline]
pub(crate) const fn suit_bit(card: Card) -> u64 {
    1 << (card.index() % 4 * 16 + card.index() / 4 % 16)
}

#[inline]
pub(crate) const fn ranks_in(suits: u64, suit: u32) -> u16 {
    (suits >> (16 * suit)) as u16 & ALL_RANKS
}

/// The word of these `cards`, without a joker.
#[inline]
pub(crate) fn of(cards: CardSet) -> u64 {
    (cards & CardSet::STANDARD).iter().fold(0, |suits, card| suits | suit_bit(card))
}

/// The ranks that are held at least once, twice, three times and four times.
#[inline]
pub(crate) const fn layers(suits: u64) -> [u16; 4] {
    let [a, b, c, d] =
        [ranks_in(suits, 0), ranks_in(suits, 1), ranks_in(suits, 2), ranks_in(suits, 3)];
    let (either, both) = ([a | b, c | d], [a & b, c & d]);
    [
        either[0] | either[1],
        both[0] | both[1] | either[0] & either[1],
        both[0] & either[1] | both[1] & either[0],
        both[0] & both[1],
    ]
}

/// The places of the bits of `word`, from the lowest.
#[inline]
pub(crate) fn bits(mut word: u64) -> impl Iterator<Item = usize> + Clone {
    core::iter::from_fn(move || {
        let place = (word != 0).then(|| word.trailing_zeros())?;
        word &= word - 1;
        Some(place as usize)
    })
}

/// The lowest `count` of some `ranks`.
#[inline]
pub(crate) fn lowest(ranks: u16, count: u32) -> u16 {
    ranks ^ (0..count).fold(ranks, |rest, _| rest & rest.wrapping_sub(1))
}
