//! From a table's events to what one viewer saw happen.

use alloc::{string::ToString, vec::Vec};

use philos_core::{
    Event, EventOf, Table, Viewer,
    table::{Actor, Cursor, StaleCursor},
};

use super::game::{Change, Screen};
use crate::{
    message,
    picture::happening::{Action, Happening},
    words::shared,
};

/// The latest happenings are those of at most so many events.
const MAX_LATEST: usize = 128;

/// What `viewer` has seen happen at `table` since `cursor`. Each event gives at least one happening.
///
/// # Errors
/// If an event before the cursor has been taken back. Start again from [`Cursor::START`].
pub fn happenings<G: Screen, V: Into<Viewer>>(
    table: &Table<G>,
    viewer: V,
    cursor: Cursor,
) -> Result<impl Iterator<Item = Happening> + use<'_, G, V>, StaleCursor> {
    let mut witness = Witness::new(table.game_at(cursor)?, viewer.into());
    Ok(table.events_since(cursor)?.iter().flat_map(move |&event| witness.see(event)))
}

/// The happenings of the last turn in which a move was made, and of all since.
pub(super) fn latest<G: Screen>(table: &Table<G>, viewer: Viewer) -> Vec<Happening> {
    let earliest = table.cursor().events().saturating_sub(MAX_LATEST);
    let cursor = table.cursor_at(earliest).unwrap_or_default();
    let (Ok(mut game), Ok(events)) = (table.game_at(cursor), table.events_since(cursor)) else {
        return Vec::new();
    };
    let (mut first, mut turn) = (earliest, None);
    for (index, &event) in events.iter().enumerate() {
        let now = Some((game.turn(), game.round()));
        if matches!(event, Event::Move(_)) && now != turn {
            (first, turn) = (earliest + index, now);
        }
        game.advance(event);
        // Another player's turn ends this one, though they may have no move in it.
        let next = game.turn().player().or(game.chance_source().player());
        turn = turn.filter(|(mover, _)| next.is_none() || mover.player() == next);
    }
    let since = happenings(table, viewer, table.cursor_at(first).unwrap_or_default());
    since.into_iter().flatten().collect()
}

/// What `viewer` would see happen if `event` were played in `game`.
pub(super) fn preview<G: Screen>(game: &G, viewer: Viewer, event: EventOf<G>) -> Vec<Happening> {
    Witness::new(game.clone(), viewer).see(event)
}

/// Follows a game, and shows the [`Screen`] only what the viewer sees of it.
struct Witness<G: Screen> {
    game: G,
    viewer: Viewer,
    view: G::View,
}

impl<G: Screen> Witness<G> {
    fn new(game: G, viewer: Viewer) -> Self {
        Self { view: game.view(viewer), game, viewer }
    }

    fn see(&mut self, event: EventOf<G>) -> Vec<Happening> {
        let (actor, seen) = (Actor::of(&self.game, event), self.game.see(event, self.viewer));
        self.game.advance(event);
        let before = core::mem::replace(&mut self.view, self.game.view(self.viewer));
        let change = Change { actor, before: &before, seen: &seen, after: &self.view };
        let (mut told, player) = (Vec::new(), change.player());
        G::report(&change, &mut told);

        if matches!(event, Event::Declaration(_))
            && told.iter().all(|happening| happening.action != Action::Declared)
            && let Some(message) = shared::declared(&seen.to_string())
        {
            told.insert(0, Happening::new(player, Action::Declared, message));
        } else if told.is_empty() {
            let event = seen.to_string();
            let message = match player {
                Some(player) => message!("played", player, event),
                None => message!("happened", event),
            };
            told.push(Happening::new(player, Action::Other, message));
        }
        if let (Some(ending), Some(places)) = (self.game.ending(), self.game.places()) {
            let mut message = G::ending_message(&ending);
            if told.iter().any(|happening| happening.message == message) {
                message = message!("game-over");
            }
            told.push(Happening::new(None, Action::GameEnded(places.to_vec()), message));
        }
        told
    }
}
