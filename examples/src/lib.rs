//! The parts of the examples that the benchmarks time too.

pub mod perft;
