//! The sum of some cards, which is all that most hands need to be looked up.
//!
//! | bits | hold |
//! |---|---|
//! | 0–15 | the weights of the low part |
//! | 16–23 | how many jokers there are |
//! | 24–31 | how many cards there are |
//! | 32–47 | for each suit, three more than its cards, so that the fifth sets the top bit of four |
//! | 48–63 | the weights of the high part |

use philos_core::cards::Card;

use super::{
    HandValue,
    tables::{self, LOW_RANKS, WEIGHTS},
};

const JOKER: u64 = 1 << 16;
const CARD: u64 = 1 << 24;
const SUITS: u32 = 32;
const HIGH_PART: u32 = 48;

const FIVE_OF_A_SUIT: u64 = 0x8888 << SUITS;
/// A joker, or an eighth card.
const BEYOND_THE_TABLES: u64 = (0xff * JOKER) | (0xf8 * CARD);

/// There is an entry for every byte, so that a card needs no bounds check.
static OF_CARD: [u64; 256] = {
    let mut keys = [CARD + JOKER; 256];
    let mut card = 0usize;
    while card < 52 {
        let (rank, suit) = (card / 4, card as u32 % 4);
        let weight = match rank.checked_sub(LOW_RANKS) {
            Some(high) => (WEIGHTS[high] as u64) << HIGH_PART,
            None => WEIGHTS[rank] as u64,
        };
        keys[card] = CARD + weight + (1 << (SUITS + 4 * suit));
        card += 1;
    }
    keys
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Key(u64);

impl Key {
    pub(super) const EMPTY: Self = Self(0x3333 << SUITS);

    #[inline]
    pub(super) const fn plus(self, card: Card) -> Self {
        Self(self.0.wrapping_add(OF_CARD[card.index()]))
    }

    #[inline]
    pub(super) const fn cards(self) -> usize {
        (self.0 / CARD) as u8 as usize
    }

    #[inline]
    pub(super) const fn jokers(self) -> u8 {
        (self.0 / JOKER) as u8
    }

    /// The value, if the ranks alone tell it.
    #[inline]
    pub(super) fn value(self) -> Option<HandValue> {
        if self.0 & (FIVE_OF_A_SUIT | BEYOND_THE_TABLES) != 0 {
            return None;
        }
        tables::by_ranks(self.0 as u16, (self.0 >> HIGH_PART) as u16)
    }

    /// The index of the suit whose ranks alone tell the value, if there is one.
    #[inline]
    pub(super) const fn flush_suit(self) -> Option<u32> {
        let suits = self.0 & FIVE_OF_A_SUIT;
        if suits == 0 || self.0 & BEYOND_THE_TABLES != 0 {
            return None;
        }
        Some((suits.trailing_zeros() - SUITS) / 4)
    }
}
