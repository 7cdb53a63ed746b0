//! Rules engines for a box of table games, behind one pure API: state → moves → state.
//!
//! ```
//! use philos::{Game, chess::Chess};
//!
//! let game = Chess::new(Default::default())?;
//! assert_eq!(game.moves().len(), 20);
//!
//! let game = game.play("e2e4".parse()?)?;
//! let refusal = game.parse("Qh4").unwrap_err();
//! assert_eq!(refusal.to_string(), "the queen on d8 is blocked by the piece on e7");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A game with dice or cards is easiest at a `Table`, which deals from a seed, keeps each seat to
//! its own moves, and shows each only what it may see.
//!
//! ```
//! use philos::{Game, Table, Turn, maumau::MauMau};
//!
//! let mut table = Table::<MauMau>::new("players=3 rounds=1".parse()?, 7)?;
//! while let Turn::Player(seat) = table.turn() {
//!     println!("{}", table.view(seat));
//!     table.play(seat, table.game().moves()[0])?;
//! }
//! assert!(table.game().places().is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! To choose a game by name at run time, there are `AnyTable` and [`with_game`]. Everything in
//! `philos-core` is exported here too.
//!
//! # Features
//! | feature | gives |
//! |---|---|
//! | `all-games` (default) | every game; each is also a feature with its module's name |
//! | `std` (default) | reading files from an `io::Read`; implies `alloc` |
//! | `alloc` | `Table`, `AnyTable` and `Record`; PGN, PDN and backgammon match files |
//! | `bots` (default) | the module `bots`: opponents for every game; implies `alloc` |
//! | `fast-tables` (default) | faster chess, for 875 KB of tables |
//! | `phh` | poker hand histories, with a TOML parser |
//! | `serde` | `Serialize` and `Deserialize` |
//! | `os-seed` | `Seed::from_os`; it does not build for a browser |
//! | `rand-0-10` | the traits of rand 0.10 for [`Rng`] |
#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;

#[cfg(feature = "alloc")]
mod any;
mod catalogue;
mod games;

#[cfg(feature = "bots")]
#[doc(inline)]
pub use philos_bots as bots;
pub use philos_core::*;

#[cfg(feature = "alloc")]
pub use self::any::{AnyIllegal, AnyTable, StartError};
pub use self::{
    catalogue::{Builtin, UnknownGame, Visitor, with_game},
    games::*,
};
