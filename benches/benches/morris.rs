//! The morris engine tier: perft, counting the last ply and making every move of it.
#![allow(missing_docs, reason = "criterion's macros write a public function")]

use criterion::{criterion_group, criterion_main};
use philos::morris::Position;

philos_benches::perft_benchmarks!(
    perfts,
    "morris/perft",
    Position,
    [
        ("placing", "-/- w 9 9", 5),
        ("moving", "a4,b6,c3,d3,e3,e5,f2,f4,f6/b4,c4,d5,d6,g4 w 0 0", 7),
        ("flying", "c3,c4,c5/b4,d1,d2 b 0 0", 4),
    ]
);

criterion_group!(benches, perfts);
criterion_main!(benches);
