//! Long work that lets other threads run, and that Ctrl-C can stop.

use std::{
    ops::{ControlFlow, Range},
    time::{Duration, Instant},
};

use pyo3::prelude::*;

use crate::error::Result;

/// Python looks for signals this often. Taking the GIL back more often would slow the work.
const BETWEEN_SIGNALS: Duration = Duration::from_millis(50);

/// Calls `slice` without the GIL until it breaks or fails.
pub(crate) fn until_done<T: Send>(
    py: Python<'_>,
    mut slice: impl FnMut() -> Result<ControlFlow<T>> + Send,
) -> Result<T> {
    let mut stretch = || {
        let began = Instant::now();
        loop {
            match slice() {
                Ok(ControlFlow::Continue(())) if began.elapsed() < BETWEEN_SIGNALS => {}
                flow => return flow,
            }
        }
    };
    loop {
        match py.detach(&mut stretch)? {
            ControlFlow::Break(outcome) => return Ok(outcome),
            ControlFlow::Continue(()) => py.check_signals()?,
        }
    }
}

/// Calls `slice` without the GIL for each of the `numbers`, in order.
pub(crate) fn for_each(
    py: Python<'_>,
    mut numbers: Range<u64>,
    mut slice: impl FnMut(u64) -> Result + Send,
) -> Result {
    until_done(py, || match numbers.next() {
        Some(number) => slice(number).map(ControlFlow::Continue),
        None => Ok(ControlFlow::Break(())),
    })
}
