//! What a hand is worth, as one number.
//!
//! Sets of ranks are the low 13 bits of a word, here and in the rest of the evaluator.

use core::fmt;

use philos_core::{List, cards::Rank, text};

use super::Category;

/// `SETS[k][n]` is how many sets of at most `k` ranks can be made of the lowest `n`.
pub(super) static SETS: [[u16; 14]; 6] = {
    let mut sets = [[1; 14]; 6];
    let mut n = 1;
    while n < 14 {
        let mut k = 1;
        while k < 6 {
            sets[k][n] = sets[k][n - 1] + sets[k - 1][n - 1];
            k += 1;
        }
        n += 1;
    }
    sets
};

/// How many numbers are kept for each category. A pair with its three kickers needs the most.
pub(super) const SPAN: u16 = SETS[1][13] * SETS[3][13];

/// What a hand is worth. Values compare as hands do: the greater wins, and equal ones split.
///
/// The default is the value of no cards, which is the least. `Display` names the hand, and with `{:#}` the kickers too.
///
/// ```
/// use philos_poker::{Category, Hand};
///
/// let value = "Kh Ks 7c 7d Ah 4s 2c".parse::<Hand>()?.value();
/// assert_eq!(value.category(), Category::TwoPair);
/// assert_eq!(format!("{value}"), "two pair, kings and sevens");
/// assert_eq!(format!("{value:#}"), "two pair, kings and sevens, with ace");
/// # Ok::<(), philos_core::SyntaxError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct HandValue(pub(super) u16);

impl HandValue {
    /// Of the `leading` ranks and the `kickers`, only the highest count: as many as the category has.
    #[inline]
    pub(super) const fn new(category: Category, leading: u16, kickers: u16) -> Self {
        let (leaders, followers) = category.shape();
        let within = number(leading, leaders) * SETS[followers][13] + number(kickers, followers);
        Self(category as u16 * SPAN + within)
    }

    /// The value without straights and flushes, of cards that hold these ranks at least once,
    /// twice, three times and four times.
    pub(super) const fn of_groups([once, twice, thrice, all]: [u16; 4]) -> Self {
        if all != 0 {
            Self::new(Category::FourOfAKind, all, once ^ highest(all))
        } else if thrice != 0 {
            match twice ^ highest(thrice) {
                0 => Self::new(Category::ThreeOfAKind, thrice, once ^ thrice),
                pairs => Self::new(Category::FullHouse, thrice, pairs),
            }
        } else if twice != 0 {
            let first = highest(twice);
            match twice ^ first {
                0 => Self::new(Category::Pair, twice, once ^ twice),
                rest => Self::new(Category::TwoPair, twice, once ^ first ^ highest(rest)),
            }
        } else {
            Self::new(Category::HighCard, once, 0)
        }
    }

    /// The value whose [`ranks`](Self::ranks) these are, if they fit the `category`.
    pub(super) fn from_ranks(category: Category, ranks: &[Rank]) -> Self {
        let set = |ranks: &[Rank]| ranks.iter().fold(0, |set, rank| set | 1 << rank.index());
        let (leading, kickers) = ranks.split_at(category.shape().0.min(ranks.len()));
        Self::new(category, set(leading), set(kickers) & !set(leading))
    }

    /// What kind of hand it is.
    #[inline]
    pub const fn category(self) -> Category {
        Category::ALL[(self.0 / SPAN) as usize]
    }

    /// The ranks that decide within the category, the most important first: the pair and then its
    /// kickers, all five of a flush, the top of a straight.
    pub fn ranks(self) -> List<Rank, 5> {
        let (leaders, followers) = self.category().shape();
        let (within, kickers) = (self.0 % SPAN, SETS[followers][13]);
        members(within / kickers, leaders).chain(members(within % kickers, followers)).collect()
    }

    /// A number that compares as the value does. Not every number is that of a hand.
    #[inline]
    pub const fn bits(self) -> u16 {
        self.0
    }
}

/// The highest of some `ranks`, as a set.
#[inline]
pub(super) const fn highest(ranks: u16) -> u16 {
    0x8000 >> ranks.leading_zeros()
}

/// The place of the highest `most` of `ranks` among all sets of at most so many.
#[inline]
const fn number(mut ranks: u16, mut most: usize) -> u16 {
    let mut place = 0;
    while most > 0 && ranks != 0 {
        let top = 15 - ranks.leading_zeros() as usize;
        place += SETS[most][top];
        ranks ^= 1 << top;
        most -= 1;
    }
    place
}

/// The ranks of the set that [`number`] gives this `place`, from the highest.
fn members(mut place: u16, mut most: usize) -> impl Iterator<Item = Rank> {
    Rank::ALL.into_iter().rev().filter(move |rank| {
        let lower = SETS[most][rank.index()];
        let member = most > 0 && place >= lower;
        if member {
            (place, most) = (place - lower, most - 1);
        }
        member
    })
}

fn plural(rank: Rank) -> impl fmt::Display {
    text::display(move |f| {
        write!(f, "{}{}", rank.name(), if rank == Rank::Six { "es" } else { "s" })
    })
}

impl fmt::Display for HandValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use Category::*;

        let (category, ranks) = (self.category(), self.ranks());
        let (named, kickers) = match (category, &ranks[..]) {
            (_, []) => return f.write_str("no cards"),
            (HighCard, [top, rest @ ..]) => (write!(f, "{} high", top.name()), rest),
            (Pair, [pair, rest @ ..]) => (write!(f, "a pair of {}", plural(*pair)), rest),
            (TwoPair, [high, low, rest @ ..]) => {
                (write!(f, "two pair, {} and {}", plural(*high), plural(*low)), rest)
            }
            (FullHouse, [three, two, rest @ ..]) => {
                (write!(f, "a full house, {} over {}", plural(*three), plural(*two)), rest)
            }
            (StraightFlush, [Rank::Ace]) => return f.write_str("a royal flush"),
            (SkipStraight | Straight | Flush | StraightFlush, [top, rest @ ..]) => {
                (write!(f, "a {category}, {} high", top.name()), rest)
            }
            (_, [rank, rest @ ..]) => (write!(f, "{category}, {}", plural(*rank)), rest),
        };
        named?;
        if f.alternate() && !kickers.is_empty() {
            write!(f, ", with {}", text::join(kickers.iter().map(|rank| rank.name()), ", "))?;
        }
        Ok(())
    }
}

impl fmt::Debug for HandValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self:#}")
    }
}

#[cfg(feature = "serde")]
mod serde_form {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    use super::{Category, HandValue, List, Rank};

    /// The value of a high hand: its category, and the ranks that break ties.
    #[derive(Serialize, Deserialize)]
    #[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "HandValue"))]
    #[serde(deny_unknown_fields)]
    struct Form {
        category: Category,
        ranks: List<Rank, 5>,
    }

    #[cfg(feature = "schema")]
    philos_core::__schema_as!(HandValue => Form);

    impl Serialize for HandValue {
        fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
            Form { category: self.category(), ranks: self.ranks() }.serialize(to)
        }
    }

    impl<'de> Deserialize<'de> for HandValue {
        fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
            let Form { category, ranks } = Form::deserialize(from)?;
            let value = Self::from_ranks(category, &ranks);
            (value.ranks() == ranks)
                .then_some(value)
                .ok_or_else(|| Error::custom("ranks: they do not fit the category"))
        }
    }
}
