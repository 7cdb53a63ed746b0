//! Counting board by board, with each hand of two cards ranked once on each. This suits wide ranges.
//!
//! The widest range is not gone through. Its weights are summed by value, in all and for each card.
//! The weight that loses to a value and avoids some cards is then the sum below that value, less the
//! sums of those cards, plus the hands that were taken off twice since they hold two of them.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use philos_core::List;

use super::{
    MAX_RANGES, Tally,
    matchup::{Matchup, choose},
    notation::WHOLE,
    symmetry::Symmetry,
};
use crate::hand::{
    community::Board,
    lanes::{self, ranks_in},
};

/// Weights for each card by its bit, and at [`ALL`] for all hands.
type Sums = [u32; 64];
/// No card has this bit.
const ALL: usize = 15;

/// A hand that the board leaves possible.
#[derive(Clone, Copy)]
struct Ranked {
    cards: u64,
    value: u16,
    weight: f64,
}

/// The numbers of the ranges, from the narrowest.
pub(super) fn by_width(matchup: &Matchup) -> List<usize, MAX_RANGES> {
    let mut order: List<usize, MAX_RANGES> = (0..matchup.ranges.len()).collect();
    order.sort_unstable_by_key(|&index| (matchup.ranges[index].len(), index));
    order
}

/// Counts the units of work that have these `numbers`. Each board is so many `parts`, among which
/// the hands of the narrowest range are divided.
pub(super) fn count(
    matchup: &Matchup,
    symmetry: Symmetry,
    parts: u64,
    numbers: Range<u64>,
    tally: &mut Tally,
) {
    let deck: List<u64, 52> = lanes::bits(matchup.deck).map(|bit| 1 << bit).collect();
    let mut places = combination(numbers.start / parts, matchup.to_come);
    let mut counter = Counter::new(matchup);
    for number in numbers {
        let runout = places.iter().fold(0, |cards, &place| cards | deck[place]);
        let orbit = symmetry.orbit(|suit| ranks_in(runout, suit));
        let part = number % parts;
        if orbit > 0 {
            counter.rank_hands(matchup, matchup.board | runout);
            let first = counter.others[0].iter().skip(part as usize).step_by(parts as usize);
            let weight = f64::from(orbit) / f64::from(WHOLE);
            counter.deal(first, 0, Deal { used: 0, best: 0, winners: 0, weight }, tally);
        }
        if part + 1 == parts {
            advance(&mut places);
        }
    }
}

/// The combination of `count` places that has this `number` in colexicographic order.
fn combination(mut number: u64, count: usize) -> List<usize, 5> {
    let mut places: List<usize, 5> = (0..count).collect();
    for (index, place) in places.iter_mut().enumerate().rev() {
        while choose(*place + 1, index + 1) <= number {
            *place += 1;
        }
        number -= choose(*place, index + 1);
    }
    places
}

fn advance(places: &mut [usize]) {
    for index in 0..places.len() {
        places[index] += 1;
        if places.get(index + 1) != Some(&places[index]) {
            return;
        }
        places[index] = index;
    }
}

/// The hands that some of the ranges have been given.
#[derive(Clone, Copy)]
struct Deal {
    used: u64,
    best: u16,
    winners: usize,
    weight: f64,
}

/// The ranges on one board.
struct Counter {
    order: List<usize, MAX_RANGES>,
    /// The hands of all ranges but the widest.
    others: Vec<Vec<Ranked>>,
    /// The values that occur, and for each value one more than its row, or 0.
    values: Vec<u16>,
    rows: Vec<u16>,
    /// By row: the widest range's weights of that value, and of all lower ones.
    equal: Vec<Sums>,
    below: Vec<Sums>,
    total: Sums,
    /// The value and the weight of that range's hand of two cards, by the lower bit and the higher.
    pairs: Vec<[(u16, u32); 64]>,
}

