//! Suits that can change places without changing the matchup. Of the deals that differ only so, one
//! is counted for all.

use super::matchup::{Combo, Matchup};
use crate::hand::lanes::ranks_in;

#[derive(Clone, Copy)]
pub(super) struct Symmetry {
    /// For each suit, the first that it can change places with.
    classes: [u32; 4],
}

impl Symmetry {
    pub(super) fn of(matchup: &Matchup) -> Self {
        let are_alike = |a: u32, b: u32| {
            let swapped = |cards: u64| {
                let differing = u64::from(ranks_in(cards, a) ^ ranks_in(cards, b));
                cards ^ differing << (16 * a) ^ differing << (16 * b)
            };
            let has_twin = |range: &[Combo], combo: &Combo| {
                let twin = range.binary_search_by_key(&swapped(combo.cards), |other| other.cards);
                twin.is_ok_and(|index| range[index].weight == combo.weight)
            };
            [matchup.board, matchup.deck].into_iter().all(|cards| swapped(cards) == cards)
                && matchup.ranges.iter().all(|range| range.iter().all(|one| has_twin(range, one)))
        };
        let first_alike = |suit| (0..suit).find(|&other| are_alike(other, suit)).unwrap_or(suit);
        Self { classes: [0, 1, 2, 3].map(first_alike) }
    }

    /// The most deals that one stands for.
    pub(super) fn order(self) -> u32 {
        self.orbit(|suit| 3 - suit)
    }

    /// How many deals this one stands for, or 0 if another stands for it. `signature` tells all that
    /// the deal has of a suit.
    #[inline]
    pub(super) fn orbit<S: Ord>(self, signature: impl Fn(u32) -> S) -> u32 {
        let (signatures, mut arrangements, mut repeats) = ([0, 1, 2, 3].map(signature), 1, 1);
        for suit in 1..4 {
            let (mut alike, mut equal) = (1, 1);
            for earlier in (0..suit).filter(|&other| self.classes[other] == self.classes[suit]) {
                if signatures[earlier] < signatures[suit] {
                    return 0;
                }
                alike += 1;
                equal += u32::from(signatures[earlier] == signatures[suit]);
            }
            (arrangements, repeats) = (arrangements * alike, repeats * equal);
        }
        arrangements / repeats
    }
}
