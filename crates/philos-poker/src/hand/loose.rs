//! Ranking cards as they come: one at a time, as a slice, or many hands at once.

use core::{fmt, str::FromStr};

use philos_core::{
    SyntaxError,
    cards::{Card, CardBag, CardSet},
    text::Words,
};

use super::{
    HandValue,
    key::Key,
    lanes::{ranks_in, suit_bit},
    tables,
    wilds::Wilds,
};

const MAX_JOKERS: u8 = 4;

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

impl Hand {
    /// No cards.
    pub const EMPTY: Self = Self { key: Key::EMPTY, suits: 0 };

    /// Adds `card`, and tells whether it was new, or a joker for which there is room.
    #[inline]
    pub const fn insert(&mut self, card: Card) -> bool {
        if self.contains(card) && !(card.is_joker() && self.key.jokers() < MAX_JOKERS) {
            return false;
        }
        *self = Self { key: self.key.plus(card), suits: self.suits | suit_bit(card) };
        true
    }

    /// This hand with `card` inserted.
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

    /// The hand's cards.
    pub fn cards(self) -> CardBag {
        let jokers = core::iter::repeat_n(Card::JOKER, self.key.jokers().into());
        CardSet::STANDARD.iter().filter(|&card| self.contains(card)).chain(jokers).collect()
    }

    /// The value of its best five cards by [`Ranking::STANDARD`](super::Ranking::STANDARD). Fewer
    /// than five count for what they are, and a missing kicker is lower than any.
    #[inline]
    pub fn value(self) -> HandValue {
        self.key.value().unwrap_or_else(|| self.rare_value())
    }

    /// The hand's cards, with sixteen bits for each suit, and how many jokers it has.
    pub(super) const fn parts(self) -> (u64, u8) {
        (self.suits, self.key.jokers())
    }

    #[cold]
    fn rare_value(self) -> HandValue {
        match self.key.flush_suit() {
            Some(suit) => tables::flush(ranks_in(self.suits, suit)),
            None => Wilds::STANDARD.work_out(self.parts()),
        }
    }
}

impl HandValue {
    /// What [`Hand::value`] gives for these cards, and the fastest way to it from loose ones.
    ///
    /// It does not look for a card that is there twice, and then gives a value without meaning.
    /// [`Ranking::best_five`](super::Ranking::best_five) checks its cards.
    #[inline]
    pub fn of(cards: &[Card]) -> Self {
        #[cold]
        fn work_out(cards: &[Card]) -> HandValue {
            cards.iter().copied().collect::<Hand>().value()
        }

        if cards.len() > tables::MAX_CARDS {
            return work_out(cards);
        }
        let key = cards.iter().fold(Key::EMPTY, |key, &card| key.plus(card));
        key.value().unwrap_or_else(|| Self::of_rare(key, cards).unwrap_or_else(|| work_out(cards)))
    }

    /// Ranks each of `hands` into `values`, as [`of`](Self::of) would. Where the processor has AVX2,
    /// it ranks 32 hands of up to seven cards at once.
    ///
    /// ```
    /// use philos_poker::{Card, Category, HandValue};
    ///
    /// let card = |text: &str| text.parse::<Card>().unwrap();
    /// let hands = [["Ah", "Kh", "9h", "4h", "2h"].map(card), ["7c", "7d", "9h", "4h", "2h"].map(card)];
    /// let mut values = [HandValue::default(); 2];
    /// HandValue::of_each(&hands, &mut values);
    /// assert_eq!(values.map(HandValue::category), [Category::Flush, Category::Pair]);
    /// ```
    ///
    /// # Panics
    /// If the two slices differ in length.
    pub fn of_each<const N: usize>(hands: &[[Card; N]], values: &mut [Self]) {
        assert_eq!(hands.len(), values.len(), "each hand needs the place for one value");
        let done = 0;
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        let done = done + super::avx2::rank(hands, values);
        for (value, cards) in values[done..].iter_mut().zip(&hands[done..]) {
            *value = Self::of(cards);
        }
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
