//! Finding the best of some moves from their results on the same deals.

use alloc::vec::Vec;

/// The standard deviation of the results that the priors were trained on.
const TRAINED_SPREAD: f32 = 0.35;
/// By how much a prior is usually wrong.
const PRIOR_ERROR: f32 = 0.025;
/// This many deals come before any move is dropped.
const FIRST_CUT: usize = 16;

/// A move that is still in the race.
pub(crate) struct Runner<T> {
    pub(crate) mv: T,
    prior: f32,
    results: Vec<f32>,
}

impl<T> Runner<T> {
    /// The move `mv`, whose value the policy puts at `prior`, give or take a constant.
    pub(crate) const fn new(mv: T, prior: f32) -> Self {
        Self { mv, prior, results: Vec::new() }
    }

    pub(crate) fn mean(&self) -> f32 {
        moments(self.results.iter().copied()).0
    }

    /// The mean and the standard deviation of its lead over `other`, given the priors and the
    /// results, which have this `spread`.
    fn lead(&self, other: &Self, spread: f32) -> (f32, f32) {
        let deals = self.results.len() as f32;
        let (mean, squares) = moments(self.results.iter().zip(&other.results).map(|(a, b)| a - b));
        // One more deal is supposed, on which the two differ.
        let variance = (squares + spread * spread) / deals;
        let scale = spread / TRAINED_SPREAD;
        let prior_deals = variance / (PRIOR_ERROR * scale * PRIOR_ERROR * scale);
        let sum = deals * mean + prior_deals * scale * (self.prior - other.prior);
        (sum / (deals + prior_deals), libm::sqrtf(variance / (deals + prior_deals)))
    }
}

/// When a move is dropped: once so many standard `deviations` of luck would not put it ahead of
/// the leader by more than the `tolerance`.
#[derive(Clone, Copy)]
pub(crate) struct Cut {
    pub(crate) deviations: f32,
    pub(crate) tolerance: f32,
}

pub(crate) struct Race<T> {
    /// The leader is first.
    runners: Vec<Runner<T>>,
    /// When moves are dropped. With `None`, all run to the end.
    cut: Option<Cut>,
    next_cut: usize,
    /// Who is next on the present deal.
    turn: usize,
}

impl<T: Copy> Race<T> {
    pub(crate) fn new(mut runners: Vec<Runner<T>>, cut: Option<Cut>) -> Self {
        runners.sort_by(|one, other| other.prior.total_cmp(&one.prior));
        Self { runners, cut, next_cut: FIRST_CUT, turn: 0 }
    }

    /// The move that is to be tried next.
    pub(crate) fn due(&self) -> T {
        self.runners[self.turn].mv
    }

    /// Notes the `result` of the move that was due, and tells whether all have now had the deal.
    pub(crate) fn record(&mut self, result: f32) -> bool {
        self.runners[self.turn].results.push(result);
        self.turn = (self.turn + 1) % self.runners.len();
        if self.turn == 0 && self.runners[0].results.len() == self.next_cut {
            self.next_cut += 8 + self.next_cut / 4;
            self.judge();
        }
        self.turn == 0
    }

    pub(crate) fn is_won(&self) -> bool {
        self.cut.is_some() && self.runners.len() == 1
    }

    /// The moves that are left, the best first.
    pub(crate) fn finish(&mut self) -> &[Runner<T>] {
        if self.cut.is_none() {
            self.runners.sort_by(|one, other| other.mean().total_cmp(&one.mean()));
        }
        self.judge();
        &self.runners
    }

    /// Puts the leader first, and drops those who will not catch up.
    fn judge(&mut self) {
        let Some(cut) = self.cut else { return };
        let squares = |runner: &Runner<T>| moments(runner.results.iter().copied()).1;
        let most = self.runners.iter().map(squares).fold(0.0, f32::max);
        let spread = libm::sqrtf((most + 0.05) / self.runners[0].results.len() as f32);
        for index in 1..self.runners.len() {
            if self.runners[index].lead(&self.runners[0], spread).0 > 0.0 {
                self.runners.swap(0, index);
            }
        }
        for index in (1..self.runners.len()).rev() {
            let (lead, error) = self.runners[index].lead(&self.runners[0], spread);
            if lead + cut.deviations * error < cut.tolerance * spread / TRAINED_SPREAD {
                self.runners.remove(index);
            }
        }
    }
}

/// The mean of `values`, and the sum of their squared distances from it.
fn moments(values: impl ExactSizeIterator<Item = f32>) -> (f32, f32) {
    let count = values.len().max(1) as f64;
    let (sum, squares) =
        values.map(f64::from).fold((0.0, 0.0), |(sum, squares), x| (sum + x, squares + x * x));
    ((sum / count) as f32, (squares - sum * sum / count).max(0.0) as f32)
}
