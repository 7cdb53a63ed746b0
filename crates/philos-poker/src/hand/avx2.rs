//! Ranking 32 hands at once, one in each byte of a vector, without the tables.
//!
//! Where a hand has a flush, its other cards are dropped. The ranks are sorted, which shows the
//! straights and the groups; the groups are sorted by size and rank; and the value is the sum that
//! [`HandValue::new`] makes.
#![allow(unsafe_code, reason = "vectors rank several times as many hands a second")]

use core::{arch::x86_64::*, mem::transmute};

use philos_core::{
    __private::cpu::{Avx2, Token},
    cards::Card,
};

use super::{
    Category::{self, *},
    HandValue,
    value::{SETS, SPAN},
};

const LANES: usize = 32;
const CARDS: usize = 7;

/// A card is the one byte of its index.
const _: () = assert!(size_of::<Card>() == 1 && size_of::<HandValue>() == 2);

/// Ranks the first of `hands` into `values`, which is as long, and tells how many.
pub(super) fn rank<const N: usize>(hands: &[[Card; N]], values: &mut [HandValue]) -> usize {
    if !(1..=CARDS).contains(&N) || Avx2::detect().is_none() {
        return 0;
    }
    // SAFETY: there is a token, which proves AVX2.
    unsafe { rank_blocks(hands, values) }
}

#[target_feature(enable = "avx2")]
fn rank_blocks<const N: usize>(hands: &[[Card; N]], values: &mut [HandValue]) -> usize {
    // A block is read sixteen bytes at a time, and so a little beyond its end.
    let blocks = hands.len().saturating_sub(16usize.div_ceil(N)) / LANES;
    for (block, values) in values.as_chunks_mut::<LANES>().0[..blocks].iter_mut().enumerate() {
        let hands = &hands[block * LANES..];
        let cards = load::<N>(&hands.as_flattened()[..LANES * N + 16]);
        let mut greatest = cards[0];
        for &card in &cards[..N] {
            greatest = _mm256_max_epu8(greatest, card);
        }
        if _mm256_movemask_epi8(equal(greatest, all(Card::JOKER.index() as u8))) == 0 {
            // SAFETY: both types are 64 bytes of plain integers.
            *values = unsafe { transmute::<[__m256i; 2], [HandValue; LANES]>(value::<N>(cards)) };
        } else {
            values.iter_mut().zip(hands).for_each(|(value, cards)| *value = HandValue::of(cards));
        }
    }
    blocks * LANES
}

/// A table of sixteen bytes in each half of a vector, for [`look_up`].
macro_rules! table {
    (|$index:ident| $entry:expr) => {
        const {
            let (mut bytes, mut $index) = ([0u8; LANES], 0usize);
            while $index < 16 {
                bytes[$index] = ($entry) as u8;
                bytes[$index + 16] = bytes[$index];
                $index += 1;
            }
            // SAFETY: any 32 bytes are a vector.
            unsafe { transmute::<[u8; LANES], __m256i>(bytes) }
        }
    };
}

/// Gives short names to the instructions on two vectors of bytes.
macro_rules! named {
    ($($name:ident = $instruction:ident;)+) => {$(
        #[inline]
        #[target_feature(enable = "avx2")]
        fn $name(a: __m256i, b: __m256i) -> __m256i {
            $instruction(a, b)
        }
    )+};
}

named! {
    and = _mm256_and_si256;
    unless = _mm256_andnot_si256;
    or = _mm256_or_si256;
    add = _mm256_add_epi8;
    sub = _mm256_sub_epi8;
    max = _mm256_max_epu8;
    equal = _mm256_cmpeq_epi8;
    greater = _mm256_cmpgt_epi8;
    look_up = _mm256_shuffle_epi8;
}

#[inline]
#[target_feature(enable = "avx2")]
fn all(byte: u8) -> __m256i {
    _mm256_set1_epi8(byte as i8)
}

