//! A table whose game is chosen at run time, and which therefore deals in text.

use alloc::{
    boxed::Box,
    string::{String, ToString},
    vec::Vec,
};
use core::{any::Any, error::Error, fmt};

use philos_core::{
    Game, Invalid, Places, Player, Record, RulesError, Scores, Table, Turn, Viewer,
    record::RecordError,
    table::{Cursor, Dealer, Entry, Sender, StaleCursor, TableError},
};

use crate::{AnyView, Builtin, UnknownGame, Visitor, with_game};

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

/// Why a game cannot be started.
#[derive(Clone, PartialEq, Eq, Hash, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// The name is wrong.
    #[error(transparent)]
    Game(#[from] UnknownGame),
    /// The options are wrong.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// The position is wrong.
    #[error("bad position: {0}")]
    Position(Box<Invalid>),
}

/// The rule that an event breaks, in whichever game.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct AnyIllegal(Box<dyn Error + Send + Sync>);

impl AnyIllegal {
    /// The rule as its game's own enum, if the game is `G`.
    pub fn of<G: Game>(&self) -> Option<&G::Illegal> {
        self.0.downcast_ref()
    }
}

struct Start<'a>(&'a str, Option<&'a str>, Dealer);

impl Visitor for Start<'_> {
    type Output = Result<AnyTable, StartError>;

    fn visit<G: Builtin>(self) -> Self::Output {
        let Self(rules, position, dealer) = self;
        Ok(AnyTable::from(match position {
            Some(text) => Table::<G>::from_position(rules.parse()?, text, dealer)
                .map_err(|error| StartError::Position(Box::new(error)))?,
            None => Table::new(rules.parse()?, dealer)?,
        }))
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
    /// A new game, with its options as text.
    ///
    /// # Errors
    /// If the name or the options are wrong.
    pub fn new(game: &str, rules: &str, dealer: impl Into<Dealer>) -> Result<Self, StartError> {
        with_game(game, Start(rules, None, dealer.into()))?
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
        with_game(game, Start(rules, Some(position), dealer.into()))?
    }

    /// The game of a record; see [`Table::load`].
    ///
    /// # Errors
    /// The first line of the record that is wrong.
    pub fn load(record: &Record, dealer: impl Into<Dealer>) -> Result<Self, RecordError> {
        with_game(record.game(), Load(record, dealer.into())).map_err(|_| record.unknown_game())?
    }

    /// The table with its own types, if its game is `G`.
    pub fn of<G: Game>(&self) -> Option<&Table<G>> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    /// The same, to play on.
    pub fn of_mut<G: Game>(&mut self) -> Option<&mut Table<G>> {
        (&mut *self.0 as &mut dyn Any).downcast_mut()
    }
}

impl<G: Builtin> From<Table<G>> for AnyTable {
    fn from(table: Table<G>) -> Self {
        Self(Box::new(table))
    }
}

impl Clone for AnyTable {
    fn clone(&self) -> Self {
        self.0.boxed_clone()
    }
}

fn texts(items: impl IntoIterator<Item: ToString>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

fn erased<I: Error + Send + Sync + 'static>(
    done: Result<impl ToString, TableError<I>>,
) -> Result<String, TableError<AnyIllegal>> {
    done.map(|event| event.to_string())
        .map_err(|error| error.map_illegal(|illegal| AnyIllegal(Box::new(illegal))))
}

