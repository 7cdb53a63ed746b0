//! What PGN and PDN share: tag pairs, and then numbered moves with comments and variations.
//!
//! Chess's module `pgn` and checkers' module `pdn` fill in the [`Dialect`].

mod command;
mod convert;
mod error;
mod lexer;
mod movetext;
mod reader;
mod tags;
mod tree;
mod words;
mod write;

use core::fmt::Display;

pub use self::{
    command::Eval,
    error::{BadMove, Fault, ReadError, WriteError},
    reader::{MainLine, Reader, Tagged},
    tags::Tags,
    tree::{Line, Outcome, Ply, Tree},
};
use crate::{Data, Game, ParseError};

/// The most bytes of one game's text.
pub const MOST_GAME_BYTES: usize = 1 << 23;

/// How deep variations may lie within one another.
pub const MOST_DEPTH: usize = 500;

/// A move of the dialect `D`.
pub type MoveOf<D> = <<D as Dialect>::Game as Game>::Move;

/// A broken rule of the dialect `D`.
pub type IllegalOf<D> = <<D as Dialect>::Game as Game>::Illegal;

/// What one game's notation adds to the common form. It is a game for two, without chance, that
/// has `resign`, `offer` and `accept`. Only `Pgn` and `Pdn` implement it.
pub trait Dialect: crate::__private::Sealed + Copy + Eq + core::fmt::Debug + 'static {
    /// The game.
    type Game: Game;
    /// Its engine tier's position.
    type Position: Data + Copy;

    /// The tags that every written game begins with, and their values if nothing is known.
    #[doc(hidden)]
    const ROSTER: &'static [(&'static str, &'static str)];

    /// Whether a move is square numbers with `-` or `x` between them. Then `2-0` is a result.
    #[doc(hidden)]
    const NUMBERED_SQUARES: bool;

    /// The position in which a game with these tags begins.
    ///
    /// # Errors
    /// If they name another game, or a wrong position.
    #[doc(hidden)]
    fn start(tags: &Tags) -> Result<Self::Position, Fault<IllegalOf<Self>>>;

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

    /// The same for the spellings that can be read faster; else `None`.
    #[doc(hidden)]
    fn read_plain_move(position: &Self::Position, text: &[u8]) -> Option<MoveOf<Self>> {
        let _ = (position, text);
        None
    }

    /// A move's text, or `None` if it is illegal.
    #[doc(hidden)]
    fn write_move(position: &Self::Position, mv: MoveOf<Self>) -> Option<impl Display>;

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
