use std::{io::Write, ops::Range, time::Instant};

use clap::value_parser;
use philos::{Builtin, ChanceStream, Event, Invalid, Rng, Seed, Turn, Visitor, bots::Kind, text};
use rayon::{ThreadPoolBuilder, prelude::*};
use serde::Serialize;

use crate::{Outcome, progress, seat, setup::Setup};

/// Play many games between bots, and count who wins
///
/// Game number i depends only on the seed and i, so the result is the same on any number of
/// threads, and a job can be split with --first. The last line gives the number of events.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// The game's name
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

#[derive(Clone, Serialize)]
pub(crate) struct Summary {
    games: u64,
    events: u64,
    seconds: f64,
    /// Sole first places, by seat.
    wins: Vec<u64>,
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
        self.unfinished += other.unfinished;
        self.wins.iter_mut().zip(other.wins).for_each(|(sum, wins)| *sum += wins);
        self
    }
}

impl Visitor for &Args {
    type Output = Outcome<Summary>;

    fn visit<G: Builtin>(self) -> Self::Output {
        let start: G = self.setup.start()?;
        let players = usize::from(start.players());
        if ![1, players].contains(&self.seats.len()) {
            return Err(format!(
                "--seats names {} bots, and the game has {players} players",
                self.seats.len()
            )
            .into());
        }
        let seats: Vec<_> = self.seats.iter().copied().cycle().take(players).collect();
        let pool =
            ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, usize::from)).build()?;
        let bar = progress::bar(self.games, "{human_pos} of {human_len} games");
        let nothing =
            Summary { games: 0, events: 0, seconds: 0.0, wins: vec![0; players], unfinished: 0 };

        // Batches keep the bar and the threads' bookkeeping out of the time of short games.
        let size = (self.games / 1024).clamp(1, 1024);
        let batch = |index: u64| {
            let numbers =
                self.first + index * size..self.first + self.games.min((index + 1) * size);
            let summary = play(&start, &seats, numbers, self, nothing.clone())?;
            bar.inc(summary.games);
            Ok::<_, Invalid>(summary)
        };
        let began = Instant::now();
        let batches = (0..self.games.div_ceil(size)).into_par_iter().map(batch);
        let summary =
            pool.install(|| batches.try_reduce(|| nothing.clone(), |a, b| Ok(a.add(b))))?;
        Ok(Summary { seconds: began.elapsed().as_secs_f64(), ..summary })
    }
}

/// Plays the games with these `numbers`. Each is the one that a table with its seed would deal.
fn play<G: Builtin>(
    start: &G,
    seats: &[Kind],
    numbers: Range<u64>,
    args: &Args,
    mut summary: Summary,
) -> Result<Summary, Invalid> {
    let anyone_thinks = seats.iter().any(|&kind| kind != Kind::Random);
    let mut bots = Vec::new();
    for seed in numbers.map(|number| args.seed.child(number)) {
        let (mut game, mut chance, mut rng) =
            (start.clone(), ChanceStream::new(seed), Rng::new(seed));
        if anyone_thinks {
            let build = |(seat, &kind): (u64, &Kind)| {
                (kind != Kind::Random).then(|| kind.build(seed.child(seat)))
            };
            bots = (0..).zip(seats).map(build).collect();
        }
        let mut events = 0;
        while events < args.most_events {
            let event = match game.turn() {
                Turn::Player(_) => {
                    let thought =
                        if anyone_thinks { seat::next_event(&game, &mut bots)? } else { None };
                    // A random seat looks at nothing but its list of moves, and so needs no view.
                    thought.or_else(|| rng.choose(&game.moves()).copied().map(Event::Move))
                }
                Turn::Chance { outcomes } => game.chance(chance.pick(outcomes)).map(Event::Chance),
                Turn::Over => None,
            };
            let Some(event) = event else { break };
            game.advance(event);
            events += 1;
        }
        summary.games += 1;
        summary.events += events;
        let Some(places) = game.places() else {
            summary.unfinished += 1;
            continue;
        };
        let mut firsts = places.entries().filter(|&(_, place)| place == 1);
        if let (Some((winner, _)), None) = (firsts.next(), firsts.next()) {
            summary.wins[winner.index()] += 1;
        }
    }
    Ok(summary)
}

pub(crate) fn run(args: &Args, out: &mut impl Write) -> Outcome {
    let summary = philos::with_game(&args.game, args)??;
    if args.json {
        return Ok(writeln!(out, "{}", serde_json::to_string(&summary)?)?);
    }
    let Summary { games, events, seconds, wins, unfinished } = summary;
    let shared = games - unfinished - wins.iter().sum::<u64>();
    writeln!(out, "games {games}\nwins {}\nshared {shared}", text::join(&wins, " "))?;
    if unfinished > 0 {
        writeln!(out, "unfinished {unfinished}")?;
    }
    Ok(writeln!(out, "seconds {seconds:.6}\ntotal {events}")?)
}
