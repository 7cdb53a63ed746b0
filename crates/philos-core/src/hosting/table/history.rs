//! Looking back, and taking back.

use super::{Cursor, StaleCursor, Table};
use crate::{Event, EventOf, Game, Player, Viewer};

/// Who an event came from.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Actor {
    /// A player moved or declared.
    Player(Player),
    /// Something was rolled or dealt.
    Chance,
    /// The host declared.
    Host,
}

impl Actor {
    /// Who makes `event` in the state `before` it.
    pub fn of<G: Game>(before: &G, event: EventOf<G>) -> Self {
        match event {
            Event::Move(_) => before.turn().player().map_or(Self::Host, Self::Player),
            Event::Chance(_) => Self::Chance,
            Event::Declaration(said) => G::declarer(said).map_or(Self::Host, Self::Player),
        }
    }
}

/// One event as one viewer saw it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Entry<S> {
    /// Who acted.
    pub actor: Actor,
    /// What the viewer saw.
    pub seen: S,
    /// The point just after it.
    pub cursor: Cursor,
}

impl<S> Entry<S> {
    /// This entry with `convert` applied to what was seen.
    pub fn map<T>(self, convert: impl FnOnce(S) -> T) -> Entry<T> {
        Entry { actor: self.actor, seen: convert(self.seen), cursor: self.cursor }
    }
}

impl<G: Game> Table<G> {
    /// The point after the latest event.
    pub fn cursor(&self) -> Cursor {
        self.log.cursor(self.log.events.len())
    }

    /// What `viewer` has seen since `cursor`.
    ///
    /// # Errors
    /// If an event before the cursor has been taken back. Start again from [`Cursor::START`].
    pub fn history<V: Into<Viewer>>(
        &self,
        viewer: V,
        cursor: Cursor,
    ) -> Result<impl ExactSizeIterator<Item = Entry<G::Seen>> + use<'_, G, V>, StaleCursor> {
        let (viewer, first) = (viewer.into(), self.log.find(cursor)?);
        let mut game = self.log.state(first);
        Ok((first..self.log.events.len()).map(move |index| {
            let event = self.log.events[index];
            let actor = Actor::of(&game, event);
            let seen = game.see(event, viewer);
            game.advance(event);
            Entry { actor, seen, cursor: self.log.cursor(index + 1) }
        }))
    }

    /// What `viewer` knew at `cursor`.
    ///
    /// # Errors
    /// If an event before the cursor has been taken back.
    pub fn view_at(
        &self,
        viewer: impl Into<Viewer>,
        cursor: Cursor,
    ) -> Result<G::View, StaleCursor> {
        Ok(self.game_at(cursor)?.view(viewer.into()))
    }

    /// The state at `cursor`, with all its secrets.
    ///
    /// # Errors
    /// If an event before the cursor has been taken back.
    pub fn game_at(&self, cursor: Cursor) -> Result<G, StaleCursor> {
        Ok(self.log.state(self.log.find(cursor)?))
    }

    /// The point after so many `events`, if there have been that many.
    pub fn cursor_at(&self, events: usize) -> Option<Cursor> {
        (events <= self.log.events.len()).then(|| self.log.cursor(events))
    }

    /// The events since `cursor`, with nothing hidden. A host appends them to a record's file,
    /// one on each line.
    ///
    /// # Errors
    /// If an event before the cursor has been taken back. The file must then be written anew.
    pub fn events_since(&self, cursor: Cursor) -> Result<&[EventOf<G>], StaleCursor> {
        Ok(&self.log.events[self.log.find(cursor)?..])
    }

    /// Takes back the latest move or declaration, with the chance that followed it, and returns
    /// it. `None` if there is none.
    ///
    /// The same dice and cards will come again, and they have been seen: this is for the host alone.
    pub fn undo(&mut self) -> Option<EventOf<G>> {
        let index = self.log.events.iter().rposition(|event| !matches!(event, Event::Chance(_)))?;
        let event = self.log.events[index];
        self.go_back(index);
        Some(event)
    }

    /// Takes back everything since `cursor`. Like [`undo`](Self::undo), it is for the host alone.
    ///
    /// # Errors
    /// If an event before the cursor has already been taken back.
    pub fn rewind(&mut self, cursor: Cursor) -> Result<(), StaleCursor> {
        let len = self.log.find(cursor)?;
        if len < self.log.events.len() {
            self.go_back(len);
        }
        Ok(())
    }

    /// Begins a change that [`end_change`](Self::end_change) may call off.
    #[doc(hidden)]
    pub fn begin_change(&mut self) {
        self.log.set_savepoint(true);
    }

    /// Keeps the change, or has the table as it was before it, its cursors too.
    #[doc(hidden)]
    pub fn end_change(&mut self, keep: bool) {
        if keep {
            self.log.set_savepoint(false);
        } else if let Some(game) = self.log.roll_back() {
            self.game = game;
        }
    }

    fn go_back(&mut self, len: usize) {
        self.game = self.log.state(len);
        self.log.truncate(len);
        self.settle();
    }
}
