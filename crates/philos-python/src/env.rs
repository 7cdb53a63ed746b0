//! The class `Env`.

use numpy::{PyArray1, PyArrayMethods};
use philos::env::{AnyEnv, Status};
use pyo3::{prelude::*, types::PyDict};

use crate::{
    arguments::{GivenSeed, Options, Whole, seed_or_random},
    arrays::no_such_action,
    error::{Error, Result},
    spec::{self, usual_step_limit},
    table::Table,
    values::Object,
};

/// One game in the encoding of a `Batch`, for a search or to try a trained policy.
///
/// It deals as a `Table` with the same `seed` does, and waits to be `reset` once it is
/// finished. `reward` and `step_limit` are as for a `Batch`.
#[pyclass(module = "philos")]
pub(crate) struct Env(AnyEnv);

impl Env {
    fn action(&self, action: Whole) -> Result<u32> {
        let actions = self.0.spec().actions.len();
        let refuse = |_| Error::new("no-such-action", no_such_action(action.0, actions));
        action.0.try_into().map_err(refuse)
    }
}

#[pymethods]
impl Env {
    #[new]
    #[pyo3(
        signature = (game, rules = Options::default(), *, seed = None, reward = None, step_limit = usual_step_limit()),
        text_signature = "(game, rules='', *, seed=None, reward=None, step_limit=10000)"
    )]
    fn new(
        game: &str,
        rules: Options,
        seed: Option<GivenSeed>,
        reward: Option<&str>,
        step_limit: Option<Whole>,
    ) -> Result<Self> {
        let settings = spec::settings(reward, step_limit)?;
        Ok(Self(AnyEnv::new(game, &rules.0, seed_or_random(seed)?, settings)?))
    }

    /// The layout of the observation and the actions.
    #[getter]
    fn spec<'py>(&self, py: Python<'py>) -> Result<Object<'py>> {
        spec::described(py, self.0.spec())
    }

    /// The seat to act, or `None` once the game is finished.
    #[getter]
    fn player(&self) -> Option<u8> {
        self.0.player().map(|seat| seat.0)
    }

    /// `"running"`, `"terminated"` by the rules, or `"truncated"` by the step limit.
    #[getter]
    fn status(&self) -> &'static str {
        match self.0.status() {
            Status::Running => "running",
            Status::Terminated => "terminated",
            Status::Truncated => "truncated",
        }
    }

    /// Each seat's reward for the last step.
    #[getter]
    fn rewards(&self) -> Vec<f32> {
        self.0.rewards().into()
    }

    /// Begin a new game, with this `seed` or one from the system.
    #[pyo3(signature = (seed = None))]
    fn reset(&mut self, seed: Option<GivenSeed>) -> Result {
        seed_or_random(seed).map(|seed| self.0.reset(seed))
    }

    /// Return a new array of what `seat` sees.
    fn observe<'py>(&self, py: Python<'py>, seat: Whole) -> Result<Object<'py>> {
        let spec = self.0.spec();
        let bytes = self.0.observe(seat.seat(spec.players)?).unwrap_or_default();
        Ok(PyArray1::from_vec(py, bytes).reshape(spec.observation.dims())?.into_any())
    }

    /// Return a new array of which actions the seat to act may take.
    fn mask<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<bool>> {
        PyArray1::from_vec(py, self.0.mask())
    }

    /// Return the numbers of the legal actions.
    fn legal(&self) -> Vec<u32> {
        self.0.legal().into()
    }

    /// Take an `action` for the seat to act. Raises `MoveError` if it is not legal.
    fn step(&mut self, action: Whole) -> Result {
        let (name, action) = (self.0.spec().game, self.action(action)?);
        let done = self.0.step(action).map(drop);
        done.map_err(|error| Error::new(error.code(), format_args!("{name}: {error}")))
    }

    /// Return a legal `action` as people write its move, or the name of that part of a long move.
    fn action_text(&self, action: Whole) -> Result<String> {
        self.0.action_text(self.action(action)?).map_err(|error| Error::new(error.code(), error))
    }

    /// Return the actions that make the move with this `text`. A long move takes several.
    fn actions_of(&self, text: &str) -> Result<Vec<u32>> {
        self.0.actions_of(text).map_err(|error| Error::new("illegal", error))
    }

    /// Return the game so far as a new `Table`, without any move that is partly entered.
    fn table(&self) -> Table {
        Table(self.0.table())
    }

    /// Return an environment that goes on by itself from here, with the same chance to come.
    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    fn __copy__(&self) -> Self {
        self.copy()
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.copy()
    }

    /// It is pickled as its arguments and the actions that were taken.
    fn __getnewargs_ex__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<((&'static str, String), Bound<'py, PyDict>)> {
        let (settings, keywords) = (self.0.settings(), PyDict::new(py));
        keywords.set_item("seed", self.0.seed().to_string())?;
        keywords.set_item("reward", settings.reward.map(|reward| reward.to_string()))?;
        keywords.set_item("step_limit", Some(settings.step_limit).filter(|&limit| limit > 0))?;
        Ok(((self.0.spec().game, self.0.rules()), keywords))
    }

    fn __getstate__(&self) -> (u32, Vec<u32>) {
        (self.0.spec().version, self.0.history().into())
    }

    #[pyo3(signature = (state, /))]
    fn __setstate__(&mut self, state: (u32, Vec<Whole>)) -> Result {
        spec::check_version(self.0.spec(), state.0)?;
        state.1.into_iter().try_for_each(|action| self.step(action))
    }

    fn _repr_svg_(&self) -> Result<String> {
        self.table()._repr_svg_()
    }

    fn __repr__(&self) -> String {
        format!("<philos.Env of {}, {}>", self.0.spec().game, self.status())
    }
}
