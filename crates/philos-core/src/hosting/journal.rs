//! A table whose record is kept in a file, event by event.

use alloc::{string::ToString, vec, vec::Vec};
use std::{
    fmt,
    fs::File,
    io::{self, Read, Seek, SeekFrom, Write},
    path::Path,
};

use super::{
    locked::{Locked, sync_directory},
    record::{Cause, MOST_EVENT_BYTES, Record, RecordError},
};
use crate::{
    EventOf, Game, Table,
    table::{Cursor, Dealer},
    text,
};

/// The most events, and as much again for the header, tags and line ends.
const MAX_FILE_BYTES: u64 = 2 * MOST_EVENT_BYTES as u64;

/// A [`Table`] that survives a crash: each change is on the disk before the call returns.
///
/// The file is a [`Record`] with its seed. It is locked while it is open, and on Unix only its
/// owner may read a new one.
///
/// ```
/// use philos_core::{Game, Player, Seed, Table, record::Journal};
///
/// fn host<G: Game>(seed: Seed) -> Result<(), Box<dyn std::error::Error>> {
///     let mut journal = Journal::open("game.txt", Table::<G>::new(Default::default(), seed)?)?;
///     match journal.update(|table| table.send(Player(0), "draw"))? {
///         Ok(_) => println!("{}", journal.table().view(Player(0))),
///         Err(refusal) => println!("{refusal}"),
///     }
///     Ok(())
/// }
/// ```
#[doc(alias("WAL", "write-ahead log"))]
pub struct Journal<G: Game> {
    table: Table<G>,
    file: Locked,
    /// The events in the file.
    events: Vec<EventOf<G>>,
    /// Where each of their lines begins, and last where the next will.
    offsets: Vec<u64>,
    /// A point up to which the table's history was the same as those events.
    agreed: Cursor,
    /// Whether the file may hold more than that, after a write that did not finish.
    torn: bool,
}

/// Like a table's, it prints no card.
impl<G: Game> fmt::Debug for Journal<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Journal").field("table", &self.table).finish_non_exhaustive()
    }
}

/// Why a journal cannot be opened. A file that holds something else is left as it is.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum JournalError {
    /// The file cannot be read or written.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// Another journal has the file open.
    #[error("another host has the file open")]
    InUse,
    /// The file is no record of this game, or is damaged before its last line.
    #[error(transparent)]
    Record(#[from] RecordError),
}

impl<G: Game> Journal<G> {
    /// Goes on with the game in the file at `path`, wherever that was cut off. If there is no
    /// file, or it ends inside its header, the game is `new`.
    ///
    /// A game in the file keeps its own options and seed. Of `new` it takes only the kind of
    /// [`Dealer`], and the seed and the start where the file has none. Those are not added to a
    /// file that something else began, so give the same each time. An undo cuts the file off at the
    /// event, with any `tag` line that stands after it.
    ///
    /// # Errors
    /// If the file cannot be used, is in use, or holds something else.
    pub fn open(path: impl AsRef<Path>, new: Table<G>) -> Result<Self, JournalError> {
        let (mut file, mut bytes) = (open_alone(path.as_ref())?, Vec::new());
        file.0.read_to_end(&mut bytes)?;
        let (table, events, offsets) = match Record::recover(&bytes) {
            Ok((record, sound)) => {
                let table = resumed(&record, &new)?;
                let offsets = event_offsets(&record, &bytes[..sound]);
                let events = all_events(&table)[..offsets.len() - 1].to_vec();
                (table, events, offsets)
            }
            Err(error) if *error.cause() == Cause::HeaderCutOff => {
                check_game::<G>(&bytes)?;
                let mut header = new.record_with_seed();
                header.events.clear();
                let header = header.to_string();
                replace_from(&mut file.0, 0, header.as_bytes())?;
                sync_directory(path.as_ref());
                (new, Vec::new(), vec![header.len() as u64])
            }
            Err(error) => return Err(error.into()),
        };
        let mut journal = Self { table, file, events, offsets, agreed: Cursor::START, torn: true };
        journal.save()?;
        Ok(journal)
    }

    /// The table.
    pub fn table(&self) -> &Table<G> {
        &self.table
    }

