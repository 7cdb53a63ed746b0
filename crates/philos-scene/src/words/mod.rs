//! Messages, and the catalogues that put them into sentences.

#[cfg(feature = "fluent")]
pub(crate) mod catalogue;
#[cfg(feature = "fluent")]
mod hungarian;
pub(crate) mod message;
pub(crate) mod printable;
pub mod shared;
