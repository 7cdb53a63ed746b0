//! Each variant as data: its streets, who opens them, how hands are ranked and how a pot is split.

use philos_core::choices;

use super::{
    street::{Draw, Opener, Street, closed, drawing, stud},
    values::{Exchange, Structure},
};
use crate::hand::scoring::{High, Low};

choices! {
    /// The option `variant`.
    pub enum Variant {
        /// Five cards face down, and an exchange between two betting rounds.
        Draw = "draw",
        /// One card face down and four face up, with a betting round after each of those.
        Stud = "stud",
        /// Two cards face down, and five on the board for all.
        Holdem = "holdem",
        /// Hold'em with 36 cards, in which a flush beats a full house.
        ShortDeck = "short-deck",
        /// Four cards face down, of which exactly two play with three of the board's five.
        Omaha = "omaha",
        /// Omaha in which half of each pot goes to the best low of eight or better.
        OmahaHiLo = "omaha-hi-lo",
        /// Two cards face down, four face up and one more face down. The best five play.
        SevenStud = "seven-stud",
        /// Seven-card stud in which half of each pot goes to the best low of eight or better.
        SevenStudHiLo = "seven-stud-hi-lo",
        /// Seven-card stud for the lowest hand, with the ace low and no straights or flushes.
        Razz = "razz",
        /// Deuce-to-seven lowball with one draw: the worst ordinary hand wins.
        SingleDraw = "single-draw",
        /// Deuce-to-seven lowball with three draws.
        TripleDraw = "triple-draw",
        /// Four cards and three draws, for the lowest cards of different ranks and suits.
        Badugi = "badugi",
    }
}

/// What a variant has players put in by default, before they choose to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Forced {
    Antes,
    Blinds,
    BringIn,
}

/// All that tells one variant from another. With both a `high` and a `low`, pots are split.
pub(crate) struct Description {
    pub(crate) streets: &'static [Street],
    pub(crate) high: Option<High>,
    pub(crate) low: Option<Low>,
    pub(crate) seats: u8,
    pub(crate) betting: Structure,
    pub(crate) forced: Forced,
    /// The size of its deck, unless the options may choose the deck and its wild cards.
    pub(crate) deck: Option<u8>,
}

const fn community(held: usize) -> [Street; 4] {
    [closed(held, 0), closed(held, 3), closed(held, 4).late(), closed(held, 5).late()]
}

const fn seven_cards(first: Opener, later: Opener) -> [Street; 5] {
    let last = Street { held: 7, may_share: true, ..stud(2, 4, later).late() };
    [stud(2, 1, first), stud(2, 2, later), stud(2, 3, later).late(), stud(2, 4, later).late(), last]
}

const fn three_draws(held: usize) -> [Street; 4] {
    let draw = drawing(held, Draw::Together);
    [closed(held, 0), draw, draw.late(), draw.late()]
}

const DRAW: Description = Description {
    streets: &[closed(5, 0), drawing(5, Draw::InTurn).late()],
    high: Some(High::AnyFive),
    low: None,
    seats: 6,
    betting: Structure::Multiples,
    forced: Forced::Antes,
    deck: None,
};
const OPEN_DRAW: Description = Description {
    streets: &[closed(5, 0), Street { board: 5, ..drawing(5, Draw::InTurn).late() }],
    ..DRAW
};
const NO_DRAW: Description = Description { streets: &[closed(5, 0)], ..DRAW };
const STUD: Description = Description {
    streets: &[
        stud(1, 1, Opener::HighHand),
        stud(1, 2, Opener::HighHand),
        stud(1, 3, Opener::HighHand).late(),
        stud(1, 4, Opener::HighHand).late(),
    ],
    ..DRAW
};

const HOLDEM: Description = Description {
    streets: &community(2),
    seats: 10,
    betting: Structure::NoLimit,
    forced: Forced::Blinds,
    ..DRAW
};
const SHORT_DECK: Description =
    Description { high: Some(High::ShortDeck), deck: Some(36), ..HOLDEM };
const OMAHA: Description = Description {
    streets: &community(4),
    high: Some(High::Omaha),
    betting: Structure::PotLimit,
    deck: Some(52),
    ..HOLDEM
};
const OMAHA_HI_LO: Description =
    Description { low: Some(Low::Omaha), betting: Structure::FixedLimit, ..OMAHA };

const SEVEN_STUD: Description = Description {
    streets: &seven_cards(Opener::LowCard, Opener::HighHand),
    seats: 8,
    betting: Structure::FixedLimit,
    forced: Forced::BringIn,
    ..DRAW
};
const SEVEN_STUD_HI_LO: Description =
    Description { low: Some(Low::EightOrBetter), deck: Some(52), ..SEVEN_STUD };
const RAZZ: Description = Description {
    streets: &seven_cards(Opener::HighCard, Opener::LowHand),
    high: None,
    low: Some(Low::AceToFive),
    ..SEVEN_STUD_HI_LO
};

const SINGLE_DRAW: Description = Description {
    streets: &[closed(5, 0), drawing(5, Draw::Together).late()],
    high: None,
    low: Some(Low::DeuceToSeven),
    seats: 6,
    deck: Some(52),
    ..HOLDEM
};
const TRIPLE_DRAW: Description =
    Description { streets: &three_draws(5), betting: Structure::FixedLimit, ..SINGLE_DRAW };
const BADUGI: Description =
    Description { streets: &three_draws(4), low: Some(Low::Badugi), ..TRIPLE_DRAW };

impl Variant {
    #[inline]
    pub(crate) const fn description(self, exchange: Exchange) -> &'static Description {
        match (self, exchange) {
            (Self::Draw, Exchange::None) => &NO_DRAW,
            (Self::Draw, Exchange::Open) => &OPEN_DRAW,
            (Self::Draw, _) => &DRAW,
            (Self::Stud, _) => &STUD,
            (Self::Holdem, _) => &HOLDEM,
            (Self::ShortDeck, _) => &SHORT_DECK,
            (Self::Omaha, _) => &OMAHA,
            (Self::OmahaHiLo, _) => &OMAHA_HI_LO,
            (Self::SevenStud, _) => &SEVEN_STUD,
            (Self::SevenStudHiLo, _) => &SEVEN_STUD_HI_LO,
            (Self::Razz, _) => &RAZZ,
            (Self::SingleDraw, _) => &SINGLE_DRAW,
            (Self::TripleDraw, _) => &TRIPLE_DRAW,
            (Self::Badugi, _) => &BADUGI,
        }
    }

    /// How many can play it.
    pub const fn max_players(self) -> u8 {
        self.description(Exchange::Book).seats
    }

    /// How many cards a player holds at the showdown.
    pub const fn hand_size(self) -> usize {
        self.description(Exchange::Book).last_street().held
    }

    /// How many cards are dealt to the board for all to use: 5 in hold'em and Omaha, and otherwise 0.
    pub const fn board_size(self) -> usize {
        self.description(Exchange::Book).last_street().board
    }
}

impl Description {
    pub(crate) const fn last_street(&self) -> &Street {
        &self.streets[self.streets.len() - 1]
    }
}
