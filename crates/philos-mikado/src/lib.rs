//! Mikado ("Marokkó") for two to six: pick up sticks for as long as no other moves.
//!
//! The pile is real geometry, in integers. What lies on a stick, under it and beside it gives the
//! odds of each attempt, and then chance decides.
//!
//! ```
//! use philos_core::{Player, Table};
//! use philos_mikado::Mikado;
//!
//! let mut table = Table::<Mikado>::new("skill=80,50".parse()?, 7)?;
//! let view = table.view(Player(0));
//! assert_eq!(view.pile.len(), 41);
//!
//! let best = view.odds.iter().max_by_key(|odds| odds.steady).unwrap();
//! table.play(Player(0), best.attempt.into())?;
//!
//! // Either the stick is won, or the turn has passed.
//! let after = table.view(Player(0));
//! assert_ne!(after.won[0].contains(best.attempt.stick), after.player == Player(1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! To draw the pile, go through [`View::pile`] and join the [`tips`](Landing::tips) of each stick.
//! A host with a physics engine or real sticks plays [`Chance`] itself, and the game keeps the
//! turns, the tool rule and the score.
//!
//! # Text
//! The moves are `lift 17`, `press 17`, `slide 17`, `flick 17` and `rethrow`. Chance is
//! `land 17 -120 45 90`, `steady` and `slip`. The declarations are `resign 1` and `flag 1`.
//!
//! # Options and rulings
//! See [`Rules`]. The starter may throw again, once, before the first attempt. After a slip the
//! stick falls back on top of the pile, at the same place and angle, and the others stay.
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

mod diagram;
#[cfg(feature = "env")]
mod encoding;
mod error;
mod game;
mod geometry;
mod imagine;
mod moves;
mod odds;
mod pile;
mod round;
mod rules;
#[cfg(feature = "serde")]
mod saved;
#[cfg(feature = "scene")]
mod screen;
mod stick;
mod sticks;
#[cfg(feature = "alloc")]
mod text_ui;
mod throw;
mod view;

pub use error::Illegal;
pub use game::{Effect, Mikado};
pub use geometry::Landing;
pub use moves::{Attempt, Chance, Declaration, Move, Moves, MovesIter, Technique};
pub use odds::{Odds, OddsList};
pub use philos_core::{
    declarations::{Dropouts, Leaving},
    rounds::Ending,
};
pub use pile::{Lying, Surroundings};
pub use round::RoundResult;
pub use rules::{Rules, RulesBuilder, Tool};
pub use stick::{Band, Kind, Stick};
pub use sticks::{Sticks, SticksIter};
pub use view::View;

#[doc(no_inline)]
pub use philos_core::{self, Game, Player};

/// The most players of a game.
pub const MOST_PLAYERS: usize = 6;
const STICKS: usize = 41;
