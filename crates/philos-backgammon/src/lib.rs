//! Backgammon: every legal play of a roll exactly once, and whole matches with the doubling cube.
//!
//! # Play a match
//! ```
//! use philos_backgammon::{Backgammon, Rules};
//! use philos_core::Game;
//!
//! let mut game = Backgammon::new(Rules::default())?;
//! for text in ["dice 3 1", "8/5 6/5", "double", "drop"] {
//!     game = game.apply(game.parse(text)?)?;
//! }
//! assert_eq!(game.scores()[..], [0, 1]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # List the plays of a roll
//! A [`Position`] is 32 bytes, seen from the side that is on roll. It never allocates.
//!
//! ```
//! use philos_backgammon::Position;
//!
//! let (position, roll) = ("4HPwATDgc/ABMA".parse::<Position>()?, "6-5".parse()?);
//! let mut results = Vec::new();
//! position.for_each_move(roll, |_play, result| results.push(result));
//! assert_eq!(results.len(), 7);
//!
//! let leap = position.parse_move(roll, "24/13")?;
//! assert_eq!(leap.to_string(), "24/18 18/13");
//! assert_eq!(position.after(leap).opponent().pips(), 156);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Text
//! A whole play is one move, written from the mover's side with one step for each die:
//! `24/18 13/11`, `bar/22 6/off`, `pass`. Forms such as `8/5*(2)` and `24/13` are read too, and a
//! [`Draft`] builds a play click by click. The other moves are `roll`, `double`, `take`, `drop`,
//! `beaver`, `raccoon`, `accept` and `reject`. Chance is `dice 6 4`. The declarations are
//! `concede 1 2`, `resign 1` and `flag 1`. A position is a GNU Backgammon ID or an XGID.
//!
//! # Options and rulings
//! See [`Rules`]. The default is a match to 7 points with the Crawford rule, in which a player
//! cannot double if the cube's value would already win them the match. Money play can have the
//! Jacoby rule, beavers, raccoons and automatic doubles, and either can begin as Nackgammon.
//!
//! # Features
//! `std` (default) and `alloc` turn on the same features of `philos-core`. With `alloc`, [`Moves`]
//! is small, and goes to the heap when a roll has more than 64 plays; without it, it has room for
//! any roll inline, which takes 24 KiB. `alloc` also gives `mat`, for match files; nothing else
//! allocates. `serde` gives `Serialize` and
//! `Deserialize`.
//! `schema` adds `JsonSchema` of schemars 1 for the view.
//!
//! `env` implements `Encode` of `philos-env`, for learning, and needs an allocator.
#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;

#[cfg(feature = "alloc")]
pub mod mat;

mod cube;
mod declaration;
mod diagram;
mod doubling;
mod draft;
#[cfg(feature = "env")]
mod encoding;
mod error;
mod game;
mod id;
mod imagine;
mod legality;
mod list;
mod movegen;
mod moves;
mod notation;
mod phase;
mod play;
mod point;
mod position;
mod round;
mod round_result;
mod rules;
#[cfg(feature = "scene")]
mod screen;
mod side;
#[cfg(feature = "alloc")]
mod text_ui;
mod view;
mod win;

pub use cube::Cube;
pub use declaration::{Concession, Declaration};
pub use draft::Draft;
pub use error::{Illegal, SetupError};
pub use game::Backgammon;
pub use list::{MOST_PLAYS, Moves, MovesIter, Plays};
pub use moves::{Chance, Move};
pub use phase::Phase;
pub use philos_core::{
    dice::{Die, Roll},
    rounds::Ending,
};
pub use play::{Play, Step};
pub use point::Point;
pub use position::{Effect, Position};
pub use round_result::{Finish, RoundResult};
pub use rules::{DeadCube, Rules, RulesBuilder, Start};
pub use side::Side;
pub use view::View;
pub use win::Win;

#[doc(no_inline)]
pub use philos_core::{self, Game, Player};
