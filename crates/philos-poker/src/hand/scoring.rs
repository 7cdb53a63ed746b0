//! The ways in which the variants rank a hand.

use core::fmt;

use philos_core::cards::{Card, CardBag, CardSet, Pack};

use super::{Category, Hand, HandValue, LowValue, Ranking, lanes, omaha, value::SPAN};

/// What a hand is worth at a variant's showdown. Where a variant has both kinds, the best high
/// hand and the best low hand share the pot.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub struct Strength {
    /// The hand's worth as a high hand, unless only low hands count.
    pub high: Option<HighValue>,
    /// The hand's worth as a low hand, if those count and it makes one.
    pub low: Option<LowValue>,
}

/// A [`HandValue`] in the order of its variant. Of two values of one variant, the greater wins.
///
/// ```
/// use philos_poker::HighValue;
///
/// let flush = HighValue::short_deck("6h 7h 9h Jh Qh".parse()?);
/// assert!(flush > HighValue::short_deck("Ac Ad Ah Kc Kd".parse()?));
/// # Ok::<(), philos_core::SyntaxError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct HighValue {
    order: u16,
    value: HandValue,
}

impl HighValue {
    /// The value of up to seven cards of the 36, where a flush beats a full house, and A-6-7-8-9
    /// is a straight.
    pub fn short_deck(hand: Hand) -> Self {
        let value = Ranking::new(Pack::new(36).unwrap_or(Pack::STANDARD)).value(hand);
        Self { order: short_deck_order(value), value }
    }

    /// The hand itself, with its category and ranks.
    pub const fn value(self) -> HandValue {
        self.value
    }
}

/// The value in the usual order.
impl From<HandValue> for HighValue {
    fn from(value: HandValue) -> Self {
        Self { order: value.0, value }
    }
}

impl fmt::Display for HighValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value.fmt(f)
    }
}

#[inline]
pub(super) fn short_deck_order(value: HandValue) -> u16 {
    match value.category() {
        Category::Flush => value.0 + SPAN,
        Category::FullHouse => value.0 - SPAN,
        _ => value.0,
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum High {
    AnyFive,
    ShortDeck,
    Omaha,
}

#[derive(Clone, Copy)]
pub(crate) enum Low {
    AceToFive,
    EightOrBetter,
    Omaha,
    DeuceToSeven,
    Badugi,
}

impl High {
    #[inline]
    pub(crate) fn value(self, ranking: Ranking, own: CardBag, board: CardBag) -> HighValue {
        let all = || match own.distinct() | board.distinct() {
            cards if cards.contains(Card::JOKER) => own.iter().chain(board).collect::<Hand>(),
            cards => cards.iter().collect(),
        };
        match self {
            Self::AnyFive => ranking.value(all()).into(),
            Self::ShortDeck => HighValue::short_deck(all()),
            Self::Omaha => {
                omaha::value(lanes::of(own.distinct()), lanes::of(board.distinct())).into()
            }
        }
    }
}

impl Low {
    pub(crate) fn value(self, own: CardSet, board: CardSet) -> Option<LowValue> {
        match self {
            Self::AceToFive => Some(LowValue::ace_to_five(own | board)),
            Self::EightOrBetter => LowValue::eight_or_better(own | board),
            Self::Omaha => LowValue::omaha(own, board),
            Self::DeuceToSeven => (own.len() == 5).then(|| {
                let mut cards = own.iter();
                LowValue::deuce_to_seven(core::array::from_fn(|_| {
                    cards.next().unwrap_or(Card::JOKER)
                }))
            }),
            Self::Badugi => Some(LowValue::badugi(own)),
        }
    }
}
