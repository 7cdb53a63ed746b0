//! The `philos` program.

mod analyse;
mod convert;
mod equity;
mod files;
mod games;
mod ordered;
mod output;
mod perft;
mod pipe;
mod play;
mod progress;
mod replay;
mod setup;
mod sim;
mod svg;
mod words;

use std::{
    error::Error,
    io::{self, Write},
    process::ExitCode,
};

use clap::Parser;

/// Rules engines for a box of table games.
///
/// The exit status is 0 on success, 1 for bad input or an illegal game, and 2 for a wrong command line.
#[derive(Parser)]
#[command(name = "philos", version)]
enum Command {
    Games(games::Args),
    Play(Box<play::Args>),
    Perft(perft::Args),
    Sim(sim::Args),
    Replay(replay::Args),
    Convert(convert::Args),
    Analyse(analyse::Args),
    Svg(Box<svg::Args>),
    Equity(equity::Args),
    /// Host a game for another program: one JSON request a line in, one reply a line out
    #[command(after_help = pipe::HELP)]
    Pipe,
}

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    let out = &mut io::stdout().lock();
    let outcome = match Command::parse() {
        Command::Games(args) => games::run(&args, out),
        Command::Play(args) => play::run(&args),
        Command::Perft(args) => perft::run(&args, out),
        Command::Sim(args) => sim::run(&args, out),
        Command::Replay(args) => replay::run(&args, out),
        Command::Convert(args) => convert::run(&args, out),
        Command::Analyse(args) => analyse::run(&args, out),
        Command::Svg(args) => svg::run(&args, out),
        Command::Equity(args) => equity::run(&args, out),
        Command::Pipe => pipe::run(&mut io::stdin().lock(), out),
    };
    match outcome.and_then(|()| Ok(out.flush()?)) {
        // Whoever read the output has all that they wanted, as with `| head`.
        Err(error)
            if error
                .downcast_ref()
                .is_none_or(|e: &io::Error| e.kind() != io::ErrorKind::BrokenPipe) =>
        {
            output::complain(format_args!("error: {error}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
