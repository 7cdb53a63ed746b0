use core::{iter::Sum, ops::AddAssign};

use philos_core::List;

use super::EquityError;

/// The most hands or ranges of a matchup.
pub const MAX_RANGES: usize = 6;

/// How one hand or range fares. All are fractions of 1.
#[derive(Clone, Copy, PartialEq, Debug)]
#[non_exhaustive]
pub struct Equity {
    /// The range's mean share of the pot.
    pub equity: f64,
    /// How often it wins alone.
    pub win: f64,
    /// How often it shares the pot.
    pub tie: f64,
    /// The standard error of a sampled `equity`, which is within twice that of the truth 95 times
    /// in 100. It is 0 for an exact one.
    pub standard_error: f64,
}

/// The equity of each hand or range, in their order.
pub type Equities = List<Equity, MAX_RANGES>;

/// The deals that have been counted, by who won them. Tallies of one matchup add up, with `+=` and
/// `sum`, if all are sampled or all are exact.
#[derive(Clone, PartialEq, Debug)]
pub struct Tally {
    ranges: usize,
    is_sampled: bool,
    /// By the set of winners, with a bit for each range.
    pub(super) weights: [f64; 1 << MAX_RANGES],
}

impl Tally {
    pub(super) const fn new(ranges: usize, is_sampled: bool) -> Self {
        Self { ranges, is_sampled, weights: [0.0; _] }
    }

    /// How many deals it has counted. An exact tally counts each with its weight.
    pub fn deals(&self) -> f64 {
        self.weights.iter().sum()
    }

    /// The equities over these deals. Those of an enumeration mean nothing until all of its slices
    /// are added.
    ///
    /// # Errors
    /// [`EquityError::NoDeal`].
    pub fn equities(&self) -> Result<Equities, EquityError> {
        let deals = Some(self.deals()).filter(|&deals| deals > 0.0).ok_or(EquityError::NoDeal)?;
        let of = |range: usize| {
            let mean = |value: fn(f64) -> f64| {
                let won = self.weights.iter().zip(0u32..).filter(|(_, set)| set >> range & 1 != 0);
                won.map(|(weight, set)| weight * value(set.count_ones().into())).sum::<f64>()
                    / deals
            };
            let equity = mean(|winners| 1.0 / winners);
            let variance = (mean(|winners| 1.0 / (winners * winners)) - equity * equity).max(0.0);
            // Deals that all came out alike do not show that there is no other outcome.
            let error = libm::sqrt((variance + 1.0 / deals).min(0.25) / deals);
            Equity {
                equity,
                win: mean(|winners| f64::from(winners == 1.0)),
                tie: mean(|winners| f64::from(winners > 1.0)),
                standard_error: if self.is_sampled { error } else { 0.0 },
            }
        };
        Ok((0..self.ranges).map(of).collect())
    }
}

/// No deals.
impl Default for Tally {
    fn default() -> Self {
        Self::new(0, false)
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.ranges = self.ranges.max(other.ranges);
        self.is_sampled = self.is_sampled || other.is_sampled;
        self.weights.iter_mut().zip(other.weights).for_each(|(own, more)| *own += more);
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        let mut sum = Self::default();
        tallies.for_each(|tally| sum += tally);
        sum
    }
}

/// The set of those whose value is the greatest.
#[inline]
pub(super) fn winners(values: impl Iterator<Item = u16>) -> usize {
    let (mut best, mut set) = (0, 0);
    for (index, value) in values.enumerate() {
        set = if value > best { 0 } else { set } | usize::from(value >= best) << index;
        best = best.max(value);
    }
    set % (1 << MAX_RANGES)
}
