//! Hands with a whole board and no wild card, as numbers that compare as they do. A hand is worth
//! the most of what its ranks and what each of its suits make, and equities count on that.

use super::{
    Category, HandValue,
    lanes::{self, bits, layers, ranks_in},
    omaha,
    scoring::{High, short_deck_order},
    tables::{self, LOW_RANKS, WEIGHTS},
};

/// A-6-7-8-9, the lowest straight of the short deck.
const SHORT_WHEEL: u16 = 1 << 12 | 0xf << 4;
const NINE: u16 = 1 << 7;

/// Up to seven cards without their suits.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ranks {
    /// The weights of the low part and of the high part, by which the tables know them.
    sums: [u16; 2],
    layers: [u16; 4],
}

impl Ranks {
    #[inline]
    pub(crate) fn of(suits: u64) -> Self {
        let mut sums = [0u16; 2];
        for rank in bits(suits).map(|place| place % 16) {
            let sum = &mut sums[rank / LOW_RANKS % 2];
            *sum = sum.wrapping_add(WEIGHTS[rank % LOW_RANKS]);
        }
        Self { sums, layers: layers(suits) }
    }
}

impl High {
    #[inline]
    pub(crate) fn unsuited(self, hole: Ranks, board: Ranks) -> u16 {
        if self == Self::Omaha {
            return omaha::unsuited(hole.layers, board.layers).0;
        }
        let [low, high] = [0, 1].map(|part| hole.sums[part] + board.sums[part]);
        let value = tables::by_ranks(low, high).unwrap_or_default();
        if self == Self::AnyFive {
            value.0
        } else if (hole.layers[0] | board.layers[0]) & SHORT_WHEEL == SHORT_WHEEL {
            value.0.max(const { HandValue::new(Category::Straight, NINE, 0).0 })
        } else {
            short_deck_order(value)
        }
    }

    /// The flush that these ranks of one suit make, or 0.
    #[inline]
    pub(crate) fn suited(self, hole: u16, board: u16) -> u16 {
        let flush = tables::flush(hole | board);
        match self {
            Self::AnyFive => flush.0,
            Self::ShortDeck if (hole | board) & SHORT_WHEEL == SHORT_WHEEL => {
                flush.0.max(const { HandValue::new(Category::StraightFlush, NINE, 0).0 })
            }
            Self::ShortDeck => short_deck_order(flush),
            Self::Omaha if lanes::lowest(hole, 1) == hole || lanes::lowest(board, 2) == board => 0,
            Self::Omaha => omaha::suited(hole, board).0,
        }
    }

    /// How many cards of a suit the board needs for a flush with these `hole` ranks of it.
    pub(crate) fn flush_needs(self, hole: u16) -> u32 {
        match (self, hole.count_ones()) {
            (Self::Omaha, 0 | 1) => u32::MAX,
            (_, held) => 5 - held.min(2),
        }
    }

    /// What `hole` cards with these `ranks` are worth on a `board`.
    #[inline]
    pub(crate) fn on_board(self, hole: u64, ranks: Ranks, board: &Board) -> u16 {
        let plain = self.unsuited(ranks, board.ranks);
        let Some((suit, shared)) = board.flush_suit else { return plain };
        plain.max(self.suited(ranks_in(hole, suit), shared))
    }
}

/// Five shared cards, ready to rank many hands with.
pub(crate) struct Board {
    ranks: Ranks,
    /// The suit of which it has three or more, and those ranks.
    flush_suit: Option<(u32, u16)>,
}

impl Board {
    #[inline]
    pub(crate) fn new(cards: u64) -> Self {
        let mut suits = (0..4).map(|suit| (suit, ranks_in(cards, suit)));
        let flush_suit = suits.find(|&(_, ranks)| lanes::lowest(ranks, 2) != ranks);
        Self { ranks: Ranks::of(cards), flush_suit }
    }
}
