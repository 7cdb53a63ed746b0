//! A game with its history: the table, and its record. It builds on `rules`.

pub(crate) mod growth;
#[cfg(feature = "std")]
mod journal;
#[cfg(feature = "std")]
pub(crate) mod locked;
pub mod record;
pub mod table;
