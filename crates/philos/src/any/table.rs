//! A table whose game is chosen at run time, and which therefore deals in text.

use alloc::{
    boxed::Box,
    string::{String, ToString},
    vec::Vec,
};
use core::{any::Any, fmt::Display};

use philos_core::{
    Game, Options, Places, Player, Record, Scores, Table, Turn, Viewer,
    record::RecordError,
    table::{Cursor, Dealer, Entry, Sender, StaleCursor, TableError},
};
#[cfg(feature = "host")]
use philos_scene::{Layout, Scene};

use super::{AnyIllegal, PerftError, StartError, error::check_perft, methods, texts};
use crate::{
    AnyState, AnyView, Builtin, Visitor, catalogue::StateVisitor, presets::resolve, with_game,
};

/// A [`Table`] for the game of some name. Events go in and come out as text.
///
/// ```
/// use philos::{AnyTable, Player};
///
/// let mut table = AnyTable::new("chess", "", 7)?;
/// assert_eq!(table.send(Player(0), "Nf3")?, "g1f3");
/// assert_eq!(table.moves().len(), 20);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct AnyTable(Box<dyn Erased>);

struct Start<'a>(&'a str, &'a str, Option<&'a str>, Dealer);

impl Visitor for Start<'_> {
    type Output = Result<AnyTable, StartError>;

    fn visit<G: Builtin>(self) -> Self::Output {
        let Self(preset, rules, position, dealer) = self;
        let rules = G::Rules::changed(preset, rules)?;
        Ok(AnyTable::from(match position {
            Some(text) => Table::<G>::from_position(rules, text, dealer)
                .map_err(|error| StartError::Position(Box::new(error)))?,
            None => Table::new(rules, dealer)?,
        }))
    }
}

struct FromState(Dealer);

impl StateVisitor for FromState {
    type Output = AnyTable;

    fn visit<G: Builtin>(self, state: G) -> AnyTable {
        Table::from_state(state, self.0).into()
    }
}

struct LoadFrom<'a>(&'a Record, Dealer);

impl StateVisitor for LoadFrom<'_> {
    type Output = Result<AnyTable, RecordError>;

    fn visit<G: Builtin>(self, start: G) -> Self::Output {
        Table::load_from(start, self.0, self.1).map(AnyTable::from)
    }
}

struct Load<'a>(&'a Record, Dealer);

impl Visitor for Load<'_> {
    type Output = Result<AnyTable, RecordError>;

    fn visit<G: Builtin>(self) -> Self::Output {
        Table::<G>::load(self.0, self.1).map(AnyTable::from)
    }
}

impl AnyTable {
    /// A new game or [preset](crate::presets), with its options as text.
    ///
    /// # Errors
    /// If the name or the options are wrong.
    pub fn new(game: &str, rules: &str, dealer: impl Into<Dealer>) -> Result<Self, StartError> {
        let (game, preset) = resolve(game);
        with_game(game, Start(preset, rules, None, dealer.into()))?
    }

    /// A game from a position's text.
    ///
    /// # Errors
    /// If the name, the options or the position are wrong.
    pub fn from_position(
        game: &str,
        rules: &str,
        position: &str,
        dealer: impl Into<Dealer>,
    ) -> Result<Self, StartError> {
        let (game, preset) = resolve(game);
        with_game(game, Start(preset, rules, Some(position), dealer.into()))?
    }

    /// The game of a record; see [`Table::load`].
    ///
    /// # Errors
    /// The first line of the record that is wrong.
    pub fn load(record: &Record, dealer: impl Into<Dealer>) -> Result<Self, RecordError> {
        with_game(record.game(), Load(record, dealer.into())).map_err(|_| record.unknown_game())?
    }

    /// A game that goes on from any state; see [`Table::from_state`].
    pub fn from_state(state: AnyState, dealer: impl Into<Dealer>) -> Self {
        state.visit(FromState(dealer.into()))
    }

    /// The game of a record whose table began from the state `start`; see [`Table::load_from`].
    ///
    /// # Errors
    /// The first line of the record that is wrong, or does not agree with `start`.
    pub fn load_from(
        start: AnyState,
        record: &Record,
        dealer: impl Into<Dealer>,
    ) -> Result<Self, RecordError> {
        start.visit(LoadFrom(record, dealer.into()))
    }

    /// The table with its own types, if its game is `G`.
    pub fn of<G: Game>(&self) -> Option<&Table<G>> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    /// The table with its own types, to play on, if its game is `G`.
    pub fn of_mut<G: Game>(&mut self) -> Option<&mut Table<G>> {
        (&mut *self.0 as &mut dyn Any).downcast_mut()
    }
}

#[cfg(feature = "host")]
impl AnyTable {
    /// A still picture of what `viewer` knows. For one that takes clicks, make a session.
    pub fn scene(&self, viewer: impl Into<Viewer>, layout: Layout) -> Scene {
        let mut session = crate::AnySession::from(self.clone());
        let mut context = session.context(layout);
        context.still = true;
        session.scene_in(viewer, &context)
    }

    pub(super) fn into_typed<G: Game>(self) -> Option<Table<G>> {
        (self.0 as Box<dyn Any>).downcast().ok().map(|table| *table)
    }
}

impl<G: Builtin> From<Table<G>> for AnyTable {
    fn from(table: Table<G>) -> Self {
        Self(Box::new(table))
    }
}

impl Clone for AnyTable {
    fn clone(&self) -> Self {
        self.boxed_clone()
    }
}

fn erased<I: core::error::Error + Send + Sync + 'static>(
    done: Result<impl ToString, TableError<I>>,
) -> Result<String, TableError<AnyIllegal>> {
    done.map(|event| event.to_string()).map_err(|error| error.map_illegal(AnyIllegal::new))
}

