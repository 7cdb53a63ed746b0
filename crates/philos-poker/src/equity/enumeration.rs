//! Choosing the quicker way to count every deal, and cutting it into slices.

use alloc::vec::Vec;
use core::fmt;

use super::{
    Equities, EquityError, Matchup, Tally, by_board,
    by_hands::{self, Runout},
    matchup::choose,
    symmetry::Symmetry,
};
use crate::hand::scoring::High;

/// Costs are rough guesses, in nanoseconds. They choose only the method and the size of a slice.
const SLICE_COST: f64 = 3e6;
const MAX_COST: f64 = 1e16;

/// The count of every deal of a [`Matchup`], in slices that can run in any order and on any thread.
#[derive(Clone)]
pub struct Enumeration<'a> {
    matchup: &'a Matchup,
    symmetry: Symmetry,
    method: Method,
    units: u64,
    units_per_slice: u64,
}

#[derive(Clone)]
enum Method {
    ByHands(Vec<Runout>),
    ByBoard { parts: u64 },
}

impl<'a> Enumeration<'a> {
    /// Plans the work.
    ///
    /// # Errors
    /// [`EquityError::TooManyDeals`].
    pub fn new(matchup: &'a Matchup) -> Result<Self, EquityError> {
        let (symmetry, runouts) = (Symmetry::of(matchup), by_hands::runouts(matchup));
        let order = by_board::by_width(matchup);
        let sizes = order.iter().map(|&index| matchup.ranges[index].len() as f64);
        let (ranges, alike) = (order.len() as f64, f64::from(symmetry.order()));

        let value_cost = if matchup.high == High::Omaha { 25.0 } else { 12.0 };
        let hands_cost =
            40.0 + (200.0 + runouts.len() as f64 * (30.0 + value_cost * ranges)) / alike;
        let hands = sizes.clone().product::<f64>();

        let boards = choose(matchup.deck.count_ones() as usize, matchup.to_come) as f64;
        let meetings = sizes.clone().take(order.len() - 1).product::<f64>() * 4.0 * ranges * ranges;
        let board_cost = 15.0 + (500.0 + 12.0 * sizes.sum::<f64>() + meetings) / alike;

        let (method, units, cost) = if matchup.hand_size == 2
            && boards * board_cost < hands * hands_cost
        {
            let parts =
                (meetings / SLICE_COST).clamp(1.0, matchup.ranges[order[0]].len() as f64) as u64;
            (Method::ByBoard { parts }, boards * parts as f64, board_cost / parts as f64)
        } else {
            (Method::ByHands(runouts), hands, hands_cost)
        };
        if units * cost > MAX_COST {
            return Err(EquityError::TooManyDeals);
        }
        let units_per_slice = ((SLICE_COST / cost) as u64).max(1);
        Ok(Self { matchup, symmetry, method, units: units as u64, units_per_slice })
    }

    /// How many slices there are. They take a few milliseconds each on average.
    pub fn slices(&self) -> u64 {
        self.units.div_ceil(self.units_per_slice)
    }

    /// Counts the deals of one `slice`, from 0. Past the last, there are none.
    pub fn run(&self, slice: u64) -> Tally {
        let Self { matchup, symmetry, .. } = *self;
        let [start, end] = [slice, slice.saturating_add(1)]
            .map(|slice| slice.saturating_mul(self.units_per_slice).min(self.units));
        let mut tally = Tally::new(matchup.ranges.len(), false);
        match self.method {
            _ if start == end => {}
            Method::ByHands(ref runouts) => {
                by_hands::count(matchup, symmetry, runouts, start..end, &mut tally);
            }
            Method::ByBoard { parts } => {
                by_board::count(matchup, symmetry, parts, start..end, &mut tally)
            }
        }
        tally
    }
}

impl Matchup {
    /// The exact equities, by an [`Enumeration`] that runs to its end on this thread.
    ///
    /// # Errors
    /// If no deal is possible, or there are too many.
    pub fn exact(&self) -> Result<Equities, EquityError> {
        let work = Enumeration::new(self)?;
        (0..work.slices()).map(|slice| work.run(slice)).sum::<Tally>().equities()
    }
}

impl fmt::Debug for Enumeration<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Enumeration").field("slices", &self.slices()).finish_non_exhaustive()
    }
}
