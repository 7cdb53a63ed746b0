use philos_core::{cards::Card, text::Excerpt};

use crate::Variant;

/// The part of a range's text that is wrong, and why.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, thiserror::Error)]
#[error("`{part}`: {fault}")]
#[non_exhaustive]
pub struct RangeError {
    /// The part, as it stands between the commas.
    pub part: Excerpt,
    /// The byte of the text at which it begins.
    pub offset: usize,
    /// What is wrong with it.
    pub fault: RangeFault,
}

/// What is wrong with a part of a range.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RangeFault {
    /// It is no hand or class of two cards.
    #[error("expected a hand such as AhKh, hands such as QQ+, AKs or A5s-A2s, or `random`")]
    TwoCards,
    /// It is no hand or pattern of four cards.
    #[error("expected four cards such as AhAdKhQd, a pattern such as AAxx, or `random`")]
    FourCards,
    /// It asks for a card twice, or for a suited pair.
    #[error("the deck has no such hand")]
    Impossible,
    /// The two ends of a span are of different kinds.
    #[error(
        "a span runs between pairs, between hands with one top card, or between hands with one gap, all suited alike"
    )]
    Span,
    /// What follows the colon is no weight.
    #[error("a weight is a number from 0 to 1, or a percentage, as in AKs:0.5 or AKs:50%")]
    Weight,
    /// The parts so far list too many hands.
    #[error("a range may list at most 4 million hands, counting those that are repeated")]
    TooLong,
}

/// Why there are no equities. Ranges are numbered from 0, and from 1 in the messages.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum EquityError {
    /// Equities are not worked out for this variant.
    #[error("equities are for holdem, short-deck and omaha, not for {0}")]
    Variant(Variant),
    /// There are so many ranges.
    #[error("an equity is of two to six hands or ranges, not of {0}")]
    Ranges(usize),
    /// The board has so many cards.
    #[error("a board has at most five cards, not {0}")]
    Board(usize),
    /// This card is on the board or dead, and is not in the variant's deck.
    #[error("{0} is not in the deck")]
    NotInDeck(Card),
    /// This card is on the board, and dead.
    #[error("{0} is both on the board and dead")]
    Repeated(Card),
    /// The hands of this range have two cards where the variant has four, or the reverse.
    #[error("the hands of range {} have the wrong number of cards for this variant", .0 + 1)]
    HandSize(usize),
    /// Each hand of this range has a card that is on the board, dead or not in the deck.
    #[error("range {} has no hand left: its cards are on the board, dead or not in the deck", .0 + 1)]
    EmptyRange(usize),
    /// The cards that are not dead do not cover the hands and the board.
    #[error("too few cards are left for the hands and the board")]
    TooFewCards,
    /// No deal has been counted: the ranges need the same cards, or hardly ever do not.
    #[error("no deal was found that gives each range a hand without using a card twice")]
    NoDeal,
    /// An exact answer would take months.
    #[error("there are too many deals to count them all: sample them instead")]
    TooManyDeals,
}

impl EquityError {
    /// A word for this kind of error that never changes, such as `bad-matchup`.
    pub const fn code(&self) -> &'static str {
        match self {
            Self::TooManyDeals => "too-large",
            _ => "bad-matchup",
        }
    }
}
