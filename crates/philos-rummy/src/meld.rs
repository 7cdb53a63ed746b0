//! Sets and runs. On a [ladder](crate::ladder) a meld is a rectangle, one suit wide or one rung high.

use core::{fmt, str::FromStr};

use philos_core::{
    SyntaxError,
    cards::{Card, CardSet},
    text,
};

use crate::ladder::{CLUBS, from_ladder, threes, to_ladder};

const RANKS: u8 = 13;

/// How many different melds there are: for each rank five sets, and for each suit 12 runs of
/// three cards, 11 of four and so on to 3 of twelve, and the whole suit.
pub(crate) const ALL_MELDS: usize = 13 * 5 + 4 * ((3 + 12) * 10 / 2 + 1);

/// A *set* of three or four cards of one rank, or a *run* of three or more in sequence in one suit.
///
/// It is written `7c 7d 7s` or `Ah 2h 3h`, with an ace first if there is a two, and read in any order.
///
/// ```
/// use philos_rummy::Meld;
///
/// let run = Meld::new("3h Ah 2h".parse()?)?;
/// assert_eq!((run.to_string(), run.extensions().to_string()), ("Ah 2h 3h".into(), "4h".into()));
///
/// let why = Meld::new("7s 8s Ts".parse()?).unwrap_err();
/// assert_eq!(why.to_string(), "a run has no gaps, and 9s is missing");
///
/// let found: Vec<_> = Meld::all_in("7c 7d 7s 8s 9s Kh".parse()?).map(|m| m.to_string()).collect();
/// assert_eq!(found, ["7c 7d 7s", "7s 8s 9s"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Meld {
    /// One bit for each suit.
    suits: u8,
    /// The lowest rung. A set of aces is on the top one, and a whole suit begins on the bottom one.
    low: u8,
    rungs: u8,
}

impl Meld {
    /// The meld of exactly these `cards`.
    ///
    /// # Errors
    /// Why they make none.
    pub fn new(cards: CardSet) -> Result<Self, NotAMeld> {
        let count = cards.len() as u8;
        if cards.contains(Card::JOKER) {
            return Err(NotAMeld::Joker);
        }
        let Some(first) = cards.first().filter(|_| count >= 3) else {
            return Err(NotAMeld::TooFew(count));
        };
        let (rank, suit) = (first.index() / 4, first.index() % 4);
        let of_rank = CardSet::from_bits(0xf << (rank * 4));
        let of_suit = from_ladder(CLUBS << suit);
        match ((cards - of_rank).first(), (cards - of_suit).first()) {
            (None, _) => {
                let suits = (cards.bits() >> (rank * 4)) as u8;
                Ok(Self { suits, low: rank as u8 + 1, rungs: 1 })
            }
            (_, None) => Self::run(cards, suit),
            (Some(other_rank), Some(other_suit)) => {
                Err(match (cards - of_rank - of_suit).first() {
                    Some(stranger) => NotAMeld::Mixed(first, stranger),
                    None => NotAMeld::Mixed(other_suit, other_rank),
                })
            }
        }
    }

    /// The run of `cards`, which are at least three, and all of the `suit` with that index.
    fn run(cards: CardSet, suit: usize) -> Result<Self, NotAMeld> {
        let ladder = to_ladder(cards);
        let spanning = |ladder: u64| {
            let (low, high) = (ladder.trailing_zeros() / 4, ladder.ilog2() / 4);
            Self { suits: 1 << suit, low: low as u8, rungs: (high - low + 1) as u8 }
        };
        let (ace_low, ace_high) = (spanning(ladder & !(0xf << 52)), spanning(ladder & !0xf));
        let run = if ace_low.rungs <= ace_high.rungs { ace_low } else { ace_high };
        let Some(missing) = (run.cards() - cards).first() else { return Ok(run) };
        // Round the corner, the cards that are left out follow each other.
        let left_out = CLUBS << suit & !ladder;
        let wraps = ladder & 0xf != 0 && spanning(left_out).rungs == left_out.count_ones() as u8;
        let both_sides = ladder & 0xf0 != 0 && ladder & 0xf << 48 != 0;
        Err(if wraps && both_sides { NotAMeld::TurnsTheCorner } else { NotAMeld::Gap(missing) })
    }

    /// Every meld that can be made from `cards`, each once: the sets by rank, and then the runs by
    /// length and lowest card. They may overlap.
    #[inline]
    pub fn all_in(cards: CardSet) -> impl Iterator<Item = Self> + Clone {
        let ladder = to_ladder(cards);
        let threes = threes(ladder & !0xf);
        Finder { ladder, threes, variant: 0, rungs: 2, starts: ladder & ladder >> 4, unlisted: 0 }
    }

