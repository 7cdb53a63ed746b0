//! Mau-Mau ("Makaó") for two to six: follow suit or rank, and be the first without cards.
//!
//! ```
//! use philos_core::{Player, Table};
//! use philos_maumau::MauMau;
//!
//! let mut table = Table::<MauMau>::new("players=2".parse()?, 7)?;
//! let view = table.view(Player(0));
//! assert_eq!((view.hands[0].known.len(), view.hands[1].hidden), (5, 5));
//!
//! table.send(Player(0), "draw")?;
//! assert_eq!(table.view(Player(0)).hands[0].len(), 6);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Text
//! The moves are `play Kh`, `play Kh makao`, `play Jh wish s`, `draw` and `pass`. Chance is
//! `deal 2 Kh` and `upcard Kh`. The declarations are `catch 1`, `resign 1` and `flag 1`.
//!
//! # Options and rulings
//! See [`Rules`]. A player may draw although able to lay. The card turned up at the start has no
//! effect. When there is nothing to draw, a player who can lay must, and one who cannot passes.
//!
//! These pages speak of sevens, eights and jacks, as the book does. They mean whichever ranks the
//! options `draw-two`, `skip` and `wild` name.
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

mod effect;
#[cfg(feature = "env")]
mod encoding;
mod error;
mod game;
mod imagine;
mod laying;
mod moves;
mod round;
mod rules;
#[cfg(feature = "serde")]
mod saved;
mod scoring;
#[cfg(feature = "scene")]
mod screen;
mod seating;
mod special;
#[cfg(feature = "alloc")]
mod text_ui;
mod view;

pub use effect::Effect;
pub use error::Illegal;
pub use game::{Chance, MauMau, Seen};
pub use moves::{Declaration, Move, Moves, MovesIter};
pub use philos_core::{
    cards::{Card, Dealt, Held, Rank, Suit},
    declarations::{Dropouts, Leaving},
    rounds::Ending,
};
pub use round::{Demand, Owed, Phase};
pub use rules::{Answer, Call, DrawnCard, Jack, PackSize, Rules, RulesBuilder, Scoring};
pub use scoring::{FinalTable, RoundResult};
pub use special::SpecialRank;
pub use view::View;

#[doc(no_inline)]
pub use philos_core::{self, Game, Player};

/// The most players of a game.
pub const MOST_PLAYERS: usize = 6;
