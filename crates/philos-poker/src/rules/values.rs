//! The types of single options.

use core::fmt;

use philos_core::{
    List,
    cards::Rank,
    choices,
    options::{Value, Values},
    text,
};

use crate::MOST_PLAYERS;

/// No amount in the options is greater, so ten stacks and any multiple that the rules take of them
/// fit 63 bits.
pub(crate) const MAX_CHIPS: u64 = 1_000_000_000_000;

choices! {
    /// The option `exchange`.
    pub enum Exchange {
        /// None, 1, 2, 3 or 5 cards; or one card that is dealt face up; or folding.
        Book = "book",
        /// Any number of cards.
        Any = "any",
        /// Up to three cards, for as many of five that lie face up.
        Open = "open",
        /// No exchange, and one betting round.
        None = "none",
    }
}

choices! {
    /// The option `betting`.
    pub enum Structure {
        /// A raise goes to a whole multiple of the standing bet.
        Multiples = "multiples",
        /// A raise is by at least the last full bet or raise.
        NoLimit = "no-limit",
        /// A raise is by at least the last full bet or raise, and by at most the pot after the call.
        PotLimit = "pot-limit",
        /// Bets and raises are by `bet`, and by twice that in the later betting rounds.
        FixedLimit = "fixed-limit",
    }
}

choices! {
    /// The option `opening`.
    pub enum Opening {
        /// Any amount from `bet` up.
        Any = "any",
        /// Exactly `bet`.
        Fixed = "fixed",
    }
}

/// The option `blinds`, written `1,2`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Blinds {
    /// The small blind.
    pub small: u64,
    /// The big blind. With 0 there are no blinds.
    pub big: u64,
}

impl Value for Blinds {
    const VALUES: Values = Values::words(&[])
        .with_form("two amounts up to 1000000000000, as in 1,2", &["0,0", "1,2", "0,3", "5,10"]);

    fn read(text: &str) -> Option<Self> {
        let (small, big) = text.split_once([',', '/'])?;
        Some(Self { small: u64::read(small)?, big: u64::read(big)? })
    }

    fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.small, self.big)
    }

    fn is_among(&self, _: &Values) -> bool {
        self.small.max(self.big) <= MAX_CHIPS
    }
}

/// The option `wild`: a rank, or `none`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Wild(pub Option<Rank>);

impl Value for Wild {
    const VALUES: Values =
        Values::words(&["none"]).with_form("a rank, as in 2 or J", &["2", "7", "T", "A"]);

    fn read(word: &str) -> Option<Self> {
        if text::is_name(word, "none") { Some(None) } else { word.parse().ok().map(Some) }.map(Self)
    }

    fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(rank) => write!(f, "{rank}"),
            None => f.write_str("none"),
        }
    }
}

/// The options `straddles` and `posts`: amounts with commas, as in `4,8`, or `none`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
pub struct Bets(List<u64, MOST_PLAYERS>);

impl Bets {
    /// These `amounts`, unless they are more than a table has seats. Zeros at the end are dropped.
    pub fn new(amounts: &[u64]) -> Option<Self> {
        let len = amounts.iter().rposition(|&amount| amount > 0).map_or(0, |last| last + 1);
        (len <= MOST_PLAYERS).then(|| Self(amounts[..len].iter().copied().collect()))
    }

    /// The amounts, up to the last that is not 0.
    #[inline]
    pub fn amounts(&self) -> &[u64] {
        &self.0
    }
}

impl Value for Bets {
    const VALUES: Values = Values::words(&["none"])
        .with_form("amounts up to 1000000000000, as in 4,8", &["4", "4,8", "0,0,3"]);

    fn read(input: &str) -> Option<Self> {
        let mut amounts = List::<u64, MOST_PLAYERS>::new();
        if !text::is_name(input, "none") {
            input.split(',').try_for_each(|one| amounts.try_push(u64::read(one)?).ok())?;
        }
        Self::new(&amounts)
    }

    fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.amounts() {
            [] => f.write_str("none"),
            amounts => write!(f, "{}", text::join(amounts, ",")),
        }
    }

    fn is_among(&self, _: &Values) -> bool {
        self.0.iter().all(|&amount| amount <= MAX_CHIPS)
    }
}

choices! {
    /// The option `dead-antes`: which antes go to the main pot, and count in nobody's total.
    pub enum DeadAntes {
        /// The antes that the option `ante` sets unequal.
        Unequal = "unequal",
        /// All: a player who is all-in for part of an ante can win all the antes.
        Always = "always",
        /// None. What no other ante matches goes back once the blinds are posted.
        Never = "never",
    }
}

choices! {
    /// The option `reshuffle`: when discards and folded cards go back into the stock.
    pub enum Reshuffle {
        /// Only when the stock runs short.
        WhenShort = "when-short",
        /// Before every draw and every deal, as in a hand history that used up its deck.
        Always = "always",
    }
}

choices! {
    /// The option `rulings`.
    pub enum Rulings {
        /// The rulings of this crate, which follow Robert's Rules of Poker.
        Standard = "standard",
        /// PokerKit's, by which hand histories are read: a short blind counts for what was posted,
        /// every all-in is raised on top of, and all odd chips go to the first winner.
        PokerKit = "pokerkit",
    }
}