    #[inline]
    const fn ladder(self) -> u64 {
        ((self.suits as u64 * CLUBS) & ((1 << (4 * self.rungs)) - 1)) << (4 * self.low)
    }

    /// The meld's cards.
    #[inline]
    pub const fn cards(self) -> CardSet {
        from_ladder(self.ladder())
    }

    /// The meld's cards in the order in which they lie on the table and are written.
    pub fn iter(self) -> impl Iterator<Item = Card> + Clone {
        let low_ace = from_ladder(self.ladder() & 0xf);
        low_ace.iter().chain(self.cards() - low_ace)
    }

    /// Whether it is a run, and not a set.
    #[inline]
    pub const fn is_run(self) -> bool {
        self.rungs > 1
    }

    /// The cards that can be laid off on it next in rummy, where an ace follows a king: at most two.
    #[inline]
    pub fn extensions(self) -> CardSet {
        let ladder = self.ladder();
        let around = if self.is_run() { ladder << 4 | ladder >> 4 } else { 0xf << (4 * self.low) };
        from_ladder(around) - self.cards()
    }

    /// The meld after `card` is laid off on it, if it fits.
    pub fn with(self, card: Card) -> Option<Self> {
        Self::new(self.cards() | card.into()).ok().filter(|&longer| longer != self)
    }

    /// The meld's extensions, in words.
    pub(crate) fn wants(self) -> impl fmt::Display {
        text::display(move |f| match self.extensions() {
            CardSet::EMPTY => f.write_str("no more cards"),
            cards => write!(f, "only {}", text::join(cards, " or ")),
        })
    }
}

/// Why some cards are neither a set nor a run.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum NotAMeld {
    /// There are only so many.
    #[error("a meld has at least three cards, not {0}")]
    TooFew(u8),
    /// One is a joker.
    #[error("rummy is played without jokers")]
    Joker,
    /// These two differ in both rank and suit.
    #[error("a meld is of one rank or of one suit, and {0} and {1} share neither")]
    Mixed(Card, Card),
    /// They are of one suit, and this is the lowest card that is missing between them.
    #[error("a run has no gaps, and {0} is missing")]
    Gap(Card),
    /// They follow each other only if the ace stands between the king and the two.
    #[error("a run does not turn the corner: an ace stands before the two or after the king")]
    TurnsTheCorner,
}

/// The melds on a ladder.
#[derive(Clone)]
struct Finder {
    ladder: u64,
    /// The lowest bit of each rung with three or four cards whose sets are still to come.
    threes: u64,
    /// Which set of four cards of a rank is next: without the last suit, up to without none.
    variant: u8,
    /// The length of the runs that are being listed.
    rungs: u8,
    /// The lowest cards of the runs of that length.
    starts: u64,
    /// The members of `starts` that are still to come.
    unlisted: u64,
}

impl Iterator for Finder {
    type Item = Meld;

    #[inline]
    fn next(&mut self) -> Option<Meld> {
        if self.threes != 0 {
            let bit = self.threes.trailing_zeros();
            let held = (self.ladder >> bit & 0xf) as u8;
            let suits = if held == 0xf { held & !(8 >> self.variant) } else { held };
            self.variant += 1;
            if suits == held {
                (self.threes, self.variant) = (self.threes & (self.threes - 1), 0);
            }
            return Some(Meld { suits, low: bit as u8 / 4, rungs: 1 });
        }
        if self.unlisted == 0 {
            // A whole suit could begin with its ace or its two, and no run has both aces.
            let allowed = match self.rungs + 1 {
                ..RANKS => u64::MAX,
                RANKS => 0xf,
                _ => 0,
            };
            self.starts &= self.ladder >> (4 * self.rungs) & allowed;
            if self.starts == 0 {
                return None;
            }
            (self.rungs, self.unlisted) = (self.rungs + 1, self.starts);
        }
        let bit = self.unlisted.trailing_zeros() as u8;
        self.unlisted &= self.unlisted - 1;
        Some(Meld { suits: 1 << (bit % 4), low: bit / 4, rungs: self.rungs })
    }
}

impl fmt::Display for Meld {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", text::join(self.iter(), " "))
    }
}

impl FromStr for Meld {
    type Err = SyntaxError;

    fn from_str(input: &str) -> Result<Self, SyntaxError> {
        Self::new(input.parse()?).map_err(|_| {
            SyntaxError::new("three or more cards of one rank, or in sequence in one suit", input)
        })
    }
}

philos_core::debug_as_text!(Meld);
philos_core::serde_as_text!(Meld);
