//! Carbomorphozis for two: the board's marks turn coal into graphite and diamond, and back.
//!
//! ```
//! use philos_carbomorphozis::{Carbomorphozis, Form, Rules, Square};
//! use philos_core::Game;
//!
//! let mut game = Carbomorphozis::new(Rules::default())?;
//! for text in ["g1-g2", "a8-a7"] {
//!     game = game.play(text.parse()?)?;
//! }
//! // g2 is marked `G`, so that coal is graphite now.
//! assert_eq!(game.piece_at(Square::G2).map(|piece| piece.form), Some(Form::Graphite));
//! assert!(game.moves().contains(&"g2-b7xa7".parse()?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! **The default marks are this project's own layout, not the retail board's**, as the rule sheet
//! does not show where they are. [`Layout`] tells an owner of the game how to enter the real one.
//!
//! # Text
//! A [`Move`] is `a1-a2`, `a1xb2` or `a1-a2xb3`, and in the set-up `gap c` or `place d4`. Chance is
//! `turns 0132`. The declarations are `resign 0`, `flag 0`, `offer 0`, `accept 1` and `decline 1`.
//!
//! # Options and rulings
//! See [`Rules`]. A move passes over no piece, and the marks that it passes over do nothing. Nor do
//! those under a piece that is set up. A player who cannot act loses. 50 turns by each side without
//! a capture are a draw.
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

mod board;
#[cfg(feature = "env")]
mod encoding;
mod ending;
mod error;
mod game;
mod layout;
mod legality;
mod movegen;
mod moves;
mod phase;
mod piece;
mod rules;
#[cfg(feature = "scene")]
mod screen;
mod setup;
#[cfg(feature = "alloc")]
mod text_ui;
mod turns;
mod view;

pub use board::Effect;
pub use ending::Ending;
pub use error::Illegal;
pub use game::{Carbomorphozis, Draft};
pub use layout::{Layout, Mark};
pub use movegen::{Moves, MovesIter};
pub use moves::{Action, Move};
pub use phase::Phase;
pub use philos_core::{
    board::{Bitboard, File, Rank, Square},
    declarations::Declaration,
};
pub use piece::{Army, Form, Piece};
pub use rules::{Rules, RulesBuilder, Setup, Turning};
pub use turns::{Chance, Turns};
pub use view::View;

#[doc(no_inline)]
pub use philos_core::{self, Game, Player};

/// No side has more.
const MAX_PIECES: usize = 8;
