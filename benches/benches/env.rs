//! Steps of a batch on one thread, with a random action, the observation and the mask in each.
#![allow(missing_docs, reason = "criterion's macros write a public function")]

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use philos::env::{self, Settings};

const GAMES: usize = 1024;

/// After so many steps the games are at all stages, as they are in a long run.
const SETTLING_STEPS: usize = 500;

/// The options of a game whose usual ones make a match, where other libraries play one round.
fn rules(game: &str) -> &'static str {
    match game {
        "backgammon" => "length=1 cube=off",
        "gin" => "rounds=1",
        "poker" => "variant=holdem players=2 stacks=200 rounds=1",
        _ => "",
    }
}

fn steps(c: &mut Criterion) {
    let mut group = c.benchmark_group("batch");
    group.throughput(Throughput::Elements(GAMES as u64));
    for &game in philos::GAMES {
        let mut batch = env::batch(game, rules(game), GAMES, 7, Settings::default()).unwrap();
        let (mut arrays, mut actions) = (batch.arrays(), vec![0; GAMES]);
        let mut step = || {
            batch.sample(&mut actions).unwrap();
            let mut buffers = arrays.buffers();
            buffers.final_observation = None;
            batch.step(&actions, buffers).unwrap();
        };
        (0..SETTLING_STEPS).for_each(|_| step());
        group.bench_function(game, |b| b.iter(&mut step));
    }
}

criterion_group!(benches, steps);
criterion_main!(benches);
