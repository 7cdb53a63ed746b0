use std::{io::Write, time::Instant};

use philos::{AnyTable, Builtin, Turn, Visitor, table::Dealer};

use crate::{Outcome, setup::Setup};

/// A start with more outcomes of chance than this is refused, as they could not be gone through.
const MOST_OUTCOMES: u64 = 1 << 20;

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

struct Count<'a>(&'a AnyTable, u8);

impl Visitor for Count<'_> {
    type Output = Outcome<(u64, f64)>;

    fn visit<G: Builtin>(self) -> Self::Output {
        let (game, depth) =
            (self.0.of::<G>().ok_or("the table holds another game")?.game(), self.1);
        if let (Turn::Chance { outcomes: outcomes @ MOST_OUTCOMES.. }, 1..) = (game.turn(), depth) {
            return Err(format!(
                "{} begins with {outcomes} outcomes of chance, too many to go through",
                G::NAME
            )
            .into());
        }
        let start = Instant::now();
        Ok((game.perft(depth), start.elapsed().as_secs_f64()))
    }
}

pub(crate) fn run(args: &Args, out: &mut impl Write) -> Outcome {
    let table = args.setup.table(&args.game, Dealer::Manual)?;
    let (total, seconds) = philos::with_game(table.name(), Count(&table, args.depth))??;
    Ok(writeln!(out, "seconds {seconds:.6}\ntotal {total}")?)
}
