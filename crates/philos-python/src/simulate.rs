//! One task of `philos.simulate`.

use philos::{AnySession, Totals, table::Dealer};
use pyo3::{prelude::*, types::PyTuple};

use crate::{
    arguments::{self, GivenSeed, Options, Seats, Whole},
    error::Result,
    slices,
    values::{Object, make},
};

/// Play so many games from the one numbered `first`, and return their `Totals`.
#[pyfunction]
#[allow(clippy::too_many_arguments, reason = "only the package's own `simulate` calls it")]
pub(crate) fn simulate<'py>(
    py: Python<'py>,
    game: &str,
    rules: Options,
    position: Option<&str>,
    seats: Seats,
    seed: GivenSeed,
    most_events: Whole,
    first: u64,
    games: u64,
) -> Result<Object<'py>> {
    // With a manual dealer nothing is dealt yet, so each game gets cards of its own.
    let mut session = AnySession::from(arguments::table(game, &rules, position, Dealer::Manual)?);
    session.set_seats(&seats.0)?;
    let most_events = most_events.within("most_events", 0..=u64::MAX)?;
    // This refuses a seat without a bot even if no game is to be played.
    session.play_out(seed.0, 0)?;

    let mut totals = Totals::new(session.players());
    slices::for_each(py, first..first.saturating_add(games), |number| {
        Ok(totals.play(&session, seed.0.child(number), most_events)?)
    })?;
    let Totals { games, events, wins, shared, unfinished, scores, .. } = totals;
    let (wins, scores) = (PyTuple::new(py, wins)?, PyTuple::new(py, scores)?);
    make(py, "Totals", (games, events, wins, shared, unfinished, scores))
}
