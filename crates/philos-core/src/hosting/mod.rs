//! A game with its history: the table, and its record. It builds on `rules`.

#[cfg(feature = "std")]
mod journal;
pub mod record;
pub mod table;
