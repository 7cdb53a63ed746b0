//! What the trainers share: their command line, and runs that resume from a checkpoint.

#[cfg(any(feature = "dominoes", feature = "maumau", feature = "rummy"))]
pub mod policy_iteration;

mod adam;

use std::{
    fs, io,
    path::{Path, PathBuf},
    process::ExitCode,
    time::{Duration, Instant},
};

use clap::Parser;
use philos_core::{Rng, Seed};
use serde::{Serialize, de::DeserializeOwned};

pub use crate::adam::Adam;

/// How much work an interruption can lose, besides the round that is under way.
const CHECKPOINT_INTERVAL: Duration = Duration::from_secs(30);

/// The whole state of a training run between two rounds.
pub trait Trainer: Serialize + DeserializeOwned {
    /// How many rounds a run has.
    const ROUNDS: u32;

    /// The state before the first round.
    fn new(rng: &mut Rng) -> Self;

    /// Trains for the `round` with this number, from 0. It may return a line of progress.
    fn train(&mut self, round: u32, rng: &mut Rng) -> Option<String>;

    /// The file of weights that the bot includes.
    fn weights(&self) -> Vec<u8>;
}

/// Makes the weights of a bot by self-play.
#[derive(Parser)]
struct Arguments {
    /// Where the weights go
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The seed of the run
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Save the run here as it goes, and resume from here if the file exists
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
}

/// Runs the trainer `T` as the command line says.
pub fn main<T: Trainer>() -> ExitCode {
    exit_code(run::<T>(&Arguments::parse()))
}

/// The status for a program that has this `result`. An error is printed.
pub fn exit_code(result: Result<(), impl std::fmt::Display>) -> ExitCode {
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(reason) => {
            eprintln!("error: {reason}");
            ExitCode::FAILURE
        }
    }
}

fn run<T: Trainer>(Arguments { out, seed, checkpoint }: &Arguments) -> Result<(), String> {
    // Each round has a generator of its own, so a checkpoint needs to hold none.
    let rng = |index: u32| Rng::new(Seed::from(*seed).child(index.into()));
    let resumed = checkpoint.as_deref().map(|path| load(path, *seed)).transpose()?.flatten();
    let (first, mut trainer) = resumed.unwrap_or_else(|| (0, T::new(&mut rng(0))));
    let mut saved = Instant::now();
    for round in first..T::ROUNDS {
        let done = round + 1;
        if let Some(progress) = trainer.train(round, &mut rng(done)) {
            eprintln!("round {done} of {}: {progress}", T::ROUNDS);
        }
        let is_due = saved.elapsed() >= CHECKPOINT_INTERVAL || done == T::ROUNDS;
        if let Some(path) = checkpoint.as_ref().filter(|_| is_due) {
            let bytes = postcard::to_allocvec(&(seed, done, &trainer));
            replace(path, &bytes.map_err(|error| about(path, error))?)?;
            saved = Instant::now();
        }
    }
    replace(out, &trainer.weights())
}

/// The rounds that are done and the state after them, if there is a checkpoint at `path`.
fn load<T: Trainer>(path: &Path, seed: u64) -> Result<Option<(u32, T)>, String> {
    let bytes = match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        bytes => bytes.map_err(|error| about(path, error))?,
    };
    match postcard::take_from_bytes::<(u64, u32, T)>(&bytes) {
        Ok(((saved, done, trainer), [])) if saved == seed => Ok(Some((done, trainer))),
        Ok(((saved, ..), [])) => Err(about(path, format!("its run has the seed {saved}"))),
        _ => Err(about(path, "it is no checkpoint of this trainer")),
    }
}

/// Writes a file so that an interruption leaves the old one whole.
fn replace(path: &Path, bytes: &[u8]) -> Result<(), String> {
    let mut draft = path.as_os_str().to_owned();
    draft.push(".part");
    (fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, path)))
        .map_err(|error| about(path, error))
}

fn about(path: &Path, reason: impl std::fmt::Display) -> String {
    format!("{}: {reason}", path.display())
}

/// A number that is drawn evenly from 0 up to 1.
pub fn uniform(rng: &mut Rng) -> f32 {
    (rng.next_u32() >> 8) as f32 / (1 << 24) as f32
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Draws one number in each round, up to the round `END`.
    #[derive(Serialize, serde::Deserialize)]
    struct Draws<const END: u32>(Vec<u8>);

    impl<const END: u32> Trainer for Draws<END> {
        const ROUNDS: u32 = END;

        fn new(rng: &mut Rng) -> Self {
            Self(rng.next_u32().to_le_bytes().into())
        }

        fn train(&mut self, _: u32, rng: &mut Rng) -> Option<String> {
            self.0.extend(rng.next_u32().to_le_bytes());
            None
        }

        fn weights(&self) -> Vec<u8> {
            self.0.clone()
        }
    }

    #[test]
    fn a_run_resumes_from_its_own_checkpoint_and_from_no_other() {
        let folder = std::env::temp_dir().join(format!("philos-train-{}", std::process::id()));
        fs::create_dir_all(&folder).unwrap();
        let (out, saved) = (folder.join("weights"), folder.join("checkpoint"));
        let arguments = |seed, checkpoint| Arguments { out: out.clone(), seed, checkpoint };

        run::<Draws<5>>(&arguments(7, None)).unwrap();
        let whole = fs::read(&out).unwrap();
        run::<Draws<2>>(&arguments(7, Some(saved.clone()))).unwrap();
        assert_eq!(load::<Draws<5>>(&saved, 7).unwrap().unwrap().0, 2);
        run::<Draws<5>>(&arguments(7, Some(saved.clone()))).unwrap();
        assert_eq!(fs::read(&out).unwrap(), whole);

        let refusal = |seed| run::<Draws<5>>(&arguments(seed, Some(saved.clone()))).unwrap_err();
        assert!(refusal(8).ends_with("its run has the seed 7"));
        fs::write(&saved, "text").unwrap();
        assert!(refusal(7).ends_with("it is no checkpoint of this trainer"));
        fs::remove_dir_all(folder).unwrap();
    }
}
