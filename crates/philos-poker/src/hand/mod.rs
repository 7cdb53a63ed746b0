//! The hand evaluator: the engine tier, which knows nothing of the game.

mod category;
mod key;
mod ranking;
mod tables;
mod value;

use core::{fmt, str::FromStr};

use philos_core::{
    SyntaxError,
    cards::{Card, CardBag, CardSet},
    text::Words,
};

use self::key::Key;
pub use self::{
    category::Category,
    ranking::{BadHand, BestFive, Ranking},
    value::HandValue,
};

const ALL_RANKS: u16 = (1 << 13) - 1;
const MOST_JOKERS: u8 = 4;

/// Cards that are gathered one at a time to be ranked: any of the 52, and up to four jokers.
///
/// It is two words, so a loop keeps the cards that stay and copies them for those that change.
///
/// ```
/// use philos_poker::Hand;
/// use philos_core::cards::CardSet;
///
/// // How many river cards let the flush draw beat the kings?
/// let (draw, kings): (Hand, Hand) = ("Ah 5h 9h 7h 2c Js".parse()?, "Kc Kd 9h 7h 2c Js".parse()?);
/// let rivers = CardSet::STANDARD.iter().filter(|&c| !draw.contains(c) && !kings.contains(c));
/// let outs = rivers.filter(|&card| draw.with(card).value() > kings.with(card).value());
/// assert_eq!(outs.count(), 12);
/// # Ok::<(), philos_core::SyntaxError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Hand {
    key: Key,
    /// Sixteen bits for each suit, with its ranks. A joker sets the bit above the ace of clubs.
    suits: u64,
}

#[inline]
const fn suit_bit(card: Card) -> u64 {
    1 << (card.index() % 4 * 16 + card.index() / 4 % 16)
}

#[inline]
const fn ranks_in(suits: u64, suit: u32) -> u16 {
    (suits >> (16 * suit)) as u16 & ALL_RANKS
}

impl Hand {
    /// No cards.
    pub const EMPTY: Self = Self { key: Key::EMPTY, suits: 0 };

    /// Adds `card`, and tells whether it was new, or a joker for which there is room.
    #[inline]
    pub const fn insert(&mut self, card: Card) -> bool {
        if self.contains(card) && !(card.is_joker() && self.key.jokers() < MOST_JOKERS) {
            return false;
        }
        *self = Self { key: self.key.plus(card), suits: self.suits | suit_bit(card) };
        true
    }

    /// The same with `card` inserted.
    #[inline]
    #[must_use]
    pub const fn with(mut self, card: Card) -> Self {
        self.insert(card);
        self
    }

    /// Whether it holds `card`.
    #[inline]
    pub const fn contains(self, card: Card) -> bool {
        self.suits & suit_bit(card) != 0
    }

    /// How many cards it holds.
    #[inline]
    pub const fn len(self) -> usize {
        self.key.cards()
    }

    /// Whether it holds nothing.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.suits == 0
    }

    /// Its cards.
    pub fn cards(self) -> CardBag {
        let jokers = core::iter::repeat_n(Card::JOKER, self.key.jokers().into());
        CardSet::STANDARD.iter().filter(|&card| self.contains(card)).chain(jokers).collect()
    }

    /// The value of its best five cards by [`Ranking::STANDARD`]. Fewer than five count for what
    /// they are, and a missing kicker is lower than any.
    #[inline]
    pub fn value(self) -> HandValue {
        self.key.value().unwrap_or_else(|| self.rare_value())
    }

    #[cold]
    fn rare_value(self) -> HandValue {
        match self.key.flush_suit() {
            Some(suit) => tables::flush(ranks_in(self.suits, suit)),
            None => Ranking::STANDARD.work_out(self),
        }
    }
}

impl HandValue {
    /// What [`Hand::value`] gives for these cards, and the fastest way to it from loose ones.
    ///
    /// It does not look for a card that is there twice, and then gives a value without meaning.
    /// [`Ranking::best_five`] checks its cards.
    #[inline]
    pub fn of(cards: &[Card]) -> Self {
        #[cold]
        fn work_out(cards: &[Card]) -> HandValue {
            cards.iter().copied().collect::<Hand>().value()
        }

        if cards.len() > tables::MOST_CARDS {
            return work_out(cards);
        }
        let key = cards.iter().fold(Key::EMPTY, |key, &card| key.plus(card));
        key.value().unwrap_or_else(|| Self::of_rare(key, cards).unwrap_or_else(|| work_out(cards)))
    }

    /// Kept out of line, so that the usual path need not hold on to the cards.
    #[cold]
    #[inline(never)]
    fn of_rare(key: Key, cards: &[Card]) -> Option<Self> {
        let suits = cards.iter().fold(0, |suits, &card| suits | suit_bit(card));
        key.flush_suit().map(|suit| tables::flush(ranks_in(suits, suit)))
    }
}

impl Default for Hand {
    fn default() -> Self {
        Self::EMPTY
    }
}

/// Cards that [`insert`](Hand::insert) refuses are left out.
impl Extend<Card> for Hand {
    #[inline]
    fn extend<I: IntoIterator<Item = Card>>(&mut self, cards: I) {
        *self = cards.into_iter().fold(*self, Self::with);
    }
}

/// Cards that [`insert`](Hand::insert) refuses are left out.
impl FromIterator<Card> for Hand {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        cards.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cards().fmt(f)
    }
}

impl FromStr for Hand {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        let (mut words, mut hand) = (Words::new(text), Self::EMPTY);
        while !words.is_empty() {
            let at_word = words;
            if !words.parse::<CardBag>()?.iter().all(|card| hand.insert(card)) {
                return Err(at_word.expected("each card only once, and at most four jokers"));
            }
        }
        Ok(hand)
    }
}

philos_core::debug_as_text!(Hand);
philos_core::serde_as_text!(Hand);
