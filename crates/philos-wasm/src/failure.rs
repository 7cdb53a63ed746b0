//! The library's errors, on their way to becoming a `PhilosError`.

use std::fmt::Display;

use philos::{
    AnyIllegal, PerftError, StartError,
    files::FileError,
    host::SessionError,
    poker::equity::{EquityError, MatchupError},
    record::RecordError,
    scene::CatalogueError,
    table::{StaleCursor, TableError},
};
use serde::Serialize;
use wasm_bindgen::JsValue;

pub(crate) type Outcome<T = JsValue> = Result<T, Failure>;

/// Why something is refused.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindgen", derive(schemars::JsonSchema))]
pub struct Failure {
    /// A word for this kind of error that never changes.
    code: &'static str,
    /// The cause, in English.
    message: String,
}

impl Failure {
    pub(crate) fn new(code: &'static str, message: &dyn Display) -> Self {
        Self { code, message: message.to_string() }
    }

    /// The argument of that `name` has the wrong type or form.
    pub(crate) fn argument(name: &str, why: &dyn Display) -> Self {
        Self::new("bad-argument", &format_args!("{name}: {why}"))
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        crate::glue::failure(failure.code, &failure.message)
    }
}

macro_rules! failures {
    ($($($source:ty),+ => $code:expr;)+) => {$($(
        impl From<$source> for Failure {
            fn from(error: $source) -> Self {
                let code: fn(&$source) -> &'static str = $code;
                Self::new(code(&error), &error)
            }
        }
    )+)+};
}

failures! {
    StartError, PerftError, FileError, EquityError, MatchupError => |error| error.code();
    TableError<AnyIllegal>, SessionError<AnyIllegal> => |error| error.code();
    RecordError => |_| "bad-record";
    StaleCursor => |_| "stale-cursor";
    CatalogueError => |_| "bad-language";
}
