//! Perft for any engine tier, written as any user of the library would.

/// Defines the benchmark function `$name`, which times perft on each `(name, text, depth)`: once
/// counting the moves of the last ply, and once making them too.
#[macro_export]
macro_rules! perft_benchmarks {
    ($name:ident, $group:literal, $position:ty, $cases:expr) => {
        fn $name(c: &mut criterion::Criterion) {
            use std::hint::black_box;

            fn playing(position: &$position, depth: u8) -> u64 {
                let moves = position.moves();
                if depth > 1 {
                    return moves.iter().map(|&mv| playing(&position.after(mv), depth - 1)).sum();
                }
                for &mv in &moves {
                    black_box(&position.after(mv));
                }
                moves.len() as u64
            }

            let mut group = c.benchmark_group($group);
            for (name, text, depth) in $cases {
                let position: $position = text.parse().unwrap();
                assert_eq!(playing(&position, depth), position.perft(depth));
                group.throughput(criterion::Throughput::Elements(position.perft(depth)));
                group.bench_function(format!("counting/{name}"), |b| {
                    b.iter(|| black_box(&position).perft(depth))
                });
                group.bench_function(format!("playing/{name}"), |b| {
                    b.iter(|| playing(black_box(&position), depth))
                });
            }
        }
    };
}