methods! {
    Erased for Table<G> as AnyTable;

    /// A copy of the table.
    fn boxed_clone(&,) -> AnyTable = |table| table.clone().into();
    /// The game's name.
    pub fn name(&,) -> &'static str = |_table| G::NAME;
    /// The options, as text.
    pub fn rules(&,) -> String = |table| table.game().rules().to_string();
    /// How many play.
    pub fn players(&,) -> u8 = |table| table.game().players();
    /// Who acts next.
    pub fn turn(&,) -> Turn = |table| Table::turn(table);
    /// The legal moves in canonical text. They are for the player to move alone to see.
    pub fn moves(&,) -> Vec<String> = |table| texts(table.game().moves());
    /// The legal moves as people write them.
    pub fn notated_moves(&,) -> Vec<String> = |table| texts(table.game().moves().into_iter().map(|mv| table.game().notate(mv)));
    /// Gives `take` the legal [`moves`](Self::moves) one by one, with no allocation.
    pub fn each_move(&, take: &mut dyn FnMut(&dyn Display) as &mut dyn FnMut(&dyn Display)) -> () =
        |table| table.game().moves().iter().for_each(|mv| take(mv));
    /// How many legal moves there are.
    pub fn move_count(&,) -> usize = |table| table.game().moves().len();
    /// Plays the move at `index` of [`moves`](Self::moves), with no text, as a simulation wants it. It
    /// gives `None` if there is no such move.
    pub fn play_nth(&mut, index: usize as usize) -> Option<Result<(), TableError<AnyIllegal>>> = |table| {
        let mv = *table.game().moves().get(index)?;
        Some(table.play(Sender::Host, mv).map_err(|error| error.map_illegal(AnyIllegal::new)))
    };
    /// How many sequences of `depth` events begin here; see [`Builtin::perft`].
    pub fn perft(&, depth: u8 as u8) -> Result<u64, PerftError> =
        |table| check_perft(table.game(), depth).map(|()| table.game().perft(depth));
    /// The declarations that are open to a player; or with `None`, to the host.
    pub fn declarations(&, by: Option<Player> as Option<Player>) -> Vec<String> = |table| texts(table.game().declarations(by));
    /// The position's text, in the games that have one.
    pub fn position(&,) -> Option<String> = |table| table.game().position().map(|text| text.to_string());
    /// Each player's score so far.
    pub fn scores(&,) -> Scores = |table| table.game().scores();
    /// Each player's place, once the game is over.
    pub fn places(&,) -> Option<Places> = |table| table.game().places();
    /// Why the game ended, in words.
    pub fn ending(&,) -> Option<String> = |table| table.game().ending().map(|ending| ending.to_string());
    /// How many rounds are finished.
    pub fn round(&,) -> u32 = |table| table.game().round();
    /// The state, with all its secrets. With the feature `serde` it can be saved.
    pub fn state(&,) -> AnyState = |table| table.game().clone().into_any();
    /// The state before the first event.
    pub fn start(&,) -> AnyState = |table| Table::start(table).clone().into_any();
    /// How chance is played.
    pub fn dealer(&,) -> Dealer = |table| Table::dealer(table);
    /// What `viewer` knows.
    pub fn view(&, viewer: impl Into<Viewer> as Viewer) -> AnyView = |table| G::any_view(Table::view(table, viewer));
    /// What `viewer` knew at `cursor`. See [`Table::view_at`].
    pub fn view_at(&, viewer: impl Into<Viewer> as Viewer, cursor: Cursor as Cursor) -> Result<AnyView, StaleCursor> =
        |table| Table::view_at(table, viewer, cursor).map(G::any_view);
    /// The point after the latest event.
    pub fn cursor(&,) -> Cursor = |table| Table::cursor(table);
    /// What `viewer` has seen since `cursor`. See [`Table::history`].
    pub fn history(&, viewer: impl Into<Viewer> as Viewer, cursor: Cursor as Cursor) -> Result<Vec<Entry<String>>, StaleCursor> =
        |table| Ok(Table::history(table, viewer, cursor)?.map(|entry| entry.map(|seen| seen.to_string())).collect());
    /// The events since `cursor`, with nothing hidden. See [`Table::events_since`].
    pub fn events_since(&, cursor: Cursor as Cursor) -> Result<Vec<String>, StaleCursor> =
        |table| Table::events_since(table, cursor).map(texts);
    /// The game so far, without the seed. See [`Table::record`].
    pub fn record(&,) -> Record = |table| Table::record(table);
    /// The record of the game so far with its seed, for the host's own storage: it gives away all
    /// chance to come. See [`Table::record_with_seed`].
    pub fn record_with_seed(&,) -> Record = |table| Table::record_with_seed(table);
    /// Plays an event as people type it, and returns its canonical text. See
    /// [`Table::send`].
    pub fn send(&mut, from: impl Into<Sender> as Sender, text: &str as &str) -> Result<String, TableError<AnyIllegal>> =
        |table| erased(Table::send(table, from, text));
    /// Plays one chance event from the seed, and returns it. See [`Table::roll`].
    pub fn roll(&mut,) -> Result<String, TableError<AnyIllegal>> = |table| erased(Table::roll(table));
    /// Takes back the latest move or declaration, with the chance that followed it, and returns it.
    /// See [`Table::undo`].
    pub fn undo(&mut,) -> Option<String> = |table| Table::undo(table).map(|event| event.to_string());
    /// Takes back everything since `cursor`. See [`Table::rewind`].
    pub fn rewind(&mut, cursor: Cursor as Cursor) -> Result<(), StaleCursor> = |table| Table::rewind(table, cursor);
}
