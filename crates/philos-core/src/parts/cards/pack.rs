use core::{fmt, ops::Deref, str::FromStr};

use super::{Card, CardBag, CardSet, Rank, bag::MAX_JOKERS, card::read_cards};
use crate::{List, Rng, SyntaxError, text};

/// Which cards a game is played with: 20 to 52, single or double, with up to four jokers.
///
/// It is written `32`, `2x32` or `2x52+4`.
///
/// ```
/// use philos_core::cards::{Pack, Rank};
///
/// let pack = Pack::from_lowest(Rank::Seven).unwrap().doubled();
/// assert_eq!(pack, "2x32".parse()?);
/// assert_eq!(pack.cards().len(), 64);
/// # Ok::<(), philos_core::SyntaxError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Pack {
    lowest: Rank,
    doubled: bool,
    jokers: u8,
}

impl Pack {
    /// The 52 cards.
    pub const STANDARD: Self = Self { lowest: Rank::Two, doubled: false, jokers: 0 };

    /// The 32 cards from the sevens up.
    pub const PIQUET: Self = Self { lowest: Rank::Seven, ..Self::STANDARD };

    /// The single pack of `size` cards, which is 20 to 52 in fours. The lowest ranks are left out.
    pub const fn new(size: u8) -> Option<Self> {
        match Rank::from_index(13usize.wrapping_sub(size as usize / 4)) {
            Some(lowest) if size.is_multiple_of(4) => Self::from_lowest(lowest),
            _ => None,
        }
    }

    /// The single pack from `lowest`, which is at most the ten, up to the ace.
    pub const fn from_lowest(lowest: Rank) -> Option<Self> {
        if lowest.number() <= 10 { Some(Self { lowest, ..Self::STANDARD }) } else { None }
    }

    /// This pack with every card twice. The number of jokers stays.
    #[must_use]
    pub const fn doubled(self) -> Self {
        Self { doubled: true, ..self }
    }

    /// This pack with this many `jokers` in all; `None` for more than four.
    pub const fn with_jokers(self, jokers: u8) -> Option<Self> {
        if jokers <= MAX_JOKERS { Some(Self { jokers, ..self }) } else { None }
    }

    /// The pack's lowest rank.
    pub const fn lowest(self) -> Rank {
        self.lowest
    }

    /// All its cards.
    pub const fn cards(self) -> CardBag {
        let ranks = CardSet::STANDARD.bits() & u64::MAX << (self.lowest.index() * 4);
        CardBag::filled(CardSet::from_bits(ranks), self.doubled, self.jokers)
    }

    /// All its cards in a random order.
    pub fn shuffled(self, rng: &mut Rng) -> Deck {
        Deck::shuffled(self.cards(), rng)
    }
}

impl fmt::Display for Pack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.doubled { "2x" } else { "" }, 52 - self.lowest.index() * 4)?;
        if self.jokers > 0 { write!(f, "+{}", self.jokers) } else { Ok(()) }
    }
}

impl FromStr for Pack {
    type Err = SyntaxError;

    fn from_str(input: &str) -> Result<Self, SyntaxError> {
        let (copies, rest) = input.split_once(['x', 'X', '×']).unwrap_or(("1", input));
        let (size, jokers) = rest.split_once('+').unwrap_or((rest, "0"));
        let read = || {
            let number = |digits| text::trim(digits).parse::<u8>().ok();
            let pack = Self::new(number(size)?)?.with_jokers(number(jokers)?)?;
            match number(copies)? {
                1 => Some(pack),
                2 => Some(pack.doubled()),
                _ => None,
            }
        };
        read().ok_or_else(|| {
            SyntaxError::new("a pack of 20 to 52 cards in fours, such as 32 or 2x52+4", input)
        })
    }
}

/// Cards in order, to be dealt from the top. It dereferences to them, and is written, top first.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Deck(List<Card, 108>);

impl Deck {
    /// `cards` in a random order.
    pub fn shuffled(cards: CardBag, rng: &mut Rng) -> Self {
        let mut deck = Self(cards.iter().collect());
        rng.shuffle(&mut deck.0);
        deck
    }

    /// Takes the top card.
    pub fn draw(&mut self) -> Option<Card> {
        self.0.remove(0)
    }

    /// Deals `each` cards to each of `N` hands, one at a time round the table; or none, if there
    /// are not so many.
    pub fn deal<const N: usize>(&mut self, each: usize) -> Option<[CardBag; N]> {
        let (dealt, rest) = self.0.split_at_checked(each.checked_mul(N)?)?;
        let hands =
            core::array::from_fn(|hand| dealt.iter().copied().skip(hand).step_by(N).collect());
        self.0 = rest.iter().copied().collect();
        Some(hands)
    }
}

impl Deref for Deck {
    type Target = [Card];

    fn deref(&self) -> &[Card] {
        &self.0
    }
}

impl fmt::Display for Deck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Deck {
    type Err = SyntaxError;

    fn from_str(input: &str) -> Result<Self, SyntaxError> {
        let (mut seen, mut deck) = (CardBag::EMPTY, Self::default());
        read_cards(input, "a card at most twice, and at most four jokers", |card| {
            seen.insert(card) && deck.0.try_push(card).is_ok()
        })?;
        Ok(deck)
    }
}

crate::debug_as_text!(Pack, Deck);
crate::serde_as_text!(Pack, Deck);
