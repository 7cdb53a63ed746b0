//! Going back.

use philos_core::{
    Event, EventOf, Player,
    table::{Actor, Cursor},
};

use super::{Done, Session};
use crate::{Hostable, SessionError};

/// Going back is for the host to allow: the same dice and cards will come again, and have been seen.
/// The clock goes back too, to how it stood when the decision came up, and runs again from the next
/// [`tick`](Self::tick).
impl<G: Hostable> Session<G> {
    /// Takes back the latest move or declaration, with the chance that followed it, and returns it.
    ///
    /// # Errors
    /// If there is none.
    pub fn undo(&mut self) -> Done<G, EventOf<G>> {
        let event = self.table.undo().ok_or(SessionError::NothingToUndo)?;
        self.after_going_back();
        Ok(event)
    }

    /// Takes back the latest decision of any of these `seats`, with all that followed it, and
    /// returns whose it was and what. A forced move counts only if they have had no choice at all.
    ///
    /// # Errors
    /// If they have done nothing yet.
    pub fn take_back(&mut self, seats: &[Player]) -> Done<G, (Player, EventOf<G>)> {
        let (mut game, mut choice, mut forced) = (self.table.start().clone(), None, None);
        for (index, &event) in self.table.events_since(Cursor::START)?.iter().enumerate() {
            if let Actor::Player(by) = Actor::of(&game, event)
                && seats.contains(&by)
            {
                let was_forced = matches!(event, Event::Move(_)) && game.moves().len() == 1;
                *(if was_forced { &mut forced } else { &mut choice }) = Some((index, by, event));
            }
            game.advance(event);
        }
        let (index, by, event) = choice.or(forced).ok_or(SessionError::NothingToUndo)?;
        self.rewind(self.table.cursor_at(index).unwrap_or_default()).map(|()| (by, event))
    }

    /// Takes back everything since `cursor`.
    ///
    /// # Errors
    /// If an event before the cursor has already been taken back.
    pub fn rewind(&mut self, cursor: Cursor) -> Done<G> {
        if cursor != self.table.cursor() {
            self.table.rewind(cursor)?;
            self.after_going_back();
        }
        Ok(())
    }

    fn after_going_back(&mut self) {
        let events = self.events();
        self.timer.iter_mut().for_each(|timer| timer.rewind(events));
        self.silent.clear();
        self.bots.start_over();
        (self.now, self.revision) = (None, self.revision + 1);
        self.next_round();
    }

    /// Lets `change` play, take back and pass time, and calls all of that off if it fails. The table
    /// is not copied, so it costs only as much as the change does.
    ///
    /// Seats, tags and a new clock are not called off. A call inside another is part of the outer one.
    ///
    /// # Errors
    /// That of `change`.
    pub fn atomically<T, E>(
        &mut self,
        change: impl FnOnce(&mut Self) -> Result<T, E>,
    ) -> Result<T, E> {
        let savepoint = self.begin_change();
        let result = change(self);
        self.end_change(savepoint, result.is_ok());
        result
    }

    /// The first half of [`atomically`](Self::atomically), for a session behind a trait object.
    #[doc(hidden)]
    pub fn begin_change(&mut self) -> Savepoint {
        if core::mem::replace(&mut self.in_change, true) {
            return Savepoint(None);
        }
        self.table.begin_change();
        let timer = self.timer.as_mut().map(|timer| timer.begin_change());
        Savepoint(Some(Saved {
            timer,
            now: self.now,
            paused: self.paused,
            silent: self.silent.clone(),
        }))
    }

    /// The second half of [`atomically`](Self::atomically).
    #[doc(hidden)]
    pub fn end_change(&mut self, savepoint: Savepoint, keep: bool) {
        let Savepoint(Some(saved)) = savepoint else { return };
        self.in_change = false;
        self.table.end_change(keep);
        if let Some(timer) = &mut self.timer {
            timer.end_change(saved.timer.filter(|_| !keep));
        }
        if !keep {
            (self.now, self.paused, self.silent) = (saved.now, saved.paused, saved.silent);
            // Other events may come to have the cursors of those that they were told.
            self.bots.forget();
        }
    }
}

/// How a session was when a change began; nothing for one inside another.
#[doc(hidden)]
#[derive(Debug)]
pub struct Savepoint(Option<Saved>);

#[derive(Debug)]
struct Saved {
    timer: Option<crate::timer::Savepoint>,
    now: Option<core::time::Duration>,
    paused: bool,
    silent: alloc::vec::Vec<Player>,
}
