//! PDN, for English checkers: tags, set-ups, comments, variations and short captures.
//!
//! ```
//! use philos_checkers::pdn::Reader;
//!
//! let text = "[FEN \"B:W14,23,29:B9\"]\n1. 9x27 {two at once} 1-0";
//! let game = Reader::from_bytes(text.as_bytes()).next().unwrap()?;
//! assert!(game.to_text()?.ends_with("1. 9x18x27 { two at once } 1-0\n\n"));
//! assert!(game.to_record()?.events().eq(["9x18x27", "resign 1"]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use alloc::string::ToString;
use core::fmt::Display;

pub use philos_core::portable::{Outcome, Tags, WriteError};
use philos_core::{
    Game, ParseError,
    portable::{self, Dialect},
    text::{self, Excerpt},
};

use crate::{Checkers, Color, FenError, Illegal, Move, Position, Rules};

/// Reads the games of a PDN file.
pub type Reader<'a> = portable::Reader<'a, Pdn>;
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

impl philos_core::__private::Sealed for Pdn {}

impl Dialect for Pdn {
    type Game = Checkers;
    type Position = Position;

    const ROSTER: &'static [(&'static str, &'static str)] =
        &[("Event", "?"), ("Black", "?"), ("White", "?"), ("Result", "*"), ("GameType", GAME_TYPE)];
    const NUMBERED_SQUARES: bool = true;

    fn start(tags: &Tags) -> Result<Position, Fault> {
        let is_english = |kind: &str| {
            ["", GAME_TYPE]
                .contains(&text::trim(kind.split_once(',').map_or(kind, |parts| parts.0)))
        };
        if let Some(other) = tags.get("GameType").filter(|kind| !is_english(kind)) {
            return Err(Fault::Variant(Excerpt::new(format_args!("GameType {other}"))));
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

    fn write_move(position: &Position, mv: Move) -> Option<impl Display> {
        position.check(mv).ok().map(|()| mv)
    }

    fn after(position: &Position, mv: Move) -> Position {
        position.after(mv)
    }
}
