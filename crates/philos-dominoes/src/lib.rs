//! Dominoes for two to four: lay the tiles in one line, like number to like.
//!
//! ```
//! use philos_core::{Game, Table};
//! use philos_dominoes::Dominoes;
//!
//! let mut table = Table::<Dominoes>::new("players=3".parse()?, 7)?;
//! let starter = table.turn().player().unwrap();
//! let tile = table.view(starter).hands[starter].known.last().unwrap();
//! table.send(starter, &format!("lead {tile}"))?;
//!
//! let view = table.view(starter.left(3));
//! assert_eq!(view.ends(), Some([tile.high(), tile.low()]));
//! assert_eq!((view.hands[starter].hidden, view.boneyard.hidden), (4, 13));
//! assert!(!table.game().moves().is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Text
//! The moves are `lead 6-3`, `left 6-2` and `right 3-5` (the touching half first), `draw` and
//! `pass`; and on a spinner, `up 4-1` and `down 4-0`. Chance is `lot 1 6-3` and `deal 1 6-3`. The
//! declarations are `resign 1` and `flag 1`.
//!
//! # Options and rulings
//! See [`Rules`], which has the block game, All Fives, the spinner, partnerships and the double-nine
//! set. A player who can lay a tile must. After a draw the turn is still theirs. A round ends as
//! soon as nobody can lay or draw, and its winner starts the next.
//!
//! # Features
//! The rules never allocate. `std` (default) and `alloc` turn on the same features of
//! `philos-core`; `serde` gives `Serialize` and `Deserialize`. `scene` implements `Screen` of
//! `philos-scene`, and needs an allocator.
//! `schema` adds `JsonSchema` of schemars 1 for the view.
//!
//! `env` implements `Encode` of `philos-env`, for learning, and needs an allocator.
#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;

mod chain;
mod diagram;
mod effect;
#[cfg(feature = "env")]
mod encoding;
mod end;
mod error;
mod final_table;
mod game;
mod imagine;
mod laying;
mod line;
mod moves;
mod oriented;
mod round;
mod rules;
#[cfg(feature = "serde")]
mod saved;
mod scoring;
#[cfg(feature = "scene")]
mod screen;
mod spinner;
#[cfg(feature = "alloc")]
mod text_ui;
mod view;

pub use effect::Effect;
pub use end::{Arm, End};
pub use error::Illegal;
pub use final_table::FinalTable;
pub use game::{Dominoes, Seen};
pub use moves::{Chance, Declaration, Move, Moves, MovesIter};
pub use oriented::Oriented;
pub use philos_core::{
    declarations::Leaving,
    rounds::Ending,
    tiles::{Tile, TileSet},
};
pub use round::Phase;
pub use rules::{Drawing, HandSize, Rules, RulesBuilder, Scoring, Set};
pub use scoring::RoundResult;
pub use spinner::Spinner;
pub use view::{Held, View};

#[doc(no_inline)]
pub use philos_core::{self, Game, Player};

/// The most players of a game.
pub const MOST_PLAYERS: usize = 4;
const MAX_TILES: usize = TileSet::DOUBLE_NINE.len();
