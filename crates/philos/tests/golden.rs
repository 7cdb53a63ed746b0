//! Seeded games never change: `golden/<game>.txt` holds records that every release must reproduce.
//!
//! Each record gives options and a seed. Its chance comes from a table with that seed, and its moves
//! are drawn from the list by a generator with that seed. So it pins the generator, the order of
//! the moves and the order of the outcomes of chance.
//!
//! To add a record, append a header with `game`, `rules` and `seed` to the file, and run this test
//! with `PHILOS_FILL_GOLDEN=1`. That fills in only records without events.

mod seeded;

use std::{env, fs};

use philos::{AnyTable, Record};

#[test]
fn frozen_seeds_give_these_games() {
    for name in philos::GAMES {
        let path = format!("{}/tests/golden/{name}.txt", env!("CARGO_MANIFEST_DIR"));
        let text = fs::read(&path).unwrap_or_else(|error| panic!("{path}: {error}"));
        let mut records: Vec<_> = Record::read_all(&text).map(Result::unwrap).collect();
        if env::var_os("PHILOS_FILL_GOLDEN").is_some() {
            for empty in records.iter_mut().filter(|record| record.events().next().is_none()) {
                *empty = seeded::game(empty);
            }
            fs::write(&path, records.iter().map(Record::to_string).collect::<Vec<_>>().join("\n"))
                .unwrap();
        }
        assert!(records.len() >= 2, "{path} should hold the book's rules and some others");
        for record in records {
            let played = seeded::game(&record).to_string();
            for (played, stored) in played.lines().zip(record.to_string().lines()) {
                assert_eq!(played, stored, "{record:?}");
            }
            assert_eq!(played, record.to_string());
            assert_eq!(AnyTable::load(&record, None).unwrap().name(), *name);
        }
    }
}
