//! Ludo for two to four: race four tokens once round the board and into the house.
//!
//! ```
//! use philos_core::{Game, Player, Viewer};
//! use philos_ludo::{Cell, Ludo};
//!
//! // With real dice: player 0 wins the opening, enters with a six, and then rolls a three.
//! let mut game = Ludo::new("players=2".parse()?)?;
//! for text in ["die 5", "die 2", "die 6", "enter", "die 3"] {
//!     game = game.apply(game.parse(text)?)?;
//! }
//! let mv = game.moves()[0];
//! assert_eq!(mv.to_string(), "0+3");
//! assert_eq!(game.effect(mv)?.route[..], [1, 2, 3]);
//! assert_eq!(game.rules().cell(Player(0), 3), Some(Cell { column: 3, row: 4 }));
//! assert_eq!(game.play(mv)?.view(Viewer::Public).tokens[0].out[..], [3]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A `philos_core::Table` rolls the dice for you.
//!
//! # Text
//! A token is named by its *progress*, the number of squares from its owner's start square. The
//! moves are `enter`, `12+5` and `pass`. Chance is `die 4` and `dice 6 3`. The declarations are
//! `resign 1` and `flag 1`.
//!
//! # Options and rulings
//! See [`Rules`], which has the common house rules and partnerships. Entering and bouncing back from
//! the house are voluntary; any other move that can be made must be. A move that would end where it
//! began is no move. A roll that cannot be played is given up with `pass`.
//!
//! # Drawing the board
//! [`Rules::cell`], [`Rules::yard`] and the methods of [`Board`] place everything on a square grid.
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
mod diagram;
mod effect;
#[cfg(feature = "env")]
mod encoding;
mod ending;
mod error;
mod game;
mod imagine;
mod moves;
mod obstacles;
mod phase;
mod route;
mod rules;
#[cfg(feature = "serde")]
mod saved;
#[cfg(feature = "scene")]
mod screen;
mod seating;
mod side;
mod standings;
mod state;
#[cfg(feature = "alloc")]
mod text_ui;
mod turn;
mod view;

pub use board::{Board, Cell};
pub use effect::{Capture, Effect};
pub use ending::Ending;
pub use error::Illegal;
pub use moves::{Chance, Declaration, Move, Moves, MovesIter};
pub use phase::{OpeningRoll, Phase};
pub use philos_core::{
    declarations::Leaving,
    dice::{Die, Roll},
};
pub use rules::{Dice, Finish, Overshoot, OwnSquare, Rules, RulesBuilder, ThreeSixes};
pub use state::Ludo;
pub use view::{Tokens, View};

#[doc(no_inline)]
pub use philos_core::{self, Game, Player};

/// The most players of a game.
pub const MOST_PLAYERS: usize = 4;
const TOKENS: u8 = 4;
