//! The games, their presets and their options.

use philos::Listing;
use pyo3::prelude::*;

use crate::{
    arguments::Options,
    error::Result,
    values::{Object, make, plain},
};

/// Return the names of the games.
#[pyfunction]
pub(crate) fn games() -> Vec<&'static str> {
    philos::GAMES.into()
}

/// Return the presets, which are names for a game with well-known options.
///
/// A preset's name is accepted wherever a game's is.
#[pyfunction]
pub(crate) fn presets(py: Python<'_>) -> Result<Vec<Object<'_>>> {
    let presets = philos::presets::all();
    presets.map(|one| make(py, "Preset", (one.name, one.title, one.game, one.rules))).collect()
}

/// Check a game's options, and return a dict of all that a settings form needs.
///
/// It has `game`, `title`, `rules`, `players`, `options` and `presets`.
#[pyfunction]
#[pyo3(signature = (game, rules = Options::default()), text_signature = "(game, rules='')")]
pub(crate) fn listing<'py>(py: Python<'py>, game: &str, rules: Options) -> Result<Object<'py>> {
    plain(py, &Listing::new(game, &rules.0)?)
}
