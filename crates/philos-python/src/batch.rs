//! The class `Batch`.

use std::process;

use numpy::PyArray1;
use philos::env::{self, BatchError};
use pyo3::{exceptions::PyTypeError, prelude::*};

use crate::{
    arguments::{GivenSeed, Options, Who, Whole, parse, seed_or_random},
    arrays::{Arrays, read_actions},
    error::{Error, Result},
    spec::{self, usual_step_limit},
    values::Object,
};

/// So many games, which all take one action in each `step`, for training.
///
/// It plays chance, and begins a new game in the same step wherever one finishes, so a
/// seat is always to act in each. The arrays have one row for each game. **Each step
/// writes into the same memory,** so copy what you want to keep.
///
/// What happens in row i depends only on the `seed`, i and the actions for i, and not on
/// the `size` or the `threads`; 0 threads is one for each core. `reward` is `"place"` or
/// `"score"`, and by default the game's usual one. A game is truncated after `step_limit`
/// actions.
///
/// By default you act for every seat. With `bots`, such as `"beginner"`, those play all but
/// your `seat`. Without a `seat`, yours goes round the table from game to game.
#[pyclass(module = "philos")]
pub(crate) struct Batch {
    batch: env::Batch,
    arrays: Arrays,
    /// The actions of the latest step or sample, kept for their memory.
    actions: Vec<u32>,
    /// The process in which its threads were started.
    process: u32,
}

impl Batch {
    /// A forked process has none of its parent's threads, and would wait for them for ever.
    fn survive_fork(&mut self) -> Result {
        if self.batch.threads() > 1 && self.process != process::id() {
            self.batch.set_threads(self.batch.threads())?;
            self.process = process::id();
        }
        Ok(())
    }
}

