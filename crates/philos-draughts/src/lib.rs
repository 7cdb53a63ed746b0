//! Draughts with flying kings, for two: the international, Brazilian and Russian games.
//!
//! ```
//! use philos_core::Game;
//! use philos_draughts::{Draughts, Rules};
//!
//! let mut game = Draughts::new(Rules::default())?;
//! for text in ["32-28", "19-23"] {
//!     game = game.apply(game.parse(text)?)?;
//! }
//! assert_eq!(game.moves()[..], ["28x19".parse()?]);
//! assert_eq!(
//!     game.parse("31-27").unwrap_err().to_string(),
//!     "you must capture: your piece on 28 can jump 23",
//! );
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Draughts`] is the whole game, with its draws and offers, and [`Draughts::draft`] takes a move
//! click by click. A search wants [`Position`], which is 32 bytes, is `Copy` and has no history.
//!
//! ```
//! use philos_draughts::{Position, Variant};
//!
//! let position = Position::from_fen(Variant::Russian, "W:Wb6:Bc7,g5")?;
//! let capture = position.parse_move("b6:h4")?;
//! assert_eq!(capture.to_string(), "b6xd8xh4");
//! assert_eq!(position.after(capture).to_string(), "B:WKh4:B");
//! assert_eq!(Position::start(Variant::International).perft(4), 4265);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Text
//! A [`Move`] is `32-28` or `39x28x17` on the large board, and `c3-d4` or `b6xd8xh4` on the small
//! one. A position is PDN FEN. The declarations are `resign 0`, `flag 0`, `offer 0`, `accept 1`
//! and `decline 1`.
//!
//! # Options and rulings
//! See [`Rules`] and [`Variant`]. Routes with the same start, end and captured pieces are one move.
//! The draws are those of the FMJD for each board: see [`Ending`] and [`Endgame`].
//!
//! # Features
//! The rules never allocate. `alloc` gives the game's `TextUi`, and `std` (default) implies it.
//! `serde` gives `Serialize` and `Deserialize`.
//! `schema` adds `JsonSchema` of schemars 1 for the view.
//!
//! `env` implements `Encode` of `philos-env`, for learning, and needs an allocator.
#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;

#[cfg(feature = "alloc")]
pub mod pdn;

mod bitboard;
mod effect;
#[cfg(feature = "env")]
mod encoding;
mod endgame;
mod ending;
mod error;
mod fen;
mod game;
mod history;
mod legality;
mod movegen;
mod moves;
mod notation;
mod piece;
mod position;
mod route;
mod rules;
#[cfg(feature = "serde")]
mod saved;
#[cfg(feature = "scene")]
mod screen;
mod square;
#[cfg(feature = "alloc")]
mod text_ui;
mod view;

pub use effect::Effect;
pub use endgame::{Endgame, EndgamePlies};
pub use ending::Ending;
pub use error::Illegal;
pub use fen::FenError;
pub use game::{Draft, Draughts};
pub use history::History;
pub use movegen::{Moves, MovesIter};
pub use moves::Move;
pub use philos_core::declarations::Declaration;
pub use piece::{Color, Piece, Role};
pub use position::Position;
pub use route::Route;
pub use rules::{Rules, RulesBuilder, Variant};
pub use square::{Square, Squares, SquaresIter};
pub use view::View;

#[doc(no_inline)]
pub use philos_core::{self, Game, Player};
