//! A whole game as text.
//!
//! ```text
//! philos 1
//! game maumau
//! rules players=2
//! tag Date 2026-12-25
//!
//! deal 0 Qh
//! deal 1 As
//! ```
//!
//! The first line gives the format's version. `game` follows, and `rules`, `position` and `seed`
//! where they are needed. Then comes one event on each line. `tag` lines may stand anywhere after
//! the first line. These six words are therefore not for a game's own moves to begin with.
//! `position ?` stands for a start that has no text, which the host keeps beside the record.
//! Blank lines, letter case, a byte order mark and the kind of line end do not matter.

mod error;
mod limits;
mod lines;
mod note;
mod read;
mod start;
pub(crate) mod tag;

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::fmt::{self, Write};

#[doc(hidden)]
pub use self::note::Note;
pub use self::{
    error::{Cause, RecordError},
    limits::{MOST_EVENT_BYTES, MOST_EVENTS, MOST_LINE_BYTES, MOST_TAGS},
};
use self::{limits::VERSION, tag::TagList};
#[cfg(feature = "std")]
pub use super::journal::{Journal, JournalError};
use crate::{EventOf, Game, Invalid, Seed, text::Excerpt};

/// A game's name, options and start, and every event: all that is needed to play it again.
///
/// It is read with `parse` and written with `Display`. Reading checks only its form; the events
/// are checked by [`replay`](Self::replay) or [`Table::load`](crate::Table::load). A record holds
/// every hidden card, and with a seed those to come, so `Debug` prints neither.
///
/// ```
/// use philos_core::Record;
///
/// let record: Record = "Philos 1\r\nGame chess\r\ntag White Anna\r\n\r\ne4\r\ne5".parse()?;
/// assert_eq!((record.game(), record.tag("white")), ("chess", Some("Anna")));
/// assert!(record.events().eq(["e4", "e5"]));
/// # Ok::<(), philos_core::record::RecordError>(())
/// ```
#[derive(Clone)]
#[doc(alias("GameLog", "Transcript"))]
pub struct Record {
    game: Line,
    rules: Line,
    position: Option<Line>,
    seed: Option<Seed>,
    tags: TagList,
    /// Each event's text, and a line feed.
    pub(super) events: String,
    /// The index and the line of each event that was not read on the line after the one before it.
    event_lines: Vec<(usize, u64)>,
    notes: Vec<Note>,
    /// How many bytes of events and notes its file said that it has.
    promised: Option<usize>,
}

/// A header's text, and the line on which it was read, or 0.
#[derive(Clone, Default)]
struct Line {
    text: String,
    number: u64,
}

impl Record {
    /// The record of a game that began as `start` and had these `events`. They are not checked.
    ///
    /// # Errors
    /// Unless `start` is a new game, or is all told by its options and its position's text.
    pub fn new<G: Game>(
        start: &G,
        events: impl IntoIterator<Item = EventOf<G>>,
    ) -> Result<Self, Invalid> {
        Invalid::unless(
            Self::can_tell(start),
            "a record begins with a new game, or with one from a position's text",
        )?;
        Ok(Self::of(start, events))
    }

    /// The record of these `events`, for a `start` that is known to be one that a record can hold.
    pub(crate) fn of<G: Game>(start: &G, events: impl IntoIterator<Item = EventOf<G>>) -> Self {
        let line = |text| Line { text, number: 0 };
        let is_new = G::new(start.rules().clone()).is_ok_and(|new| new == *start);
        let mut text = String::new();
        for event in events {
            // Writing to a `String` cannot fail.
            let _ = writeln!(text, "{event}");
        }
        Self {
            game: line(G::NAME.into()),
            rules: line(start.rules().to_string()),
            position: start
                .position()
                .filter(|_| !is_new)
                .map(|position| line(position.to_string())),
            events: text,
            ..Self::blank()
        }
    }

    fn blank() -> Self {
        Self {
            game: Line::default(),
            rules: Line::default(),
            position: None,
            seed: None,
            tags: TagList::default(),
            events: String::new(),
            event_lines: Vec::new(),
            notes: Vec::new(),
            promised: None,
        }
    }

    /// The record of a new game of `G` from the canonical text of its `rules`, and of its `events`
    /// with a line feed after each. Neither is checked.
    #[doc(hidden)]
    pub fn __of_text<G: Game>(rules: String, events: String) -> Self {
        let line = |text| Line { text, number: 0 };
        Self { game: line(G::NAME.into()), rules: line(rules), events, ..Self::blank() }
    }

    /// The game's name, in small letters.
    pub fn game(&self) -> &str {
        &self.game.text
    }

    /// The options, as text. Empty for the book's rules.
    pub fn rules(&self) -> &str {
        &self.rules.text
    }

    /// The position from which the game began, unless that was the usual start. It is `?` if the
    /// record leaves out the start; see [`has_start`](Self::has_start).
    pub fn position(&self) -> Option<&str> {
        self.position.as_ref().map(|line| line.text.as_str())
    }

    /// The seed, if it was saved. It governs only the chance that is still to come.
    pub fn seed(&self) -> Option<Seed> {
        self.seed
    }

    /// Sets the seed, or takes it out.
    pub fn set_seed(&mut self, seed: Option<Seed>) {
        self.seed = seed;
    }