    /// Lets `change` play on the table or take moves back, saves what it did, and returns its
    /// result. It must not put another table in this one's place.
    ///
    /// # Errors
    /// If the file cannot be written. The table has changed all the same, and the next call tries
    /// again; until one succeeds, tell nobody of the change.
    pub fn update<T>(&mut self, change: impl FnOnce(&mut Table<G>) -> T) -> io::Result<T> {
        let result = change(&mut self.table);
        self.save().map(|()| result)
    }

    fn save(&mut self) -> io::Result<()> {
        let played = all_events(&self.table);
        let known = self.table.events_since(self.agreed).map_or(0, |_| self.agreed.events());
        let alike = self.events[known..].iter().zip(&played[known..]).take_while(|(a, b)| a == b);
        let kept = known + alike.count();
        if self.torn || kept < self.events.len().max(played.len()) {
            self.events.truncate(kept);
            self.offsets.truncate(kept + 1);
            (self.agreed, self.torn) = (Cursor::START, true);

            let (from, mut text, mut ends) = (self.offsets[kept], Vec::new(), Vec::new());
            for event in &played[kept..] {
                writeln!(text, "{event}")?;
                ends.push(from + text.len() as u64);
            }
            replace_from(&mut self.file.0, from, &text)?;
            self.events.extend(&played[kept..]);
            self.offsets.extend(ends);
        }
        (self.agreed, self.torn) = (self.table.cursor(), false);
        Ok(())
    }
}

/// Refuses a header that is cut off, if its whole lines name another game.
fn check_game<G: Game>(bytes: &[u8]) -> Result<(), RecordError> {
    let last_end = bytes.iter().rposition(|byte| matches!(byte, b'\n' | b'\r'));
    match Record::read_all(&bytes[..last_end.unwrap_or(0)]).next() {
        Some(Ok(record)) if !text::is_game_name(record.game(), G::NAME) => {
            record.start::<G>().map(drop)
        }
        _ => Ok(()),
    }
}

fn all_events<G: Game>(table: &Table<G>) -> &[EventOf<G>] {
    table.events_since(Cursor::START).unwrap_or_default()
}

fn resumed<G: Game>(record: &Record, new: &Table<G>) -> Result<Table<G>, RecordError> {
    let dealer = match (new.dealer(), record.seed()) {
        (Dealer::Automatic(_), Some(seed)) => Dealer::Automatic(seed),
        (Dealer::OnRequest(_), Some(seed)) => Dealer::OnRequest(seed),
        (dealer, _) => dealer,
    };
    if record.has_start() {
        Table::load(record, dealer)
    } else {
        Table::load_from(new.start().clone(), record, dealer)
    }
}

/// Where each event begins in the `bytes` from which `record` was read, and where they end.
fn event_offsets(record: &Record, bytes: &[u8]) -> Vec<u64> {
    let begins_line = |&at: &usize| {
        matches!(bytes[..at], [] | [.., b'\n']) || (bytes[at - 1] == b'\r' && bytes[at] != b'\n')
    };
    let mut wanted = (0..record.events().count()).map(|index| record.event_line(index)).peekable();
    ((0..bytes.len()).filter(begins_line).zip(1..))
        .filter_map(|(at, number)| wanted.next_if_eq(&number).map(|_| at as u64))
        .chain([bytes.len() as u64])
        .collect()
}

fn open_alone(path: &Path) -> Result<Locked, JournalError> {
    let file = Locked::create(path)?.ok_or(JournalError::InUse)?;
    match file.0.metadata()? {
        facts if !facts.is_file() => Err(io::Error::other("it is not a regular file").into()),
        facts if facts.len() > MAX_FILE_BYTES => {
            Err(RecordError::new(0, Cause::TooManyEvents).into())
        }
        _ => Ok(file),
    }
}

/// Puts `text` in place of all that the file has from `offset` on.
fn replace_from(file: &mut File, offset: u64, text: &[u8]) -> io::Result<()> {
    // The cut reaches the disk first, so that no crash leaves new text before the end of the old.
    if file.seek(SeekFrom::End(0))? != offset {
        file.set_len(offset)?;
        file.sync_data()?;
        file.seek(SeekFrom::Start(offset))?;
    }
    file.write_all(text)?;
    file.sync_data()
}
