//! Standard algebraic notation: written exactly, and read as people type it.

mod pattern;
mod plain;
mod read;
mod write;

pub use write::San;
