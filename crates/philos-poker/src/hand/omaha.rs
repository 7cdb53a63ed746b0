//! Omaha's high hand: exactly two cards of the hand, and three of the board.
//!
//! Each category can be made in at most three ways, by how its groups are divided between the hand
//! and the board. Sets of ranks tell which of those there are, so no five cards are tried. A way
//! relies on there being no hand of a higher category.

use philos_core::cards::Card;

use super::{
    Category::{self, *},
    HandValue,
    lanes::{self, ranks_in},
    tables::straights,
    value::highest,
};

impl HandValue {
    /// The best high hand of exactly two `hole` cards and three of the `board`, as in Omaha.
    ///
    /// With fewer cards than that, with a joker or with a card that is there twice, the value has
    /// no meaning.
    ///
    /// ```
    /// use philos_core::cards::Deck;
    /// use philos_poker::HandValue;
    ///
    /// // One heart in the hand makes no flush.
    /// let (hole, board): (Deck, Deck) = ("Ah Ks Kd 2c".parse()?, "Qh 9h 7h 4h 3s".parse()?);
    /// assert_eq!(HandValue::omaha(&hole, &board).to_string(), "a pair of kings");
    /// # Ok::<(), philos_core::SyntaxError>(())
    /// ```
    #[inline]
    pub fn omaha(hole: &[Card], board: &[Card]) -> Self {
        let word =
            |cards: &[Card]| cards.iter().fold(0, |suits, &card| suits | WORDS[card.index()]);
        value(word(hole), word(board))
    }
}

/// There is an entry for every byte, so that a card needs no bounds check.
static WORDS: [u64; 256] = {
    let (mut words, mut index) = ([0; 256], 0);
    while let Some(card) = Card::from_index(index) {
        words[index] = if card.is_joker() { 0 } else { lanes::suit_bit(card) };
        index += 1;
    }
    words
};

pub(super) fn value(hole: u64, board: u64) -> HandValue {
    let plain = unsuited(lanes::layers(hole), lanes::layers(board));
    // The top bit of a suit stops the borrow, and stays set if any card is left.
    const TOPS: u64 = 0x8000_8000_8000_8000;
    let less_one = |suits: u64| (suits | TOPS) - (TOPS >> 15);
    let without_lowest = |suits: u64| suits & less_one(suits);
    let suits = less_one(without_lowest(hole)) & less_one(without_lowest(without_lowest(board)));
    lanes::bits(suits & TOPS)
        .map(|top| suited(ranks_in(hole, top as u32 / 16), ranks_in(board, top as u32 / 16)))
        .fold(plain, HandValue::max)
}

/// The flush of two or more `hole` cards and three or more of the `board`, all of one suit.
#[inline]
pub(super) fn suited(hole: u16, board: u16) -> HandValue {
    match straight(hole, board) {
        Some(top) => HandValue::new(StraightFlush, top, 0),
        None => HandValue::new(Flush, best::<2>(hole) | best::<3>(board), 0),
    }
}

/// The value without flushes, of cards that hold these ranks at least once, twice and so on.
#[inline]
pub(super) fn unsuited([h1, h2, ..]: [u16; 4], [b1, b2, b3, _]: [u16; 4]) -> HandValue {
    let both = h1 & b1;
    let (sets, trips) = (h2 & b1, h1 & b2);
    if sets | trips | b3 != 0 {
        return with_three([h1, h2], [b1, b2, b3]);
    }
    if let Some(top) = straight(h1, b1) {
        return HandValue::new(Straight, top, 0);
    }
    // No rank is now in more than one of `h2`, `both` and `b2`.
    let (pocket, matched, paired) = (top(h2), top(both), top(b2));
    if paired != 0 && pocket | matched != 0 || both != matched {
        let way = |first: u16, second: u16, kickers: u16| {
            if first != 0 && second != 0 {
                u32::from(first | second) << 16 | u32::from(top(kickers))
            } else {
                0
            }
        };
        let second = top(both ^ matched);
        let best = way(pocket, paired, b1 ^ paired)
            .max(way(matched, paired, h1 ^ matched))
            .max(way(matched, second, b1 ^ matched ^ second));
        HandValue::new(TwoPair, (best >> 16) as u16, best as u16)
    } else if paired != 0 {
        HandValue::new(Pair, paired, best::<2>(h1) | top(b1 ^ paired))
    } else if pocket > matched {
        HandValue::new(Pair, pocket, b1)
    } else if matched != 0 {
        HandValue::new(Pair, matched, top(h1 ^ matched) | best::<2>(b1 ^ matched))
    } else {
        HandValue::new(HighCard, best::<2>(h1) | best::<3>(b1), 0)
    }
}

/// The value of cards that make at least three of a kind, with two, one or none from the hand.
fn with_three([h1, h2]: [u16; 2], [b1, b2, b3]: [u16; 3]) -> HandValue {
    let best_of = |category: Category, ways: [(u16, u16); 3]| {
        let possible = ways.into_iter().filter(|&(group, rest)| group != 0 && rest != 0);
        possible.max().map(|(group, rest)| HandValue::new(category, group, rest))
    };
    let (two_two, one_three) = (top(h2 & b2), top(h1 & b3));
    let (set, trips, board) = (top(h2 & b1), top(h1 & b2), top(b3));
    let fours = [(two_two, b1 ^ two_two), (one_three, h1 ^ one_three), (0, 0)];
    best_of(FourOfAKind, fours)
        .or_else(|| best_of(FullHouse, [(set, b2), (trips, (h1 & b1) ^ trips), (board, h2)]))
        .or_else(|| straight(h1, b1).map(|top| HandValue::new(Straight, top, 0)))
        .or_else(|| {
            let kickers = top(h1 ^ trips) | top(b1 ^ trips);
            best_of(ThreeOfAKind, [(set, b1 ^ set), (trips, kickers), (board, h1)])
        })
        .unwrap_or_default()
}

/// The top of the best straight with at least two ranks in the `hole` and three on the `board`.
#[inline]
fn straight(hole: u16, board: u16) -> Option<u16> {
    let with_low_ace = |ranks: u16| ranks << 1 | ranks >> 12;
    let mut tops = straights(hole | board);
    while tops != 0 {
        let top = highest(tops);
        let five = 31 * (top >> 3);
        let (own, shared) = (with_low_ace(hole) & five, with_low_ace(board) & five);
        if lanes::lowest(own, 1) != own && lanes::lowest(shared, 2) != shared {
            return Some(top);
        }
        tops ^= top;
    }
    None
}

/// The highest of `ranks`, or none.
#[inline]
fn top(ranks: u16) -> u16 {
    ((1u32 << (2 * u32::from(ranks) + 1).ilog2()) >> 1) as u16
}

/// The highest `COUNT` of `ranks`.
#[inline]
fn best<const COUNT: usize>(ranks: u16) -> u16 {
    (0..COUNT).fold(0, |taken, _| taken | top(ranks ^ taken))
}
