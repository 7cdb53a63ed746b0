use alloc::vec::Vec;
use core::{fmt, str::FromStr};

use philos_core::{
    cards::{Card, CardSet},
    text::{self, Excerpt},
};

use super::{
    RangeError, RangeFault,
    notation::{self, WHOLE},
};
use crate::{Variant, hand::lanes};

/// This many hands may be listed, counting repeats.
const MAX_LISTED: usize = 4_000_000;

/// The hands that a player may hold, each with a weight above 0 and up to 1.
///
/// Its text is a list with commas. Where two parts name one hand, the later gives its weight.
///
/// | part | hands |
/// |---|---|
/// | `AhKh` | that one |
/// | `QQ`, `AKs`, `AKo`, `AK` | a pair; two ranks of one suit, of two, or either |
/// | `QQ+`, `ATs+` | that pair and all higher; that kicker and all higher |
/// | `99-66`, `A5s-A2s`, `T9s-65s` | those two and all between |
/// | `AhAdKhQd`, `AAxx`, `AhKhxx` | in Omaha: one hand, or all that have these ranks and cards |
/// | `random` | all |
/// | `AKs:0.5`, `AKs:50%`, `AKs:0` | those hands with a weight, or left out |
///
/// ```
/// use philos_poker::equity::Range;
///
/// assert_eq!("QQ+,AKs,A5s-A2s,KQo".parse::<Range>()?.len(), 18 + 4 + 16 + 12);
/// let error = "QQ+,AKz".parse::<Range>().unwrap_err();
/// assert!(error.to_string().starts_with("`AKz`: expected a hand"));
/// # Ok::<(), philos_poker::equity::RangeError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Range {
    /// Each hand with its weight, sorted by hand.
    pub(super) hands: Vec<(u64, u32)>,
}

impl Range {
    /// Reads a range of the hands of a `variant`: of four cards for Omaha, and otherwise of two.
    ///
    /// # Errors
    /// The first part that is wrong.
    pub fn parse(text: &str, variant: Variant) -> Result<Self, RangeError> {
        let size = if variant.hand_size() == 4 { 4 } else { 2 };
        let (mut hands, mut listed, mut offset) = (Vec::new(), Vec::new(), 0);
        let all = text::trim(text);
        for part in all.strip_suffix(',').unwrap_or(all).split(',') {
            let (name, weight) = part.split_once(':').unwrap_or((part, "1"));
            let weight = notation::expand(name, size, &mut listed)
                .and_then(|()| notation::weight(weight.trim()))
                .and_then(|weight| match hands.len() + listed.len() {
                    ..=MAX_LISTED => Ok(weight),
                    _ => Err(RangeFault::TooLong),
                })
                .map_err(|fault| {
                    let blanks = |text: &str| text.len() - text.trim_start().len();
                    let offset = blanks(text) + offset + blanks(part);
                    RangeError { part: Excerpt::new(part.trim()), offset, fault }
                })?;
            hands.extend(listed.drain(..).map(|hand| (hand, weight)));
            offset += part.len() + 1;
        }
        Ok(Self::of(hands))
    }

    /// The range of these hands and weights; `None` if a hand holds a joker or other than two or
    /// four cards, the hands differ in size, or a weight is not from 0 to 1.
    pub fn from_hands(hands: impl IntoIterator<Item = (CardSet, f64)>) -> Option<Self> {
        let mut size = None;
        let checked = hands.into_iter().map(|(cards, weight)| {
            let fits =
                matches!(cards.len(), 2 | 4) && *size.get_or_insert(cards.len()) == cards.len();
            Some((lanes::of(cards), notation::whole(weight).ok()?))
                .filter(|_| fits && !cards.contains(Card::JOKER))
        });
        checked.collect::<Option<_>>().map(Self::of)
    }

    fn of(mut hands: Vec<(u64, u32)>) -> Self {
        hands.reverse();
        hands.sort_by_key(|&(hand, _)| hand);
        hands.dedup_by_key(|&mut (hand, _)| hand);
        hands.retain(|&(_, weight)| weight > 0);
        Self { hands }
    }

    /// How many hands it has.
    pub fn len(&self) -> usize {
        self.hands.len()
    }

    /// Whether it has no hand.
    pub fn is_empty(&self) -> bool {
        self.hands.is_empty()
    }

    /// Each hand with its weight, which is kept to a millionth.
    pub fn hands(&self) -> impl ExactSizeIterator<Item = (CardSet, f64)> + Clone {
        self.hands.iter().map(|&(hand, weight)| {
            let cards =
                lanes::bits(hand).filter_map(|bit| Card::from_index(bit % 16 * 4 + bit / 16));
            (cards.collect(), f64::from(weight) / f64::from(WHOLE))
        })
    }
}

/// Reads a range of hands of two cards.
impl FromStr for Range {
    type Err = RangeError;

    fn from_str(text: &str) -> Result<Self, RangeError> {
        Self::parse(text, Variant::Holdem)
    }
}

/// Every hand by itself, as in `AhKh,AsKs:0.5`.
impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = self.hands().map(|(cards, weight)| {
            text::display(move |f| {
                cards.iter().rev().try_for_each(|card| card.fmt(f))?;
                if weight < 1.0 { write!(f, ":{weight}") } else { Ok(()) }
            })
        });
        write!(f, "{}", text::join(parts, ","))
    }
}

philos_core::debug_as_text!(Range);
