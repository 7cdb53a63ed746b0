use core::{fmt, iter::FusedIterator, str::FromStr};

use super::{Card, CardSet, card::read_cards};
use crate::{Rng, SyntaxError, base::bits, text};

const JOKER_BIT: u32 = Card::JOKER.index() as u32;
pub(super) const MAX_JOKERS: u8 = 4;

/// Cards in no order, of which each may be there twice and the joker four times: a hand or a
/// face-down stock of any [`Pack`](super::Pack). It is written and read as a [`CardSet`] is.
///
/// ```
/// use philos_core::cards::CardBag;
///
/// let mut hand: CardBag = "Kh 7c Kh".parse()?;
/// assert!(hand.remove("Kh".parse()?));
/// assert_eq!(hand.to_string(), "7c Kh");
/// # Ok::<(), philos_core::SyntaxError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CardBag {
    /// The cards that are there at least once.
    once: u64,
    /// The cards that are there twice. From the joker's bit up: one bit for each further joker.
    again: u64,
}

impl CardBag {
    /// The bag that holds nothing.
    pub const EMPTY: Self = Self { once: 0, again: 0 };

    /// How many cards it holds, with every copy.
    #[inline]
    pub const fn len(self) -> usize {
        (self.once.count_ones() + self.again.count_ones()) as usize
    }

    /// Whether it holds nothing.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.once == 0
    }

    /// Whether it holds `card`.
    #[inline]
    pub const fn contains(self, card: Card) -> bool {
        self.distinct().contains(card)
    }

    /// How many copies of `card` it holds.
    #[inline]
    pub const fn count(self, card: Card) -> usize {
        let further = self.again >> card.index();
        let further = if card.is_joker() { further.trailing_ones() } else { further as u32 & 1 };
        self.contains(card) as usize + further as usize
    }

    /// The bag's different cards.
    #[inline]
    pub const fn distinct(self) -> CardSet {
        CardSet::from_bits(self.once)
    }

    /// Adds a copy of `card`, and tells whether there was room for one.
    #[inline]
    pub const fn insert(&mut self, card: Card) -> bool {
        let bit = 1 << card.index();
        if card.is_joker() && self.contains(card) {
            let further = self.count(card) as u32 - 1;
            let room = further + 1 < MAX_JOKERS as u32;
            self.again |= (room as u64) << (JOKER_BIT + further);
            return room;
        }
        let room = self.again & bit == 0;
        self.again |= self.once & bit;
        self.once |= bit;
        room
    }

    /// Takes out a copy of `card`, and tells whether there was one.
    #[inline]
    pub const fn remove(&mut self, card: Card) -> bool {
        let bit = 1 << card.index();
        let held = self.once & bit != 0;
        self.once &= !bit | self.again;
        self.again &= if card.is_joker() { self.again >> 1 | (bit - 1) } else { !bit };
        held
    }

    /// The cards of both, or `None` if some card would be there too often.
    pub fn checked_add(mut self, other: Self) -> Option<Self> {
        if (self.once | other.once) >> JOKER_BIT != 0 {
            return other.iter().all(|card| self.insert(card)).then_some(self);
        }
        let too_many = self.again & other.once | self.once & other.again;
        let again = self.again | other.again | self.once & other.once;
        (too_many == 0).then_some(Self { once: self.once | other.once, again })
    }

    /// What is left when `other` is taken out, or `None` if not all of `other` is here.
    pub fn checked_sub(mut self, other: Self) -> Option<Self> {
        if (self.once | other.once) >> JOKER_BIT != 0 {
            return other.iter().all(|card| self.remove(card)).then_some(self);
        }
        let missing = other.once & !self.once | other.again & !self.again;
        let once = self.once & !other.once | self.again & !other.again;
        (missing == 0).then_some(Self { once, again: self.again & !other.once })
    }

    /// The `k`-th card from the lowest, counting from 0. Copies of a card are neighbours.
    #[inline]
    pub fn nth(self, k: u64) -> Option<Card> {
        bits::select(self.once, self.again, k).map(Card::at)
    }

    /// Takes out a card at random.
    pub fn draw(&mut self, rng: &mut Rng) -> Option<Card> {
        let card = self.nth(rng.below(self.len().max(1) as u64))?;
        self.remove(card);
        Some(card)
    }

    /// Takes out `count` cards at random, or none if there are not so many.
    pub fn deal(&mut self, count: usize, rng: &mut Rng) -> Option<Self> {
        (count <= self.len()).then(|| (0..count).filter_map(|_| self.draw(rng)).collect())
    }

    /// The bag's cards from the lowest, with every copy.
    #[inline]
    pub const fn iter(self) -> CardBagIter {
        CardBagIter(self)
    }

    /// Each card of `set` twice, if `doubled`, and so many jokers.
    pub(super) const fn filled(set: CardSet, doubled: bool, jokers: u8) -> Self {
        let jokers = (1 << jokers) - 1;
        let again = if doubled { set.bits() } else { 0 };
        Self {
            once: set.bits() | (jokers & 1) << JOKER_BIT,
            again: again | jokers >> 1 << JOKER_BIT,
        }
    }
}

impl From<CardSet> for CardBag {
    #[inline]
    fn from(set: CardSet) -> Self {
        Self { once: set.bits(), again: 0 }
    }
}

impl From<Card> for CardBag {
    #[inline]
    fn from(card: Card) -> Self {
        CardSet::of(card).into()
    }
}

/// Copies for which the bag has no room are left out.
impl FromIterator<Card> for CardBag {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        let mut bag = Self::EMPTY;
        for card in cards {
            bag.insert(card);
        }
        bag
    }
}

impl IntoIterator for CardBag {
    type Item = Card;
    type IntoIter = CardBagIter;

    #[inline]
    fn into_iter(self) -> CardBagIter {
        self.iter()
    }
}

/// The cards of a [`CardBag`], from the lowest.
#[derive(Clone, Debug)]
pub struct CardBagIter(CardBag);

impl Iterator for CardBagIter {
    type Item = Card;

    #[inline]
    fn next(&mut self) -> Option<Card> {
        let card = self.0.distinct().first()?;
        self.0.remove(card);
        Some(card)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for CardBagIter {}
impl FusedIterator for CardBagIter {}

impl fmt::Display for CardBag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::write_list(f, self.iter())
    }
}

impl FromStr for CardBag {
    type Err = SyntaxError;

    fn from_str(input: &str) -> Result<Self, SyntaxError> {
        let mut bag = Self::EMPTY;
        read_cards(input, "a card at most twice, and at most four jokers", |card| {
            bag.insert(card)
        })?;
        Ok(bag)
    }
}

crate::debug_as_text!(CardBag);
crate::serde_as_text!(CardBag);
