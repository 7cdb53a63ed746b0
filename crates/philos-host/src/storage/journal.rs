//! A session whose record is kept in a file, change by change.

use alloc::string::{String, ToString};
use std::{
    fmt,
    io::Write,
    path::{Path, PathBuf},
};

use philos_core::{
    __private::Locked,
    Record,
    record::{Cause, RecordError},
    table::Dealer,
    text,
};

use super::{StorageError, file};
use crate::{Extent, Hostable, Session};

/// A session that a journal can keep: a [`Session`], or the crate `philos`'s `AnySession`. It cannot
/// be implemented elsewhere.
pub trait Journaled: Sized + philos_core::__private::Sealed {
    #[doc(hidden)]
    fn record(&self) -> Record;
    #[doc(hidden)]
    fn dealer(&self) -> Dealer;
    /// The session of `record`, with the start, if that lacks it, taken from this one.
    #[doc(hidden)]
    fn resume(&self, record: &Record, dealer: Dealer) -> Result<Self, RecordError>;
    #[doc(hidden)]
    fn extent(&self) -> Extent;
    #[doc(hidden)]
    fn lines_since(&self, extent: &Extent) -> Option<String>;
}

impl<G: Hostable> philos_core::__private::Sealed for Session<G> {}

impl<G: Hostable> Journaled for Session<G> {
    fn record(&self) -> Record {
        self.save()
    }

    fn dealer(&self) -> Dealer {
        Session::dealer(self)
    }

    fn resume(&self, record: &Record, dealer: Dealer) -> Result<Self, RecordError> {
        if record.has_start() {
            Self::load(record, dealer)
        } else {
            Self::load_from(self.table().start().clone(), record, dealer)
        }
    }

    fn extent(&self) -> Extent {
        Session::extent(self)
    }

    fn lines_since(&self, extent: &Extent) -> Option<String> {
        Session::lines_since(self, extent)
    }
}

/// A session that survives a crash, with its seats, tags and clock: each change is on the disk
/// before the call returns.
///
/// The file is a [`Record`] with its seed. It is locked while it is open, and on Unix only its owner
/// may read a new one. Events are appended; after an undo the file is replaced all at once.
///
/// ```
/// use philos::{Player, Table, chess::Chess};
/// use philos_host::{Session, storage::SessionJournal};
///
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("game.txt");
/// let new = || Table::<Chess>::new(Default::default(), 7).map(Session::new);
/// let mut journal = SessionJournal::open(&path, new()?)?;
/// journal.update(|session| session.send(Player(0), "e4"))??; // The disk's error, then the session's.
/// drop(journal);
///
/// let journal = SessionJournal::open(&path, new()?)?;
/// assert_eq!(journal.session().cursor().events(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct SessionJournal<S> {
    session: S,
    path: PathBuf,
    file: Locked,
    /// What the file holds; `None` after a write that did not finish.
    written: Option<Extent>,
}

impl<S: Journaled> SessionJournal<S> {
    /// Goes on with the session in the file at `path`, wherever that was cut off. If there is no
    /// file, or it ends inside its header, the session is `new`.
    ///
    /// A game in the file keeps its own options, seed, seats and clock. Of `new` it takes only the
    /// kind of [`Dealer`], and the seed and the start where the file has none.
    ///
    /// # Errors
    /// If the file cannot be used, is in use, or holds something else.
    pub fn open(path: impl AsRef<Path>, new: S) -> Result<Self, StorageError> {
        let path = file::real_path(path.as_ref());
        let old = file::lock(&path)?;
        let bytes = old.as_ref().map(|old| file::read(&old.0)).transpose()?.unwrap_or_default();
        let session = match Record::recover(&bytes) {
            Ok((record, _)) => resume(&new, &record)?,
            Err(error) if *error.cause() == Cause::HeaderCutOff => {
                // Even a header that is cut off may show that it is another game's.
                let whole_lines = bytes.iter().rposition(|byte| matches!(byte, b'\n' | b'\r'));
                match Record::read_all(&bytes[..whole_lines.unwrap_or(0)]).next() {
                    Some(Ok(begun)) if !text::is_game_name(begun.game(), new.record().game()) => {
                        resume(&new, &begun)?
                    }
                    _ => new,
                }
            }
            Err(error) => return Err(error.into()),
        };
        let file = file::replace(&path, old.as_ref(), &session.record().to_string())?;
        Ok(Self { written: Some(session.extent()), session, path, file })
    }

    /// The session.
    pub fn session(&self) -> &S {
        &self.session
    }

    /// Lets `change` do anything to the session, saves what it did, and returns its result. It must
    /// not put another session in this one's place.
    ///
    /// # Errors
    /// If the file cannot be written. The session has changed all the same, and the next call tries
    /// again; until one succeeds, tell nobody of the change.
    pub fn update<T>(&mut self, change: impl FnOnce(&mut S) -> T) -> Result<T, StorageError> {
        let result = change(&mut self.session);
        match self.written.take().and_then(|written| self.session.lines_since(&written)) {
            Some(lines) if lines.is_empty() => {}
            Some(lines) => {
                self.file.0.write_all(lines.as_bytes())?;
                self.file.0.sync_data()?;
            }
            None => {
                let text = self.session.record().to_string();
                self.file = file::replace(&self.path, Some(&self.file), &text)?;
            }
        }
        self.written = Some(self.session.extent());
        Ok(result)
    }
}

fn resume<S: Journaled>(new: &S, record: &Record) -> Result<S, RecordError> {
    let dealer = match (new.dealer(), record.seed()) {
        (Dealer::Automatic(_), Some(seed)) => Dealer::Automatic(seed),
        (Dealer::OnRequest(_), Some(seed)) => Dealer::OnRequest(seed),
        (dealer, _) => dealer,
    };
    new.resume(record, dealer)
}

/// It prints no seed and no card.
impl<S: fmt::Debug> fmt::Debug for SessionJournal<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SessionJournal").field("session", &self.session).finish_non_exhaustive()
    }
}
