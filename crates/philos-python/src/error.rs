//! The library's errors as the exceptions of `python/philos/_errors.py`.

use std::fmt::Display;

use philos::{
    AnyIllegal, PerftError, StartError,
    env::{BatchError, SetupError},
    files::FileError,
    host::SessionError,
    poker::equity::{EquityError, MatchupError},
    record::RecordError,
    scene::CatalogueError,
    table::{StaleCursor, TableError},
};
use pyo3::prelude::*;

mod class {
    pyo3::import_exception!(philos, ArgumentError);
    pyo3::import_exception!(philos, FileError);
    pyo3::import_exception!(philos, MoveError);
    pyo3::import_exception!(philos, RecordError);
    pyo3::import_exception!(philos, StateError);
}

/// An exception to which `?` converts the library's errors and Python's own.
#[derive(Debug)]
pub(crate) struct Error(PyErr);

pub(crate) type Result<T = ()> = std::result::Result<T, Error>;

impl Error {
    /// The exception whose class fits the `code`.
    pub(crate) fn new(code: &'static str, message: impl Display) -> Self {
        let new = match code {
            "bad-click" | "game-over" | "illegal" | "illegal-action" | "no-such-action"
            | "not-your-turn" | "not-yours" | "syntax" | "too-long" => class::MoveError::new_err,
            "bad-record" => class::RecordError::new_err,
            "bad-tag" | "no-such-player" | "not-a-bot" | "seat-count" => {
                class::ArgumentError::new_err
            }
            _ => class::StateError::new_err,
        };
        Self(new((message.to_string(), code)))
    }

    /// An `ArgumentError`.
    pub(crate) fn of_argument(code: &'static str, message: impl Display) -> Self {
        Self(class::ArgumentError::new_err((message.to_string(), code)))
    }

    /// An `ArgumentError` for which the library has no code.
    pub(crate) fn bad_argument(message: impl Display) -> Self {
        Self::of_argument("bad-argument", message)
    }

    /// A `FileError`.
    pub(crate) fn of_file(code: &'static str, message: impl Display) -> Self {
        Self(class::FileError::new_err((message.to_string(), code)))
    }
}

impl From<Error> for PyErr {
    fn from(error: Error) -> Self {
        error.0
    }
}

macro_rules! conversions {
    ($($type:ty: |$error:ident| $exception:expr;)+) => {$(
        impl From<$type> for Error {
            fn from($error: $type) -> Self {
                $exception
            }
        }
    )+};
}

conversions! {
    PyErr: |error| Self(error);
    BatchError: |error| Self::new(error.code(), error);
    CatalogueError: |error| Self::of_argument("bad-language", error);
    EquityError: |error| Self::of_argument(error.code(), error);
    FileError: |error| Self::of_file(error.code(), error);
    MatchupError: |error| Self::of_argument(error.code(), error);
    PerftError: |error| Self::of_argument(error.code(), error);
    RecordError: |error| Self::new("bad-record", error);
    SessionError<AnyIllegal>: |error| Self::new(error.code(), error);
    SetupError: |error| Self::of_argument(error.code(), error);
    StaleCursor: |error| SessionError::<AnyIllegal>::from(error).into();
    StartError: |error| Self::of_argument(error.code(), error);
    TableError<AnyIllegal>: |error| Self::new(error.code(), error);
}
