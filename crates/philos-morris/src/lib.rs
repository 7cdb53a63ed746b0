//! Nine men's morris for two: make three in a line, and remove an enemy man.
//!
//! ```
//! use philos_core::Game;
//! use philos_morris::{Morris, Rules};
//!
//! let mut game = Morris::new(Rules::default())?;
//! for text in ["a1", "b2", "a4", "b4"] {
//!     game = game.play(text.parse()?)?;
//! }
//! assert_eq!(
//!     game.parse("a7").unwrap_err().to_string(),
//!     "a7 closes a mill; say which man you remove, such as b2",
//! );
//! game = game.play("a7xb4".parse()?)?;
//! assert_eq!(game.board().to_string(), "a1,a4,a7/b2 b 6 7");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Morris`] is the whole game, with draws and offers, and [`Morris::draft`] takes a mill and its
//! removal click by click. A search wants [`Position`]: 16 bytes, and `Copy`.
//!
//! # Text
//! A [`Move`] is a whole turn: `d2`, `d2xa1`, `d2-d3` or `d2-d3xa1`. The start is `-/- w 9 9`. The
//! declarations are `resign 0`, `flag 0`, `offer 0`, `accept 1` and `decline 1`.
//!
//! # Options and rulings
//! See [`Rules`]. Two mills at once remove one man. Once all men are placed, 50 moves by each side
//! without a removal are a draw, or 13 if a player is down to three men.
//!
//! # Features
//! Nothing here allocates. `std` (default) and `alloc` turn on the same features of
//! `philos-core`; `serde` gives `Serialize` and `Deserialize`.
//! `schema` adds `JsonSchema` of schemars 1 for the view.
//!
//! `env` implements `Encode` of `philos-env`, for learning, and needs an allocator.
#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;

mod color;
#[cfg(feature = "env")]
mod encoding;
mod ending;
mod error;
mod game;
mod legality;
mod mills;
mod movegen;
mod moves;
mod outlook;
mod point;
mod points;
mod position;
mod rules;
#[cfg(feature = "scene")]
mod screen;
mod setup;
#[cfg(feature = "alloc")]
mod text_ui;
mod view;

pub use color::Color;
pub use ending::Ending;
pub use error::Illegal;
pub use game::{Draft, Morris};
pub use movegen::{Moves, MovesIter};
pub use moves::Move;
#[doc(hidden)]
pub use outlook::Outlook;
pub use philos_core::declarations::Declaration;
pub use point::Point;
pub use points::{Points, PointsIter};
pub use position::{Effect, Position};
pub use rules::{Rules, RulesBuilder};
pub use setup::{Builder, SetupError};
pub use view::View;

#[doc(no_inline)]
pub use philos_core::{self, Game, Player};
