//! A session as a record.

use alloc::{
    boxed::Box,
    format,
    string::{String, ToString},
};
use core::time::Duration;

use philos_core::{
    __private::TagList,
    Event, Record, Table, Turn,
    record::RecordError,
    table::{Cursor, Dealer},
};

use super::{Session, on_request};
use crate::{Hostable, timer::Timer};

impl<G: Hostable> Session<G> {
    /// The whole session as one record: the game with its seed, the seats, the tags and the clock.
    /// It gives away every card, so it is for the host's own storage.
    pub fn save(&self) -> Record {
        let notes = self.timer.as_ref().map(|timer| timer.notes(None)).unwrap_or_default();
        self.table.record_with_seed().with_session_parts(self.tags.clone(), notes)
    }

    /// The session of any record. With [`record.seed()`](Record::seed) for the `dealer`, it goes on
    /// as it would have.
    ///
    /// # Errors
    /// The first line of the record that is wrong.
    pub fn load(record: &Record, dealer: impl Into<Dealer>) -> Result<Self, RecordError> {
        let dealer = dealer.into();
        Self::restored(Table::load(record, on_request(dealer))?, record, dealer)
    }

    /// The session of a record whose table began [`from_state`](Table::from_state) `start`.
    ///
    /// # Errors
    /// The first line of the record that is wrong, or does not agree with `start`.
    pub fn load_from(
        start: G,
        record: &Record,
        dealer: impl Into<Dealer>,
    ) -> Result<Self, RecordError> {
        let dealer = dealer.into();
        Self::restored(Table::load_from(start, record, on_request(dealer))?, record, dealer)
    }

    fn restored(table: Table<G>, record: &Record, dealer: Dealer) -> Result<Self, RecordError> {
        let (tags, notes) = record.session_parts();
        let events = table.events_since(Cursor::START).unwrap_or_default();
        let timer = Timer::restore(notes, table.start(), events)?.map(Box::new);
        let mut session = Self { dealer, timer, tags: tags.clone(), ..Self::new(table) };
        session.obey_tags();
        session.paused = session.pacing.round_pause && session.is_between_rounds();
        session.settle();
        Ok(session)
    }

    /// Whether a round has ended, and nothing but declarations has come since.
    fn is_between_rounds(&self) -> bool {
        let events = self.table.events_since(Cursor::START).unwrap_or_default();
        let last = events.iter().rposition(|event| !matches!(event, Event::Declaration(_)));
        let before =
            self.table.cursor_at(last.unwrap_or(0)).and_then(|at| self.table.game_at(at).ok());
        self.game().turn() != Turn::Over
            && before.is_some_and(|before| before.round() != self.game().round())
    }
}

/// How much of a session a record's text holds.
#[doc(hidden)]
#[derive(Debug)]
pub struct Extent {
    revision: u64,
    cursor: Cursor,
    timer: Option<(usize, Option<Duration>)>,
    tags: TagList,
}

impl<G: Hostable> Session<G> {
    /// How much a record that is saved now holds.
    #[doc(hidden)]
    pub fn extent(&self) -> Extent {
        let timer = self.timer.as_ref().map(|timer| timer.extent());
        Extent {
            revision: self.revision,
            cursor: self.table.cursor(),
            timer,
            tags: self.tags.clone(),
        }
    }

    /// The lines that bring a record of that `extent` up to date, if lines at its end can.
    #[doc(hidden)]
    pub fn lines_since(&self, extent: &Extent) -> Option<String> {
        let events = self.table.events_since(extent.cursor).ok();
        let events = events.filter(|_| extent.revision == self.revision)?;
        let notes = self.timer.as_ref().map(|timer| timer.notes(extent.timer)).unwrap_or_default();

        // A tag keeps its place when its value changes, and a new one comes last.
        let known = extent.tags.iter().map(Some).chain(core::iter::repeat(None));
        let changed = self.tags.iter().zip(known).filter(|&(tag, known)| Some(tag) != known);
        let mut lines: String =
            changed.map(|((name, value), _)| TagList::line(name, value).to_string()).collect();
        let mut notes = notes.iter().peekable();
        for (event, before) in events.iter().zip(extent.cursor.events()..) {
            while let Some(note) = notes.next_if(|note| note.events <= before) {
                lines += &note.to_string();
            }
            lines += &format!("{event}\n");
        }
        lines.extend(notes.map(ToString::to_string));
        Some(lines)
    }
}
