use std::{io::Write, time::Instant};

use clap::value_parser;
use philos::{
    Seed,
    poker::{
        Variant,
        equity::{
            Enumeration, Equities, Equity, EquityError, Matchup, MatchupError, Sampling, Tally,
        },
    },
    text::Excerpt,
};
use rayon::{ThreadPoolBuilder, prelude::*};
use serde_json::json;

use crate::{Outcome, progress};

/// The tallies of so many slices are held at a time.
const SLICES_PER_BATCH: u64 = 1024;

/// Work out each poker hand's or range's share of the pot
///
/// A range is a list such as QQ+,AKs,A5s-A2s,KQo,AhKh or random, and AKs:0.5 gives a weight. In Omaha
/// it is a list such as AhAdKhQd,AAxx. Every deal is counted, unless --samples is given.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Two to six hands or ranges
    #[arg(value_name = "RANGE", required = true, num_args = 1..)]
    ranges: Vec<String>,

    /// The cards that are on the board already, as in 2c4c5h
    #[arg(long, value_name = "CARDS")]
    board: Option<String>,

    /// Cards that nobody can get
    #[arg(long, value_name = "CARDS")]
    dead: Option<String>,

    /// holdem, short-deck or omaha [default: omaha for hands of four cards, and otherwise holdem]
    #[arg(long, value_name = "NAME")]
    variant: Option<Variant>,

    /// Estimate from so many random deals, and give the standard error
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..1 << 53))]
    samples: Option<u64>,

    /// The seed of those deals: a whole number, or 64 hex digits
    #[arg(long, value_name = "N", default_value = "0", requires = "samples")]
    seed: Seed,

    /// How many threads count [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

fn matchup(args: &Args) -> Outcome<Matchup> {
    let [board, dead] = [&args.board, &args.dead].map(|text| text.as_deref().unwrap_or_default());
    Ok(Matchup::parse(&args.ranges, board, dead, args.variant).map_err(|error| match error {
        MatchupError::Board(_) | MatchupError::Dead(_) => format!("--{error}"),
        _ => error.to_string(),
    })?)
}

/// Adds up so many `slices` in their order, so that the threads do not change the last digits. It
/// ends after the first if that `is_hopeless`.
fn count(
    args: &Args,
    slices: u64,
    run: impl Fn(u64) -> Tally + Sync,
    is_hopeless: impl Fn(&Tally) -> bool,
) -> Outcome<Tally> {
    let mut tally = run(0);
    if slices == 1 || is_hopeless(&tally) {
        return Ok(tally);
    }
    let pool = ThreadPoolBuilder::new().num_threads(args.threads.map_or(0, usize::from)).build()?;
    let bar = progress::bar(slices - 1, "{percent}% of the deals");
    for first in (1..slices).step_by(SLICES_PER_BATCH as usize) {
        let batch = (first..slices.min(first + SLICES_PER_BATCH)).into_par_iter();
        let tallies: Vec<_> = pool.install(|| batch.map(&run).inspect(|_| bar.inc(1)).collect());
        tally += tallies.into_iter().sum();
    }
    Ok(tally)
}

pub(crate) fn run(args: &Args, out: &mut impl Write) -> Outcome {
    let began = Instant::now();
    let matchup = matchup(args)?;
    let tally = if let Some(samples) = args.samples {
        let work = Sampling::new(&matchup, samples, args.seed);
        count(args, work.slices(), |slice| work.run(slice), |first| first.deals() == 0.0)?
    } else {
        let work = Enumeration::new(&matchup).map_err(|error| match error {
            EquityError::TooManyDeals => format!("{error}, with --samples 1000000"),
            _ => error.to_string(),
        })?;
        count(args, work.slices(), |slice| work.run(slice), |_| false)?
    };
    let (equities, seconds) = (tally.equities()?, began.elapsed().as_secs_f64());
    if !args.json {
        write_table(args, &matchup, &equities, out)?;
        let kind = if args.samples.is_some() { "sampled from" } else { "exact, over" };
        return Ok(writeln!(out, "{kind} {:.0} deals, in {seconds:.3} s", tally.deals())?);
    }
    let each = |part: fn(Equity) -> f64| equities.iter().copied().map(part).collect::<Vec<_>>();
    let mut object = json!({
        "equity": each(|one| one.equity),
        "win": each(|one| one.win),
        "tie": each(|one| one.tie),
        "deals": tally.deals(),
        "seconds": seconds,
    });
    if args.samples.is_some() {
        object["standard_error"] = each(|one| one.standard_error).into();
    }
    Ok(writeln!(out, "{object}")?)
}

fn write_table(
    args: &Args,
    matchup: &Matchup,
    equities: &Equities,
    out: &mut impl Write,
) -> Outcome {
    let name =
        |text: &String| Excerpt::<32>::new(text.split_whitespace().collect::<String>()).to_string();
    let names: Vec<_> = args.ranges.iter().map(name).collect();
    let width = names.iter().map(|name| name.chars().count()).fold("range".len(), usize::max);
    let percent = |share: f64| format!("{:.2}%", 100.0 * share);
    let mut row = |name: &str, cells: [String; 5]| {
        let shown = &cells[..if args.samples.is_some() { 5 } else { 4 }];
        writeln!(
            out,
            "{name:<width$}{}",
            shown.iter().map(|cell| format!("{cell:>9}")).collect::<String>()
        )
    };
    row("range", ["hands", "equity", "win", "tie", "error"].map(String::from))?;
    for ((name, hands), one) in names.iter().zip(matchup.range_sizes()).zip(equities) {
        let error = format!("±{:.3}%", 100.0 * one.standard_error);
        row(
            name,
            [hands.to_string(), percent(one.equity), percent(one.win), percent(one.tie), error],
        )?;
    }
    Ok(())
}
