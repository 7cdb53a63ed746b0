//! PDN, for English checkers: tags, set-ups, comments, variations and short captures.
//!
//! ```
//! use philos_checkers::pdn::Reader;
//!
//! let text = "[FEN \"B:W14,23,29:B9\"]\n1. 9x27 {two at once} 1-0";
//! let game = Reader::from_bytes(text.as_bytes()).next().unwrap()?;
//! assert!(game.to_text()?.ends_with("[Result \"1-0\"]\n\n1. 9x27 { two at once } *\n\n"));
//! assert!(game.to_record()?.events().eq(["9x18x27", "resign 1"]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::fmt::Display;

pub use philos_core::portable::{Outcome, Tags, WriteError};
use philos_core::{
    Game, ParseError,
    portable::{self, Dialect, GameType},
    text,
};

use crate::{Checkers, Color, FenError, Illegal, Move, Position, Rules, Square};

/// Reads the games of a PDN file.
pub type Reader<'a> = portable::Reader<'a, Pdn>;
/// Reads the games of any PDN file, with warnings.
pub type Importer<'a> = portable::Importer<'a, Pdn>;
/// A node of a tree, to walk through it and edit it.
pub type Cursor<'t> = portable::Cursor<'t, Pdn>;
/// One game with all its notes.
pub type Tree = portable::Tree<Pdn>;
/// The main line, or a variation.
pub type Line = portable::Line<Move>;
/// One side's move, and what is said about it.
pub type Ply = portable::Ply<Move>;
/// What is wrong with a game of a file, and where.
pub type ReadError = portable::ReadError<Illegal>;
/// What is wrong with a game's text.
pub type Fault = portable::Fault<Illegal>;

/// Checkers' part of the notation.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Pdn {}

/// PDN's number for English checkers.
const GAME_TYPE: &str = "21";

/// `f6-e5` as `11-15`.
fn in_numbers(text: &str) -> Option<String> {
    let plain = text.replace(|c| text::is_dash(c) || matches!(c, 'x' | ':'), "");
    let square = |name| Square::from_coordinates(str::from_utf8(name).ok()?.parse().ok()?);
    let squares: Option<Vec<_>> = plain.as_bytes().chunks(2).map(square).collect();
    Some(text::join(&squares?, "-").to_string())
}

impl philos_core::__private::Sealed for Pdn {}

impl Dialect for Pdn {
    type Game = Checkers;
    type Position = Position;

    const ROSTER: &'static [(&'static str, &'static str)] =
        &[("Event", "?"), ("Black", "?"), ("White", "?"), ("Result", "*"), ("GameType", GAME_TYPE)];
    const IS_PDN: bool = true;

    fn start(tags: &Tags) -> Result<Position, Fault> {
        let is_english = |kind: &GameType<'_>| {
            kind.number().is_none_or(|number| number == GAME_TYPE) && kind.has_size(8)
        };
        if let Some(kind) = GameType::of(tags).filter(|kind| !is_english(kind)) {
            return Err(kind.unsupported());
        }
        tags.position()?
            .map_or(Ok(Position::START), str::parse)
            .map_err(|error: FenError| Fault::Setup(error.to_string()))
    }

    fn set_start(game: &Checkers, tags: &mut Tags) -> Result<(), WriteError> {
        if !game.rules().forced_capture {
            return Err(WriteError::Option("forced-capture"));
        }
        tags.set("GameType", GAME_TYPE);
        tags.set_position(game.board(), *game.board() == Position::START);
        Ok(())
    }

    fn game(position: &Position) -> Option<Checkers> {
        Checkers::starting_at(Rules { auto_draws: false, ..Rules::default() }, *position).ok()
    }

    fn turn(position: &Position) -> (bool, Option<u32>) {
        (position.turn() == Color::Black, None)
    }

    fn read_move(position: &Position, text: &str) -> Result<Move, ParseError<Illegal>> {
        position.parse_move(text)
    }

    /// Letters name the squares as on a chessboard, with White at the bottom. Without a `GameType`
    /// they are the sign of another game.
    fn read_move_with(
        tags: &Tags,
        position: &Position,
        text: &str,
    ) -> Result<Move, ParseError<Illegal>> {
        let numbered = text
            .starts_with(char::is_lowercase)
            .then(|| GameType::of(tags).and_then(|_| in_numbers(text)));
        position.parse_move(numbered.flatten().as_deref().unwrap_or(text))
    }

    fn is_legal(position: &Position, mv: Move) -> bool {
        position.check(mv).is_ok()
    }

    fn has_moves(position: &Position) -> bool {
        !position.moves().is_empty()
    }

    /// A capture has its first and last square alone, unless another has the same.
    fn write_move(_: &Tags, position: &Position, mv: Move) -> impl Display {
        let has_same_ends = |other: &&Move| (other.from(), other.to()) == (mv.from(), mv.to());
        let is_short =
            mv.route().len() > 2 && position.moves().iter().filter(has_same_ends).count() == 1;
        text::display(
            move |f| if is_short { write!(f, "{}x{}", mv.from(), mv.to()) } else { mv.fmt(f) },
        )
    }

    fn after(position: &Position, mv: Move) -> Position {
        position.after(mv)
    }
}
