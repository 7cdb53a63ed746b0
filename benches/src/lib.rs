//! What the benchmarks share.

pub mod chess_positions;
pub mod perft;
pub mod random_pgn;
