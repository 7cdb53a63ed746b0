//! Saving when a person asks.

use alloc::{boxed::Box, string::ToString, vec::Vec};
use std::{
    collections::HashMap,
    fmt,
    fs::File,
    io::{BufReader, Read},
    path::{Path, PathBuf},
};

use philos_core::{Record, import::Warnings, text};

use super::{StorageError, file};

/// The files that one game has been loaded from and saved to.
///
/// It remembers what each held, so that a save never silently replaces a different game, or what
/// another program has written since. Each save says how long it is, so that a load can tell if it
/// has lost its end.
pub struct SaveFiles {
    decoder: Decoder,
    known: HashMap<PathBuf, Vec<u8>>,
}

/// Turns a file's bytes into UTF-8.
type Decoder = for<'a> fn(Box<dyn Read + 'a>) -> Box<dyn Read + 'a>;

/// It reads UTF-8, or else Latin-1.
impl Default for SaveFiles {
    fn default() -> Self {
        Self::with_decoder(|bytes| bytes)
    }
}

/// A saved game, as it was read.
#[derive(Clone, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub struct Loaded {
    /// The game, for `Session::load`.
    pub record: Record,
    /// Why it may not be the game that was saved.
    pub warnings: Warnings,
}

/// The one record of a file. Any other file is given up at its first line.
fn only_record(reader: impl Read) -> Result<Record, StorageError> {
    let mut records = Record::read_from(BufReader::new(reader));
    match (records.next().ok_or(StorageError::NotASave)??, records.next()) {
        (record, None) => Ok(record),
        (_, Some(_)) => Err(StorageError::SeveralGames),
    }
}

/// A reader that keeps what it has read.
struct Kept<R>(R, Vec<u8>);

impl<R: Read> Read for Kept<R> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.read(buffer).inspect(|&count| self.1.extend(&buffer[..count]))
    }
}

impl SaveFiles {
    /// No files yet. Each is read through `decoder`, which gives its text in UTF-8.
    pub fn with_decoder(decoder: Decoder) -> Self {
        Self { decoder, known: HashMap::new() }
    }

    /// The one record of a file, and its text.
    fn read(&self, file: &File) -> Result<(Record, Vec<u8>), StorageError> {
        let mut input = Kept((self.decoder)(Box::new(file)), Vec::new());
        Ok((only_record(&mut input)?, input.1))
    }

    /// Reads the one game in the file at `path`.
    ///
    /// If the file was cut off, the last line is left out unless it is known to be whole.
    ///
    /// # Errors
    /// If the file cannot be read, or holds anything but one record.
    pub fn load(&mut self, path: impl AsRef<Path>) -> Result<Loaded, StorageError> {
        let ((mut record, bytes), mut warnings) =
            (self.read(&File::open(&path)?)?, Warnings::default());
        let last_line = text::lines(&bytes).count() as u64;
        let whole_lines = bytes.iter().rposition(|byte| matches!(byte, b'\n' | b'\r'));
        let (sound, rest) = bytes.split_at(whole_lines.map_or(0, |end| end + 1));
        match (record.is_whole(), rest.trim_ascii().is_empty()) {
            (Some(false), true) => {
                warnings.add(last_line, "the file was cut off here, so the game's end is missing");
            }
            (Some(false), false) => {
                record = only_record(sound)?;
                let message = "the file was cut off inside this line, so it is left out";
                warnings.add(last_line, format_args!("{message} and the game's end is missing"));
            }
            (None, false) => {
                warnings
                    .add(last_line, "the line has no end, so the file may have been cut off in it");
            }
            _ => {}
        }
        self.known.insert(file::real_path(path.as_ref()), bytes);
        Ok(Loaded { record, warnings })
    }

    /// Saves `record` all at once: whatever fails, the file has its old text or the new.
    ///
    /// It replaces only a file that is empty, that is as this last read or wrote it, or that holds an
    /// earlier point of the same game.
    ///
    /// # Errors
    /// If the file holds anything else, a journal has it open, or it cannot be written.
    pub fn save(&mut self, path: impl AsRef<Path>, record: &Record) -> Result<(), StorageError> {
        self.write(path.as_ref(), record, false)
    }

    /// Saves `record` in place of any saved game, once a person has agreed to lose that.
    ///
    /// # Errors
    /// If the file is no saved game, a journal has it open, or it cannot be written.
    pub fn overwrite(
        &mut self,
        path: impl AsRef<Path>,
        record: &Record,
    ) -> Result<(), StorageError> {
        self.write(path.as_ref(), record, true)
    }

    fn write(&mut self, path: &Path, record: &Record, agreed: bool) -> Result<(), StorageError> {
        let path = file::real_path(path);
        let old = file::lock(&path)?;
        if let Some(old) = old.as_ref().map(|old| &old.0)
            && old.metadata()?.len() > 0
        {
            let (held, text) = self.read(old).map_err(|_| StorageError::NotASave)?;
            match self.known.get(&path) {
                _ if agreed => {}
                Some(known) if *known != text => return Err(StorageError::Changed),
                None if !goes_on_from(record, &held) => return Err(StorageError::OtherGame),
                _ => {}
            }
        }
        let text = record.sealed().to_string();
        file::replace(&path, old.as_ref(), &text)?;
        self.known.insert(path, text.into());
        Ok(())
    }
}

/// Whether `later` has all that `earlier` has.
fn goes_on_from(later: &Record, earlier: &Record) -> bool {
    let mut events = later.events();
    (later.game(), later.rules(), later.position(), later.seed())
        == (earlier.game(), earlier.rules(), earlier.position(), earlier.seed())
        && earlier.tags().all(|(name, value)| later.tag(name) == Some(value))
        && earlier.events().all(|event| events.next() == Some(event))
}

/// It prints no seed and no card.
impl fmt::Debug for SaveFiles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.known.keys()).finish()
    }
}
