//! PDN, for `GameType` 20, 25 and 26. A game without that tag is of international draughts.
//!
//! ```
//! use philos_draughts::pdn::Reader;
//!
//! let text = "[GameType \"25\"]\n1. c3d4 f6-e5 2. d4xf6 1-0";
//! let game = Reader::from_bytes(text.as_bytes()).next().unwrap()?;
//! assert!(game.to_text()?.ends_with("1. c3-d4 f6-e5 2. d4:f6 *\n\n"));
//! assert_eq!(game.to_record()?.rules(), "variant=russian auto-draws=off");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use alloc::string::ToString;
use core::fmt::Display;

pub use philos_core::portable::{Outcome, Tags, WriteError};
use philos_core::{
    ParseError, Player,
    portable::{self, Dialect, GameType},
    text,
};

use crate::{Color, Draughts, Illegal, Move, Position, Rules, Variant};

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

/// Draughts' part of the notation.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Pdn {}

fn variant(tags: &Tags) -> Result<Variant, Fault> {
    let Some(kind) = GameType::of(tags) else { return Ok(Variant::International) };
    (kind.number().and_then(|number| Variant::from_game_type(number.parse().ok()?)))
        .filter(|variant| kind.has_size(variant.size()))
        .ok_or_else(|| kind.unsupported())
}

impl philos_core::__private::Sealed for Pdn {}

impl Dialect for Pdn {
    type Game = Draughts;
    type Position = Position;

    const ROSTER: &'static [(&'static str, &'static str)] =
        &[("Event", "?"), ("White", "?"), ("Black", "?"), ("Result", "*")];
    const IS_PDN: bool = true;

    fn start(tags: &Tags) -> Result<Position, Fault> {
        let variant = variant(tags)?;
        (tags
            .position()?
            .map_or(Ok(Position::start(variant)), |fen| Position::from_fen(variant, fen)))
        .map_err(|error| Fault::Setup(error.to_string()))
    }

    /// The international game counts two points for a win.
    fn result_tag(result: Outcome, tags: &Tags) -> impl Display + use<> {
        let counts_two = variant(tags) == Ok(Variant::International);
        text::display(move |f| match result {
            Outcome::Win(Player(0)) if counts_two => f.write_str("2-0"),
            Outcome::Win(_) if counts_two => f.write_str("0-2"),
            Outcome::Draw if counts_two => f.write_str("1-1"),
            _ => result.fmt(f),
        })
    }

    fn set_start(game: &Draughts, tags: &mut Tags) -> Result<(), WriteError> {
        let variant = game.board().variant();
        tags.set("GameType", &variant.game_type().to_string());
        tags.set_position(game.board(), *game.board() == Position::start(variant));
        Ok(())
    }

    fn game(position: &Position) -> Option<Draughts> {
        let rules = Rules::builder().variant(position.variant()).auto_draws(false).build().ok()?;
        Draughts::starting_at(rules, *position).ok()
    }

    fn turn(position: &Position) -> (bool, Option<u32>) {
        (position.turn() == Color::White, None)
    }

    fn read_move(position: &Position, text: &str) -> Result<Move, ParseError<Illegal>> {
        position.parse_move(text)
    }

    fn is_legal(position: &Position, mv: Move) -> bool {
        position.check(mv).is_ok()
    }

    fn has_moves(position: &Position) -> bool {
        position.count_moves() > 0
    }

    fn write_move(_: &Tags, position: &Position, mv: Move) -> impl Display {
        position.notate(mv)
    }

    fn after(position: &Position, mv: Move) -> Position {
        position.after(mv)
    }
}
