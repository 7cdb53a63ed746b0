//! Standard algebraic notation: written exactly, and read as people type it.

mod pattern;
#[cfg(feature = "alloc")]
mod plain;
#[cfg(feature = "alloc")]
mod prefix;
mod read;
mod write;

pub use write::San;
