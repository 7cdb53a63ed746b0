//! Ranks a million poker hands, and shows what they were and how fast that was.

use std::{
    collections::BTreeMap,
    io::{self, Write},
    process::ExitCode,
    time::Instant,
};

use clap::{Parser, ValueEnum, value_parser};
use philos_examples::hands;
use philos_poker::HandValue;

/// Ranks a million random poker hands, which are the same in every run.
#[derive(Parser)]
#[command(name = "poker_hands")]
struct Args {
    /// How many cards a hand has
    cards: Size,

    /// How often each hand is ranked
    #[arg(long, value_name = "N", default_value_t = 1, allow_negative_numbers = true, value_parser = value_parser!(u32).range(1..))]
    repeat: u32,
}

#[derive(Clone, Copy, ValueEnum)]
enum Size {
    #[value(name = "5")]
    Five,
    #[value(name = "7")]
    Seven,
}

fn main() -> ExitCode {
    let Args { cards, repeat } = Args::parse();
    let out = &mut io::stdout().lock();
    let written = match cards {
        Size::Five => run::<5>(repeat, out),
        Size::Seven => run::<7>(repeat, out),
    };
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn run<const N: usize>(repeat: u32, out: &mut impl Write) -> io::Result<()> {
    let hands = hands::deal::<N>();
    let (mut values, mut counts) = (vec![HandValue::default(); hands.len()], BTreeMap::new());
    HandValue::of_each(&hands, &mut values);
    for value in values {
        *counts.entry(value.category()).or_insert(0) += 1;
    }
    for (category, count) in counts {
        writeln!(out, "{category:<16}{count:>7}")?;
    }

    let start = Instant::now();
    let total = hands::rank(&hands, repeat);
    let seconds = start.elapsed().as_secs_f64();
    writeln!(out, "{:.1} million hands a second", total as f64 / seconds.max(1e-9) / 1e6)?;
    writeln!(out, "seconds {seconds:.6}\ntotal {total}")
}
