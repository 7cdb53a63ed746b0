//! A long run of the laws, in the games that are named or else in all.

use std::{env, process::ExitCode, time::Instant};

use philos_laws::{Failure, Summary};
use philos_subjects::{Subject, for_each_game};

const GAMES: u32 = 100_000;
const ONE_IN_FULL: u32 = 500;

fn run<G: Subject>() -> Result<Summary, Failure> {
    G::laws().games(GAMES).sample(ONE_IN_FULL).try_run()
}

fn main() -> ExitCode {
    let names: Vec<_> = env::args().skip(1).collect();
    if let Some(name) = names.iter().find(|name| !philos::GAMES.contains(&name.as_str())) {
        eprintln!("there is no game called `{name}`; there are {}", philos::GAMES.join(", "));
        return ExitCode::from(2);
    }
    println!("game              games    ended       events  close states    twins  seconds");
    let mut status = ExitCode::SUCCESS;
    for (name, run) in philos::GAMES.iter().zip(for_each_game!(run)) {
        if !names.is_empty() && !names.iter().any(|given| given == name) {
            continue;
        }
        let began = Instant::now();
        match run() {
            Ok(Summary { games, ended, events, close_states, twins, .. }) => println!(
                "{name:14} {games:8} {ended:8} {events:12} {close_states:13} {twins:8} {:8.1}",
                began.elapsed().as_secs_f64()
            ),
            Err(failure) => {
                eprintln!("{name}: {failure}");
                status = ExitCode::FAILURE;
            }
        }
    }
    status
}
