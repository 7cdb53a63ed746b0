//! Seeded games never change: `golden/<game>.txt` holds records that every release must reproduce.
//!
//! Each record gives options and a seed. Its chance comes from a table with that seed, and its moves
//! are drawn from the list by a generator with that seed. So it pins the generator, the order of
//! the moves and the order of the outcomes of chance.
//!
//! To add a record, append a header with `game`, `rules` and `seed` to the file, and run this test
//! with `PHILOS_FILL_GOLDEN=1`. That fills in only records without events.

use std::{env, fs};

use philos::{Builtin, Record, Rng, Table, Visitor};

/// A longer game is cut off at the first move after so many events.
const EVENTS: usize = 400;

struct Golden;

fn seeded_game<G: Builtin>(header: &Record) -> Record {
    let seed = header.seed().expect("a golden record has a seed");
    let (mut table, mut rng) =
        (Table::<G>::new(header.rules().parse().unwrap(), seed).unwrap(), Rng::new(seed));
    while let Some(seat) = table.turn().player().filter(|_| table.cursor().events() < EVENTS) {
        table.play(seat, *rng.choose(&table.game().moves()).unwrap()).unwrap();
    }
    let mut record = table.record_with_seed();
    record.set_tag("Scores", &table.game().scores().to_string()).unwrap();
    record
}

impl Visitor for Golden {
    type Output = ();

    fn visit<G: Builtin>(self) {
        let path = format!("{}/tests/golden/{}.txt", env!("CARGO_MANIFEST_DIR"), G::NAME);
        let text = fs::read(&path).unwrap_or_else(|error| panic!("{path}: {error}"));
        let mut records: Vec<_> = Record::read_all(&text).map(Result::unwrap).collect();
        if env::var_os("PHILOS_FILL_GOLDEN").is_some() {
            for empty in records.iter_mut().filter(|record| record.events().next().is_none()) {
                *empty = seeded_game::<G>(empty);
            }
            fs::write(&path, records.iter().map(Record::to_string).collect::<Vec<_>>().join("\n"))
                .unwrap();
        }
        assert!(records.len() >= 2, "{path} should hold the book's rules and some others");
        for record in records {
            let played = seeded_game::<G>(&record).to_string();
            for (played, stored) in played.lines().zip(record.to_string().lines()) {
                assert_eq!(played, stored, "{record:?}");
            }
            assert_eq!(played, record.to_string());
            record.replay::<G>().unwrap();
        }
    }
}

#[test]
fn frozen_seeds_give_these_games() {
    for name in philos::GAMES {
        philos::with_game(name, Golden).unwrap();
    }
}
