//! Mikado's pile: a move list with its odds, and a whole throw.
#![allow(missing_docs, reason = "criterion's macros write a public function")]

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use philos::{Game, Rng, Viewer, explore, mikado::Mikado};

/// States along random play with a player to move and at least so many `sticks` in the pile.
fn samples(sticks: usize) -> Vec<Mikado> {
    let mut game = Mikado::new("rounds=65535".parse().unwrap()).unwrap();
    let (mut rng, mut samples) = (Rng::new(1), Vec::new());
    while samples.len() < 1000 {
        game.advance(explore::random_event(&game, &mut rng).unwrap());
        let wanted = game.turn().player().is_some() && rng.below(20) == 0;
        if wanted && game.view(Viewer::All).pile.len() >= sticks {
            samples.push(game.clone());
        }
    }
    samples
}

fn moves_with_odds(c: &mut Criterion) {
    for (name, sticks) in [("any pile", 1), ("whole pile", 41)] {
        let samples = samples(sticks);
        let mut games = samples.iter().cycle();
        c.bench_function(&format!("mikado/moves with odds/{name}"), |b| {
            b.iter(|| {
                let game = games.next().unwrap();
                black_box(&game.moves());
                black_box(&game.odds());
            });
        });
    }
}

fn throw(c: &mut Criterion) {
    let (start, mut rng) = (Mikado::new(Default::default()).unwrap(), Rng::new(1));
    c.bench_function("mikado/throw", |b| {
        b.iter(|| {
            let mut game = start.clone();
            while game.turn().player().is_none() {
                game.advance(explore::random_event(&game, &mut rng).unwrap());
            }
            game
        });
    });
}

criterion_group!(benches, moves_with_odds, throw);
criterion_main!(benches);