/// The first, second and further cards of 32 hands. Hands 8 to 15 change places with hands 16 to
/// 23, which widening the values to 16 bits undoes.
#[inline]
#[target_feature(enable = "avx2")]
fn load<const N: usize>(cards: &[Card]) -> [__m256i; 8] {
    let mut rows = [all(0); 8];
    for (index, row) in rows.iter_mut().enumerate() {
        let first = index / 4 * 16 + index % 4 * 2;
        let [low, high] = [&cards[first * N..][..16], &cards[(first + 8) * N..][..16]];
        // SAFETY: each slice is sixteen initialised bytes, and the load needs no alignment.
        let two_hands = unsafe { _mm256_loadu2_m128i(high.as_ptr().cast(), low.as_ptr().cast()) };
        *row = look_up(two_hands, table!(|byte| byte / 2 + byte % 2 * N));
    }
    // Three perfect shuffles transpose the eight rows of eight pairs.
    for _ in 0..3 {
        let before = rows;
        for index in 0..4 {
            rows[2 * index] = _mm256_unpacklo_epi16(before[index], before[index + 4]);
            rows[2 * index + 1] = _mm256_unpackhi_epi16(before[index], before[index + 4]);
        }
    }
    rows
}

/// Sorts each lane from the greatest, by Batcher's odd-even merges.
#[inline]
#[target_feature(enable = "avx2")]
fn sort(rows: &mut [__m256i; CARDS]) {
    macro_rules! order {
        ($($a:literal $b:literal),+) => {$(
            (rows[$a], rows[$b]) = (max(rows[$a], rows[$b]), _mm256_min_epu8(rows[$a], rows[$b]));
        )+};
    }
    order!(0 1, 2 3, 0 2, 1 3, 1 2);
    order!(4 5, 4 6, 5 6);
    order!(0 4, 1 5, 2 6, 2 4, 3 5, 1 2, 3 4, 5 6);
}

/// The ranks from 2 to 14, with 0 for a card that is missing or is no part of the hand's flush; and
/// which hands have a flush.
#[inline]
#[target_feature(enable = "avx2")]
fn ranks<const N: usize>(cards: [__m256i; 8]) -> ([__m256i; CARDS], __m256i) {
    // If five cards have one suit, each of its two bits is that of the majority.
    let (mut odd, mut upper) = (all(0), all(0));
    for &card in &cards[..N] {
        (odd, upper) = (add(odd, and(card, all(1))), add(upper, and(card, all(2))));
    }
    let suit = or(and(greater(odd, all(2)), all(1)), and(greater(upper, all(4)), all(2)));
    let (mut ranks, mut count) = ([all(0); CARDS], all(0));
    for index in 0..N {
        ranks[index] = equal(and(cards[index], all(3)), suit);
        count = sub(count, ranks[index]);
    }
    let is_flush = greater(count, all(4));
    for index in 0..N {
        let rank = add(and(_mm256_srli_epi16::<2>(cards[index]), all(15)), all(2));
        ranks[index] = unless(unless(ranks[index], is_flush), rank);
    }
    (ranks, is_flush)
}

/// The top rank of the best straight among sorted `ranks`, or 0.
#[inline]
#[target_feature(enable = "avx2")]
fn straight(ranks: &[__m256i; CARDS]) -> __m256i {
    let wheel_bit = table!(|rank| match rank {
        2..=5 => 1 << (rank - 2),
        14 => 16,
        _ => 0,
    });
    let (mut top, mut run, mut wheel) = (all(0), all(0), look_up(wheel_bit, ranks[CARDS - 1]));
    for index in (0..CARDS - 1).rev() {
        let step = sub(ranks[index], ranks[index + 1]);
        run = and(greater(all(2), step), add(run, step));
        if index + 5 <= CARDS {
            top = max(top, and(greater(run, all(3)), ranks[index]));
        }
        wheel = or(wheel, look_up(wheel_bit, ranks[index]));
    }
    max(top, and(equal(wheel, all(31)), all(5)))
}

