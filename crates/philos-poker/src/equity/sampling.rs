//! An estimate from random deals, in slices.

use philos_core::{Rng, Seed};

use super::{Equities, EquityError, Matchup, Tally};

const DEALS_PER_SLICE: u64 = 50_000;

/// A number of random deals of a matchup, cut into slices that may run in any order and on any
/// thread.
///
/// ```
/// use philos_poker::equity::{Matchup, Sampling};
///
/// let matchup = Matchup::parse(&["AA", "KK"], "", "", None)?;
/// let aces = Sampling::new(&matchup, 10_000, 7).equities()?[0];
/// assert!((aces.equity - 0.8195).abs() < 4.0 * aces.standard_error);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Sampling<'a> {
    matchup: &'a Matchup,
    deals: u64,
    seed: Seed,
}

impl<'a> Sampling<'a> {
    /// The work of so many `deals`, which the `seed` fixes.
    pub fn new(matchup: &'a Matchup, deals: u64, seed: impl Into<Seed>) -> Self {
        Self { matchup, deals, seed: seed.into() }
    }

    /// How many slices there are.
    pub const fn slices(&self) -> u64 {
        self.deals.div_ceil(DEALS_PER_SLICE)
    }

    /// The tally of one `slice`, from 0. Past the last it is empty.
    pub fn run(&self, slice: u64) -> Tally {
        let left = self.deals.saturating_sub(slice.saturating_mul(DEALS_PER_SLICE));
        self.matchup.sample(left.min(DEALS_PER_SLICE), &mut Rng::new(self.seed.child(slice)))
    }

    /// Runs every slice, on this thread.
    ///
    /// # Errors
    /// If the first slice finds no deal, as the ranges need the same cards.
    pub fn equities(&self) -> Result<Equities, EquityError> {
        let mut tally = self.run(0);
        tally.equities()?;
        (1..self.slices()).for_each(|slice| tally += self.run(slice));
        tally.equities()
    }
}
