//! Ranking a million poker hands from loose cards, written as any user of the library would.

use std::{array, hint::black_box};

use philos_poker::{Card, HandValue};

/// How many hands [`deal`] gives.
pub const HANDS: usize = 1_000_000;

/// The generator SplitMix64, which is short enough for any other program to deal the same hands.
fn split_mix(state: &mut u64) -> u64 {
    *state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let mixed = (*state ^ *state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}

/// Always the same hands of `N` cards, each from a fresh deck that is shuffled just so far.
pub fn deal<const N: usize>() -> Vec<[Card; N]> {
    let fresh: [Card; 52] = array::from_fn(|index| Card::from_index(index).unwrap_or(Card::JOKER));
    let mut state = 1;
    let hand = |_| {
        let mut deck = fresh;
        array::from_fn(|i| {
            deck.swap(i, i + (split_mix(&mut state) % (52 - i as u64)) as usize);
            deck[i]
        })
    };
    (0..HANDS).map(hand).collect()
}

/// Gives each of `hands` to `value`, `repeat` times over, and returns how many calls that made.
#[inline(never)]
pub fn each<H>(hands: &[H], repeat: u32, value: impl Fn(&H) -> u64) -> u64 {
    let mut sum = 0u64;
    for _ in 0..repeat {
        for hand in black_box(hands) {
            sum = sum.wrapping_add(value(hand));
        }
    }
    black_box(sum);
    hands.len() as u64 * u64::from(repeat)
}

/// Ranks all `hands` by the slice, `repeat` times over, and returns how many were ranked.
#[inline(never)]
pub fn rank<const N: usize>(hands: &[[Card; N]], repeat: u32) -> u64 {
    let (mut values, mut sum) = ([HandValue::default(); 4096], 0u32);
    for _ in 0..repeat {
        for some in black_box(hands).chunks(values.len()) {
            let values = &mut values[..some.len()];
            HandValue::of_each(some, values);
            sum = values.iter().fold(sum, |sum, value| sum.wrapping_add(value.bits().into()));
        }
    }
    black_box(sum);
    hands.len() as u64 * u64::from(repeat)
}

/// Ranks `hands` with one call for each, `repeat` times over, and returns how many were ranked.
pub fn rank_singly<const N: usize>(hands: &[[Card; N]], repeat: u32) -> u64 {
    each(hands, repeat, |cards| HandValue::of(cards).bits().into())
}
