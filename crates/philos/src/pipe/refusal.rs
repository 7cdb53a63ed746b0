use alloc::string::{String, ToString};
use core::fmt;

use philos_core::record::RecordError;
use philos_host::SessionError;
use philos_scene::{Catalogue, Message, message};

use crate::{AnyIllegal, AnySession, StartError};

/// The reply to a request that is refused. Every game is as it was.
#[derive(Clone, PartialEq, Eq, Hash, Debug, serde::Serialize, thiserror::Error)]
#[error("{error}")]
#[non_exhaustive]
pub struct Refusal {
    /// Why, in a sentence whose wording may change.
    pub error: String,
    /// A word for the kind of error that never changes. It tells a seat no more than the sentence.
    pub code: &'static str,
    /// The key and the facts of the sentence, if the request had `lang` or `click`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<Message>,
}

impl Refusal {
    pub(super) fn new(code: &'static str, error: impl fmt::Display) -> Self {
        Self { error: error.to_string(), code, message: None }
    }

    pub(super) fn bad_request(error: impl fmt::Display) -> Self {
        Self::new("bad-request", error)
    }

    /// The refusal for an `error` of `session`.
    pub(super) fn of(session: &AnySession, error: impl Into<SessionError<AnyIllegal>>) -> Self {
        let error = error.into();
        Self { message: Some(session.explain(&error)), ..Self::new(error.code(), error) }
    }

    /// This refusal in the language of `catalogue`.
    pub(super) fn translated(self, catalogue: &Catalogue, names: &[Message]) -> Self {
        let Self { error: detail, code, message } = self;
        let message = message.unwrap_or_else(|| message!("request-refused", code, detail));
        Self { error: catalogue.text(&message, names), code, message: Some(message) }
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
