//! Builds every position that each roll can lead to, and shows how fast that was.

use std::{
    error::Error,
    fs,
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
    time::Instant,
};

use clap::{Parser, value_parser};
use philos_backgammon::Roll;
use philos_examples::plays;

/// Builds the result of every legal play of all 21 rolls, for each backgammon position of a file.
#[derive(Parser)]
#[command(name = "backgammon_plays")]
struct Args {
    /// One GNU Backgammon position ID a line, such as crates/philos-backgammon/tests/data/workload.txt
    file: PathBuf,

    /// How many times to go through the file
    #[arg(long, value_name = "N", default_value_t = 1, allow_negative_numbers = true, value_parser = value_parser!(u32).range(1..))]
    repeat: u32,
}

fn main() -> ExitCode {
    match run(&Args::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(args: &Args) -> Result<(), Box<dyn Error>> {
    let positions = (fs::read(&args.file).map_err(|error| error.to_string()))
        .and_then(|bytes| plays::read_positions(&String::from_utf8_lossy(&bytes)))
        .map_err(|error| format!("{}: {error}", args.file.display()))?;

    let start = Instant::now();
    let total: u64 = (0..args.repeat).map(|_| plays::expand(&positions, &Roll::ALL)).sum();
    let seconds = start.elapsed().as_secs_f64();

    let speed = total as f64 / seconds.max(1e-9) / 1e6;
    let heading = format!("{} positions, {speed:.1} million results a second", positions.len());
    match writeln!(io::stdout(), "{heading}\nseconds {seconds:.6}\ntotal {total}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
