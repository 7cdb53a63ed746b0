//! The parts of the examples that the benchmarks time too.

pub mod hands;
pub mod plays;

pub use philos_perft as perft;
