//! Rummy ("Römi") for two to six: draw, meld, lay off and discard, and be the first without cards.
//! Gin rummy is in the module [`gin`].
//!
//! ```
//! use philos_core::{Player, Table};
//! use philos_rummy::Rummy;
//!
//! let mut table = Table::<Rummy>::new("players=2".parse()?, 7)?;
//! let top = table.view(Player(0)).pile[0];
//! table.send(Player(0), "take")?;
//!
//! // The opponent has seen which card that was, and it may not go straight back.
//! let hand = table.view(Player(1)).hands[0];
//! assert_eq!((hand.known.contains(top), hand.hidden), (true, 10));
//! assert!(table.send(Player(0), &format!("discard {top}")).is_err());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Meld`] can be found, checked and explained without a game, and [`Scoring::arrange`] finds
//! the best melds of a hand.
//!
//! # Text
//! The moves are `stock`, `take`, `meld 7s 8s 9s`, `layoff 3h 0` and `discard Kd`. Chance is
//! `upcard Kh` and `deal 1 Kh`. The declarations are `resign 1` and `flag 1`.
//!
//! # Options and rulings
//! See [`Rules`]. A run does not turn the corner (K-A-2). A player may lay off without having
//! melded. The card just taken may be discarded only as the last card of the hand. An empty stock
//! is made up from all discards but the top one. A round ends without a winner after `turn-limit`
//! turns. With `leaving=drop-out`, the hand of a player who leaves is neither counted nor shown.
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

mod arrangement;
mod count;
mod effect;
#[cfg(feature = "env")]
mod encoding;
mod error;
mod game;
pub mod gin;
mod imagine;
mod ladder;
mod legality;
mod meld;
#[cfg(feature = "env")]
mod memory;
mod moves;
mod places;
mod round;
mod rules;
#[cfg(feature = "serde")]
mod saved;
#[cfg(feature = "scene")]
mod screen;
#[cfg(feature = "alloc")]
mod text_ui;
mod view;

pub use arrangement::Arrangement;
pub use count::{FinalTable, RoundResult};
pub use effect::Effect;
pub use error::Illegal;
pub use game::{Chance, Rummy, Seen};
pub use gin::Gin;
pub use meld::{Meld, NotAMeld};
pub use moves::{Declaration, Move, Moves, MovesIter};
pub use philos_core::{
    cards::{Card, CardSet, Dealt, Held, Rank, Suit},
    declarations::{Dropouts, Leaving},
    rounds::Ending,
};
pub use round::Phase;
pub use rules::{GoOut, Melds, Rules, RulesBuilder, Scoring};
pub use view::View;

#[doc(no_inline)]
pub use philos_core::{self, Game, Player};

/// The most players of a game.
pub const MOST_PLAYERS: usize = 6;
const PACK_SIZE: usize = 52;
/// A meld has at least three cards.
const MAX_MELDS: usize = PACK_SIZE / 3;
