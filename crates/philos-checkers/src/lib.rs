//! English checkers (draughts) for two.
//!
//! ```
//! use philos_checkers::{Checkers, Rules};
//! use philos_core::Game;
//!
//! let mut game = Checkers::new(Rules::default())?;
//! for text in ["11-15", "22-18"] {
//!     game = game.apply(game.parse(text)?)?;
//! }
//! assert_eq!(game.moves()[..], ["15x22".parse()?]);
//! assert_eq!(
//!     game.parse("9-13").unwrap_err().to_string(),
//!     "you must capture: your piece on 15 can jump 18",
//! );
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Checkers`] is the whole game, with repetition and offers, and [`Checkers::draft`] takes a jump
//! click by click. A search wants [`Position`]: 16 bytes, `Copy`, with no history.
//!
//! ```
//! use philos_checkers::Position;
//!
//! let position: Position = "B:W14,23,29:B9".parse()?;
//! let jump = position.parse_move("9x27")?;
//! assert_eq!(position.effect(jump).captures.to_string(), "14 23");
//! assert_eq!(position.after(jump).to_string(), "W:W29:B27");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Text
//! A [`Move`] is `11-15` or `9x18x27`. A position is PDN FEN. The declarations are `resign 0`,
//! `flag 0`, `offer 0`, `accept 1` and `decline 1`.
//!
//! # Options and rulings
//! See [`Rules`]. The third repetition is a draw, and so are 40 moves by each side without a
//! capture or a move of a man, unless the last of them leaves the opponent without a move.
//!
//! # Features
//! The rules never allocate. `alloc` gives the module `pdn`, and `std` (default) lets that read from
//! an `io::Read`. `serde` gives `Serialize` and `Deserialize`.
//! `schema` adds `JsonSchema` of schemars 1 for the view.
//!
//! `env` implements `Encode` of `philos-env`, for learning, and needs an allocator.
#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;

#[cfg(feature = "alloc")]
pub mod pdn;

#[cfg(feature = "env")]
mod encoding;
mod ending;
mod error;
mod fen;
mod game;
mod history;
mod legality;
mod movegen;
mod moves;
mod piece;
mod position;
mod rules;
#[cfg(feature = "scene")]
mod screen;
mod square;
mod squares;
#[cfg(feature = "alloc")]
mod text_ui;
mod view;

pub use ending::Ending;
pub use error::Illegal;
pub use fen::FenError;
pub use game::{Checkers, Draft};
pub use history::History;
pub use movegen::{Moves, MovesIter};
pub use moves::{Move, Route};
pub use philos_core::declarations::Declaration;
pub use piece::{Color, Piece, Role};
pub use position::{Effect, Position};
pub use rules::{Rules, RulesBuilder};
pub use square::Square;
pub use squares::{Squares, SquaresIter};
pub use view::View;

#[doc(no_inline)]
pub use philos_core::{self, Game, Player};
