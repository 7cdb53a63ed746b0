//! The backgammon engine tier: the results of ordinary rolls, doubles, bearing off and the widest
//! roll known.
#![allow(missing_docs, reason = "criterion's macros write a public function")]

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use philos::backgammon::{Position, Roll};
use philos_examples::plays;

const WORKLOAD: &str = include_str!("../../crates/philos-backgammon/tests/data/workload.txt");

/// Reports resulting positions a second.
fn results(c: &mut Criterion) {
    let all = plays::read_positions(WORKLOAD).unwrap();
    let home: Vec<_> = all.iter().copied().filter(|position| position.mover().is_home()).collect();
    let widest: [Position; 1] = ["AAAA/3+klFJKKQ".parse().unwrap()];
    let (doubles, ordinary): (Vec<_>, Vec<_>) = Roll::ALL.iter().partition(|roll| roll.is_double());

    let mut group = c.benchmark_group("backgammon");
    for (name, positions, rolls) in [
        ("ordinary rolls", &all[..], &ordinary[..]),
        ("doubles", &all, &doubles),
        ("bearing off", &home, &Roll::ALL),
        ("widest position", &widest, &doubles[..1]),
    ] {
        group.throughput(Throughput::Elements(plays::expand(positions, rolls)));
        group.bench_function(name, |b| b.iter(|| plays::expand(positions, rolls)));
    }
}

criterion_group!(benches, results);
criterion_main!(benches);
