//! `philos play`: a game in the terminal.
//!
//! Only [`host`] and [`manner`] are generic over the game. The rest deals in text.

mod command;
mod help;
mod host;
mod keyboard;
mod listing;
mod news;
mod paint;
mod save;
mod screen;
mod seats;
mod session;

use std::path::PathBuf;

use philos::{Record, Seed};

use self::{
    host::Origin,
    save::Saves,
    seats::{Seat, Seats},
    session::Session,
};
use crate::{Outcome, setup::Setup};

/// Play a game in the terminal, against bots or at one keyboard
///
/// Type `help` in the game to see how its moves are written. Standard input may be a script, with
/// one move or command on each line.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// The game's name; `philos games` lists them
    #[arg(required_unless_present = "load")]
    game: Option<String>,

    #[command(flatten)]
    setup: Setup,

    /// Who plays: human, random, search or search:N. One name for all seats, or one for each, with
    /// commas [default: a human in seat 0, and search in the others]
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    seats: Vec<Seat>,

    /// A whole number, or 64 hex digits [default: one that nobody can guess]
    #[arg(long, value_name = "N")]
    seed: Option<Seed>,

    /// Go on with a saved game, with its seats and its dice unless --seats or --seed is given
    #[arg(long, value_name = "FILE", conflicts_with_all = ["options", "position"])]
    load: Option<PathBuf>,
}

pub(crate) fn run(args: &Args) -> Outcome {
    let about_file = |error| match &args.load {
        Some(path) => format!("cannot load {}: {error}", path.display()).into(),
        None => error,
    };
    let record = args.load.as_deref().map(save::read).transpose().map_err(about_file)?;
    let record = record.as_ref();

    let seed = args.seed.or(record.and_then(Record::seed)).map_or_else(Seed::from_os, Ok)?;
    let name = args.game.as_deref().or(record.map(Record::game)).unwrap_or_default();
    let origin = record.map_or(Origin::New(&args.setup), Origin::Saved);
    let host = philos::with_game(name, host::Open(origin, seed))?.map_err(about_file)?;
    let seats = match record.and_then(|record| record.tag(Seats::TAG)) {
        Some(tag) if args.seats.is_empty() => Seats::read(tag, host.players()).map_err(about_file),
        _ => Seats::new(&args.seats, host.players()).map_err(|why| format!("--seats {why}").into()),
    }?;
    let saves = Saves::new(args.load.clone().zip(record));
    Session::new(host, seats, saves).run()
}