    /// The text of each event.
    pub fn events(&self) -> impl Iterator<Item = &str> + Clone {
        self.events.split_terminator('\n')
    }

    /// The line on which the event with that `index` was read, or 0.
    pub(super) fn event_line(&self, index: usize) -> u64 {
        let earlier = &self.event_lines[..self.event_lines.partition_point(|run| run.0 <= index)];
        earlier.last().map_or(0, |&(first, line)| line + (index - first) as u64)
    }

    /// Each tag's name and value, in order.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> + Clone {
        self.tags.iter()
    }

    /// The value of the tag with that `name`, in any letter case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.get(name)
    }

    /// Sets a tag, in place of any with the same name. The value may be any text, line breaks
    /// too; white space around it is dropped.
    ///
    /// # Errors
    /// If the name is not one word, or the tag does not fit on a line, or there are too many.
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), RecordError> {
        self.tags.set(name, value)
    }

    /// The record's tags, and the lines of a session's clock.
    #[doc(hidden)]
    pub fn session_parts(&self) -> (&TagList, &[Note]) {
        (&self.tags, &self.notes)
    }

    /// This record with a session's `tags`, and its `notes`, which are in order.
    #[doc(hidden)]
    #[must_use]
    pub fn with_session_parts(self, tags: TagList, notes: Vec<Note>) -> Self {
        Self { tags, notes, ..self }
    }

    /// The record's text for a file. That has one more line, which gives its length, so that
    /// [`is_whole`](Self::is_whole) can tell if the file has lost its end.
    pub fn sealed(&self) -> impl fmt::Display {
        crate::text::display(|f| self.write(f, Some(self.body_length())))
    }

    /// Whether it has all that was written, if it was read from a [`sealed`](Self::sealed) text.
    /// Without that nobody can tell, since a torn `raise 100` reads as `raise 10`.
    pub fn is_whole(&self) -> Option<bool> {
        self.promised.map(|length| self.body_length() >= length)
    }

    /// The bytes of the lines after the header.
    fn body_length(&self) -> usize {
        self.events.len() + self.notes.iter().map(Note::len).sum::<usize>()
    }

    fn write(&self, f: &mut fmt::Formatter<'_>, length: Option<usize>) -> fmt::Result {
        writeln!(f, "philos {VERSION}\ngame {}", self.game())?;
        if !self.rules().is_empty() {
            writeln!(f, "rules {}", self.rules())?;
        }
        self.position().map_or(Ok(()), |position| writeln!(f, "position {position}"))?;
        self.seed.map_or(Ok(()), |seed| writeln!(f, "seed {seed}"))?;
        length.map_or(Ok(()), |length| writeln!(f, "tag {} {length} bytes", tag::LENGTH))?;
        self.tags().try_for_each(|(name, value)| write!(f, "{}", TagList::line(name, value)))?;
        f.write_char('\n')?;

        let (mut rest, mut written) = (self.events.as_str(), 0);
        for note in &self.notes {
            let lines = rest.split_inclusive('\n').take(note.events.saturating_sub(written));
            let before;
            (before, rest) = rest.split_at(lines.map(str::len).sum());
            written = note.events;
            write!(f, "{before}{note}")?;
        }
        f.write_str(rest)
    }

    /// The error that this record is of a game that the caller does not have.
    pub fn unknown_game(&self) -> RecordError {
        RecordError::new(self.game.number, Cause::UnknownGame(Excerpt::new(self.game())))
    }

    /// The state after every event.
    ///
    /// # Errors
    /// The first line that is wrong.
    pub fn replay<G: Game>(&self) -> Result<G, RecordError> {
        self.replay_with(|_, _| ())
    }

    /// The state after all events. On the way it shows `visit` each event and the state before it.
    ///
    /// # Errors
    /// The first line that is wrong.
    pub fn replay_with<G: Game>(
        &self,
        visit: impl FnMut(&G, EventOf<G>),
    ) -> Result<G, RecordError> {
        self.replay_from(self.start()?, visit)
    }

    pub(crate) fn replay_from<G: Game>(
        &self,
        mut game: G,
        mut visit: impl FnMut(&G, EventOf<G>),
    ) -> Result<G, RecordError> {
        for (index, text) in self.events().enumerate() {
            let event = game.parse(text).map_err(|error| {
                let cause = Cause::Event { text: Excerpt::new(text), reason: error.to_string() };
                RecordError::new(self.event_line(index), cause)
            })?;
            visit(&game, event);
            game.advance(event);
        }
        Ok(game)
    }
}

/// The header ends with a blank line and every line with a line feed, so that further events can
/// be appended, one on each line.
impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, None)
    }
}

impl fmt::Debug for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f.debug_struct("Record").field("game", &self.game()).field("rules", &self.rules()))
            .field("events", &self.events().count())
            .finish_non_exhaustive()
    }
}

/// Records are equal if they are written alike.
impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        (self.game(), self.rules(), self.position(), self.seed)
            == (other.game(), other.rules(), other.position(), other.seed)
            && (&self.tags, &self.events, &self.notes) == (&other.tags, &other.events, &other.notes)
    }
}

impl Eq for Record {}

crate::serde_as_text!(Record);
