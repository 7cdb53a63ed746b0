//! Every position that can result from a roll, over positions from real play.

use std::hint::black_box;

use bkgm::State;
use philos_backgammon::Roll;
use philos_examples::plays;

use crate::race::{self, Entrant, Settings, Work};

const WORKLOAD: &str = include_str!("../../../crates/philos-backgammon/tests/data/workload.txt");

/// A library that lists the results of a position and dice. A roll that cannot be played has one.
fn rival<P: 'static, D: 'static>(
    name: &'static str,
    positions: Vec<P>,
    rolls: Vec<D>,
    count: impl Fn(&P, &D) -> usize + 'static,
) -> Entrant<'static> {
    let work = move || {
        let mut results = 0;
        for position in &positions {
            for dice in &rolls {
                results += count(black_box(position), black_box(dice)).max(1) as u64;
            }
        }
        results
    };
    (name, Box::new(work))
}

fn for_ai_backgammon(position: &bkgm::Position<15>) -> ai_backgammon::Position {
    let points = std::array::from_fn(|index| position.pip(index + 1));
    let bar = [position.x_bar(), position.o_bar()];
    let off = [position.x_off(), position.o_off()];
    ai_backgammon::Position::from_parts(points, bar, off, ai_backgammon::Player::White).unwrap()
}

fn work(name: &str, wanted: fn(&Roll) -> bool) -> Work<'static> {
    let rolls: Vec<_> = Roll::ALL.into_iter().filter(wanted).collect();
    let dice = || rolls.iter().map(|roll| (roll.high().pips(), roll.low().pips()));
    let decoded = || WORKLOAD.lines().map(|id| bkgm::codecs::gnuid::decode_position(id).unwrap());
    let bkgm = rival(
        "bkgm",
        decoded().collect(),
        dice().map(|(high, low)| bkgm::Dice::new(high.into(), low.into())).collect(),
        |position, dice| {
            black_box(bkgm::legal_positions_with::<bkgm::ClassicRules, 15>(*position, dice)).len()
        },
    );
    let ai_backgammon = rival(
        "ai-backgammon",
        decoded().map(|position| for_ai_backgammon(&position)).collect(),
        dice().map(|(high, low)| ai_backgammon::Dice::new(high, low).unwrap()).collect(),
        |position, dice| black_box(position.legal_outcomes(*dice)).len(),
    );
    let positions = plays::read_positions(WORKLOAD).unwrap();
    let ours = move || plays::expand(&positions, &rolls);
    // bkgm gives a few results too many.
    let entrants = vec![("Philos", Box::new(ours) as _), bkgm, ai_backgammon];
    Work { name: name.into(), tolerance: 0.002, entrants }
}

pub fn run(settings: &Settings) {
    let rows = [
        work("all 21 rolls", |_| true),
        work("ordinary rolls", |roll| !roll.is_double()),
        work("doubles", |roll| roll.is_double()),
    ];
    race::table("backgammon, million results/s", settings, rows);
}
