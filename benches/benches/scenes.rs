//! Building each game's scene, as a frame loop does.
#![allow(missing_docs, reason = "criterion's macros write a public function")]

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use philos::{AnySession, Player, bots::Kind, scene::Layout};

/// This many points of one random game are drawn, each for the player to move.
const POINTS: usize = 24;

/// The crowded tables, besides each game's default.
const CROWDED: &[(&str, &str)] =
    &[("holdem", "players=10"), ("double-nine", "players=4"), ("rummy", "players=6")];

fn scenes(c: &mut Criterion) {
    let mut group = c.benchmark_group("scene");
    for (game, rules) in philos::GAMES.iter().map(|&game| (game, "")).chain(CROWDED.iter().copied())
    {
        let point = |index| {
            let mut session = AnySession::new(game, rules, 1).unwrap();
            (0..3 * index).for_each(|_| drop(session.play_by_bot(Kind::Random)));
            (session.turn().player().unwrap_or(Player(0)), session)
        };
        let mut points: Vec<_> = (0..POINTS).map(point).collect();
        group.throughput(Throughput::Elements(POINTS as u64)).bench_function(
            format!("{game} {rules}").trim(),
            |b| {
                b.iter(|| {
                    points
                        .iter_mut()
                        .map(|(seat, session)| session.scene(*seat, Layout::Wide).items.len())
                        .sum::<usize>()
                });
            },
        );
    }
}

criterion_group!(benches, scenes);
criterion_main!(benches);
