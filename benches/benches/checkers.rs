//! The checkers engine tier: perft, counting the last ply and making every move of it.
#![allow(missing_docs, reason = "criterion's macros write a public function")]

use criterion::{criterion_group, criterion_main};
use philos::checkers::Position;

philos_benches::perft_benchmarks!(
    perfts,
    "checkers/perft",
    Position,
    [
        ("start", "B:W21-32:B1-12", 9),
        ("middle", "W:W17,21-23,25-28,30,32:B1-3,5-7,10-12,16", 9),
        ("kings", "B:WK29-32:BK1-4", 8),
    ]
);

criterion_group!(benches, perfts);
criterion_main!(benches);
