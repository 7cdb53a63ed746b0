use std::{io::Write, ops::Range, time::Instant};

use clap::value_parser;
use philos::{
    AnyIllegal, AnySession, Seed, Totals,
    bots::Kind,
    host::{Occupant, SessionError},
    table::Dealer,
    text,
};
use rayon::{ThreadPoolBuilder, prelude::*};
use serde::Serialize;

use crate::{Outcome, progress, setup::Setup};

/// Play many games between bots, and count who wins
///
/// Game number i depends only on the seed and i, so the result is the same on any number of
/// threads, and a job can be split with --first. The last line gives the number of events.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// The name of a game or a preset
    game: String,

    #[command(flatten)]
    setup: Setup,

    /// How many games are played
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(0..1 << 63))]
    games: u64,

    /// A whole number, or 64 hex digits
    #[arg(long, value_name = "N")]
    seed: Seed,

    /// The number of the first game
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u64).range(0..1 << 63))]
    first: u64,

    /// One bot for all seats, or one for each, with commas: random, beginner, casual, strong, expert,
    /// search, or search:ITERATIONS
    #[arg(long, value_name = "BOTS", value_delimiter = ',', default_value = "random")]
    seats: Vec<Kind>,

    /// How many threads play [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,

    /// Give a game up as unfinished after so many events, as one with its limits off may never end
    #[arg(long, value_name = "N", default_value_t = 10_000_000)]
    most_events: u64,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Summary {
    games: u64,
    events: u64,
    seconds: f64,
    /// First places that only a partner shares, by seat.
    wins: Vec<u64>,
    #[serde(skip)]
    shared: u64,
    #[serde(skip_serializing_if = "is_zero")]
    unfinished: u64,
}

fn is_zero(count: &u64) -> bool {
    *count == 0
}

fn simulate(args: &Args) -> Outcome<Summary> {
    // With a manual dealer nothing is dealt yet, so each game gets cards of its own.
    let mut session = AnySession::from(args.setup.table(&args.game, Dealer::Manual)?);
    let players = session.players();
    let seats: Vec<_> = args.seats.iter().copied().map(Occupant::Bot).collect();
    session.set_seats(&seats).map_err(|error| format!("--seats: {error}"))?;

    let pool = ThreadPoolBuilder::new().num_threads(args.threads.map_or(0, usize::from)).build()?;
    let bar = progress::bar(args.games, "{human_pos} of {human_len} games");
    let nothing = Totals::new(players);

    // Batches keep the bar and the threads' bookkeeping out of the time of short games.
    let size = (args.games / 1024).clamp(1, 1024);
    let batch = |index: u64| {
        let numbers = args.first + index * size..args.first + args.games.min((index + 1) * size);
        play(&session, numbers, args, nothing.clone()).inspect(|totals| bar.inc(totals.games))
    };
    let began = Instant::now();
    let batches = (0..args.games.div_ceil(size)).into_par_iter().map(batch);
    let add = |mut sum: Totals, part| {
        sum += part;
        Ok(sum)
    };
    let Totals { games, events, wins, shared, unfinished, .. } =
        pool.install(|| batches.try_reduce(|| nothing.clone(), add))?;
    Ok(Summary { games, events, seconds: began.elapsed().as_secs_f64(), wins, shared, unfinished })
}

/// Adds the games with these `numbers` to the `totals`.
fn play(
    session: &AnySession,
    numbers: Range<u64>,
    args: &Args,
    mut totals: Totals,
) -> Result<Totals, SessionError<AnyIllegal>> {
    for number in numbers {
        totals.play(session, args.seed.child(number), args.most_events)?;
    }
    Ok(totals)
}

pub(crate) fn run(args: &Args, out: &mut impl Write) -> Outcome {
    let summary = simulate(args)?;
    if args.json {
        return Ok(writeln!(out, "{}", serde_json::to_string(&summary)?)?);
    }
    let Summary { games, events, seconds, wins, shared, unfinished } = summary;
    writeln!(out, "games {games}\nwins {}\nshared {shared}", text::join(&wins, " "))?;
    if unfinished > 0 {
        writeln!(out, "unfinished {unfinished}")?;
    }
    Ok(writeln!(out, "seconds {seconds:.6}\ntotal {events}")?)
}
