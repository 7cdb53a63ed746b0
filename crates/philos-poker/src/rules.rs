use core::fmt;

use philos_core::{
    RulesError,
    cards::{Pack, Rank},
    choices, options,
    options::{Each, Value, Values},
    text,
};

use crate::{MOST_PLAYERS, Ranking};

/// No amount in the options is greater, so ten stacks and any multiple that the rules take of them
/// fit 63 bits.
const MOST_CHIPS: u64 = 1_000_000_000_000;

options! {
    /// The options of poker.
    ///
    /// Some defaults depend on other options. Reading text and [`builder`](Self::builder) fill
    /// those in; setting a field does not.
    pub struct Rules {
        /// How many play: up to 6, or in hold'em up to 10.
        players: u8 = 4, in 2..=10, label "Players";
        /// Five-card draw, five-card stud or hold'em. Hold'em changes the defaults to
        /// `betting=no-limit ante=0 blinds=1,2`.
        variant: Variant = Variant::Draw, label "Variant";
        /// How cards are exchanged in draw. `book`: 1, 2, 3 or 5 cards, one face up, or folding.
        /// `any`: up to five. `open`: up to three, for face-up cards. `none`: not at all.
        exchange: Exchange = Exchange::Book, label "Exchange", needs "variant=draw";
        /// Which amounts may be bet. `multiples`: a raise goes to a multiple of the standing bet.
        betting: Structure = Structure::Multiples, label "Betting";
        /// With `fixed`, the opening bet is exactly `bet`. Only with `betting=multiples`.
        opening: Opening = Opening::Any, label "Opening bet", needs "betting=multiples";
        /// How many bets and raises a betting round may have; 0 for any number. Only with
        /// `betting=fixed-limit`.
        cap: u8 = 4, label "Cap on raises", needs "betting=fixed-limit";
        /// Whether a player may fold in a betting round although there is no bet to call.
        free_fold: bool = true, label "Folding without a bet";
        /// The chips that the players start with.
        stacks: Each<u64, MOST_PLAYERS> = Each::all(100), in 1..=MOST_CHIPS,
            label "Starting stacks";
        /// What is paid before the deal. A list starts at the small blind, or else at the dealer's
        /// left.
        ante: Each<u64, MOST_PLAYERS> = Each::all(1), in 0..=MOST_CHIPS, label "Ante";
        /// The least bet. With blinds, the default is the big blind.
        bet: u64 = 2, in 1..=MOST_CHIPS, label "Least bet";
        /// The small and the big blind; `0,0` for none.
        blinds: Blinds = Blinds { small: 0, big: 0 }, label "Blinds";
        /// How many cards there are without jokers, in fours. The lowest ranks are left out.
        deck: u8 = 52, in 20..=52, step Add(4), label "Cards in the deck";
        /// How many jokers are added. They are wild.
        jokers: u8 = 0, in 0..=2, label "Jokers";
        /// A rank whose four cards are wild.
        wild: Wild = Wild(None), label "Wild rank";
        /// Whether a hand such as 4-6-8-T-Q counts, just under a straight.
        skip_straights: bool = false, label "Skip straights";
        /// The game ends after so many rounds; with 0, only when one player has all the chips.
        rounds: u16 = 10, label "Hands";
    }
    builder: RulesBuilder;
    defaults: |rules, given| {
        if rules.variant == Variant::Holdem {
            if !given.has("betting") {
                rules.betting = Structure::NoLimit;
            }
            if !given.has("ante") {
                rules.ante = Each::all(0);
            }
            if !given.has("blinds") {
                rules.blinds = Blinds { small: 1, big: 2 };
            }
        }
        if rules.blinds.big > 0 && !given.has("bet") {
            rules.bet = rules.blinds.big.min(MOST_CHIPS);
        }
    };
    check: Rules::fit_together;
}

impl Rules {
    /// The cards that the game is played with.
    #[inline]
    pub fn pack(&self) -> Pack {
        let pack = Pack::new(self.deck).and_then(|pack| pack.with_jokers(self.jokers));
        pack.unwrap_or(Pack::STANDARD)
    }

    /// How its hands are ranked.
    #[inline]
    pub fn ranking(&self) -> Ranking {
        let plain = Ranking::new(self.pack());
        let ranking = self.wild.0.map_or(plain, |rank| plain.with_wild(rank));
        if self.skip_straights { ranking.with_skip_straights() } else { ranking }
    }

    /// Whether the antes differ, so that they count in nobody's total.
    pub(crate) fn has_dead_antes(&self) -> bool {
        self.ante.values().iter().any(|&ante| ante != self.ante.get(0))
    }

    pub(crate) fn all_chips(&self) -> u64 {
        (0..self.players.into()).map(|seat| self.stacks.get(seat)).sum()
    }

    fn fit_together(&self) -> Result<(), RulesError> {
        let (book, unless) = (Self::default(), RulesError::unless);
        let seats = self.players <= 6 || self.variant == Variant::Holdem;
        unless(seats, "players", "more than 6 can play only with variant=holdem")?;
        let exchange = self.variant == Variant::Draw || self.exchange == book.exchange;
        unless(exchange, "exchange", "it goes only with variant=draw")?;
        let opening = self.betting == Structure::Multiples || self.opening == book.opening;
        unless(opening, "opening", "it goes only with betting=multiples")?;
        let cap = self.betting == Structure::FixedLimit || self.cap == book.cap;
        unless(cap, "cap", "it goes only with betting=fixed-limit")?;
        for (name, amounts) in [("stacks", &self.stacks), ("ante", &self.ante)] {
            unless(amounts.fits(self.players), name, "give one amount, or one for each player")?;
        }
        let blinds = self.blinds.small <= self.blinds.big;
        unless(blinds, "blinds", "the small blind cannot exceed the big one")?;
        unless(self.deck.is_multiple_of(4), "deck", "it must be a multiple of 4")?;
        let enough = self.deck + self.jokers >= self.cards_needed();
        unless(enough, "deck", "it has too few cards for so many players")?;
        let wild = self.wild.0.is_none_or(|rank| rank >= self.pack().lowest());
        unless(wild, "wild", "that rank is not in the deck")
    }
}

choices! {
    /// The option `variant`.
    pub enum Variant {
        /// Five cards face down, and an exchange between two betting rounds.
        Draw = "draw",
        /// One card face down and four face up, with a betting round after each of those.
        Stud = "stud",
        /// Two cards face down, and five on the board for all.
        Holdem = "holdem",
    }
}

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
        /// The same, and by at most the pot after the call.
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
        self.small.max(self.big) <= MOST_CHIPS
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
