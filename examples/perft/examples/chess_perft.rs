//! Counts the legal move sequences from a chess position, and shows how fast that was.

use std::{
    error::Error,
    io::{self, Write},
    ops::RangeInclusive,
    process::ExitCode,
    sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed},
    thread,
    time::Instant,
};

use lexopt::prelude::*;
use philos_chess::{Move, Position};
use philos_perft as perft;

const HELP: &str = "\
Counts the legal move sequences from a chess position (perft)

Usage: chess_perft [OPTIONS]

Options:
      --fen <FEN>    The position [default: the start]
      --depth <N>    Count this depth alone, 0 to 32 [default: each depth in turn, for a few seconds]
      --threads <N>  How many threads count [default: 1]
      --no-bulk      Make the moves of the last ply too, instead of only counting them
      --divide       Give the count after each first move
  -h, --help         Print help";

#[derive(Default)]
struct Args {
    fen: Option<String>,
    depth: Option<u8>,
    threads: u16,
    no_bulk: bool,
    divide: bool,
    help: bool,
}

impl Args {
    fn parse() -> Result<Self, lexopt::Error> {
        let (mut args, mut parser) =
            (Self { threads: 1, ..Self::default() }, lexopt::Parser::from_env());
        while let Some(arg) = parser.next()? {
            match arg {
                Long("fen") => args.fen = Some(parser.value()?.string()?),
                Long("depth") => args.depth = Some(number(&mut parser, "--depth", 0..=32)? as u8),
                Long("threads") => args.threads = number(&mut parser, "--threads", 1..=1024)?,
                Long("no-bulk") => args.no_bulk = true,
                Long("divide") => args.divide = true,
                Short('h') | Long("help") => args.help = true,
                _ => return Err(arg.unexpected()),
            }
        }
        Ok(args)
    }
}

fn number(
    parser: &mut lexopt::Parser,
    flag: &str,
    range: RangeInclusive<u16>,
) -> Result<u16, lexopt::Error> {
    let typed = parser.value()?.string()?;
    let number = typed.parse().ok().filter(|number| range.contains(number));
    Ok(number.ok_or_else(|| format!("{flag} takes a number in {range:?}, not {typed:?}"))?)
}

/// Without `--depth`, a depth is not begun if it looks like taking more seconds than this.
const PATIENCE: f64 = 4.0;

fn main() -> ExitCode {
    let args = match Args::parse() {
        Ok(args) => args,
        Err(error) => {
            let _ = writeln!(io::stderr(), "error: {error}");
            return ExitCode::from(2);
        }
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
    if args.help {
        return Ok(writeln!(out, "{HELP}")?);
    }
    let position = args.fen.as_deref().map_or(Ok(Position::START), str::parse);
    let position = position.map_err(|error| format!("bad FEN: {error}"))?;

    writeln!(out, "{position}\ndepth {:>16} {:>10} {:>10}", "nodes", "seconds", "Mnodes/s")?;
    let (mut depth, mut shallower) = (args.depth.unwrap_or(1), 1);
    let (mut by_move, total, seconds) = loop {
        let start = Instant::now();
        let by_move = divide(&position, depth, args)?;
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
fn divide(position: &Position, depth: u8, args: &Args) -> io::Result<Vec<(Move, u64)>> {
    let Some(depth) = depth.checked_sub(1) else { return Ok(Vec::new()) };
    let count = if args.no_bulk { perft::playing } else { perft::counting };
    let moves = position.moves();
    if args.threads == 1 || depth < 3 {
        return Ok(moves.iter().map(|&mv| (mv, count(&position.after(mv), depth))).collect());
    }
    // There may be few first moves, so the threads share the replies as well.
    let sums: Vec<_> = moves.iter().map(|_| AtomicU64::new(0)).collect();
    let mut jobs = Vec::new();
    for (&mv, sum) in moves.iter().zip(&sums) {
        let child = position.after(mv);
        jobs.extend(child.moves().iter().map(|&reply| (child.after(reply), sum)));
    }
    let next = AtomicUsize::new(0);
    let work = || {
        while let Some((position, sum)) = jobs.get(next.fetch_add(1, Relaxed)) {
            sum.fetch_add(count(position, depth - 1), Relaxed);
        }
    };
    thread::scope(|scope| {
        (0..args.threads)
            .try_for_each(|_| thread::Builder::new().spawn_scoped(scope, work).map(drop))
    })?;
    Ok(moves.iter().zip(&sums).map(|(&mv, sum)| (mv, sum.load(Relaxed))).collect())
}
