use alloc::boxed::Box;
use core::error::Error;
use std::io;

use philos_core::text::Excerpt;

/// Why a file, or one game of it, cannot be read or written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum FileError {
    /// The input fails.
    #[error("cannot read it: {0}")]
    Read(io::Error),
    /// The output fails.
    #[error(transparent)]
    Write(io::Error),
    /// The file has nothing but white space.
    #[error("there is no game: the file is empty")]
    Empty,
    /// The file is in UTF-16, and does not begin with the mark that says so.
    #[error(
        "the text is in UTF-16 without a byte order mark; name its encoding, or save it as UTF-8"
    )]
    Utf16,
    /// The file, which begins so, is in none of the formats.
    #[error("this is no record, PGN, PDN, backgammon match or PHH: it begins with `{0}`")]
    UnknownFormat(Excerpt),
    /// One game is wrong, or cannot be written. This is its format's own error.
    #[error(transparent)]
    Game(Box<dyn Error + Send + Sync>),
    /// This game has no format of its own.
    #[error("{0} has no format but the record")]
    NoFormat(&'static str),
    /// A game is of another format than those before it.
    #[error("these games convert to different formats, which cannot share a file")]
    MixedFormats,
    /// With this game, the file would be past its format's limit of so many bytes.
    #[error("a file of this format may have at most {0} bytes")]
    TooLarge(usize),
}

impl FileError {
    /// A word for this kind of error that never changes, such as `bad-game`.
    pub const fn code(&self) -> &'static str {
        match self {
            Self::Read(_) | Self::Write(_) => "io",
            Self::Empty => "empty",
            Self::Utf16 => "bad-encoding",
            Self::UnknownFormat(_) => "unknown-format",
            Self::Game(_) => "bad-game",
            Self::NoFormat(_) => "no-format",
            Self::MixedFormats => "mixed-formats",
            Self::TooLarge(_) => "too-large",
        }
    }

    pub(super) fn of_game(error: impl Error + Send + Sync + 'static) -> Self {
        Self::Game(Box::new(error))
    }
}
