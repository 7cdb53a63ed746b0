use alloc::string::{String, ToString};
use core::fmt;

use philos_core::{record::RecordError, table::StaleCursor};
use philos_host::SessionError;

use crate::{AnyIllegal, StartError};

/// The reply to a request that is refused. Every game is as it was.
#[derive(Clone, PartialEq, Eq, Hash, Debug, serde::Serialize, thiserror::Error)]
#[error("{error}")]
#[non_exhaustive]
pub struct Refusal {
    /// Why, in a sentence whose wording may change.
    pub error: String,
    /// A word for the kind of error that never changes. It tells a seat no more than the sentence.
    pub code: &'static str,
}

impl Refusal {
    pub(super) fn new(code: &'static str, error: impl fmt::Display) -> Self {
        Self { error: error.to_string(), code }
    }

    pub(super) fn bad_request(error: impl fmt::Display) -> Self {
        Self::new("bad-request", error)
    }
}

impl From<SessionError<AnyIllegal>> for Refusal {
    fn from(error: SessionError<AnyIllegal>) -> Self {
        Self::new(error.code(), error)
    }
}

impl From<StaleCursor> for Refusal {
    fn from(stale: StaleCursor) -> Self {
        SessionError::from(stale).into()
    }
}

impl From<StartError> for Refusal {
    fn from(error: StartError) -> Self {
        Self::new(error.code(), error)
    }
}

impl From<RecordError> for Refusal {
    fn from(error: RecordError) -> Self {
        Self::new("bad-record", error)
    }
}
