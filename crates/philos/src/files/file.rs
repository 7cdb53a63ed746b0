//! A file whose format and encoding have been settled.

use alloc::{boxed::Box, vec::Vec};
use core::{fmt, mem};
use std::io::{self, Read};

use philos_core::{
    Record,
    import::{Import, Warnings},
};

use super::{
    Decoder, FileError, Format, Hints, PdnVariant, Replay,
    decode::Guess,
    read, sniff,
    stream::{Games, Input, Text},
};

/// How much of a file is looked at to tell its format.
const HEAD_BYTES: u64 = 1 << 16;

/// The games of one file, which are read as they are asked for. After a bad one it goes on with the
/// next.
pub struct GameFile<'a> {
    pub(super) format: Format,
    pub(super) input: Input<'a>,
    pub(super) variant: Option<PdnVariant>,
    pub(super) notices: Notices,
}

/// The warnings about a whole file that no game has been given yet.
pub(super) struct Notices {
    warnings: Warnings,
    guess: Option<Guess>,
}

impl Notices {
    /// The warnings that have come up since the last call.
    pub(super) fn take(&mut self) -> Warnings {
        let guess = self.guess.take_if(|guess| guess.get().is_some());
        if let Some((encoding, line)) = guess.and_then(|guess| guess.get().copied()) {
            let warning = format_args!("the text is not UTF-8, and is taken for {encoding}");
            self.warnings.add(line, warning);
        }
        mem::take(&mut self.warnings)
    }

    pub(super) fn put_before<T>(mut early: Warnings, game: &mut Import<T, FileError>) {
        if !early.is_empty() {
            early.append(mem::take(&mut game.warnings));
            game.warnings = early;
        }
    }
}

impl<'a> GameFile<'a> {
    /// Looks at the beginning of `input`, which need not be buffered.
    ///
    /// The format is the one that the hints name; else a record's, if the file begins as one; else
    /// that of the file's name; and only then the one that its contents suggest. If the contents do
    /// not fit the name and do fit another format, that is taken, with a warning.
    ///
    /// # Errors
    /// If it cannot be read, is empty, or is in no format that can be told.
    pub fn open(input: impl Read + Send + 'a, hints: &Hints) -> Result<Self, FileError> {
        let (mut text, mut head) = (Decoder::new(input, hints.encoding), Vec::new());
        text.by_ref().take(HEAD_BYTES).read_to_end(&mut head).map_err(FileError::Read)?;
        let mut warnings = Warnings::default();
        let format = sniff::format(&head, hints)?;
        if let Some(named) =
            hints.by_name.filter(|&named| named != format && hints.format.is_none())
        {
            let (named, real) = (named.title(), format.title());
            warnings.add(1, format_args!("the file is named as {named}, but is read as {real}"));
        }
        let notices = Notices { warnings, guess: Some(text.guess.clone()) };
        let input = Box::new(io::Cursor::new(head).chain(text));
        Ok(Self { format, input, variant: hints.variant, notices })
    }

    /// The file's format.
    pub fn format(&self) -> Format {
        self.format
    }

    /// Each game as a record, which has been played through. A backgammon match is one game, and so
    /// is each hand of poker. Of a tree it keeps the tags and the main line.
    pub fn records(self) -> impl Iterator<Item = Import<Record, FileError>> + Send + use<'a> {
        self.each(read::records)
    }

    /// What each game comes to. It takes the games that [`records`](Self::records) takes, and those
    /// with a null move too. It is faster, as it builds nothing.
    pub fn replays(self) -> impl Iterator<Item = Import<Replay, FileError>> + Send + use<'a> {
        self.each(read::replays)
    }

    fn each<T>(
        self,
        read: fn(Format, Text<'a>, Option<PdnVariant>) -> Games<'a, T>,
    ) -> impl Iterator<Item = Import<T, FileError>> + Send + use<'a, T> {
        let (mut notices, text) = (self.notices, Text { input: self.input, line: 1 });
        let mut games = read(self.format, text, self.variant).fuse();
        let mut is_first = true;
        core::iter::from_fn(move || {
            let nothing = || mem::take(&mut is_first).then(|| Err(FileError::Empty).into());
            let mut game = games.next().or_else(nothing)?;
            is_first = false;
            Notices::put_before(notices.take(), &mut game);
            Some(game)
        })
    }
}

impl fmt::Debug for GameFile<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("GameFile").field("format", &self.format).finish_non_exhaustive()
    }
}
