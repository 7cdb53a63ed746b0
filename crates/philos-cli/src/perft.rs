use std::{io::Write, time::Instant};

use philos::table::Dealer;

use crate::{Outcome, setup::Setup};

/// Count the sequences of so many events, on one thread
///
/// Each legal move counts, and each different outcome of chance. In the board games that have
/// published counts, draws do not end a sequence.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// The name of a game or a preset
    game: String,

    /// How many events a sequence has, 0 to 64
    #[arg(value_parser = clap::value_parser!(u8).range(0..=64))]
    depth: u8,

    #[command(flatten)]
    setup: Setup,
}

pub(crate) fn run(args: &Args, out: &mut impl Write) -> Outcome {
    let table = args.setup.table(&args.game, Dealer::Manual)?;
    let start = Instant::now();
    let (total, seconds) = (table.perft(args.depth)?, start.elapsed().as_secs_f64());
    Ok(writeln!(out, "seconds {seconds:.6}\ntotal {total}")?)
}