/// Writes each method three times: in the trait object, for `Table<G>`, and on `AnyTable`.
/// Each argument has its public type, and after `as` the one that it converts to.
macro_rules! methods {
    ($($(#[$doc:meta])* fn $name:ident(&$($mut:ident)?, $($arg:ident: $public:ty as $type:ty),*) -> $output:ty = |$table:ident| $body:expr;)+) => {
        trait Erased: Any + fmt::Debug + Send + Sync {
            fn boxed_clone(&self) -> AnyTable;
            $(fn $name(&$($mut)? self, $($arg: $type),*) -> $output;)+
        }

        impl<G: Builtin> Erased for Table<G> {
            fn boxed_clone(&self) -> AnyTable {
                self.clone().into()
            }

            $(fn $name(&$($mut)? self, $($arg: $type),*) -> $output {
                let $table = self;
                $body
            })+
        }

        #[allow(clippy::useless_conversion, clippy::missing_errors_doc)]
        impl AnyTable {
            $($(#[$doc])* pub fn $name(&$($mut)? self, $($arg: $public),*) -> $output {
                self.0.$name($($arg.into()),*)
            })+
        }
    };
}

methods! {
    /// The game's name.
    fn name(&,) -> &'static str = |_table| G::NAME;
    /// The options, as text.
    fn rules(&,) -> String = |table| table.game().rules().to_string();
    /// How many play.
    fn players(&,) -> u8 = |table| table.game().players();
    /// Who acts next.
    fn turn(&,) -> Turn = |table| Table::turn(table);
    /// The legal moves in canonical text. They are for the player to move alone to see.
    fn moves(&,) -> Vec<String> = |table| texts(table.game().moves());
    /// The same moves as people write them.
    fn notated_moves(&,) -> Vec<String> = |table| texts(table.game().moves().into_iter().map(|mv| table.game().notate(mv)));
    /// The declarations that are open to a player; or with `None`, to the host.
    fn declarations(&, by: Option<Player> as Option<Player>) -> Vec<String> = |table| texts(table.game().declarations(by));
    /// The position's text, in the games that have one.
    fn position(&,) -> Option<String> = |table| table.game().position().map(|text| text.to_string());
    /// Each player's score so far.
    fn scores(&,) -> Scores = |table| table.game().scores();
    /// Each player's place, once the game is over.
    fn places(&,) -> Option<Places> = |table| table.game().places();
    /// Why the game ended, in words.
    fn ending(&,) -> Option<String> = |table| table.game().ending().map(|ending| ending.to_string());
    /// How many rounds are finished.
    fn round(&,) -> u32 = |table| table.game().round();
    /// How chance is played.
    fn dealer(&,) -> Dealer = |table| Table::dealer(table);
    /// What `viewer` knows.
    fn view(&, viewer: impl Into<Viewer> as Viewer) -> AnyView = |table| G::any_view(Table::view(table, viewer));
    /// As [`Table::view_at`].
    fn view_at(&, viewer: impl Into<Viewer> as Viewer, cursor: Cursor as Cursor) -> Result<AnyView, StaleCursor> =
        |table| Table::view_at(table, viewer, cursor).map(G::any_view);
    /// The point after the latest event.
    fn cursor(&,) -> Cursor = |table| Table::cursor(table);
    /// As [`Table::history`].
    fn history(&, viewer: impl Into<Viewer> as Viewer, cursor: Cursor as Cursor) -> Result<Vec<Entry<String>>, StaleCursor> =
        |table| Ok(Table::history(table, viewer, cursor)?.map(|entry| entry.map(|seen| seen.to_string())).collect());
    /// As [`Table::events_since`].
    fn events_since(&, cursor: Cursor as Cursor) -> Result<Vec<String>, StaleCursor> =
        |table| Table::events_since(table, cursor).map(texts);
    /// As [`Table::record`].
    fn record(&,) -> Record = |table| Table::record(table);
    /// As [`Table::record_with_seed`].
    fn record_with_seed(&,) -> Record = |table| Table::record_with_seed(table);
    /// As [`Table::send`]. It returns the event's canonical text.
    fn send(&mut, from: impl Into<Sender> as Sender, text: &str as &str) -> Result<String, TableError<AnyIllegal>> =
        |table| erased(Table::send(table, from, text));
    /// As [`Table::roll`].
    fn roll(&mut,) -> Result<String, TableError<AnyIllegal>> = |table| erased(Table::roll(table));
    /// As [`Table::undo`].
    fn undo(&mut,) -> Option<String> = |table| Table::undo(table).map(|event| event.to_string());
    /// As [`Table::rewind`].
    fn rewind(&mut, cursor: Cursor as Cursor) -> Result<(), StaleCursor> = |table| Table::rewind(table, cursor);
}
