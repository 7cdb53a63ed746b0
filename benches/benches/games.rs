//! Every game through the `Game` trait: random play, and loading a record.
#![allow(missing_docs, reason = "criterion's macros write a public function")]

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use philos::{
    Builtin, EventOf, Game, Record, Rng, Table, Visitor, chess::Chess, explore, table::Dealer,
};

/// Enough for the branch predictor not to learn the games.
const EVENTS: u64 = 100_000;

fn play_out<G: Game>(mut game: G, rng: &mut Rng) -> u64 {
    let mut events = 0;
    while let Some(event) = explore::random_event(&game, rng) {
        game.advance(event);
        events += 1;
    }
    events
}

struct RandomPlay<'a>(&'a mut Criterion);

impl Visitor for RandomPlay<'_> {
    type Output = ();

    fn visit<G: Builtin>(self) {
        let start = G::new(G::Rules::default()).unwrap();
        let play = || {
            let (mut rng, mut events) = (Rng::new(1), 0);
            while events < EVENTS {
                events += play_out(start.clone(), &mut rng);
            }
            events
        };
        self.0
            .benchmark_group("random play")
            .throughput(Throughput::Elements(play()))
            .bench_function(G::NAME, |b| b.iter(play));
    }
}

fn random_play(c: &mut Criterion) {
    for name in philos::GAMES {
        philos::with_game(name, RandomPlay(c)).unwrap();
    }
}

/// The rates are the same if loading takes linear time.
fn load_record(c: &mut Criterion) {
    let mut group = c.benchmark_group("load record");
    let start = Chess::new("auto-draws=off".parse().unwrap()).unwrap();
    let moves =
        ["g1f3", "g8f6", "f3g1", "f6g8"].map(|text| text.parse::<EventOf<Chess>>().unwrap());
    for events in [10_000, 100_000, 1_000_000] {
        let text = Record::new(&start, moves.into_iter().cycle().take(events)).unwrap().to_string();
        group.sample_size(10).throughput(Throughput::Elements(events as u64)).bench_function(
            events.to_string(),
            |b| {
                b.iter(|| Table::<Chess>::load(&text.parse().unwrap(), Dealer::Manual).unwrap());
            },
        );
    }
}

criterion_group!(benches, random_play, load_record);
criterion_main!(benches);
