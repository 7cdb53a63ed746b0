//! Low hands: ace-to-five, deuce-to-seven and badugi.

use core::{cmp::Reverse, fmt};

use philos_core::{
    List,
    cards::{Card, CardSet, Rank},
    text,
};

use super::{
    Category, HandValue,
    lanes::{self, ALL_RANKS, lowest, ranks_in},
};

/// Ace to eight, where the ace is the lowest bit.
const EIGHT_OR_BETTER: u16 = 0xff;

/// A way of ranking low hands.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Lowball {
    /// The ace is low, and straights and flushes do not count: 5-4-3-2-A is best.
    AceToFive,
    /// The worst ordinary hand, with the ace always high: 7-5-4-3-2 is best.
    DeuceToSeven,
    /// The most cards of different ranks and suits, and then the lowest, with the ace low.
    Badugi,
}

/// What a low hand is worth. Of two values of one [`Lowball`], the greater wins, so it is the
/// lower hand.
///
/// ```
/// use philos_poker::LowValue;
///
/// let wheel = LowValue::ace_to_five("Ah 2h 3h 4h 5h Kc Kd".parse()?);
/// assert!(wheel > LowValue::ace_to_five("Ac 2d 3c 4s 6h".parse()?));
/// assert_eq!(wheel.to_string(), "5-4-3-2-A low");
/// # Ok::<(), philos_core::SyntaxError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LowValue {
    lowball: Lowball,
    /// How many cards play in badugi; otherwise 0.
    size: u8,
    /// The value as a high hand. Where the ace is low, each rank stands one higher, and it for a two.
    high: Reverse<HandValue>,
}

/// `ranks` with the ace as the lowest bit.
const fn ace_low(ranks: u16) -> u16 {
    (ranks << 1 | ranks >> 12) & ALL_RANKS
}

impl LowValue {
    fn new(lowball: Lowball, high: HandValue) -> Self {
        let size = if lowball == Lowball::Badugi { high.ranks().len() as u8 } else { 0 };
        Self { lowball, size, high: Reverse(high) }
    }

    fn unpaired(lowball: Lowball, ranks: u16) -> Self {
        Self::new(lowball, HandValue::new(Category::HighCard, ranks, 0))
    }

    /// The lowest five of `cards`, as in razz. Fewer count for what they are. A joker is left out.
    pub fn ace_to_five(cards: CardSet) -> Self {
        let mut missing = 5;
        let groups = lanes::layers(lanes::of(cards)).map(|ranks| {
            let taken = lowest(ace_low(ranks), missing);
            missing -= taken.count_ones();
            taken
        });
        Self::new(Lowball::AceToFive, HandValue::of_groups(groups))
    }

    /// The ace-to-five value of `cards`, if they hold five different ranks of eight or less.
    pub fn eight_or_better(cards: CardSet) -> Option<Self> {
        let ranks = lowest(low_ranks(cards), 5);
        (ranks.count_ones() == 5).then(|| Self::unpaired(Lowball::AceToFive, ranks))
    }

    /// The best low of eight or better, of exactly two `hole` cards and three of the `board`.
    pub fn omaha(hole: CardSet, board: CardSet) -> Option<Self> {
        let (hole, board) = (low_ranks(hole), low_ranks(board));
        let ranks = |set: u16| lanes::bits(set.into()).map(|place| 1u16 << place);
        let pairs = ranks(hole).flat_map(|a| ranks(hole & (a - 1)).map(move |b| a | b));
        let fives = pairs.map(|two| two | lowest(board & !two, 3));
        let best = fives.filter(|five| five.count_ones() == 5).min()?;
        Some(Self::unpaired(Lowball::AceToFive, best))
    }

