//! Going through the games of some files.

use std::{
    fmt::Display,
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::{Path, PathBuf},
};

use indicatif::ProgressBar;
use philos::{
    files::{Board, Encoding, FileError, Format, GameFile, Hints},
    import::Import,
};

use crate::{Outcome, output, progress};

/// A smaller file is done before a bar could be read.
const BYTES_WORTH_A_BAR: u64 = 1 << 22;

/// The files that a command reads.
#[derive(clap::Args)]
pub(crate) struct Files {
    /// Records, or files in a game's own format, plain or packed with gzip or zstd; `-` is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    #[command(flatten)]
    reading: Reading,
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
    variant: Option<Board>,
}

/// Where a game stands.
#[derive(Clone, Copy, serde::Serialize)]
pub(crate) struct Place<'a> {
    pub(crate) file: &'a str,
    pub(crate) game: u64,
    #[serde(skip)]
    pub(crate) format: Option<Format>,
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
    /// Gives `visit` each game that `read` finds, to say whether it is good. A file that cannot be
    /// read counts as one bad game.
    pub(crate) fn each_game<T, I: Iterator<Item = Import<T, FileError>>>(
        &self,
        read: impl Fn(GameFile<'static>) -> I,
        mut visit: impl FnMut(Place<'_>, Import<T, FileError>) -> Outcome<bool>,
    ) -> Outcome<Count> {
        let mut count = Count::default();
        for path in &self.files {
            let (file, mut bar) = (&path.to_string_lossy(), ProgressBar::hidden());
            let (format, games, failure) = match self.reading.open(path, &mut bar) {
                Ok(opened) => (Some(opened.format()), Some(read(opened)), None),
                Err(error) => (None, None, Some(Err(error).into())),
            };
            for (game, outcome) in (1..).zip(games.into_iter().flatten().chain(failure)) {
                let is_good = visit(Place { file, game, format, bar: &bar }, outcome)?;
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
        (hints.format, hints.encoding, hints.board) = (self.format, self.encoding, self.variant);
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
