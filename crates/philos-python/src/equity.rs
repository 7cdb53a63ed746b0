//! Poker equity.

use philos::poker::equity::{Enumeration, Matchup, Sampling};
use pyo3::prelude::*;

use crate::{
    arguments::{GivenSeed, Whole, parse_optional},
    error::Result,
    slices,
    values::{Object, make},
};

/// Return each poker hand's or range's share of the pot, as one `Equity` for each.
///
/// `ranges` are two to six texts such as `"AhKh"`, `"QQ+,AKs"` or `"random"`. `board` and
/// `dead` are cards such as `"2c4c5h"`. The `variant` is `"holdem"`, `"short-deck"` or
/// `"omaha"`; by default, hands of four cards mean Omaha.
///
/// Every deal is counted, unless `samples` asks for an estimate from so many random
/// deals, which the `seed` fixes.
#[pyfunction]
#[pyo3(
    signature = (ranges, *, board = "", dead = "", variant = None, samples = None, seed = GivenSeed(0.into())),
    text_signature = "(ranges, *, board='', dead='', variant=None, samples=None, seed=0)"
)]
pub(crate) fn equity<'py>(
    py: Python<'py>,
    ranges: Vec<String>,
    board: &str,
    dead: &str,
    variant: Option<&str>,
    samples: Option<Whole>,
    seed: GivenSeed,
) -> Result<Vec<Object<'py>>> {
    let matchup = Matchup::parse(&ranges, board, dead, parse_optional("variant", variant)?)?;
    let (count, run): (_, Box<dyn Fn(u64) -> _ + Sync>) = match samples {
        Some(samples) => {
            let work = Sampling::new(&matchup, samples.within("samples", 1..=1 << 53)?, seed.0);
            (work.slices(), Box::new(move |slice| work.run(slice)))
        }
        None => {
            let work = py.detach(|| Enumeration::new(&matchup))?;
            (work.slices(), Box::new(move |slice| work.run(slice)))
        }
    };
    let run = &*run;
    let mut tally = py.detach(|| run(0));
    if samples.is_some() {
        // Ranges that need the same cards give no deal, however many are tried.
        tally.equities()?;
    }
    slices::for_each(py, 1..count, |slice| {
        tally += run(slice);
        Ok(())
    })?;
    (tally.equities()?.iter())
        .map(|one| make(py, "Equity", (one.equity, one.win, one.tie, one.standard_error)))
        .collect()
}
