//! The values of all hands of up to seven of the 52 cards, worked out by the compiler.
//!
//! Without a flush only the ranks matter. The cards from two to eight are a hand's *low part*, and
//! the others its *high part*. Each rank has a weight, such that the sum tells a part from all
//! others. The table of values has a row for each low part, with an entry for each high part that
//! can go with it. High parts are numbered from the fewest cards, so those are always the first so
//! many, and a row has no gaps: no hash function has to be searched for.
#![allow(long_running_const_eval, reason = "there are some 80,000 entries")]

use super::{Category, HandValue};

pub(super) const MAX_CARDS: usize = 7;
pub(super) const LOW_RANKS: usize = 7;
const HIGH_RANKS: usize = 13 - LOW_RANKS;

/// Each weight is one more than seven cards of the lower ranks can add up to.
pub(super) const WEIGHTS: [u16; LOW_RANKS + 1] = {
    let mut weights = [1, 5, 0, 0, 0, 0, 0, 0];
    let mut rank = 2;
    while rank <= LOW_RANKS {
        weights[rank] = 4 * weights[rank - 1] + 3 * weights[rank - 2] + 1;
        rank += 1;
    }
    weights
};

/// How many ways there are to hold up to seven cards of so many `ranks`, whatever the suits.
const fn ways(ranks: usize) -> usize {
    const fn choose(n: usize, k: usize) -> usize {
        match k {
            0 => 1,
            _ => choose(n - 1, k - 1) * n / k,
        }
    }
    // All multisets, less those that hold five of one rank.
    choose(ranks + MAX_CARDS, ranks) - ranks * choose(ranks + MAX_CARDS - 5, ranks)
}

#[derive(Clone, Copy)]
struct Part {
    sum: u16,
    cards: usize,
    highest: usize,
    /// Four sets of ranks: those held at least once, twice, three times and four times.
    layers: u64,
}

/// All `N` parts that can be made of so many `ranks`, from the fewest cards.
const fn parts<const N: usize>(ranks: usize) -> [Part; N] {
    let mut parts = [Part { sum: 0, cards: 0, highest: 0, layers: 0 }; N];
    let (mut grown, mut len) = (0, 1);
    while len < N {
        let Part { sum, cards, highest: mut rank, layers } = parts[grown];
        while rank < ranks {
            let held = layers & 0x0001_0001_0001_0001 << rank;
            if held >> 48 == 0 {
                let (sum, layers) = (sum + WEIGHTS[rank], layers | held << 16 | 1 << rank);
                parts[len] = Part { sum, cards: cards + 1, highest: rank, layers };
                len += 1;
            }
            rank += 1;
        }
        grown += 1;
    }
    parts
}

/// The top ranks of the straights among `ranks`.
#[inline]
pub(super) const fn straights(ranks: u16) -> u16 {
    let with_low_ace = (ranks as u32) << 1 | ranks as u32 >> 12;
    let twos = with_low_ace & with_low_ace << 1;
    ((twos & twos << 2 & with_low_ace << 4) >> 1) as u16
}

struct ByRanks {
    /// By the low part's sum: half of where its row starts, which lets that fit 16 bits.
    rows: [u16; WEIGHTS[LOW_RANKS] as usize],
    /// By the high part's sum: its place in a row.
    columns: [u16; WEIGHTS[HIGH_RANKS] as usize],
    /// Each row may be followed by one unused entry.
    values: [u16; ways(13) + ways(LOW_RANKS)],
}

static BY_RANKS: ByRanks = {
    let (lows, highs) =
        (parts::<{ ways(LOW_RANKS) }>(LOW_RANKS), parts::<{ ways(HIGH_RANKS) }>(HIGH_RANKS));
    let mut table = ByRanks { rows: [0; _], columns: [0; _], values: [0; _] };
    let (mut row_lengths, mut column) = ([0; MAX_CARDS + 1], 0);
    while column < highs.len() {
        table.columns[highs[column].sum as usize] = column as u16;
        row_lengths[MAX_CARDS - highs[column].cards] = column + 1;
        column += 1;
    }
    let (mut row, mut start) = (0, 0);
    while row < lows.len() {
        let Part { sum, cards, layers, .. } = lows[row];
        table.rows[sum as usize] = (start / 2) as u16;
        let (mut column, length) = (0, row_lengths[cards]);
        while column < length {
            let all = layers | highs[column].layers << LOW_RANKS;
            let groups = [all as u16, (all >> 16) as u16, (all >> 32) as u16, (all >> 48) as u16];
            // Seven cards that hold a straight hold no full house and no four of a kind.
            table.values[start + column] = match straights(all as u16) {
                0 => HandValue::of_groups(groups).0,
                tops => HandValue::new(Category::Straight, tops, 0).0,
            };
            column += 1;
        }
        start += length + length % 2;
        row += 1;
    }
    table
};

static FLUSHES: [u16; 1 << 13] = {
    let mut values = [0; 1 << 13];
    let mut ranks = 0u16;
    while ranks < 1 << 13 {
        if matches!(ranks.count_ones(), 5..=7) {
            values[ranks as usize] = match straights(ranks) {
                0 => HandValue::new(Category::Flush, ranks, 0).0,
                tops => HandValue::new(Category::StraightFlush, tops, 0).0,
            };
        }
        ranks += 1;
    }
    values
};

const _: () = assert!(size_of::<ByRanks>() + size_of_val(&FLUSHES) < 310_000);

/// The value of cards without a flush, whose parts have these sums. Only repeated cards can give
/// `None`.
#[inline]
pub(super) fn by_ranks(low: u16, high: u16) -> Option<HandValue> {
    let row = *BY_RANKS.rows.get(usize::from(low))?;
    let column = *BY_RANKS.columns.get(usize::from(high))?;
    BY_RANKS.values.get(2 * usize::from(row) + usize::from(column)).copied().map(HandValue)
}

/// The value of five to seven `ranks` in one suit; of fewer, 0.
#[inline]
pub(super) fn flush(ranks: u16) -> HandValue {
    HandValue(FLUSHES[usize::from(ranks) % FLUSHES.len()])
}
