//! The value of any hand, with wild cards, a short deck or skip straights, worked out without tables.

use philos_core::cards::Rank;

use super::{
    Category, HandValue,
    lanes::{ALL_RANKS, ranks_in},
    value::highest,
};

const ACE: u16 = 1 << Rank::Ace.index();

/// What departs from the plain ranking. A hand is given as its suits, and its number of jokers.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(super) struct Wilds {
    pub(super) lowest: Rank,
    pub(super) wild: Option<Rank>,
    pub(super) skip_straights: bool,
}

/// A hand, sorted for ranking.
struct Sorted {
    /// The ranks in each suit, without the wild cards.
    suits: [u16; 4],
    wilds: u32,
}

impl Wilds {
    pub(super) const STANDARD: Self = Self { lowest: Rank::Two, wild: None, skip_straights: false };

    /// The value without straights and flushes, as of the cards that show in stud.
    pub(super) fn showing(self, hand: (u64, u8)) -> HandValue {
        self.sort(hand).groups()
    }

    /// The value of any hand, without the tables.
    pub(super) fn work_out(self, hand: (u64, u8)) -> HandValue {
        let sorted @ Sorted { suits, wilds } = self.sort(hand);
        let made = |category, top: Option<u16>| top.map(|top| HandValue::new(category, top, 0));
        let in_one_suit = |ranks: u16| {
            made(Category::StraightFlush, self.straight(ranks, wilds)).unwrap_or_else(|| {
                let add_best = |ranks: u16, _| ranks | highest(!ranks & ALL_RANKS);
                HandValue::new(Category::Flush, (0..wilds.min(5)).fold(ranks, add_best), 0)
            })
        };
        let flushes = suits.into_iter().filter(|ranks| ranks.count_ones() + wilds >= 5);
        let ranks = suits.into_iter().fold(0, |all, ranks| all | ranks);
        let straight = made(Category::Straight, self.straight(ranks, wilds))
            .or_else(|| made(Category::SkipStraight, self.skip_straight(ranks, wilds)));
        flushes.map(in_one_suit).chain(straight).fold(sorted.groups(), HandValue::max)
    }

    fn sort(self, hand: (u64, u8)) -> Sorted {
        let wild = self.wild.map_or(0, |rank| 1 << rank.index());
        let suits = [0, 1, 2, 3].map(|suit| ranks_in(hand.0, suit));
        let of_rank = suits.iter().filter(|&ranks| ranks & wild != 0).count() as u32;
        Sorted { suits: suits.map(|ranks| ranks & !wild), wilds: of_rank + u32::from(hand.1) }
    }

    /// The top of the best straight that so many `wilds` can complete.
    fn straight(self, ranks: u16, wilds: u32) -> Option<u16> {
        let lowest = self.lowest.index();
        let with_low_ace = (ranks & ACE != 0) as u32 + (ranks >> lowest & 0xf).count_ones();
        self.run(0b1_1111, ranks, wilds)
            .or_else(|| (with_low_ace + wilds >= 5).then_some(8 << lowest))
    }

    fn skip_straight(self, ranks: u16, wilds: u32) -> Option<u16> {
        self.skip_straights.then(|| self.run(0b1_0101_0101, ranks, wilds)).flatten()
    }

    /// The top of `pattern`, shifted as high within the deck as it lacks at most `wilds` ranks.
    fn run(self, pattern: u16, ranks: u16, wilds: u32) -> Option<u16> {
        let shifts = self.lowest.index() as u32..=pattern.leading_zeros() - ACE.leading_zeros();
        let mut runs = shifts.rev().map(|shift| pattern << shift);
        runs.find(|run| (run & !ranks).count_ones() <= wilds).map(highest)
    }
}

impl Sorted {
    /// The best that cards of equal rank make.
    fn groups(&self) -> HandValue {
        // The ranks that are held at least so many times.
        let mut held = [ALL_RANKS, 0, 0, 0, 0];
        for ranks in self.suits {
            for times in (1..5).rev() {
                held[times] |= held[times - 1] & ranks;
            }
        }
        let wilds = self.wilds as usize;
        if let Some(&ranks) = held.get(5usize.saturating_sub(wilds)).filter(|&&ranks| ranks != 0) {
            return HandValue::new(Category::FiveOfAKind, ranks, 0);
        }
        // Short of five of a kind, the wild cards do most in the best group.
        let most = held.iter().rposition(|&ranks| ranks != 0).unwrap_or(0);
        let best = highest(held[most]);
        held[most..=most + wilds].iter_mut().for_each(|ranks| *ranks |= best);
        let [_, groups @ ..] = held;
        HandValue::of_groups(groups)
    }
}
