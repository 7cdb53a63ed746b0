//! Going through the games of some files.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use indicatif::ProgressBar;

use crate::{
    Outcome,
    format::{Format, Games},
    progress,
};

/// A smaller file is done before a bar could be read.
const BYTES_WORTH_A_BAR: u64 = 1 << 22;

/// How much of a file is looked at to tell its format.
const HEAD_BYTES: u64 = 1 << 16;

pub(crate) type Input = Box<dyn Read + Send>;

/// Where a game stands.
#[derive(Clone, Copy, serde::Serialize)]
pub(crate) struct Place<'a> {
    file: &'a str,
    game: u64,
    #[serde(skip)]
    bar: &'a ProgressBar,
}

impl Place<'_> {
    pub(crate) fn complain(self, error: impl std::fmt::Display) {
        self.bar.suspend(|| eprintln!("{}: game {}: {error}", self.file, self.game));
    }
}

/// How many games were good, and how many bad.
#[derive(Clone, Copy, Default)]
pub(crate) struct Count {
    pub(crate) good: u64,
    pub(crate) bad: u64,
}

impl Count {
    /// An error if any game could not be `done`.
    pub(crate) fn verdict(self, done: &str) -> Outcome {
        let Self { good, bad } = self;
        if bad > 0 {
            Err(format!("{bad} of {} games could not be {done}", good + bad).into())
        } else {
            Ok(())
        }
    }
}

/// Gives `visit` each game that `read` finds. A file that cannot be read counts as one bad game.
pub(crate) fn each_game<T>(
    paths: &[PathBuf],
    read: impl Fn(Format, Input) -> Games<'static, T>,
    mut visit: impl FnMut(Place<'_>, Outcome<T>) -> Outcome,
) -> Outcome<Count> {
    let mut count = Count::default();
    for path in paths {
        let (games, bar) = match open(path) {
            Ok((format, input, bar)) => (read(format, input), bar),
            Err(error) => {
                (Box::new([Err(error)].into_iter()) as Games<'_, T>, ProgressBar::hidden())
            }
        };
        let file = &path.to_string_lossy();
        for (game, outcome) in (1..).zip(games) {
            *(if outcome.is_ok() { &mut count.good } else { &mut count.bad }) += 1;
            visit(Place { file, game, bar: &bar }, outcome)?;
        }
    }
    Ok(count)
}

fn open(path: &Path) -> Outcome<(Format, Input, ProgressBar)> {
    let (mut input, size): (Input, _) = if path == Path::new("-") {
        (Box::new(io::stdin()), 0)
    } else {
        let file = File::open(path).map_err(|error| format!("cannot open it: {error}"))?;
        let size = file.metadata().map_or(0, |data| data.len());
        (Box::new(file), size)
    };
    let mut head = Vec::new();
    input
        .by_ref()
        .take(HEAD_BYTES)
        .read_to_end(&mut head)
        .map_err(|error| format!("cannot read it: {error}"))?;
    let bar = if size < BYTES_WORTH_A_BAR {
        ProgressBar::hidden()
    } else {
        progress::bar(size, "{bytes} of {total_bytes}")
    };
    Ok((Format::of(&head)?, Box::new(bar.wrap_read(io::Cursor::new(head).chain(input))), bar))
}
