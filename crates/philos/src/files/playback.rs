//! Stepping through a stored game.

use alloc::{string::String, vec::Vec};

use philos_core::{
    Player, Record, Viewer,
    cards::CardSet,
    record::RecordError,
    table::{Cursor, Dealer, Sender},
};
use philos_scene::{Action, Arg, Happening, Layout, Message, Scene, Thing, condense};

use super::{player_names, stand_ins};
use crate::{AnySession, AnyTable};

/// A stored game that can be shown after any of its moves. A card that its file left unknown is shown
/// face down.
///
/// ```
/// use philos::files::{GameFile, Hints, Playback};
///
/// let file = GameFile::open("[White \"Anna\"]\n\n1. e4 e5 2. Nf3 *".as_bytes(), &Hints::default())?;
/// let mut playback = Playback::new(&file.records().next().unwrap().game?)?;
/// assert_eq!((playback.current(), playback.moves()), (0, 3));
///
/// playback.seek(1);
/// let told = playback.happenings(philos::Viewer::All, 0);
/// assert!(philos::catalogue("en")?.text(&told[0].message, &playback.names()).starts_with("Anna"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Playback {
    /// It has no clock, no bots and no pauses, so it takes every event as it comes.
    session: AnySession,
    events: Vec<String>,
    /// How many events come before each move, and then how many there are.
    moves: Vec<usize>,
    /// How many moves are shown now.
    current: usize,
    names: Vec<Option<String>>,
    unknown: CardSet,
}

impl Playback {
    /// The game of a `record`, before its first move.
    ///
    /// # Errors
    /// The first line of the record that is wrong.
    pub fn new(record: &Record) -> Result<Self, RecordError> {
        let table = AnyTable::load(record, Dealer::Manual)?;
        let events = table.events_since(Cursor::START).unwrap_or_default();
        let (names, session) = (player_names(record, table.players()), AnySession::from(table));
        let moves = session.move_cursors().into_iter().map(Cursor::events).chain([events.len()]);
        let (moves, unknown) = (moves.collect(), stand_ins(record, None));
        let mut playback = Self { session, events, moves, current: 0, names, unknown };
        playback.seek(0);
        Ok(playback)
    }

    /// How many moves the game has. Chance and declarations do not count.
    pub fn moves(&self) -> usize {
        self.moves.len() - 1
    }

    /// After how many moves it is shown.
    pub const fn current(&self) -> usize {
        self.current
    }

    /// The game as far as it is shown.
    pub const fn session(&self) -> &AnySession {
        &self.session
    }

    /// What each player is called, for a catalogue.
    pub fn names(&self) -> Vec<Message> {
        let name = |(side, own): (Message, &Option<String>)| {
            own.as_deref().map(philos_scene::printable).map_or(side, Message::plain)
        };
        self.session.sides().into_iter().zip(&self.names).map(name).collect()
    }

    /// Shows the game after so many `moves`, or at its end if it has fewer. What follows a move by
    /// chance is shown with it, but not past the end of a round.
    pub fn seek(&mut self, moves: usize) {
        self.current = moves.min(self.moves());
        let first = self.current.checked_sub(1).map_or(self.moves[0], |last| self.moves[last]);
        let last = self.moves[self.current];
        self.go_to(if self.current == self.moves() { last } else { first });
        let round = self.session.round();
        while self.session.cursor().events() < last && self.session.round() == round {
            self.go_to(self.session.cursor().events() + 1);
        }
    }

    fn go_to(&mut self, events: usize) {
        let done = match self.session.cursor_at(events) {
            Some(earlier) => self.session.rewind(earlier),
            None => (self.events[self.session.cursor().events()..events].iter())
                .try_for_each(|event| self.session.send(Sender::Host, event).map(drop)),
        };
        done.expect("the events of a record that has loaded can be played again");
    }

    /// A still scene of what `viewer` knows, with the player `side` at the bottom.
    pub fn scene(&mut self, viewer: Viewer, layout: Layout, side: Option<Player>) -> Scene {
        let mut context = self.session.context(layout);
        (context.still, context.side, context.names) = (true, side, self.names.clone());
        context.paused = self.has_just_ended_a_round();
        let mut scene = self.session.scene_in(viewer, &context);
        scene.items.iter_mut().for_each(|item| self.conceal(&mut item.thing));
        scene
    }

    /// What `viewer` has seen happen from the move with the index `since` up to now, as a log wants
    /// it. With 0, it begins with the first deal.
    pub fn happenings(&self, viewer: Viewer, since: usize) -> Vec<Happening> {
        self.since(viewer, if since == 0 { 0 } else { self.moves[since.min(self.moves())] })
    }

    /// What `viewer` has seen of the latest move and of the chance after it, for an animation.
    pub fn latest(&self, viewer: Viewer) -> Vec<Happening> {
        self.since(viewer, self.moves[self.current.saturating_sub(1)])
    }

    fn since(&self, viewer: Viewer, events: usize) -> Vec<Happening> {
        let cursor = self.session.cursor_at(events).unwrap_or(self.session.cursor());
        let all = self.session.happenings(viewer, cursor).into_iter().flatten();
        condense(all.filter_map(|happening| self.known(happening)))
    }

    /// A deal of an unknown card is told as that of a hidden one, and anything else about it is left out.
    fn known(&self, mut happening: Happening) -> Option<Happening> {
        if !happening.message.args().any(|(_, arg)| self.names_unknown(arg)) {
            return Some(happening);
        }
        let (player, mut motion) = (happening.player?, happening.motions.pop()?);
        self.conceal(&mut motion.thing);
        match happening.action {
            Action::Dealt => Some(Happening::dealt(player, motion)),
            Action::Drew => Some(Happening::drew(player, motion)),
            _ => None,
        }
    }

    fn names_unknown(&self, arg: &Arg) -> bool {
        match arg {
            Arg::Card(card) => self.unknown.contains(*card),
            Arg::List(items) => items.iter().any(|item| self.names_unknown(item)),
            _ => false,
        }
    }

    fn conceal(&self, thing: &mut Thing) {
        if matches!(*thing, Thing::Card(card) if self.unknown.contains(card)) {
            *thing = Thing::CardBack;
        }
    }

    fn has_just_ended_a_round(&self) -> bool {
        let before = self.session.cursor().events().checked_sub(1);
        let round = before.and_then(|at| self.session.round_at(self.session.cursor_at(at)?).ok());
        self.session.ending().is_none() && round.is_some_and(|round| round != self.session.round())
    }
}
