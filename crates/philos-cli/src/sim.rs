use std::{io::Write, ops::Range, time::Instant};

use clap::value_parser;
use philos::{
    AnyIllegal, AnySession, Seed,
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

    /// One bot for all seats, or one for each, with commas: random, search, or search:ITERATIONS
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

#[derive(Clone, Default, Serialize)]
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

impl Summary {
    fn add(mut self, other: Self) -> Self {
        self.games += other.games;
        self.events += other.events;
        self.shared += other.shared;
        self.unfinished += other.unfinished;
        self.wins.iter_mut().zip(other.wins).for_each(|(sum, wins)| *sum += wins);
        self
    }
}

fn simulate(args: &Args) -> Outcome<Summary> {
    // With a manual dealer nothing is dealt yet, so each game gets cards of its own.
    let mut session = AnySession::from(args.setup.table(&args.game, Dealer::Manual)?);
    let players = session.players();
    let seats: Vec<_> = args.seats.iter().copied().map(Occupant::Bot).collect();
    session.set_occupants(&seats).map_err(|error| format!("--seats: {error}"))?;

    let pool = ThreadPoolBuilder::new().num_threads(args.threads.map_or(0, usize::from)).build()?;
    let bar = progress::bar(args.games, "{human_pos} of {human_len} games");
    let nothing = Summary { wins: vec![0; players.into()], ..Summary::default() };

    // Batches keep the bar and the threads' bookkeeping out of the time of short games.
    let size = (args.games / 1024).clamp(1, 1024);
    let batch = |index: u64| {
        let numbers = args.first + index * size..args.first + args.games.min((index + 1) * size);
        play(&session, numbers, args, nothing.clone()).inspect(|summary| bar.inc(summary.games))
    };
    let began = Instant::now();
    let batches = (0..args.games.div_ceil(size)).into_par_iter().map(batch);
    let summary = pool.install(|| batches.try_reduce(|| nothing.clone(), |a, b| Ok(a.add(b))))?;
    Ok(Summary { seconds: began.elapsed().as_secs_f64(), ..summary })
}

/// Adds the games with these `numbers` to the `summary`.
fn play(
    session: &AnySession,
    numbers: Range<u64>,
    args: &Args,
    mut summary: Summary,
) -> Result<Summary, SessionError<AnyIllegal>> {
    for number in numbers {
        let playout = session.play_out(args.seed.child(number), args.most_events)?;
        summary.games += 1;
        summary.events += playout.events;
        let Some(places) = playout.game.places() else {
            summary.unfinished += 1;
            continue;
        };
        let firsts = places.entries().filter(|&(_, place)| place == 1).map(|(player, _)| player);
        let teams = firsts.clone().map(|player| session.team(player));
        if teams.clone().min() == teams.max() {
            firsts.for_each(|winner| summary.wins[winner.index()] += 1);
        } else {
            summary.shared += 1;
        }
    }
    Ok(summary)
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
