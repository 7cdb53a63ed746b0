//! Plays as people write them.

mod read;
mod write;

pub(crate) use read::{Span, Written};
#[cfg(feature = "scene")]
pub(crate) use write::ways;
