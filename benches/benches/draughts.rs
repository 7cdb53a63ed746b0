//! Perft of international draughts, with the last ply counted and with it played.
#![allow(missing_docs, reason = "criterion's macros write a public function")]

use philos::draughts::Position;

/// The first three are of the kinds that the checkers benchmark has. The Woldouby position is a
/// usual test of move generators, as it is full of long captures.
const CASES: [(&str, &str, u8); 4] = [
    ("start", "W:W31-50:B1-20", 7),
    ("middle", "W:W27,28,30,32-39,42,43,45,48:B3,6,8,9,11-16,18,19,23,24,26", 7),
    ("kings", "W:WK47-50:BK1-4", 5),
    ("woldouby", "W:W25,27,28,30,32-35,37,38:B12-14,16,18,19,21,23,24,26", 12),
];

philos_benches::perft_benchmarks!(international, "draughts/perft", Position, CASES);

criterion::criterion_group!(benches, international);
criterion::criterion_main!(benches);
