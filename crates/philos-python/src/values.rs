//! The library's answers as Python's values.

use philos::{
    Turn,
    bots::Ranked,
    host::{MoveAnalysis, Step, Waiting},
    pipe::ClockReading,
    scene::Clicked,
    table::{Actor, Entry},
};
use pyo3::{call::PyCallArgs, exceptions::PyValueError, prelude::*};
use serde::Serialize;

use crate::error::Result;

pub(crate) type Object<'py> = Bound<'py, PyAny>;

/// An instance of the class with that `name` in `python/philos/_values.py`.
pub(crate) fn make<'py>(
    py: Python<'py>,
    name: &str,
    fields: impl PyCallArgs<'py>,
) -> Result<Object<'py>> {
    Ok(py.import("philos._values")?.call_method1(name, fields)?)
}

/// Dicts and lists, as the pipe protocol has them in JSON.
pub(crate) fn plain<'py>(py: Python<'py>, value: &impl Serialize) -> Result<Object<'py>> {
    let json = serde_json::to_string(value);
    let json = json.map_err(|error| PyValueError::new_err(error.to_string()))?;
    Ok(py.import("json")?.call_method1("loads", (json,))?)
}

/// A player's number, or a word for what is no player.
#[derive(IntoPyObject)]
pub(crate) enum Party {
    Seat(u8),
    Word(&'static str),
}

impl From<Turn> for Party {
    fn from(turn: Turn) -> Self {
        match turn {
            Turn::Player(seat) => Self::Seat(seat.0),
            Turn::Chance { .. } => Self::Word("chance"),
            Turn::Over => Self::Word("over"),
        }
    }
}

impl From<Actor> for Party {
    fn from(actor: Actor) -> Self {
        match actor {
            Actor::Player(seat) => Self::Seat(seat.0),
            Actor::Chance => Self::Word("chance"),
            _ => Self::Word("host"),
        }
    }
}

/// The places as numbers, since PyO3 would make `bytes` of a `Vec<u8>`.
pub(crate) fn places(places: Option<philos::Places>) -> Option<Vec<u32>> {
    places.map(|places| places.iter().copied().map(u32::from).collect())
}

pub(crate) fn entries(py: Python<'_>, entries: Vec<Entry<String>>) -> Result<Vec<Object<'_>>> {
    let entry = |entry: Entry<String>| {
        make(py, "Entry", (Party::from(entry.actor), entry.seen, entry.cursor.to_string()))
    };
    entries.into_iter().map(entry).collect()
}

pub(crate) fn waiting(py: Python<'_>, waiting: Waiting) -> Result<Object<'_>> {
    let (kind, seat) = match waiting {
        Waiting::Move(seat) => ("move", Some(seat.0)),
        Waiting::Roll(seat) => ("roll", Some(seat.0)),
        Waiting::Reply(seat) => ("reply", Some(seat.0)),
        Waiting::Deal => ("deal", None),
        Waiting::NextRound => ("next-round", None),
        Waiting::Over => ("over", None),
        _ => ("step", None),
    };
    make(py, "Waiting", (kind, seat))
}

pub(crate) fn step(py: Python<'_>, step: Step<String>) -> Result<Object<'_>> {
    match step {
        Step::Played(actor, event) => make(py, "Step", ("played", Party::from(actor), event)),
        Step::Idle(_) => make(py, "Step", ("idle",)),
        _ => make(py, "Step", ("thinking",)),
    }
}

pub(crate) fn clicked(py: Python<'_>, clicked: Clicked<String>) -> Result<Object<'_>> {
    let fields = match clicked {
        Clicked::Event(event) => ("event", Some(event)),
        Clicked::Roll => ("roll", None),
        Clicked::NextRound => ("next-round", None),
        Clicked::SkipReply => ("skip-reply", None),
        _ => ("more", None),
    };
    make(py, "Clicked", fields)
}

pub(crate) fn clock(py: Python<'_>, reading: ClockReading) -> Result<Object<'_>> {
    let ClockReading { control, remaining, running, until_flag, .. } = reading;
    let running = running.map(|seat| seat.0);
    make(py, "ClockReading", (control.to_string(), remaining, running, until_flag))
}

pub(crate) fn ranked(py: Python<'_>, ranked: Ranked<(String, String)>) -> Result<Object<'_>> {
    let Ranked { mv: (mv, notated), value, .. } = ranked;
    make(py, "Ranked", (mv, notated, value.number(), value.unit(), value.to_string()))
}

pub(crate) fn analysis(
    py: Python<'_>,
    analysis: MoveAnalysis<(String, String)>,
) -> Result<Object<'_>> {
    let loss = analysis.loss();
    let MoveAnalysis { cursor, number, played, best, .. } = analysis;
    let fields = (number, ranked(py, played)?, ranked(py, best)?, loss, cursor.to_string());
    make(py, "MoveAnalysis", fields)
}
