//! What PGN and PDN share: tag pairs, and then numbered moves with comments and variations.
//!
//! Chess's module `pgn`, and the modules `pdn` of checkers and draughts, fill in the [`Dialect`].

mod command;
mod convert;
mod cursor;
mod error;
mod game_type;
mod games;
mod glyph;
mod importer;
mod lexer;
mod movetext;
mod outcome;
mod page;
mod place;
mod plain;
mod reader;
mod scan;
mod sink;
mod tags;
mod tree;
mod words;
mod write;

use core::fmt::Display;

#[doc(hidden)]
pub use self::game_type::GameType;
pub use self::{
    command::Eval,
    cursor::{Cursor, EditError},
    error::{BadMove, Fault, ReadError, WriteError},
    importer::{Importer, Pending},
    outcome::{MainLine, Outcome},
    reader::{Reader, Tagged},
    tags::Tags,
    tree::{Line, Ply, Tree},
};
use crate::{Data, Game, ParseError};

/// The most bytes of one game's text.
#[doc(alias = "MAX_GAME_BYTES")]
pub const MOST_GAME_BYTES: usize = 1 << 23;

/// How deep variations may lie within one another.
#[doc(alias = "MAX_DEPTH")]
pub const MOST_DEPTH: usize = 500;

/// A move of the dialect `D`.
pub type MoveOf<D> = <<D as Dialect>::Game as Game>::Move;

/// A broken rule of the dialect `D`.
pub type IllegalOf<D> = <<D as Dialect>::Game as Game>::Illegal;

/// What one game's notation adds to the common form. It is a game for two, without chance, that
/// has `resign`, `offer` and `accept`. It cannot be implemented elsewhere.
pub trait Dialect: crate::__private::Sealed + Copy + Eq + core::fmt::Debug + 'static {
    /// The game.
    type Game: Game;
    /// The position of the game's engine tier.
    type Position: Data + Copy;

    /// The tags that every written game begins with, and their values if nothing is known.
    #[doc(hidden)]
    const ROSTER: &'static [(&'static str, &'static str)];

    /// Whether the notation is PDN, and not PGN.
    #[doc(hidden)]
    const IS_PDN: bool;

    /// The position in which a game with these tags begins.
    ///
    /// # Errors
    /// If they name another game, or a wrong position.
    #[doc(hidden)]
    fn start(tags: &Tags) -> Result<Self::Position, Fault<IllegalOf<Self>>>;

    /// What was guessed at or passed over in making the position `start` of these tags.
    #[doc(hidden)]
    fn remark_on_start(tags: &Tags, start: &Self::Position) -> Option<&'static str> {
        let _ = (tags, start);
        None
    }

    /// A result as the tag of a game with these tags has it.
    #[doc(hidden)]
    fn result_tag(result: Outcome, tags: &Tags) -> impl Display + use<Self> {
        let _ = tags;
        result
    }

    /// Sets the tags from which [`start`](Self::start) gives the position of `game`.
    ///
    /// # Errors
    /// If the notation cannot tell the game's options.
    #[doc(hidden)]
    fn set_start(game: &Self::Game, tags: &mut Tags) -> Result<(), WriteError>;

    /// A game from `position` that no draw ends by itself, as old records need.
    #[doc(hidden)]
    fn game(position: &Self::Position) -> Option<Self::Game>;

    /// Whether player 0 is to move, and the move's number if the position knows it.
    #[doc(hidden)]
    fn turn(position: &Self::Position) -> (bool, Option<u32>);

    /// Reads a legal move.
    ///
    /// # Errors
    /// If the text is no move, or no legal one.
    #[doc(hidden)]
    fn read_move(
        position: &Self::Position,
        text: &str,
    ) -> Result<MoveOf<Self>, ParseError<IllegalOf<Self>>>;

    /// Reads a legal move of a game with these tags, which may allow more spellings.
    ///
    /// # Errors
    /// If the text is no move, or no legal one.
    #[doc(hidden)]
    fn read_move_with(
        tags: &Tags,
        position: &Self::Position,
        text: &str,
    ) -> Result<MoveOf<Self>, ParseError<IllegalOf<Self>>> {
        let _ = tags;
        Self::read_move(position, text)
    }

    /// Reads a legal move in one of the spellings that can be read faster; else `None`.
    #[doc(hidden)]
    fn read_plain_move(position: &Self::Position, text: &[u8]) -> Option<MoveOf<Self>> {
        let _ = (position, text);
        None
    }

    /// Plays a legal move in one of the commonest spellings; else `None`. Its text is the lowest
    /// `len` bytes of `word`, the first one lowest, and may have any bytes in it.
    #[doc(hidden)]
    fn play_plain_move(
        position: &Self::Position,
        word: u64,
        len: u32,
    ) -> Option<(MoveOf<Self>, Self::Position)> {
        let _ = (position, word, len);
        None
    }

    /// Whether `mv` is legal.
    #[doc(hidden)]
    fn is_legal(position: &Self::Position, mv: MoveOf<Self>) -> bool;

    /// Whether any move is legal.
    #[doc(hidden)]
    fn has_moves(position: &Self::Position) -> bool;

    /// A legal move's text in a game with these tags.
    #[doc(hidden)]
    fn write_move(tags: &Tags, position: &Self::Position, mv: MoveOf<Self>) -> impl Display;

    /// The position after a legal move.
    #[doc(hidden)]
    fn after(position: &Self::Position, mv: MoveOf<Self>) -> Self::Position;

    /// The position after a null move, if the notation has one and it can be made here.
    #[doc(hidden)]
    fn pass(position: &Self::Position) -> Option<Self::Position> {
        let _ = position;
        None
    }
}
