//! Going through the games of some files.

use std::{
    fmt::Display,
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::{Path, PathBuf},
};

use indicatif::ProgressBar;
use philos::{
    files::{Chunk, Encoding, FileError, Format, GameFile, Hints, PdnVariant},
    import::Import,
};

use crate::{Outcome, ordered, output, progress};

/// A smaller file is done before a bar could be read.
const BYTES_WORTH_A_BAR: u64 = 1 << 22;

/// How much text one thread reads at a time.
const BATCH_BYTES: usize = 1 << 18;

/// The files that a command reads.
#[derive(clap::Args)]
pub(crate) struct Files {
    /// Records, or files in a game's own format, plain or packed with gzip or zstd; `-` is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    #[command(flatten)]
    reading: Reading,

    /// How many threads work on the games [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

/// What the user knows of a file.
#[derive(clap::Args)]
pub(crate) struct Reading {
    /// The file's format: record, pgn, pdn, mat or phh [default: by the file's name, or else its contents]
    #[arg(long, value_name = "NAME")]
    format: Option<Format>,

    /// The file's encoding, such as windows-1250 [default: by its bytes]
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,

    /// The game of PDN without a GameType: english, international, brazilian or russian [default: by its squares]
    #[arg(long, value_name = "NAME")]
    variant: Option<PdnVariant>,
}

/// Where a game stands.
#[derive(Clone, Copy, serde::Serialize)]
pub(crate) struct Place<'a> {
    pub(crate) file: &'a str,
    pub(crate) game: u64,
    #[serde(skip)]
    bar: &'a ProgressBar,
}

impl Place<'_> {
    /// Does what writes to the terminal, with the bar out of its way.
    pub(crate) fn aside<T>(self, write: impl FnOnce() -> T) -> T {
        self.bar.suspend(write)
    }

    pub(crate) fn complain(self, error: impl Display) {
        self.bar.suspend(|| {
            output::complain(format_args!("{}: game {}: {error}", self.file, self.game))
        });
    }

    /// Tells of the game's warnings, and of its error.
    pub(crate) fn report<T>(self, read: &Import<T, FileError>) {
        read.warnings.iter().for_each(|warning| self.complain(format_args!("warning: {warning}")));
        read.game.as_ref().err().into_iter().for_each(|error| self.complain(error));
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

impl Files {
    /// Gives `visit` each game that `read` finds, in order, to say whether it is good. The games are
    /// read on all threads, where each also goes through `prepare` with its file's format. A file
    /// that cannot be read counts as one bad game.
    pub(crate) fn each_game<T: 'static, U: Send + 'static, I: Iterator<Item = Chunk<T>>>(
        &self,
        read: impl Fn(GameFile<'static>, usize) -> I,
        prepare: fn(T, Format) -> U,
        mut visit: impl FnMut(Place<'_>, Import<U, FileError>) -> Outcome<bool>,
    ) -> Outcome<Count> {
        if let Some(threads) = self.threads {
            rayon::ThreadPoolBuilder::new().num_threads(threads.into()).build_global()?;
        }
        let games_of = |file: GameFile<'static>| {
            let format = file.format();
            let prepared = move |mut read: Import<T, FileError>| {
                read.partial = None;
                read.and_then(|game| Ok(prepare(game, format)))
            };
            let job =
                move |chunk: Chunk<T>| move || Vec::from_iter(chunk().into_iter().map(prepared));
            ordered::results(read(file, BATCH_BYTES).map(job)).flatten()
        };
        let mut count = Count::default();
        for path in &self.files {
            let (file, mut bar) = (&path.to_string_lossy(), ProgressBar::hidden());
            let (games, failure) = match self.reading.open(path, &mut bar) {
                Ok(opened) => (Some(games_of(opened)), None),
                Err(error) => (None, Some(Err(error).into())),
            };
            for (game, outcome) in (1..).zip(games.into_iter().flatten().chain(failure)) {
                let is_good = visit(Place { file, game, bar: &bar }, outcome)?;
                *(if is_good { &mut count.good } else { &mut count.bad }) += 1;
            }
        }
        Ok(count)
    }
}

impl Reading {
    pub(crate) fn open(
        &self,
        path: &Path,
        bar: &mut ProgressBar,
    ) -> Result<GameFile<'static>, FileError> {
        let input: Box<dyn Read + Send> = if path == Path::new("-") {
            Box::new(io::stdin())
        } else {
            let unopened = |error| FileError::Game(format!("cannot open it: {error}").into());
            let file = File::open(path).map_err(unopened)?;
            if let size @ BYTES_WORTH_A_BAR.. = file.metadata().map_or(0, |data| data.len()) {
                *bar = progress::bar(size, "{bytes} of {total_bytes}");
            }
            Box::new(bar.wrap_read(file))
        };
        let name = path.to_string_lossy().to_lowercase();
        let inner_name = [".gz", ".zst"].iter().find_map(|packed| name.strip_suffix(packed));
        let mut hints = Hints::default().with_name(inner_name.unwrap_or(&name));
        (hints.format, hints.encoding, hints.variant) = (self.format, self.encoding, self.variant);
        GameFile::open(unpacked(input).map_err(FileError::Read)?, &hints)
    }
}

/// What `input` holds, if it begins as gzip or zstd does; and else itself.
fn unpacked(mut input: Box<dyn Read + Send>) -> io::Result<Box<dyn Read + Send>> {
    let mut magic = Vec::new();
    input.by_ref().take(4).read_to_end(&mut magic)?;
    let mut input = BufReader::new(io::Cursor::new(magic).chain(input));
    Ok(match input.fill_buf()? {
        [0x1f, 0x8b, ..] => Box::new(flate2::bufread::MultiGzDecoder::new(input)),
        // The second is a frame that is passed over, with which parallel packers begin.
        [0x28, 0xb5, 0x2f, 0xfd] | [0x50..=0x5f, 0x2a, 0x4d, 0x18] => {
            Box::new(zstd::Decoder::with_buffer(input)?)
        }
        _ => Box::new(input),
    })
}
