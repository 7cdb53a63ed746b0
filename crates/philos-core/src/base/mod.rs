//! The lowest layer, which knows nothing of games: text, lists, sets of bits, and the generator.

pub(crate) mod bits;
pub mod cpu;
pub(crate) mod data;
pub(crate) mod invalid;
pub(crate) mod list;
pub(crate) mod numbered;
pub(crate) mod rng;
pub(crate) mod seed;
pub mod text;
