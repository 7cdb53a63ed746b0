//! What a batch and a single environment share: the encoding's spec, and the settings.

use philos::env::{self, Settings, Space, Spec};
use pyo3::{
    prelude::*,
    types::{PyDict, PyTuple},
};

use crate::{
    arguments::{Options, Whole, parse_optional},
    error::{Error, Result},
    values::{Object, make},
};

/// The library's default, as a signature needs it.
pub(crate) fn usual_step_limit() -> Option<Whole> {
    Some(Whole(Settings::default().step_limit.into()))
}

pub(crate) fn settings(reward: Option<&str>, step_limit: Option<Whole>) -> Result<Settings> {
    let limit = step_limit.map_or(Ok(0), |limit| limit.within("step_limit", 1..=u32::MAX))?;
    let mut settings = Settings::default().with_step_limit(limit);
    settings.reward = parse_optional("reward", reward)?;
    Ok(settings)
}

/// Return the `Spec` of a game's observation and actions, with these options.
#[pyfunction]
#[pyo3(signature = (game, rules = Options::default()), text_signature = "(game, rules='')")]
pub(crate) fn spec<'py>(py: Python<'py>, game: &str, rules: Options) -> Result<Object<'py>> {
    described(py, &env::spec(game, &rules.0)?)
}

pub(crate) fn described<'py>(py: Python<'py>, spec: &Spec) -> Result<Object<'py>> {
    let (observation, actions) = (space(py, &spec.observation)?, space(py, &spec.actions)?);
    let reward = spec.reward.to_string();
    make(py, "Spec", (spec.game, spec.version, spec.players, reward, observation, actions))
}

fn space<'py>(py: Python<'py>, space: &Space) -> Result<Object<'py>> {
    let parts = PyDict::new(py);
    for part in space.parts() {
        let dims = PyTuple::new(py, &part.dims)?;
        parts.set_item(part.name, make(py, "Part", (part.start, dims, part.max))?)?;
    }
    make(py, "Space", (PyTuple::new(py, space.dims())?, parts))
}

/// Refuses the actions of a pickle that was made with another `version` of the encoding.
pub(crate) fn check_version(spec: &Spec, version: u32) -> Result {
    let Spec { game, version: now, .. } = *spec;
    let why = format_args!(
        "it was pickled with version {version} of the encoding of {game}, which is now at {now}"
    );
    if version == now { Ok(()) } else { Err(Error::new("bad-record", why)) }
}
