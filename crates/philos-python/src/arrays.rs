//! The NumPy arrays into which a batch writes, and the array of actions that it reads.

use numpy::{
    Element, PyArray1, PyArrayDescrMethods, PyArrayDyn, PyArrayMethods, PyReadwriteArrayDyn,
    PyUntypedArray, PyUntypedArrayMethods,
};
use philos::env::{Batch, Buffers};
use pyo3::prelude::*;

use crate::{
    error::{Error, Result},
    values::Object,
};

/// One array, which Python sees only through views. So nobody can change its shape or its type.
pub(crate) struct Array<T>(Py<PyArrayDyn<T>>);

impl<T: Element> Array<T> {
    /// It is made through Python, so that a lack of memory is a `MemoryError`.
    fn zeros(py: Python<'_>, games: usize, row: &[usize]) -> PyResult<Self> {
        let shape = [&[games], row].concat();
        let array = py.import("numpy")?.call_method1("zeros", (shape, T::get_dtype(py)))?;
        Ok(Self(array.cast_into()?.unbind()))
    }

    /// A view that shares its memory.
    pub(crate) fn view<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.0.bind(py).call_method0(pyo3::intern!(py, "view"))
    }

    fn lock<'py>(&self, py: Python<'py>) -> PyResult<PyReadwriteArrayDyn<'py, T>> {
        Ok(self.0.bind(py).try_readwrite()?)
    }

    fn copy(&self, py: Python<'_>) -> PyResult<Self> {
        Ok(Self(self.0.bind(py).call_method0("copy")?.cast_into()?.unbind()))
    }
}

pub(crate) struct Arrays {
    pub(crate) observation: Array<u8>,
    pub(crate) final_observation: Array<u8>,
    pub(crate) mask: Array<bool>,
    pub(crate) player: Array<u8>,
    pub(crate) reward: Array<f32>,
    pub(crate) terminated: Array<bool>,
    pub(crate) truncated: Array<bool>,
    pub(crate) done: Array<bool>,
}

impl Arrays {
    /// Arrays for the `batch`. Against `bots`, each game has one reward and not a row of them.
    pub(crate) fn new(py: Python<'_>, batch: &Batch, bots: bool) -> PyResult<Self> {
        let (games, spec) = (batch.len(), batch.spec());
        let (dims, rewards) = (spec.observation.dims(), [batch.rewards_per_game()]);
        Ok(Self {
            observation: Array::zeros(py, games, &dims)?,
            final_observation: Array::zeros(py, games, &dims)?,
            mask: Array::zeros(py, games, &[spec.actions.len()])?,
            player: Array::zeros(py, games, &[])?,
            reward: Array::zeros(py, games, if bots { &[] } else { &rewards })?,
            terminated: Array::zeros(py, games, &[])?,
            truncated: Array::zeros(py, games, &[])?,
            done: Array::zeros(py, games, &[])?,
        })
    }

    pub(crate) fn copy(&self, py: Python<'_>) -> PyResult<Self> {
        Ok(Self {
            observation: self.observation.copy(py)?,
            final_observation: self.final_observation.copy(py)?,
            mask: self.mask.copy(py)?,
            player: self.player.copy(py)?,
            reward: self.reward.copy(py)?,
            terminated: self.terminated.copy(py)?,
            truncated: self.truncated.copy(py)?,
            done: self.done.copy(py)?,
        })
    }

    /// Lets `write` fill the arrays in place, without the GIL.
    pub(crate) fn fill(
        &self,
        py: Python<'_>,
        write: impl FnOnce(Buffers<'_>) -> Result + Send,
    ) -> Result {
        let (mut observation, mut last) =
            (self.observation.lock(py)?, self.final_observation.lock(py)?);
        let (mut mask, mut player) = (self.mask.lock(py)?, self.player.lock(py)?);
        let (mut reward, mut done) = (self.reward.lock(py)?, self.done.lock(py)?);
        let (mut terminated, mut truncated) = (self.terminated.lock(py)?, self.truncated.lock(py)?);
        let mut buffers = Buffers::new(
            slice(&mut observation)?,
            slice(&mut mask)?,
            slice(&mut player)?,
            slice(&mut reward)?,
            slice(&mut terminated)?,
            slice(&mut truncated)?,
        );
        buffers.final_observation = Some(slice(&mut last)?);
        py.detach(|| write(buffers))?;

        let flags = slice(&mut terminated)?.iter().zip(slice(&mut truncated)?);
        slice(&mut done)?
            .iter_mut()
            .zip(flags)
            .for_each(|(done, (ended, cut))| *done = ended | *cut);
        Ok(())
    }
}

fn slice<'a, T: Element>(array: &'a mut PyReadwriteArrayDyn<'_, T>) -> PyResult<&'a mut [T]> {
    Ok(array.as_slice_mut()?)
}

/// Reads one action for each game of the `batch` from anything that NumPy takes for an array.
pub(crate) fn read_actions(given: &Object<'_>, batch: &Batch, actions: &mut Vec<u32>) -> Result {
    let py = given.py();
    let array = match given.cast::<PyUntypedArray>() {
        Ok(array) => array.clone(),
        Err(_) => {
            let array = py.import("numpy")?.call_method1("asarray", (given,));
            let array =
                array.map_err(|why| Error::bad_argument(format_args!("`actions`: {why}")))?;
            array.cast_into().map_err(PyErr::from)?
        }
    };
    let (name, games) = (batch.spec().game, batch.len());
    if array.shape() != [games] {
        let shape = array.getattr("shape")?;
        let why = format_args!(
            "`actions` has the shape {shape}, and this batch of {name} needs ({games},): one for each game"
        );
        return Err(Error::of_argument("bad-length", why));
    }
    if !b"iu".contains(&array.dtype().kind()) {
        let kind = array.dtype();
        let why =
            format_args!("`actions` has the type {kind}, and this batch of {name} needs integers");
        return Err(Error::bad_argument(why));
    }

    let wide = match array.cast::<PyArray1<i64>>() {
        Ok(wide) if wide.is_contiguous() && wide.is_aligned() => wide.clone(),
        _ => array.call_method1("astype", ("int64",))?.cast_into().map_err(PyErr::from)?,
    };
    let wide = wide.try_readonly().map_err(PyErr::from)?;
    let wide = wide.as_slice().map_err(PyErr::from)?;
    if let Some(game) = wide.iter().position(|&action| u32::try_from(action).is_err()) {
        let why = no_such_action(array.get_item(game)?, batch.spec().actions.len());
        return Err(Error::new("no-such-action", format_args!("{name}: game {game}: {why}")));
    }
    actions.clear();
    actions.extend(wide.iter().map(|&action| action as u32));
    Ok(())
}

/// Why a number that is negative or past 32 bits is refused, in a game with so many `actions`.
pub(crate) fn no_such_action(action: impl std::fmt::Display, actions: usize) -> String {
    format!("there is no action {action}: the game has {actions}, numbered from 0")
}