#[pymethods]
impl Batch {
    #[new]
    #[pyo3(
        signature = (
            game, size, rules = Options::default(), *, seed = None, threads = Whole(1),
            reward = None, step_limit = usual_step_limit(), bots = None, seat = None
        ),
        text_signature = "(game, size, rules='', *, seed=None, threads=1, reward=None, step_limit=10000, bots=None, seat=None)"
    )]
    #[allow(clippy::too_many_arguments, reason = "they are keywords in Python")]
    fn new(
        py: Python<'_>,
        game: &str,
        size: Whole,
        rules: Options,
        seed: Option<GivenSeed>,
        threads: Whole,
        reward: Option<&str>,
        step_limit: Option<Whole>,
        bots: Option<&str>,
        seat: Option<Whole>,
    ) -> Result<Self> {
        let most = env::Batch::MAX_GAMES;
        let size = size.within("size", 1..=most)?;
        let threads = threads.within("threads", 0..=1024)?;
        let (seed, settings) = (seed_or_random(seed)?, spec::settings(reward, step_limit)?);
        let (rules, players) = (&rules.0, env::spec(game, &rules.0)?.players);
        let mut batch = match (bots, seat.map(|seat| seat.seat(players)).transpose()?) {
            (Some(bots), seat) => {
                let bots = parse("bots", bots)?;
                py.detach(|| {
                    env::batch_against_bots(game, rules, size, seed, settings, bots, seat)
                })?
            }
            (None, None) => py.detach(|| env::batch(game, rules, size, seed, settings))?,
            (None, Some(_)) => return Err(Error::bad_argument("a `seat` goes with `bots`")),
        };
        batch.set_threads(threads)?;
        let arrays = Arrays::new(py, &batch, bots.is_some())?;
        arrays.fill(py, |buffers| Ok(batch.observe(buffers)?))?;
        Ok(Self { batch, arrays, actions: vec![0; size], process: process::id() })
    }

    /// What the seat to act sees, as `uint8` of the shape `(size, *spec.observation.dims)`.
    #[getter]
    fn observation<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.arrays.observation.view(py)
    }

    /// Which actions are legal, as `bool` of the shape `(size, spec.actions.size)`.
    #[getter]
    fn mask<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.arrays.mask.view(py)
    }

    /// The seat to act, as `uint8`. One seat may act several times running.
    #[getter]
    fn player<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.arrays.player.view(py)
    }

    /// The last step's rewards as `float32`: `(size, players)`, or against bots your `(size,)`.
    #[getter]
    fn reward<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.arrays.reward.view(py)
    }

    /// Whether a game finished in the last step. Its row then shows the next game already.
    #[getter]
    fn done<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.arrays.done.view(py)
    }

    /// Whether a game ended by its rules in the last step.
    #[getter]
    fn terminated<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.arrays.terminated.view(py)
    }

    /// Whether a game was cut short by the step limit in the last step.
    #[getter]
    fn truncated<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.arrays.truncated.view(py)
    }

    /// In the rows that are `done`, the last observation of the seat that acted.
    #[getter]
    fn final_observation<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.arrays.final_observation.view(py)
    }

    /// The layout of each game's observation and actions.
    #[getter]
    fn spec<'py>(&self, py: Python<'py>) -> Result<Object<'py>> {
        spec::described(py, self.batch.spec())
    }

    /// How many threads share a step.
    #[getter]
    fn threads(&self) -> usize {
        self.batch.threads()
    }

    /// Take one of the `actions` in each game, and fill the arrays. It releases the GIL.
    ///
    /// An illegal action raises `MoveError`, and a wrong shape `ArgumentError`. No game
    /// changes then.
    fn step(&mut self, py: Python<'_>, actions: &Bound<'_, PyAny>) -> Result {
        self.survive_fork()?;
        read_actions(actions, &self.batch, &mut self.actions)?;
        let (name, actions) = (self.batch.spec().game, &self.actions);
        let named = |error: BatchError| Error::new(error.code(), format_args!("{name}: {error}"));
        self.arrays.fill(py, |buffers| self.batch.step(actions, buffers).map_err(named))
    }

    /// Return a new array with a random legal action for each game. The seed fixes them.
    fn sample<'py>(&mut self, py: Python<'py>) -> Result<Bound<'py, PyArray1<i64>>> {
        self.survive_fork()?;
        py.detach(|| self.batch.sample(&mut self.actions))?;
        Ok(PyArray1::from_vec(py, self.actions.iter().map(|&action| action.into()).collect()))
    }

    /// Begin all games anew, as a new batch with this `seed` would.
    #[pyo3(signature = (seed = None))]
    fn reset(&mut self, py: Python<'_>, seed: Option<GivenSeed>) -> Result {
        self.survive_fork()?;
        let seed = seed_or_random(seed)?;
        self.arrays.fill(py, |buffers| {
            self.batch.reset(seed)?;
            Ok(self.batch.observe(buffers)?)
        })
    }

    /// Return what `viewer` knows of the game in the row `index`, drawn in text.
    #[pyo3(
        signature = (index, viewer = Who::PUBLIC),
        text_signature = "($self, index, viewer='public')"
    )]
    fn diagram(&self, index: Whole, viewer: Who) -> Result<String> {
        let index = index.within("index", 0..=self.batch.len() - 1)?;
        Ok(self.batch.diagram(index, viewer.among(self.batch.spec().players)?).unwrap_or_default())
    }

    /// Return a batch that goes on as this one would. A batch with bots cannot be copied.
    fn copy(&self, py: Python<'_>) -> PyResult<Self> {
        let batch = self.batch.try_clone();
        let batch = batch.ok_or_else(|| PyTypeError::new_err("cannot copy a Batch with bots"))?;
        Ok(Self {
            batch,
            arrays: self.arrays.copy(py)?,
            actions: self.actions.clone(),
            process: self.process,
        })
    }

    fn __copy__(&self, py: Python<'_>) -> PyResult<Self> {
        self.copy(py)
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, py: Python<'_>, _memo: &Bound<'_, PyAny>) -> PyResult<Self> {
        self.copy(py)
    }

    fn __len__(&self) -> usize {
        self.batch.len()
    }

    fn __repr__(&self) -> String {
        format!("<philos.Batch of {}, {} games>", self.batch.spec().game, self.batch.len())
    }
}
