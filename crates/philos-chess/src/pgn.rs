//! PGN: tags, comments, glyphs and nested variations, from standard chess and Chess960.
//!
//! ```
//! use philos_chess::pgn::Reader;
//!
//! let text = "[White \"Anna\"]\n\n1. e4 { [%clk 0:05:00] } e5?! (1... c5) 1-0";
//! let game = Reader::from_bytes(text.as_bytes()).next().unwrap()?;
//! assert_eq!(game.tags.get("White"), Some("Anna"));
//! assert_eq!(game.main.plies[0].clock().unwrap().as_secs(), 300);
//! assert_eq!(game.main.plies[1].variations[0].plies[0].mv, "c7c5".parse().ok());
//!
//! assert!(game.to_text()?.ends_with("1... e5 $6 (1... c5) 1-0\n\n"));
//! assert!(game.to_record()?.events().eq(["e2e4", "e7e5", "resign 1"]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! To pick some games out of a large file, look at the tags first:
//!
//! ```
//! let file = "[ECO \"B20\"] 1. e4 c5 * [ECO \"A10\"] 1. c4 *".as_bytes();
//! let mut reader = philos_chess::pgn::Reader::from_bytes(file);
//! while let Some(game) = reader.next_game().transpose()? {
//!     if game.tags().get("ECO") == Some("A10") {
//!         assert_eq!(game.replay()?.plies, 1);
//!     }
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use alloc::string::{String, ToString};
use core::fmt::Display;

pub use philos_core::portable::{Eval, Outcome, Tags, WriteError};
use philos_core::{
    Game, ParseError,
    portable::{self, Dialect},
    text::Excerpt,
};

use crate::{Chess, Chess960, Color, Illegal, Move, Position, Rules};

/// Reads the games of a PGN file.
pub type Reader<'a> = portable::Reader<'a, Pgn>;
/// One game with all its notes.
pub type Tree = portable::Tree<Pgn>;
/// The main line, or a variation.
pub type Line = portable::Line<Move>;
/// One side's move, and what is said about it.
pub type Ply = portable::Ply<Move>;
/// What is wrong with a game of a file, and where.
pub type ReadError = portable::ReadError<Illegal>;
/// What is wrong with a game's text.
pub type Fault = portable::Fault<Illegal>;

/// Chess's part of the notation.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Pgn {}

/// Whether the `Variant` tag says Chess960.
fn is_chess960(tags: &Tags) -> Result<bool, Fault> {
    let Some(variant) = tags.get("Variant") else { return Ok(false) };
    let letters: String =
        variant.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase()).collect();
    match letters.as_str() {
        "" | "standard" | "chess" | "normal" | "classical" | "fromposition" => Ok(false),
        "chess960" | "960" | "fischerandom" | "fischerrandom" | "fischerrandomchess" | "frc"
        | "freestyle" => Ok(true),
        _ => Err(Fault::Variant(Excerpt::new(variant))),
    }
}

impl philos_core::__private::Sealed for Pgn {}

impl Dialect for Pgn {
    type Game = Chess;
    type Position = Position;

    const ROSTER: &'static [(&'static str, &'static str)] = &[
        ("Event", "?"),
        ("Site", "?"),
        ("Date", "????.??.??"),
        ("Round", "?"),
        ("White", "?"),
        ("Black", "?"),
        ("Result", "*"),
    ];
    const NUMBERED_SQUARES: bool = false;

    fn start(tags: &Tags) -> Result<Position, Fault> {
        match (is_chess960(tags)?, tags.position()?) {
            (true, Some(fen)) => Position::from_chess960_fen(fen),
            (false, Some(fen)) => fen.parse(),
            (true, None) => Ok(Position::START.with_chess960_castling()),
            (false, None) => Ok(Position::START),
        }
        .map_err(|error| Fault::Setup(error.to_string()))
    }

    fn set_start(game: &Chess, tags: &mut Tags) -> Result<(), WriteError> {
        let chess960 = game.rules().chess960 != Chess960::Off;
        // Without castling rights the two games are the same, and either tag is true.
        match is_chess960(tags) {
            Ok(tagged)
                if tagged == chess960 || tagged && game.board().castling_rooks().is_empty() => {}
            _ if chess960 => tags.set("Variant", "Chess960"),
            _ => tags.remove("Variant"),
        }
        tags.set_position(game.board(), *game.board() == Position::START);
        Ok(())
    }

    fn game(position: &Position) -> Option<Chess> {
        Chess::starting_at(Rules { auto_draws: false, ..Rules::default() }, *position).ok()
    }

    #[inline]
    fn turn(position: &Position) -> (bool, Option<u32>) {
        (position.turn() == Color::White, Some(position.move_number()))
    }

    fn read_move(position: &Position, text: &str) -> Result<Move, ParseError<Illegal>> {
        position.parse_move(text)
    }

    #[inline(always)]
    fn read_plain_move(position: &Position, text: &[u8]) -> Option<Move> {
        position.read_plain_san(text)
    }

    fn write_move(position: &Position, mv: Move) -> Option<impl Display> {
        position.is_legal(mv).then(|| position.san(mv))
    }

    #[inline(always)]
    fn after(position: &Position, mv: Move) -> Position {
        position.after(mv)
    }

    fn pass(position: &Position) -> Option<Position> {
        position.null_move()
    }
}
