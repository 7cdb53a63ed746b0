//! Times Philos side by side with other libraries, and prints the tables of `docs/performance.md`.

mod backgammon;
mod chess;
mod poker;
mod race;
mod rummy;

use clap::{Parser, ValueEnum};

/// Times Philos side by side with other libraries, on one thread, in processor time.
#[derive(Parser)]
struct Args {
    /// The games to time [default: all]
    games: Vec<Game>,

    /// How often each library does each piece of work. The median counts.
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u8).range(1..))]
    rounds: u8,

    /// Time only Philos and these libraries
    #[arg(long, value_delimiter = ',')]
    only: Vec<String>,

    /// Time the checking of this PGN file, read 20 times over [default: random games]
    #[arg(long, value_name = "FILE")]
    pgn: Option<std::path::PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Game {
    Chess,
    Backgammon,
    Rummy,
    Poker,
}

fn main() {
    let Args { games, rounds, only, pgn } = Args::parse();
    let settings = race::Settings { rounds, only, pgn };
    for game in if games.is_empty() { Game::value_variants() } else { &games } {
        match game {
            Game::Chess => chess::run(&settings),
            Game::Backgammon => backgammon::run(&settings),
            Game::Rummy => rummy::run(&settings),
            Game::Poker => poker::run(&settings),
        }
    }
}
