//! A one-sided bear-off database for the last few checkers, which is made for one decision.

use alloc::vec::Vec;
use core::{iter, task::Poll};

use philos_backgammon::{Point, Position, Roll, Side};

use super::outcomes::{Outcomes, probability};
use crate::expectimax::Budget;

/// The most positions that a database has: all those of seven checkers in the home board.
const MAX_POSITIONS: usize = 1716;

/// The probabilities of needing 0 rolls, 1 roll and so on. The last stands for all beyond it too.
type Rolls = [f32; 16];

/// For each position of one side, the rolls that it needs if it plays for the fewest on average.
pub(super) struct Bearoff {
    /// The places of the checkers in the position that is due next, from the lowest. 0 is off.
    next: Vec<u8>,
    positions: usize,
    /// The mean and the distribution for each position, by its [`index`](Self::index).
    entries: Vec<(f32, Rolls)>,
}

fn binomial(n: usize, k: usize) -> usize {
    (0..k.min(n - k)).fold(1, |product, step| product * (n - step) / (step + 1))
}

impl Bearoff {
    /// An empty database for all that can follow from `position`, if that is a small bear-off in
    /// which no gammon is left.
    pub(super) fn covering(position: &Position) -> Option<Self> {
        let (mover, opponent) = (position.mover(), position.opponent());
        let checkers =
            usize::from(Side::CHECKERS - mover.count(Point::OFF).min(opponent.count(Point::OFF)));
        let highest = usize::from(mover.highest().max(opponent.highest()).number());
        let positions = (highest <= 6 && checkers < Side::CHECKERS.into())
            .then(|| binomial(checkers + highest, highest));
        let positions = positions.filter(|&positions| positions <= MAX_POSITIONS)?;
        Some(Self { next: alloc::vec![0; checkers], positions, entries: Vec::new() })
    }

    /// The rank of a `side` in colexicographic order, in which every play leads to a lower one.
    fn index(&self, side: Side) -> usize {
        let (mut index, mut lower) = (0, self.next.len());
        for point in Point::all().take(6).rev() {
            // The positions that have these checkers lower down, and the higher ones as they are.
            let (place, rest) =
                (usize::from(point.number()), lower - usize::from(side.count(point)));
            if rest < lower {
                index += binomial(lower + place, place) - binomial(rest + place, place);
            }
            lower = rest;
        }
        index
    }

    /// Fills the database until it is whole, or the `budget` is spent.
    pub(super) fn fill(&mut self, budget: &mut Budget) -> Poll<()> {
        while self.entries.len() < self.positions {
            if budget.is_spent() {
                return Poll::Pending;
            }
            budget.spend(6);
            self.entries.push(
                self.solve_next().unwrap_or((0.0, core::array::from_fn(|n| f32::from(n == 0)))),
            );
            let raised = self.next.windows(2).take_while(|pair| pair[0] == pair[1]).count();
            self.next[raised] += 1;
            self.next[..raised].fill(0);
        }
        Poll::Ready(())
    }

    /// The entry of the next position, unless that has no checker left.
    fn solve_next(&self) -> Option<(f32, Rolls)> {
        let stacks = self.next.iter().filter_map(|&place| Point::new(place)).zip(iter::repeat(1));
        let position = Position::new(Side::new(stacks)?, Side::new([(Point::new(1)?, 1)])?).ok()?;
        let (mut mean, mut rolls) = (1.0, Rolls::default());
        for roll in Roll::ALL {
            let mut best: Option<&(f32, Rolls)> = None;
            position.for_each_move(roll, |_, after| {
                let entry = &self.entries[self.index(after.opponent())];
                best = best.filter(|best| best.0 <= entry.0).or(Some(entry));
            });
            let ((later, distribution), probability) = (best?, probability(roll));
            mean += probability * later;
            for (needed, share) in distribution.iter().enumerate() {
                rolls[(needed + 1).min(distribution.len() - 1)] += probability * share;
            }
        }
        Some((mean, rolls))
    }

    /// The probabilities for the player on roll, in a `position` that the whole database covers.
    pub(super) fn evaluate(&self, position: &Position) -> Outcomes {
        let [own, other] =
            [position.mover(), position.opponent()].map(|side| &self.entries[self.index(side)].1);
        let (mut wins, mut unfinished) = (0.0, 0.0);
        for (own, other) in own.iter().zip(other).rev() {
            unfinished += other;
            wins += own * unfinished;
        }
        let wins = f32::min(wins, 1.0);
        Outcomes([wins, 0.0, 0.0, 1.0 - wins, 0.0, 0.0])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wins(mover: &str, opponent: &str) -> f32 {
        let position = Position::new(mover.parse().unwrap(), opponent.parse().unwrap()).unwrap();
        let mut database = Bearoff::covering(&position).unwrap();
        while database.fill(&mut Budget::new(10)).is_pending() {}
        database.evaluate(&position).0[0]
    }

    #[test]
    fn short_bear_offs_have_the_chances_that_counting_the_rolls_gives() {
        for (mover, opponent, chance) in [
            ("6x1", "1x1", 27.0 / 36.0),
            ("2x1 5x1", "1x2", 19.0 / 36.0),
            ("1x4", "1x4", 1.0 - 5.0 / 36.0),
            ("1x2", "6x7", 1.0),
        ] {
            assert!((wins(mover, opponent) - chance).abs() < 1e-5, "{mover} against {opponent}");
        }
    }
}
