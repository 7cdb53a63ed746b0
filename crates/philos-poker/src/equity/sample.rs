//! Dealing at random.

use alloc::vec::Vec;

use philos_core::{List, Rng};

use super::{
    MAX_RANGES, Matchup, Tally,
    matchup::{Combo, choose},
    tally::winners,
};
use crate::hand::{
    community::{Board, Ranks},
    lanes,
};

/// Sampling stops after so many tries in a row in which two hands shared a card.
const MAX_COLLISIONS: u32 = 1_000_000;

impl Matchup {
    /// Counts so many random `deals`. The standard error falls with the square root of their number:
    /// a million give at most 0.0005.
    ///
    /// It counts fewer if the ranges' hands share a card in a million tries in a row.
    pub fn sample(&self, deals: u64, rng: &mut Rng) -> Tally {
        let mut deck: List<u64, 52> = lanes::bits(self.deck).map(|bit| 1 << bit).collect();
        // A range of all hands alike is dealt from what the others leave, and needs no sums.
        let sums_of = |range: &Vec<Combo>| {
            let is_any = range.len() as u64 == choose(deck.len(), self.hand_size)
                && range.iter().all(|combo| combo.weight == range[0].weight);
            let weights = range.iter().filter(|_| !is_any).map(|combo| u64::from(combo.weight));
            let running = |sum: &mut u64, weight| {
                *sum += weight;
                Some(*sum)
            };
            weights.scan(0, running).collect()
        };
        let sums: Vec<Vec<u64>> = self.ranges.iter().map(sums_of).collect();

        let mut tally = Tally::new(self.ranges.len(), true);
        for _ in 0..deals {
            let Some(hands) = (0..MAX_COLLISIONS).find_map(|_| self.pick(&sums, rng)) else {
                break;
            };
            let (used, mut left) = (hands.iter().fold(0, |used, hand| used | hand), deck.len());
            let mut draw = |count: usize| {
                let mut cards = 0u64;
                for _ in 0..count {
                    cards |= loop {
                        left -= 1;
                        deck.swap(rng.below(left as u64 + 1) as usize, left);
                        if deck[left] & used == 0 {
                            break deck[left];
                        }
                    };
                }
                cards
            };
            let board = Board::new(self.board | draw(self.to_come));
            let values = hands.iter().map(|&hand| {
                let hand = if hand == 0 { draw(self.hand_size) } else { hand };
                self.high.on_board(hand, Ranks::of(hand), &board)
            });
            tally.weights[winners(values)] += 1.0;
        }
        tally
    }

    /// A hand for each range by its running `sums` of weights, or 0 where it has none; `None` if two
    /// share a card. Trying only the second again would favour the first.
    fn pick(&self, sums: &[Vec<u64>], rng: &mut Rng) -> Option<List<u64, MAX_RANGES>> {
        let mut used = 0;
        let hands = self.ranges.iter().zip(sums).map(|(range, sums)| {
            let Some(&total) = sums.last() else { return Some(0) };
            let point = if sums.len() == 1 { 0 } else { rng.below(total) };
            let cards = range[sums.partition_point(|&sum| sum <= point)].cards;
            (used & cards == 0).then(|| used |= cards).map(|()| cards)
        });
        hands.collect()
    }
}
