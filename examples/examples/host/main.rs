//! Hosts a round of Mau-Mau for three seats and a spectator, each on a thread of its own.
//!
//! Give it a file, stop it in any way, and run it again: the game goes on.

mod clients;
mod protocol;
mod server;

use std::{
    env,
    error::Error,
    fs,
    path::{Path, PathBuf},
    process::{self, ExitCode},
    sync::mpsc,
    thread,
    time::Duration,
};

use clap::{Parser, value_parser};
use philos::{
    Game, Player, Seed, Session, Table, clock::TimeControl, host::storage::SessionJournal,
    maumau::MauMau,
};

/// Hosts a round of Mau-Mau for three seats, and prints what a spectator sees.
#[derive(Parser)]
#[command(name = "host")]
struct Args {
    /// The game's record; a game that is in it goes on [default: a temporary file]
    file: Option<PathBuf>,

    /// The seed of a new game [default: one that nobody can guess]
    #[arg(long)]
    seed: Option<Seed>,

    /// The time control of a new game, such as 5m or 10+1
    #[arg(long, default_value = "5+1")]
    clock: TimeControl,

    /// How many milliseconds a player thinks
    #[arg(long, value_name = "MS", default_value_t = 100)]
    pause: u16,

    /// A seat that nobody takes, so that its time runs out
    #[arg(long, value_name = "SEAT", value_parser = value_parser!(u8).range(0..3))]
    absent: Option<u8>,
}

fn main() -> ExitCode {
    let args = Args::parse();
    let temporary = env::temp_dir().join(format!("philos-host-{}.txt", process::id()));
    let result = run(&args, args.file.as_ref().unwrap_or(&temporary));
    let _ = fs::remove_file(temporary);
    result.inspect_err(|error| eprintln!("error: {error}")).map_or(1, |()| 0).into()
}

fn run(args: &Args, file: &Path) -> Result<(), Box<dyn Error>> {
    let seed = args.seed.map_or_else(Seed::from_os, Ok)?;
    let new = Session::new(Table::<MauMau>::new("players=3 rounds=1".parse()?, seed)?);
    let mut journal =
        SessionJournal::open(file, new).map_err(|error| format!("{}: {error}", file.display()))?;
    if journal.session().clock().is_none() {
        journal.update(|session| session.set_clock(args.clock))??;
    }
    let players = journal.session().game().players();

    let (host, requests) = mpsc::channel();
    thread::scope(|threads| {
        for seat in Player::all(players).filter(|seat| Some(seat.0) != args.absent) {
            let (host, pause) = (host.clone(), Duration::from_millis(args.pause.into()));
            threads.spawn(move || clients::play(host, seat, pause));
        }
        threads.spawn(|| clients::watch(host));
        server::serve(journal, requests)
    })
}
