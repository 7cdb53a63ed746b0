use std::{io::Write, time::Instant};

use philos::{Builtin, Turn, Visitor};

use crate::{Outcome, setup::Setup};

/// A start with more outcomes of chance than this is refused, as they could not be gone through.
const MOST_OUTCOMES: u64 = 1 << 20;

/// Count the sequences of so many events, on one thread
///
/// Each legal move counts, and each different outcome of chance. In the board games that have
/// published counts, draws do not end a sequence.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// The game's name
    game: String,

    /// How many events a sequence has, 0 to 64
    #[arg(value_parser = clap::value_parser!(u8).range(0..=64))]
    depth: u8,

    #[command(flatten)]
    setup: Setup,
}

impl Visitor for &Args {
    type Output = Outcome<(u64, f64)>;

    fn visit<G: Builtin>(self) -> Self::Output {
        let game: G = self.setup.start()?;
        if let (Turn::Chance { outcomes: outcomes @ MOST_OUTCOMES.. }, 1..) =
            (game.turn(), self.depth)
        {
            return Err(format!(
                "{} begins with {outcomes} outcomes of chance, too many to go through",
                G::NAME
            )
            .into());
        }
        let start = Instant::now();
        Ok((game.perft(self.depth), start.elapsed().as_secs_f64()))
    }
}

pub(crate) fn run(args: &Args, out: &mut impl Write) -> Outcome {
    let (total, seconds) = philos::with_game(&args.game, args)??;
    Ok(writeln!(out, "seconds {seconds:.6}\ntotal {total}")?)
}
