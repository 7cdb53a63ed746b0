//! Games into a file.

use alloc::{string::String, vec, vec::Vec};
use std::io::Write;

use philos_core::{
    Record,
    portable::{Dialect, Tree},
    text,
};

use super::{FileError, Format};
use crate::{GAMES, backgammon::mat, checkers::pdn::Pdn, chess::pgn::Pgn, draughts, poker::phh};

/// Writes games into one file, which is of one format. A game that is refused leaves no trace, and
/// others may follow it.
#[derive(Debug)]
pub struct Writer<W> {
    out: W,
    format: Option<Format>,
    /// How many bytes or, in PHH, hands it has been given.
    count: usize,
    /// One hand of poker is a file by itself, and several have headings. So the first is held back.
    first_hand: Option<String>,
}

fn tree<D: Dialect>(record: &Record) -> Result<Vec<String>, FileError> {
    let text = Tree::<D>::from_record(record).and_then(|tree| tree.to_text());
    text.map(|text| vec![text]).map_err(FileError::of_game)
}

/// A game's text, which a [`Writer`] can add to a file.
#[derive(Debug)]
pub struct Formatted {
    format: Format,
    texts: Vec<String>,
}

impl Formatted {
    /// The game as a record.
    pub fn record(record: &Record) -> Self {
        Self { format: Format::Record, texts: vec![alloc::format!("{record}\n")] }
    }

    /// The game in the format that its players use.
    ///
    /// # Errors
    /// If it has no such format, or that cannot hold it.
    pub fn export(record: &Record) -> Result<Self, FileError> {
        let (format, texts) =
            match GAMES.iter().find(|name| text::is_game_name(record.game(), name)) {
                Some(&"chess") => (Format::Pgn, tree::<Pgn>(record)?),
                Some(&"checkers") => (Format::Pdn, tree::<Pdn>(record)?),
                Some(&"draughts") => (Format::Pdn, tree::<draughts::pdn::Pdn>(record)?),
                Some(&"backgammon") => {
                    (Format::Mat, vec![mat::write(record).map_err(FileError::of_game)?])
                }
                Some(&"poker") => (Format::Phh, phh::write(record).map_err(FileError::of_game)?),
                Some(other) => return Err(FileError::NoFormat(other)),
                None => return Err(FileError::of_game(record.unknown_game())),
            };
        Ok(Self { format, texts })
    }
}

impl<W: Write> Writer<W> {
    /// Writes to `out`, which should be buffered.
    pub fn new(out: W) -> Self {
        Self { out, format: None, count: 0, first_hand: None }
    }

    /// The file's format, once it has a game.
    pub const fn format(&self) -> Option<Format> {
        self.format
    }

    /// Adds a game as a record.
    ///
    /// # Errors
    /// If the file is of another format, or the output fails.
    pub fn record(&mut self, record: &Record) -> Result<(), FileError> {
        self.settle(Format::Record)?;
        writeln!(self.out, "{record}").map_err(FileError::Write)
    }

    /// Adds a game in the format that its players use.
    ///
    /// # Errors
    /// If it has no such format, or that cannot hold it; if the file is of another format; or if
    /// the output fails.
    pub fn export(&mut self, record: &Record) -> Result<(), FileError> {
        self.add(Formatted::export(record)?)
    }

    /// Adds a game whose text has been made already, perhaps on another thread.
    ///
    /// # Errors
    /// If the file is of another format, or the output fails.
    #[doc(hidden)]
    pub fn add(&mut self, Formatted { format, texts }: Formatted) -> Result<(), FileError> {
        self.settle(format)?;
        texts.into_iter().try_for_each(|text| {
            if format == Format::Phh { self.hand(text) } else { self.game(&text) }
        })
    }

    /// The extension that the file's name should have, without a dot, once a game has been added.
    pub fn extension(&self) -> Option<&'static str> {
        Some(match self.format? {
            Format::Record => "philos",
            Format::Pgn => "pgn",
            Format::Pdn => "pdn",
            Format::Mat => "mat",
            Format::Phh if self.count > 1 => "phhs",
            Format::Phh => "phh",
        })
    }

    /// Writes what has been held back, flushes the output, and returns it.
    ///
    /// # Errors
    /// If the output fails.
    pub fn finish(mut self) -> Result<W, FileError> {
        let last = self.first_hand.unwrap_or_default();
        self.out
            .write_all(last.as_bytes())
            .and_then(|()| self.out.flush())
            .map_err(FileError::Write)?;
        Ok(self.out)
    }

    fn settle(&mut self, format: Format) -> Result<(), FileError> {
        if *self.format.get_or_insert(format) == format {
            Ok(())
        } else {
            Err(FileError::MixedFormats)
        }
    }

    fn game(&mut self, text: &str) -> Result<(), FileError> {
        if self.format == Some(Format::Mat) && self.count + text.len() > mat::MOST_BYTES {
            return Err(FileError::TooLarge(mat::MOST_BYTES));
        }
        self.count = self.count.saturating_add(text.len());
        self.out.write_all(text.as_bytes()).map_err(FileError::Write)
    }

    fn hand(&mut self, text: String) -> Result<(), FileError> {
        self.count += 1;
        if self.count == 1 {
            self.first_hand = Some(text);
            return Ok(());
        }
        let first =
            self.first_hand.take().map_or(Ok(()), |first| writeln!(self.out, "[1]\n{first}"));
        first
            .and_then(|()| writeln!(self.out, "[{}]\n{text}", self.count))
            .map_err(FileError::Write)
    }
}