    /// The value of five different `cards` in deuce-to-seven. With a joker it has no meaning.
    pub fn deuce_to_seven(cards: [Card; 5]) -> Self {
        const WHEEL: u16 = 1 << 12 | 0xf;
        let high = match HandValue::of(&cards) {
            wheel if wheel == HandValue::new(Category::Straight, 8, 0) => {
                HandValue::new(Category::HighCard, WHEEL, 0)
            }
            wheel if wheel == HandValue::new(Category::StraightFlush, 8, 0) => {
                HandValue::new(Category::Flush, WHEEL, 0)
            }
            other => other,
        };
        Self::new(Lowball::DeuceToSeven, high)
    }

    /// The best badugi hand among `cards`. A joker is left out.
    pub fn badugi(cards: CardSet) -> Self {
        /// The best ranks that the `suits` add to those `taken`.
        fn best(suits: &[u16], taken: u16) -> u16 {
            let [ranks, rest @ ..] = suits else { return taken };
            let with_one = lanes::bits((ranks & !taken).into()).map(|rank| taken | 1 << rank);
            (with_one.chain([taken]).map(|taken| best(rest, taken)))
                .max_by_key(|&ranks| (ranks.count_ones(), Reverse(ranks)))
                .unwrap_or(taken)
        }
        let suits = lanes::of(cards);
        Self::unpaired(
            Lowball::Badugi,
            best(&[0, 1, 2, 3].map(|suit| ace_low(ranks_in(suits, suit))), 0),
        )
    }

    /// How it is ranked.
    pub const fn lowball(self) -> Lowball {
        self.lowball
    }

    /// What counts against it: [`Category::HighCard`] if nothing does.
    pub const fn category(self) -> Category {
        self.high.0.category()
    }

    /// The ranks that decide within the category, the most important first.
    pub fn ranks(self) -> List<Rank, 5> {
        let shift = if self.lowball == Lowball::DeuceToSeven { 0 } else { 12 };
        self.high.0.ranks().iter().map(|rank| Rank::ALL[(rank.index() + shift) % 13]).collect()
    }
}

fn low_ranks(cards: CardSet) -> u16 {
    ace_low(lanes::layers(lanes::of(cards))[0]) & EIGHT_OR_BETTER
}

/// `8-6-4-2-A low`, `a pair of twos`, `9-6-4-2 badugi` or `7-5-3, a hand of 3`.
impl fmt::Display for LowValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ranks = self.ranks();
        let joined = text::join(&ranks, "-");
        match (self.lowball, self.category()) {
            _ if ranks.is_empty() => f.write_str("no cards"),
            (Lowball::Badugi, _) if self.size == 4 => write!(f, "{joined} badugi"),
            (Lowball::Badugi, _) => write!(f, "{joined}, a hand of {}", self.size),
            (_, Category::HighCard) => write!(f, "{joined} low"),
            (_, category) => HandValue::from_ranks(category, &ranks).fmt(f),
        }
    }
}

impl fmt::Debug for LowValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self:#}")
    }
}

#[cfg(feature = "serde")]
mod serde_form {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    use super::{Category, HandValue, List, LowValue, Lowball, Rank};

    /// The value of a low hand: its kind of lowball, its category and its ranks.
    #[derive(Serialize, Deserialize)]
    #[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "LowValue"))]
    #[serde(deny_unknown_fields)]
    struct Form {
        lowball: Lowball,
        category: Category,
        ranks: List<Rank, 5>,
    }

    #[cfg(feature = "schema")]
    philos_core::__schema_as!(LowValue => Form);

    impl Serialize for LowValue {
        fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
            Form { lowball: self.lowball, category: self.category(), ranks: self.ranks() }
                .serialize(to)
        }
    }

    impl<'de> Deserialize<'de> for LowValue {
        fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
            let Form { lowball, category, ranks } = Form::deserialize(from)?;
            let shift = usize::from(lowball != Lowball::DeuceToSeven);
            let shifted: List<Rank, 5> =
                ranks.iter().map(|rank| Rank::ALL[(rank.index() + shift) % 13]).collect();
            let value = Self::new(lowball, HandValue::from_ranks(category, &shifted));
            (value.ranks() == ranks)
                .then_some(value)
                .ok_or_else(|| Error::custom("ranks: they do not fit the category"))
        }
    }
}
