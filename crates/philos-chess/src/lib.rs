//! Chess and Chess960 for two, by the FIDE laws.
//!
//! ```
//! use philos_chess::{Chess, Color, Ending, Rules};
//! use philos_core::Game;
//!
//! let mut game = Chess::new(Rules::default())?;
//! assert_eq!(game.moves().len(), 20);
//! for text in ["f3", "e5", "g4", "Qh4#"] {
//!     game = game.apply(game.parse(text)?)?;
//! }
//! assert_eq!(game.ending(), Some(Ending::Checkmate(Color::Black)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Chess`] is the whole game, with repetition, claims, offers and the flag. A search wants
//! [`Position`]: 64 bytes, `Copy`, with no history.
//!
//! ```
//! use philos_chess::Position;
//!
//! let position: Position = "7k/8/6K1/8/8/8/8/R7 w - - 0 1".parse()?;
//! let mate = position.moves().into_iter().find(|&mv| position.after(mv).is_checkmate());
//! assert_eq!(position.san(mate.unwrap()).as_str(), "Ra8#");
//! # Ok::<(), philos_chess::FenError>(())
//! ```
//!
//! # Text
//! A [`Move`] is written as in UCI, and SAN is read and written too. A position is FEN. The
//! declarations are `resign 0`, `flag 0`, `offer 0`, `accept 1`, `decline 1`, `claim 0` and
//! `claim 0 e2e4`.
//!
//! # Options and rulings
//! See [`Rules`]. The fifth repetition and 75 moves by each side draw without a claim, unless that
//! move mates. A flag is a draw if the other side has not the material to mate, even with help.
//!
//! # Features
//! Only `pgn` allocates.
//!
//! | feature | gives |
//! |---|---|
//! | `fast-tables` (default) | sliding attacks by look-up: 880 KB of tables in place of 15 KB |
//! | `std` (default) | reading PGN from an `io::Read`; implies `alloc` |
//! | `alloc` | the module `pgn` |
//! | `env` | the encoding for learning, as `philos_env::Encode`; implies `alloc` |
//! | `serde` | `Serialize` and `Deserialize` |
//! | `schema` | `JsonSchema` of schemars 1 for the views; implies `serde` and `alloc` |
#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(test)]
extern crate std;

pub mod attacks;
#[cfg(feature = "alloc")]
pub mod pgn;
pub mod polyglot;

mod castling;
mod declaration;
#[cfg(feature = "env")]
mod encoding;
mod ending;
mod error;
mod fen;
mod game;
mod history;
mod movegen;
mod moves;
mod piece;
mod position;
mod rules;
mod san;
#[cfg(feature = "scene")]
mod screen;
#[cfg(feature = "alloc")]
mod text_ui;
mod view;

pub use castling::{Castling, Wing};
pub use declaration::Declaration;
pub use ending::Ending;
pub use error::Illegal;
pub use fen::{Epd, Fen, FenError};
pub use game::Chess;
pub use history::History;
pub use movegen::{Moves, MovesIter};
pub use moves::{Move, Promotion};
pub use philos_core::board::{Bitboard, File, Rank, Square};
pub use piece::{Color, Piece, Role};
pub use position::{Builder, Effect, Position, SetupError};
pub use rules::{Chess960, Rules, RulesBuilder};
pub use san::San;
pub use view::View;

#[doc(no_inline)]
pub use philos_core::{self, Game, Player};