impl Counter {
    fn new(matchup: &Matchup) -> Self {
        Self {
            order: by_width(matchup),
            others: vec![Vec::new(); matchup.ranges.len() - 1],
            values: Vec::new(),
            rows: vec![0; 1 << 16],
            equal: Vec::new(),
            below: Vec::new(),
            total: [0; 64],
            pairs: vec![[(0, 0); 64]; 64],
        }
    }

    fn rank_hands(&mut self, matchup: &Matchup, cards: u64) {
        self.values.drain(..).for_each(|value| self.rows[usize::from(value)] = 0);
        self.equal.clear();
        let board = Board::new(cards);
        for (place, &range) in self.order.iter().enumerate() {
            let mut other = self.others.get_mut(place);
            other.iter_mut().for_each(|hands| hands.clear());
            for combo in matchup.ranges[range].iter().filter(|combo| combo.cards & cards == 0) {
                let value = matchup.high.on_board(combo.cards, combo.ranks, &board);
                let row = &mut self.rows[usize::from(value)];
                if *row == 0 {
                    self.values.push(value);
                    self.equal.push([0; 64]);
                    *row = self.values.len() as u16;
                }
                if let Some(hands) = &mut other {
                    let weight = f64::from(combo.weight) / f64::from(WHOLE);
                    hands.push(Ranked { cards: combo.cards, value, weight });
                } else {
                    let [low, high] = [combo.cards.trailing_zeros(), combo.cards.ilog2()]
                        .map(|bit| bit as usize % 64);
                    let sums = &mut self.equal[usize::from(*row - 1)];
                    [low, high, ALL].into_iter().for_each(|index| sums[index] += combo.weight);
                    self.pairs[low][high] = (value, combo.weight);
                }
            }
        }
        self.values.sort_unstable();
        self.below.resize(self.below.len().max(self.values.len()), [0; 64]);
        let mut total = [0; 64];
        for &value in &self.values {
            let row = usize::from(self.rows[usize::from(value)] - 1);
            self.below[row] = total;
            total.iter_mut().zip(&self.equal[row]).for_each(|(sum, more)| *sum += more);
        }
        self.total = total;
    }

    /// Gives each of `hands` to the range in that `place` of the order, and goes on with the next.
    fn deal<'a>(
        &self,
        hands: impl Iterator<Item = &'a Ranked>,
        place: usize,
        before: Deal,
        tally: &mut Tally,
    ) {
        for hand in hands.filter(|hand| hand.cards & before.used == 0) {
            let others = if hand.value > before.best { 0 } else { before.winners };
            let deal = Deal {
                used: before.used | hand.cards,
                best: before.best.max(hand.value),
                winners: others | usize::from(hand.value >= before.best) << self.order[place],
                weight: before.weight * hand.weight,
            };
            match self.others.get(place + 1) {
                Some(next) => self.deal(next.iter(), place + 1, deal, tally),
                None => self.meet_widest(deal, 1 << self.order[place + 1], tally),
            }
        }
    }

    /// Counts a `deal` against every hand of the widest range, whose bit is `widest`.
    #[inline]
    fn meet_widest(&self, deal: Deal, widest: usize, tally: &mut Tally) {
        let row = usize::from(self.rows[usize::from(deal.best)] - 1);
        let sums = [&self.below[row], &self.equal[row], &self.total];
        let [mut below, mut equal, mut total] = sums.map(|sums| i64::from(sums[ALL]));
        let mut cards = lanes::bits(deal.used);
        while let Some(low) = cards.next() {
            below -= i64::from(sums[0][low % 64]);
            equal -= i64::from(sums[1][low % 64]);
            total -= i64::from(sums[2][low % 64]);
            for (value, weight) in cards.clone().map(|high| self.pairs[low][high % 64]) {
                below += i64::from(weight) * i64::from(value < deal.best);
                equal += i64::from(weight) * i64::from(value == deal.best);
                total += i64::from(weight);
            }
        }
        tally.weights[deal.winners] += deal.weight * below as f64;
        tally.weights[deal.winners | widest] += deal.weight * equal as f64;
        tally.weights[widest] += deal.weight * (total - below - equal) as f64;
    }
}
