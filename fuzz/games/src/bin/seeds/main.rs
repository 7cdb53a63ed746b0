//! Writes first inputs to `corpus/<target>/`, and a dictionary to `corpus/<target>.dict`.

mod corpus;
mod files;
mod played;

use std::{fs, process::ExitCode};

use philos::Record;
use philos_subjects::for_each_game;

use self::{corpus::Corpus, played::add};

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

/// For the target `options`, after the number that follows the last game's.
const PARTS: &str = "Kh|10♣|joker|2c 6d 7s 8d Tc|3c 4c 5c|52|32+2|6-1|6-1 0-0|31|3/8|e4|a1 h8|300|5m|\
    180+2|300d5|40/90m+30:30m+30|12.3|public|search:200|24/18 13/11|bar/20*(2)|6x5 8x3 13x5 24x2|0132|\
    ......../.G....G./..D..c../...gG.../...Gg.../..c..D../.G....G./........|\
    000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f";

/// A file of the repository, by its path under `crates`.
fn read(path: &str) -> Outcome<Vec<u8>> {
    let path = format!("{}/../../crates/{path}", env!("CARGO_MANIFEST_DIR"));
    Ok(fs::read(&path).map_err(|error| format!("{path}: {error}"))?)
}

fn write_all() -> Outcome {
    let mut corpus = Corpus::default();
    for ((number, name), add) in (0..).zip(philos::GAMES).zip(for_each_game!(add)) {
        for record in Record::read_all(&read(&format!("philos/tests/golden/{name}.txt"))?) {
            add(&mut corpus, number, &record?)?;
        }
    }
    for part in PARTS.split('|') {
        corpus.add_for("options", philos::GAMES.len() as u8, part);
    }
    files::add(&mut corpus)?;
    corpus.write(concat!(env!("CARGO_MANIFEST_DIR"), "/../corpus"))
}

fn main() -> ExitCode {
    write_all().map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
