//! The parts of the examples that the benchmarks time too.

pub mod hands;
pub mod perft;
pub mod plays;
