//! What a batch and a single environment share: the encoding's shape, and the settings.

use philos::env::{self, Layout, Settings, Shape};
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

/// Return the `Shape` of a game's observation and actions, with these options.
#[pyfunction]
#[pyo3(signature = (game, rules = Options::default()), text_signature = "(game, rules='')")]
pub(crate) fn shape<'py>(py: Python<'py>, game: &str, rules: Options) -> Result<Object<'py>> {
    described(py, &env::shape(game, &rules.0)?)
}

pub(crate) fn described<'py>(py: Python<'py>, shape: &Shape) -> Result<Object<'py>> {
    let (observation, actions) = (layout(py, &shape.observation)?, layout(py, &shape.actions)?);
    let reward = shape.reward.to_string();
    make(py, "Shape", (shape.game, shape.version, shape.players, reward, observation, actions))
}

fn layout<'py>(py: Python<'py>, layout: &Layout) -> Result<Object<'py>> {
    let parts = PyDict::new(py);
    for part in layout.parts() {
        let dims = PyTuple::new(py, &part.dims)?;
        parts.set_item(part.name, make(py, "Part", (part.start, dims, part.max))?)?;
    }
    make(py, "Layout", (PyTuple::new(py, layout.dims())?, parts))
}

/// Refuses the actions of a pickle that was made with another `version` of the encoding.
pub(crate) fn check_version(shape: &Shape, version: u32) -> Result {
    let Shape { game, version: now, .. } = *shape;
    let why = format_args!(
        "it was pickled with version {version} of the encoding of {game}, which is now at {now}"
    );
    if version == now { Ok(()) } else { Err(Error::new("bad-record", why)) }
}
