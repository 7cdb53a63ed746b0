//! Each hand's or range's share of the pot in hold'em, short deck and Omaha: exact, or sampled.
//!
//! ```
//! use philos_poker::{Variant, equity::Matchup};
//!
//! let ranges = ["AhKh".parse()?, "QQ+,AKs:0.5".parse()?];
//! let matchup = Matchup::builder(Variant::Holdem).board("2h 7h Qc".parse()?).build(&ranges)?;
//! let equities = matchup.exact()?;
//! assert_eq!(format!("{:.3} {:.3}", equities[0].equity, equities[1].equity), "0.410 0.590");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Every deal in which no card is used twice counts, with the product of its hands' weights.
//!
//! # Long work
//! Nothing here starts a thread or reads a clock. An [`Enumeration`] cuts the exact work into slices
//! of a few milliseconds, which may run in any order and on any thread. A [`Sampling`] does the same
//! for an estimate. Each slice gives a [`Tally`], and so does [`Matchup::sample`]; tallies add up.
//!
//! ```
//! use philos_core::Rng;
//! use philos_poker::{Variant, equity::{Enumeration, Matchup, Tally}};
//!
//! let matchup = Matchup::builder(Variant::Holdem).build(&["JJ".parse()?, "AKo".parse()?])?;
//! let work = Enumeration::new(&matchup)?;
//! let exact = (0..work.slices()).map(|slice| work.run(slice)).sum::<Tally>().equities()?[0];
//!
//! let sampled = matchup.sample(10_000, &mut Rng::new(7)).equities()?[0];
//! assert!((sampled.equity - exact.equity).abs() < 4.0 * sampled.standard_error);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod by_board;
mod by_hands;
mod enumeration;
mod error;
mod matchup;
mod notation;
mod range;
mod sample;
mod sampling;
mod symmetry;
mod tally;
mod typed;

pub use self::{
    enumeration::Enumeration,
    error::{EquityError, RangeError, RangeFault},
    matchup::{Matchup, MatchupBuilder},
    range::Range,
    sampling::Sampling,
    tally::{Equities, Equity, MAX_RANGES, Tally},
    typed::MatchupError,
};
