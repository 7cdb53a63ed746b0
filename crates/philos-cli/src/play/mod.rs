//! `philos play`: a game in the terminal.

mod command;
mod help;
mod keyboard;
mod listing;
mod paint;
mod save;
mod screen;
mod terminal;

use std::path::{Path, PathBuf};

use philos::{AnySession, Player, Seed, bots::Level, clock::TimeControl, host::Occupant, text};

use self::{save::Saves, terminal::Terminal};
use crate::{Outcome, output, setup::Setup, words::Language};

/// Play a game in the terminal, against bots or at one keyboard
///
/// Type `help` in the game to see how its moves are written. Standard input may be a script, with
/// one move or command on each line.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// The name of a game or a preset; `philos games` lists them
    #[arg(required_unless_present = "load")]
    game: Option<String>,

    #[command(flatten)]
    setup: Setup,

    /// Who plays: human, beginner, casual, strong, expert, random, search or search:N. One name for
    /// all seats, or one for each, with commas [default: a human in seat 0, and casual in the others]
    #[arg(long, value_name = "NAMES", value_delimiter = ',', value_parser = occupant)]
    seats: Vec<Occupant>,

    /// Play with a clock, such as 5m, 180+2 or 30/move
    #[arg(long, value_name = "CONTROL")]
    clock: Option<TimeControl>,

    /// A whole number, or 64 hex digits [default: one that nobody can guess]
    #[arg(long, value_name = "N")]
    seed: Option<Seed>,

    /// Go on with a saved game, with its seats and its dice unless --seats or --seed is given
    #[arg(long, value_name = "FILE", conflicts_with_all = ["options", "position"])]
    load: Option<PathBuf>,

    #[command(flatten)]
    language: Language,
}

fn occupant(name: &str) -> Result<Occupant, String> {
    if text::is_name(text::trim(name), "human") {
        return Ok(Occupant::Human);
    }
    name.parse()
        .map(Occupant::Bot)
        .map_err(|error| format!("it is neither `human` nor a bot: {error}"))
}

pub(crate) fn run(args: &Args) -> Outcome {
    let (mut saves, voice) = (Saves::new(), args.language.voice()?);
    let mut session = match &args.load {
        Some(path) => load(args, path, &mut saves)
            .map_err(|error| format!("cannot load {}: {error}", path.display()))?,
        None => {
            let seed = args.seed.map_or_else(Seed::from_os, Ok)?;
            args.setup.table(args.game.as_deref().unwrap_or_default(), seed)?.into()
        }
    };
    if !args.seats.is_empty() {
        session.set_seats(&args.seats).map_err(|error| format!("--seats: {error}"))?;
    } else if session.tag("Seats").is_none() {
        session.set_seats(&[Occupant::Bot(Level::Casual.into())])?;
        session.set_seat(Player(0), Occupant::Human)?;
    }
    args.clock.map_or(Ok(()), |control| session.set_clock(control))?;
    let mut pacing = session.pacing();
    pacing.await_replies = true;
    session.set_pacing(pacing)?;
    Terminal::new(session, voice, saves, args.load.is_some()).run()
}

fn load(args: &Args, path: &Path, saves: &mut Saves) -> Outcome<AnySession> {
    let loaded = saves.load(path)?;
    for warning in loaded.warnings.iter() {
        output::complain(format_args!("warning: {}: {warning}", path.display()));
    }
    let record = loaded.record;
    let session =
        AnySession::load(&record, args.seed.or(record.seed()).map_or_else(Seed::from_os, Ok)?)?;
    let named = args.game.as_deref().map(|name| philos::presets::resolve(name).0);
    if let Some(other) = named.filter(|name| !text::is_game_name(name, session.game_name())) {
        return Err(format!("the record is of {}, not of {other}", session.game_name()).into());
    }
    // A session passes over a tag of that name that is another program's.
    let fits = |tag: &str| {
        let named: Result<Vec<Occupant>, _> = tag.split(',').map(str::parse).collect();
        named.is_ok_and(|named| [1, session.players().into()].contains(&named.len()))
    };
    if args.seats.is_empty() && !record.tag("Seats").is_none_or(fits) {
        return Err("its tag `Seats` does not name this game's seats; give --seats".into());
    }
    Ok(session)
}
