//! A file whose format and encoding have been settled.

use alloc::{boxed::Box, vec::Vec};
use core::{fmt, mem};
use std::io::{self, Read};

use philos_core::{
    Record,
    import::{Import, Warnings},
};

use super::{
    Board, Decoder, FileError, Format, Hints, Replay,
    decode::Guess,
    read, sniff,
    stream::{Games, Input},
};

/// How much of a file is looked at to tell its format.
const HEAD_BYTES: u64 = 1 << 16;

/// The games of one file, which are read as they are asked for. After a bad one it goes on with the
/// next.
pub struct GameFile<'a> {
    format: Format,
    input: Input<'a>,
    board: Option<Board>,
    /// Those about the whole file, which go with its first game.
    warnings: Warnings,
    guess: Guess,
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
        let (guess, board) = (text.guess.clone(), hints.board);
        Ok(Self {
            format,
            input: Box::new(io::Cursor::new(head).chain(text)),
            board,
            warnings,
            guess,
        })
    }

    /// Its format.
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
        read: fn(Format, Input<'a>, Option<Board>) -> Games<'a, T>,
    ) -> impl Iterator<Item = Import<T, FileError>> + Send + use<'a, T> {
        let (mut early, mut guess) = (self.warnings, Some(self.guess));
        let mut games = read(self.format, self.input, self.board).fuse();
        let mut is_first = true;
        core::iter::from_fn(move || {
            let nothing = || mem::take(&mut is_first).then(|| Err(FileError::Empty).into());
            let mut game = games.next().or_else(nothing)?;
            is_first = false;
            if let Some(found) = guess.take_if(|guess| guess.get().is_some()) {
                let (encoding, line) = *found.get()?;
                early.add(line, format_args!("the text is not UTF-8, and is taken for {encoding}"));
            }
            if !early.is_empty() {
                early.append(mem::take(&mut game.warnings));
                game.warnings = mem::take(&mut early);
            }
            Some(game)
        })
    }
}

impl fmt::Debug for GameFile<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("GameFile").field("format", &self.format).finish_non_exhaustive()
    }
}
