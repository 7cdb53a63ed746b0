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
//! A `Session` adds the seats, bots, a clock and saving. To choose a game by name at run time, there
//! are `AnySession`, `AnyTable` and [`with_game`]. Everything in `philos-core` is exported here too.
//!
//! # Features
//! | feature | gives |
//! |---|---|
//! | `all-games` (default) | every game; each is also a feature with its module's name |
//! | `std` (default) | reading files from an `io::Read`; implies `alloc` |
//! | `alloc` | `Table`, `AnyTable` and `Record`; PGN, PDN and backgammon match files |
//! | `bots` (default) | the module `bots`: opponents for every game; implies `alloc` |
//! | `host` (default) | `Session`, `AnySession`, `Listing` and the module `host`; implies `bots` and `scene` |
//! | `scene` (default) | the module `scene`: every game draws itself, takes clicks and tells what happened; implies `alloc` |
//! | `fluent` | `catalogue`: the sentences of every game, in English and Hungarian; implies `scene` and `std` |
//! | `storage` | `host::storage`: journals and save files for sessions; implies `host` and `std` |
//! | `pipe` | the module `pipe`: the JSON protocol for hosting games; implies `host`, `fluent` and `serde` |
//! | `files` | the module `files`: telling, decoding, checking and converting files; implies `std`, `phh` and the games that have a format |
//! | `env` | the module `env`: every game as an environment for learning, and with `host` against bots; implies `alloc` |
//! | `rayon` | threads for a batch of environments; implies `env` and `std` |
//! | `fast-tables` (default) | faster chess, for 865 KB of tables |
//! | `phh` | poker hand histories, with a TOML parser |
//! | `serde` | `Serialize` and `Deserialize` |
//! | `schema` | `JsonSchema` of schemars 1 for what a client is sent; implies `serde` and `alloc` |
//! | `os-seed` | `Seed::from_os`; it does not build for a browser |
//! | `rand-0-10` | the traits of rand 0.10 for [`Rng`] |
#![no_std]
#![cfg_attr(
    not(any(
        feature = "chess",
        feature = "checkers",
        feature = "draughts",
        feature = "morris",
        feature = "carbomorphozis",
        feature = "backgammon",
        feature = "ludo",
        feature = "dominoes",
        feature = "maumau",
        feature = "rummy",
        feature = "poker",
        feature = "mikado",
    )),
    allow(unused, reason = "with no game, the types for any game have no values")
)]

#[cfg(feature = "alloc")]
extern crate alloc;

#[cfg(feature = "std")]
extern crate std;

#[cfg(feature = "env")]
pub mod env;
#[cfg(feature = "files")]
pub mod files;
#[cfg(feature = "pipe")]
pub mod pipe;
pub mod presets;

#[cfg(feature = "alloc")]
mod any;
mod catalogue;
mod games;
#[cfg(feature = "host")]
mod listing;
#[cfg(feature = "serde")]
mod saved;
#[cfg(feature = "host")]
mod totals;
#[cfg(feature = "scene")]
mod words;

#[cfg(feature = "bots")]
#[doc(inline)]
pub use philos_bots as bots;
pub use philos_core::*;
#[cfg(feature = "host")]
#[doc(inline)]
pub use philos_host::{self as host, Session};

#[cfg(feature = "scene")]
#[doc(inline)]
pub use philos_scene as scene;

#[cfg(feature = "alloc")]
pub use self::any::{AnyIllegal, AnyTable, PerftError, StartError};
#[cfg(feature = "fluent")]
pub use self::words::catalogue;
#[cfg(feature = "scene")]
pub use self::words::catalogue_sources;
#[cfg(feature = "host")]
pub use self::{
    any::{AnySession, DiagramLine},
    listing::Listing,
    totals::Totals,
};
pub use self::{
    catalogue::{Builtin, UnknownGame, Visitor, with_game},
    games::*,
};
