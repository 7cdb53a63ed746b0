//! The chess engine tier: generation, making a move, perft, FEN, SAN and PGN.
#![allow(missing_docs, reason = "criterion's macros write a public function")]

use std::{fmt::Write, hint::black_box};

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use philos::{
    Rng,
    chess::{Move, Position, pgn::Reader},
};
use philos_benches::chess_positions::POSITIONS;
use philos_examples::perft;

/// Positions along random games, each with the move made there. There are too many for the
/// branch predictor to learn.
fn samples() -> Vec<(Position, Move)> {
    let (mut rng, mut samples) = (Rng::new(1), Vec::new());
    while samples.len() < 20_000 {
        let mut position = Position::START;
        for _ in 0..120 {
            let Some(&mv) = rng.choose(&position.moves()) else { break };
            samples.push((position, mv));
            position.advance(mv);
        }
    }
    samples
}

/// Times `work` on each input, and reports inputs a second.
fn each<I, O>(c: &mut Criterion, name: &str, inputs: &[I], mut work: impl FnMut(&I) -> O) {
    c.benchmark_group("chess")
        .throughput(Throughput::Elements(inputs.len() as u64))
        .bench_function(name, |b| {
            b.iter(|| {
                for input in inputs {
                    black_box(&work(input));
                }
            });
        });
}

fn calls(c: &mut Criterion) {
    let samples = samples();
    each(c, "moves", &samples, |(position, _)| position.moves());
    each(c, "captures", &samples, |(position, _)| position.captures());
    each(c, "count_moves", &samples, |(position, _)| position.count_moves());
    each(c, "is_legal", &samples, |(position, mv)| position.is_legal(*mv));
    each(c, "after", &samples, |(position, mv)| position.after(*mv));
    each(c, "after+key_from", &samples, |(position, mv)| position.after(*mv).key_from(position, 0));

    let mut buffer = String::new();
    each(c, "fen/write", &samples, |(position, _)| {
        buffer.clear();
        write!(buffer, "{position}")
    });
    let fens: Vec<_> = samples.iter().map(|(position, _)| position.to_string()).collect();
    each(c, "fen/read", &fens, |fen| fen.parse::<Position>().unwrap());

    each(c, "san/write", &samples, |(position, mv)| position.san(*mv));
    let sans: Vec<_> =
        samples.iter().map(|(position, mv)| (position, position.san(*mv).to_string())).collect();
    each(c, "san/read", &sans, |(position, san)| position.parse_move(san).unwrap());
}

fn perfts(c: &mut Criterion) {
    let mut group = c.benchmark_group("chess/perft");
    for (name, fen, depth) in POSITIONS {
        let (position, depth): (Position, _) = (fen.parse().unwrap(), depth - 2);
        group.throughput(Throughput::Elements(position.perft(depth)));
        group.bench_function(format!("counting/{name}"), |b| {
            b.iter(|| perft::counting(black_box(&position), depth))
        });
        group.bench_function(format!("playing/{name}"), |b| {
            b.iter(|| perft::playing(black_box(&position), depth))
        });
    }
}

fn pgn(c: &mut Criterion) {
    let text = philos_benches::random_pgn::random_pgn(500);
    let reader = || Reader::from_bytes(text.as_bytes());
    let mut group = c.benchmark_group("chess/pgn");
    group.throughput(Throughput::Bytes(text.len() as u64));
    group.bench_function("tags only", |b| {
        b.iter(|| {
            let mut reader = reader();
            while reader.next_game().is_some() {}
        })
    });
    group.bench_function("replay", |b| {
        b.iter(|| {
            let mut reader = reader();
            while let Some(game) = reader.next_game() {
                black_box(game.unwrap().replay().unwrap());
            }
        })
    });
    group.bench_function("trees", |b| b.iter(|| reader().map(Result::unwrap).count()));
    let trees: Vec<_> = reader().map(Result::unwrap).collect();
    group.bench_function("write", |b| {
        b.iter(|| trees.iter().map(|tree| tree.to_text().unwrap().len()).sum::<usize>())
    });
}

criterion_group!(benches, calls, perfts, pgn);
criterion_main!(benches);
