//! What the benchmarks share.

pub mod chess_positions;
