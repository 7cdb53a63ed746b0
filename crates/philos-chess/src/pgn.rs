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
//! An [`Importer`] reads what other programs write, says what it guessed at, and keeps the moves
//! before an error. A [`Cursor`] edits a tree:
//!
//! ```
//! let read = philos_chess::pgn::Importer::from_bytes(b"1. e4 e5 2. Ke3 1-0").next().unwrap();
//! assert!(read.game.is_err());
//!
//! let mut game = read.partial.unwrap();
//! let mut cursor = game.cursor()?;
//! cursor.play("e4")?;
//! cursor.play("c5")?;
//! cursor.promote();
//! assert_eq!(game.to_text()?, "1. e4 c5 (1... e5) *\n\n");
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
    board::{Bitboard, File, Rank, Square},
    portable::{self, Dialect},
    text::Excerpt,
};

use crate::{Chess, Chess960, Color, FenError, Illegal, Move, Position, Role, Rules};

/// Reads the games of a PGN file.
pub type Reader<'a> = portable::Reader<'a, Pgn>;
/// Reads the games of any PGN file, with warnings.
pub type Importer<'a> = portable::Importer<'a, Pgn>;
/// A node of a tree, to walk through it and edit it.
pub type Cursor<'t> = portable::Cursor<'t, Pgn>;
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
        "" | "standard" | "chess" | "normal" | "classical" | "orthodox" | "fromposition"
        | "oddschess" | "odds" | "blitz" | "rapid" | "bullet" | "lightning" | "untimed" => {
            Ok(false)
        }
        "chess960" | "960" | "fischerandom" | "fischerrandom" | "fischerrandomchess" | "frc"
        | "fischerandomchess" | "freestyle" | "freestylechess" | "wildfr" => Ok(true),
        _ => Err(Fault::Variant(Excerpt::new(variant))),
    }
}

/// Whether `position` has the home ranks of a Chess960 start, and they are not the usual ones.
fn is_shuffled(position: &Position) -> bool {
    let role = |file, rank| position.piece_at(Square::new(file, rank)).map(|piece| piece.role);
    let (white, black) = (position.by_color(Color::White), position.by_color(Color::Black));
    let home = |role| position.by_role(role) & Bitboard::rank(Rank::First);
    let is_set_out = |men: Bitboard, rank| (men & Bitboard::rank(rank)).len() == 8;
    is_set_out(white, Rank::First)
        && is_set_out(black, Rank::Eighth)
        && File::ALL.into_iter().all(|file| role(file, Rank::First) == role(file, Rank::Eighth))
        && home(Role::Rook).len() == 2
        && (home(Role::King) | home(Role::Rook))
            != [Square::A1, Square::E1, Square::H1].into_iter().collect()
}

/// A FEN without the tag `Variant` is of Chess960 if that is the only way for a starting array to
/// keep its castling rights.
fn untagged(fen: &str) -> Result<Position, FenError> {
    let usual: Position = fen.parse()?;
    let shuffled = is_shuffled(&usual).then(|| Position::from_chess960_fen(fen).ok()).flatten();
    let has_more_rights = |other: &Position| other.castling_rooks() != usual.castling_rooks();
    Ok(shuffled.filter(has_more_rights).unwrap_or(usual))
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
    const IS_PDN: bool = false;

    fn start(tags: &Tags) -> Result<Position, Fault> {
        match (is_chess960(tags)?, tags.position()?) {
            (true, Some(fen)) => Position::from_chess960_fen(fen),
            (false, Some(fen)) => untagged(fen),
            (true, None) => Ok(Position::START.with_chess960_castling()),
            (false, None) => Ok(Position::START),
        }
        .map_err(|error| Fault::Setup(error.to_string()))
    }

    fn remark_on_start(tags: &Tags, start: &Position) -> Option<&'static str> {
        let rights = tags.get("FEN")?.split_whitespace().nth(2)?;
        if rights.matches(char::is_alphabetic).count() > start.castling_rooks().len() {
            Some(
                "the FEN gives a right to castle that its king or rook cannot have, which is dropped",
            )
        } else if start.has_chess960_castling() && is_chess960(tags) == Ok(false) {
            Some("no tag `Variant` says so, but the position is read as one of Chess960")
        } else {
            None
        }
    }

    fn set_start(game: &Chess, tags: &mut Tags) -> Result<(), WriteError> {
        let chess960 = game.rules().chess960 != Chess960::Off;
        // Other programs know only these names. Without castling rights the two games are the same.
        match tags.get("Variant") {
            _ if chess960 => tags.set("Variant", "Chess960"),
            Some("Chess960") if game.board().castling_rooks().is_empty() => {}
            Some("Standard" | "From Position") => {}
            _ => tags.remove("Variant"),
        }
        // That tag would make the file pass for PDN.
        tags.remove("GameType");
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

    #[inline(always)]
    fn play_plain_move(position: &Position, word: u64, len: u32) -> Option<(Move, Position)> {
        position.play_plain_san(word, len)
    }

    fn is_legal(position: &Position, mv: Move) -> bool {
        position.is_legal(mv)
    }

    fn has_moves(position: &Position) -> bool {
        position.count_moves() > 0
    }

    fn write_move(_: &Tags, position: &Position, mv: Move) -> impl Display {
        position.san(mv)
    }

    #[inline(always)]
    fn after(position: &Position, mv: Move) -> Position {
        position.after(mv)
    }

    fn pass(position: &Position) -> Option<Position> {
        position.null_move()
    }
}
