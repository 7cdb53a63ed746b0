//! Counts the legal move sequences from a chess position, and shows how fast that was.

use std::{
    error::Error,
    io::{self, Write},
    process::ExitCode,
    time::Instant,
};

use clap_builder::{Command, arg, error::ErrorKind, value_parser};
use philos_chess::{Move, Position};
use philos_perft as perft;
use rayon::{ThreadPoolBuilder, prelude::*};

struct Args {
    fen: Option<String>,
    depth: Option<u8>,
    threads: u16,
    no_bulk: bool,
    divide: bool,
}

impl Args {
    fn try_parse() -> Result<Self, clap_builder::Error> {
        let mut given = Command::new("chess_perft")
            .about("Counts the legal move sequences from a chess position (perft)")
            .args([
                arg!(--fen <FEN> "The position [default: the start]"),
                arg!(--depth <N> "Count this depth alone, 0 to 32 [default: each depth in turn, for a few seconds]")
                    .allow_negative_numbers(true)
                    .value_parser(value_parser!(u8).range(0..=32)),
                arg!(--threads <N> "How many threads count")
                    .default_value("1")
                    .value_parser(value_parser!(u16).range(1..=1024)),
                arg!(--"no-bulk" "Make the moves of the last ply too, instead of only counting them"),
                arg!(--divide "Give the count after each first move"),
            ])
            .try_get_matches()?;
        Ok(Self {
            fen: given.remove_one("fen"),
            depth: given.remove_one("depth"),
            threads: given.remove_one("threads").unwrap_or(1),
            no_bulk: given.get_flag("no-bulk"),
            divide: given.get_flag("divide"),
        })
    }
}

/// Without `--depth`, a depth is not begun if it looks like taking more seconds than this.
const PATIENCE: f64 = 4.0;

fn main() -> ExitCode {
    let args = match Args::try_parse() {
        Ok(args) => args,
        Err(error) if error.kind() == ErrorKind::ValueValidation => {
            let _ =
                writeln!(io::stderr(), "{}", error.to_string().lines().next().unwrap_or_default());
            return ExitCode::from(2);
        }
        Err(error) => error.exit(),
    };
    match run(&args, &mut io::stdout().lock()) {
        Err(error)
            if error
                .downcast_ref()
                .is_none_or(|e: &io::Error| e.kind() != io::ErrorKind::BrokenPipe) =>
        {
            let _ = writeln!(io::stderr(), "error: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn run(args: &Args, out: &mut impl Write) -> Result<(), Box<dyn Error>> {
    let position = args.fen.as_deref().map_or(Ok(Position::START), str::parse);
    let position = position.map_err(|error| format!("bad FEN: {error}"))?;
    if args.threads > 1 {
        ThreadPoolBuilder::new().num_threads(args.threads.into()).build_global()?;
    }

    writeln!(out, "{position}\ndepth {:>16} {:>10} {:>10}", "nodes", "seconds", "Mnodes/s")?;
    let (mut depth, mut shallower) = (args.depth.unwrap_or(1), 1);
    let (mut by_move, total, seconds) = loop {
        let start = Instant::now();
        let by_move = divide(&position, depth, args);
        let total = if depth == 0 { 1 } else { by_move.iter().map(|(_, nodes)| nodes).sum() };
        let seconds = start.elapsed().as_secs_f64();
        let speed = total as f64 / seconds.max(1e-9) / 1e6;
        writeln!(out, "{depth:>5} {total:>16} {seconds:>10.3} {speed:>10.1}")?;

        let next_seconds = seconds * total as f64 / shallower as f64;
        if args.depth.is_some()
            || total == 0
            || depth == 32
            || (next_seconds > PATIENCE && depth > 2)
        {
            break (by_move, total, seconds);
        }
        (depth, shallower) = (depth + 1, total);
    };

    if args.divide {
        by_move.sort_by_key(|(mv, _)| mv.to_string());
        for (mv, nodes) in by_move {
            writeln!(out, "{mv}: {nodes}")?;
        }
    }
    Ok(writeln!(out, "seconds {seconds:.6}\ntotal {total}")?)
}

/// The count that each first move leads to.
fn divide(position: &Position, depth: u8, args: &Args) -> Vec<(Move, u64)> {
    let Some(depth) = depth.checked_sub(1) else { return Vec::new() };
    let count = if args.no_bulk { perft::playing } else { perft::counting };
    let moves = position.moves();
    if args.threads == 1 || depth < 3 {
        return moves.iter().map(|&mv| (mv, count(&position.after(mv), depth))).collect();
    }
    // There may be few first moves, so the threads share the replies as well.
    let shared = |child: Position| {
        child.moves().par_iter().map(|&mv| count(&child.after(mv), depth - 1)).sum()
    };
    moves.par_iter().map(|&mv| (mv, shared(position.after(mv)))).collect()
}
