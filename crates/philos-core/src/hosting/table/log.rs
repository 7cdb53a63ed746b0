//! Every event of a table, and the way back to any earlier state.

use alloc::{boxed::Box, vec, vec::Vec};
use core::{fmt, str::FromStr};

use super::savepoint::Trail;
use crate::{Event, EventOf, Game, SyntaxError, hosting::growth::push_sparingly, text};

/// A point in a table's history. A client keeps the last one that it was given, and asks for what
/// has happened since.
///
/// It notices if an event before it has been taken back, even where the same was played again.
/// A table that is loaded anew does not know of earlier undos, so its clients start from
/// [`START`](Self::START). It is written `12`, or `12.3` after the third undo.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
pub struct Cursor {
    events: usize,
    /// How many undos there had been when the last of those events was played.
    undos: u64,
}

impl Cursor {
    /// The point before the first event. It is good on every table.
    pub const START: Self = Self { events: 0, undos: 0 };

    /// How many events come before it.
    pub const fn events(self) -> usize {
        self.events
    }
}

impl fmt::Display for Cursor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.events)?;
        if self.undos > 0 { write!(f, ".{}", self.undos) } else { Ok(()) }
    }
}

impl FromStr for Cursor {
    type Err = SyntaxError;

    fn from_str(input: &str) -> Result<Self, SyntaxError> {
        let (events, undos) = text::trim(input).split_once('.').unwrap_or((text::trim(input), "0"));
        (events.parse().ok().zip(undos.parse().ok()))
            .map(|(events, undos)| Self { events, undos })
            .ok_or_else(|| SyntaxError::new("a cursor, such as 12 or 12.3", input))
    }
}

crate::serde_as_text!(Cursor);

/// A cursor points to events that the table does not have, or no longer has.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, thiserror::Error)]
#[error("the cursor is not in this game's history: a move has been taken back")]
#[non_exhaustive]
pub struct StaleCursor;

#[derive(Clone)]
pub(super) struct Log<G: Game> {
    pub(super) events: Vec<EventOf<G>>,
    /// How many of the events are chance.
    pub(super) chances: u64,
    /// The state before event 0, before event `STRIDE`, and so on.
    states: Vec<G>,
    /// For each undo that still shows, where it led to and its number. Both rise.
    cuts: Vec<Cursor>,
    undos: u64,
    savepoint: Option<Box<Savepoint<G>>>,
}

/// How a log was when a change began that may yet be called off.
#[derive(Clone)]
struct Savepoint<G: Game> {
    events: Trail<EventOf<G>>,
    cuts: Trail<Cursor>,
    undos: u64,
}

impl<G: Game> Log<G> {
    /// A state is kept once in so many events. The others are played again from it.
    const STRIDE: usize = if size_of::<G>() > 2048 { 512 } else { 128 };

    pub(super) fn new(start: G) -> Self {
        Self {
            events: Vec::new(),
            chances: 0,
            states: vec![start],
            cuts: Vec::new(),
            undos: 0,
            savepoint: None,
        }
    }

    pub(super) fn start(&self) -> &G {
        &self.states[0]
    }

    pub(super) fn push(&mut self, before: &G, event: EventOf<G>) {
        if self.events.len() == self.states.len() * Self::STRIDE {
            self.states.push(before.clone());
        }
        self.chances += u64::from(matches!(event, Event::Chance(_)));
        push_sparingly(&mut self.events, event);
    }

    /// Keeps the first `len` events, which are fewer than there are.
    pub(super) fn truncate(&mut self, len: usize) {
        let cuts = self.cuts.partition_point(|cut| cut.events < len);
        if let Some(savepoint) = &mut self.savepoint {
            savepoint.events.before_cut(&self.events, len);
            savepoint.cuts.before_cut(&self.cuts, cuts);
        }
        self.drop_events(len);
        self.undos += 1;
        self.cuts.truncate(cuts);
        self.cuts.push(Cursor { events: len, undos: self.undos });
    }

    fn drop_events(&mut self, len: usize) {
        self.chances -=
            self.events.drain(len..).filter(|event| matches!(event, Event::Chance(_))).count()
                as u64;
        self.states.truncate(len / Self::STRIDE + 1);
    }

    /// Sets the point that [`roll_back`](Self::roll_back) returns to, or forgets it.
    pub(super) fn set_savepoint(&mut self, is_wanted: bool) {
        self.savepoint = is_wanted.then(|| {
            let (events, cuts) = (Trail::new(&self.events), Trail::new(&self.cuts));
            Box::new(Savepoint { events, cuts, undos: self.undos })
        });
    }

    /// Is again as it was at the savepoint, and gives the state there unless that is the same.
    pub(super) fn roll_back(&mut self) -> Option<G> {
        let Savepoint { events, cuts, undos } = *self.savepoint.take()?;
        let ((kept, lost), (kept_cuts, lost_cuts)) = (events.into_parts(), cuts.into_parts());
        if (kept, undos) == (self.events.len(), self.undos) {
            return None;
        }
        let mut game = self.state(kept);
        self.drop_events(kept);
        for event in lost {
            self.push(&game, event);
            game.advance(event);
        }
        self.cuts.truncate(kept_cuts);
        self.cuts.extend(lost_cuts);
        self.undos = undos;
        Some(game)
    }

    /// The state after the first `len` events.
    pub(super) fn state(&self, len: usize) -> G {
        let kept = (len / Self::STRIDE).min(self.states.len() - 1);
        let mut game = self.states[kept].clone();
        self.events[kept * Self::STRIDE..len].iter().for_each(|&event| game.advance(event));
        game
    }

    /// The point after the first `len` events.
    pub(super) fn cursor(&self, len: usize) -> Cursor {
        let earlier = &self.cuts[..self.cuts.partition_point(|cut| cut.events < len)];
        Cursor { events: len, undos: earlier.last().map_or(0, |cut| cut.undos) }
    }

    /// How many events come before `cursor`.
    pub(super) fn find(&self, cursor: Cursor) -> Result<usize, StaleCursor> {
        let len = cursor.events;
        if len <= self.events.len() && self.cursor(len) == cursor {
            Ok(len)
        } else {
            Err(StaleCursor)
        }
    }
}
