//! The poker hand evaluator, equities, hand histories, and random play of each variant.
#![allow(missing_docs, reason = "criterion's macros write a public function")]

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use philos::{
    Game, Rng, explore,
    poker::{
        Card, Hand, HandValue, Poker, Rank, Ranking, Variant,
        equity::{Matchup, Range},
        phh,
    },
};
use philos_examples::hands;

/// Enough for the branch predictor not to learn the hands or the games.
const SOME: usize = 100_000;

fn loose<const N: usize>(c: &mut Criterion) {
    let dealt = hands::deal::<N>();
    c.benchmark_group("poker")
        .throughput(Throughput::Elements(dealt.len() as u64))
        .bench_function(format!("{N} cards"), |b| b.iter(|| hands::rank_singly(&dealt, 1)))
        .bench_function(format!("{N} cards as a slice"), |b| b.iter(|| hands::rank(&dealt, 1)));
}

fn omaha(c: &mut Criterion) {
    let dealt = &hands::deal::<9>()[..SOME];
    let value = |cards: &[Card; 9]| HandValue::omaha(&cards[..4], &cards[4..]).bits().into();
    c.benchmark_group("poker")
        .throughput(Throughput::Elements(SOME as u64))
        .bench_function("Omaha", |b| b.iter(|| hands::each(dealt, 1, value)));
}

fn equity(c: &mut Criterion) {
    for (variant, ranges, board) in [
        (Variant::Holdem, "AhKh QsQd", ""),
        (Variant::Holdem, "QQ+,AK 22+,A2s+,KTs+,ATo+", ""),
        (Variant::Holdem, "QQ+,AKs A2s+ random", "2c4c5h"),
        (Variant::Omaha, "AhAdKhQd 9s8s7h6h", ""),
    ] {
        let exact = || {
            let parse = |range| Range::parse(range, variant).unwrap();
            let ranges: Vec<_> = ranges.split(' ').map(parse).collect();
            Matchup::builder(variant).board(board.parse().unwrap()).build(&ranges)?.exact()
        };
        c.benchmark_group("poker/equity")
            .sample_size(10)
            .bench_function(format!("{ranges} {board}"), |b| b.iter(exact));
    }
}

fn histories(c: &mut Criterion) {
    let file = include_bytes!("../../crates/philos-poker/tests/data/variants.phhs");
    let replay = || {
        let games = phh::Reader::from_bytes(file).map(|hand| hand.game.unwrap().replay::<Poker>());
        games.map(black_box).filter(Result::is_ok).count()
    };
    c.benchmark_group("poker")
        .throughput(Throughput::Elements(replay() as u64))
        .bench_function("hand histories", |b| b.iter(replay));
}

fn gathered(c: &mut Criterion) {
    let dealt = &hands::deal::<7>()[..SOME];
    let turns: Vec<(Hand, Card)> = dealt
        .iter()
        .map(|&[river, ref rest @ ..]| (rest.iter().copied().collect(), river))
        .collect();
    let wild = Ranking::STANDARD.with_wild(Rank::Two);
    let mut group = c.benchmark_group("poker");
    group.throughput(Throughput::Elements(SOME as u64));
    group.bench_function("seventh card", |b| {
        b.iter(|| hands::each(&turns, 1, |&(hand, card)| hand.with(card).value().bits().into()))
    });
    group.bench_function("seventh card, twos wild", |b| {
        let value = |&(hand, card): &(Hand, Card)| wild.value(hand.with(card)).bits().into();
        b.iter(|| hands::each(&turns, 1, value))
    });
    group.bench_function("best five of seven", |b| {
        let best =
            |&cards: &[Card; 7]| black_box(Ranking::STANDARD.best_five(cards)).is_ok().into();
        b.iter(|| hands::each(dealt, 1, best))
    });
}

fn random_play(c: &mut Criterion) {
    for rules in [
        "variant=holdem players=2 rounds=1",
        "variant=holdem players=6 rounds=1",
        "variant=holdem players=2 rounds=1 betting=fixed-limit",
        "variant=stud",
        "variant=omaha-hi-lo",
        "variant=razz",
        "variant=triple-draw",
        "exchange=open",
    ] {
        let start = Poker::new(rules.parse().unwrap()).unwrap();
        let play = || {
            let (mut game, mut rng) = (start.clone(), Rng::new(1));
            for _ in 0..SOME {
                match explore::random_event(&game, &mut rng) {
                    Some(event) => game.advance(event),
                    None => game.clone_from(&start),
                }
            }
            game
        };
        c.benchmark_group("poker/random play")
            .throughput(Throughput::Elements(SOME as u64))
            .bench_function(rules, |b| b.iter(play));
    }
}

criterion_group!(benches, loose::<5>, loose::<7>, gathered, omaha, equity, histories, random_play);
criterion_main!(benches);