/// Each rank once, plus 16 for each further card of it, sorted from the greatest.
#[inline]
#[target_feature(enable = "avx2")]
fn groups(ranks: &[__m256i; CARDS]) -> [__m256i; CARDS] {
    let (mut groups, mut further) = (*ranks, all(0));
    for index in (0..CARDS - 1).rev() {
        let repeats = equal(max(ranks[index], all(1)), ranks[index + 1]);
        further = and(repeats, add(further, all(16)));
        groups[index] = or(ranks[index], further);
        groups[index + 1] = unless(repeats, groups[index + 1]);
    }
    sort(&mut groups);
    groups
}

/// The category by twice the further cards of the greatest group, plus 1 for a second group, or
/// for a straight; and from 8 on, the same in one suit.
const SHAPES: [Category; 10] = [
    HighCard,
    Straight,
    Pair,
    TwoPair,
    ThreeOfAKind,
    FullHouse,
    FourOfAKind,
    FourOfAKind,
    Flush,
    StraightFlush,
];

/// What a `rank` adds to the number of a set in which it is the `place`th from the lowest.
const fn term(place: usize, rank: usize) -> u16 {
    if rank < 2 { 0 } else { SETS[place][rank - 2] }
}

/// How many sets of kickers there are for a `shape`.
const fn kicker_sets(shape: usize) -> u16 {
    SETS[SHAPES[shape % 10].shape().1][13]
}

#[inline]
#[target_feature(enable = "avx2")]
fn value<const N: usize>(cards: [__m256i; 8]) -> [__m256i; 2] {
    let (mut ranks, is_flush) = ranks::<N>(cards);
    sort(&mut ranks);
    let (top, [a, b, c, d, e, ..]) = (straight(&ranks), groups(&ranks));
    let is_straight = greater(top, all(0));
    let size = _mm256_min_epu8(and(_mm256_srli_epi16::<3>(a), all(14)), all(6));
    let shape = or(unless(is_straight, size), and(or(is_straight, greater(b, all(15))), all(1)));
    let is = |number: u8| equal(shape, all(number));
    let (high, pair, two_pair, three, quads) = (is(0), is(2), is(3), is(4), greater(shape, all(5)));

    // The ranks that come last in the value, by their place from the lowest.
    let third = or(and(high, c), and(pair, b));
    let second = or(or(and(high, d), and(pair, c)), and(three, b));
    let loose = max(and(c, all(15)), d);
    let kicker = max(and(or(two_pair, quads), loose), and(greater(shape, all(4)), and(b, all(15))));
    let first = or(or(and(high, e), and(pair, d)), or(and(three, c), or(kicker, top)));
    let (ones, twos) = (table!(|rank| term(1, rank)), table!(|rank| term(2, rank)));
    let (mut units, mut thirty_twos) = (add(look_up(ones, first), look_up(twos, second)), all(0));
    macro_rules! add_term {
        ($place:literal, $rank:expr) => {
            units = add(units, look_up(table!(|rank| term($place, rank) % 32), $rank));
            thirty_twos = add(thirty_twos, look_up(table!(|rank| term($place, rank) / 32), $rank));
        };
    }
    add_term!(3, third);
    add_term!(4, and(high, b));
    add_term!(5, and(high, a));

    let pairs = add(look_up(twos, a), look_up(ones, b));
    let leading =
        and(greater(shape, all(1)), _mm256_blendv_epi8(look_up(ones, a), pairs, two_pair));
    let factor_low = look_up(table!(|shape| kicker_sets(shape) % 256), shape);
    let factor_high = look_up(table!(|shape| kicker_sets(shape) / 256), shape);
    let category = look_up(table!(|shape| SHAPES[shape % 10]), or(shape, and(is_flush, all(8))));
    macro_rules! widened {
        ($unpack:ident) => {{
            let base =
                _mm256_mullo_epi16($unpack(category, all(0)), _mm256_set1_epi16(SPAN as i16));
            let lead =
                _mm256_mullo_epi16($unpack(leading, all(0)), $unpack(factor_low, factor_high));
            let rest =
                _mm256_maddubs_epi16($unpack(units, thirty_twos), _mm256_set1_epi16(32 << 8 | 1));
            _mm256_add_epi16(_mm256_add_epi16(base, lead), rest)
        }};
    }
    [widened!(_mm256_unpacklo_epi8), widened!(_mm256_unpackhi_epi8)]
}
