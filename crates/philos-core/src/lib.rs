//! The contents of a game box, and one API for every game that is played with them.
//!
//! # The parts
//! [`dice`], [`cards`], domino [`tiles`], the squares of a [`board`], an inline [`List`], a
//! [`clock`] and a seeded [`Rng`] are useful alone. None needs an allocator. They read what people
//! type, print one canonical form, and come in through the same checks by serde.
//!
//! ```
//! use philos_core::{Rng, cards::{Card, Pack}, dice::Roll};
//!
//! let mut rng = Rng::new(7);
//! let [hand] = Pack::STANDARD.shuffled(&mut rng).deal(5).unwrap();
//! assert_eq!(hand.to_string(), "2c 6d 7s 8d Tc");
//! assert!(hand.contains("10♣".parse::<Card>()?));
//! assert!(Roll::random(&mut rng).total() <= 12);
//! # Ok::<(), philos_core::SyntaxError>(())
//! ```
//!
//! # The API
//! A [`Game`] is a pure state: it lists its moves, and a move gives the next state. Chance is an
//! event like any other, so a state holds no generator and no shuffled deck. A `Table` hosts a game:
//! it plays chance from a [`Seed`], checks who may do what, and keeps the history. A `Record` is a
//! game as text. [`options!`], [`rounds`], [`declarations`] and [`text`] are for writing a game.
//!
//! # Features
//! | feature | gives |
//! |---|---|
//! | `std` (default) | reading records from an `io::BufRead`, and `record::Journal`; implies `alloc` |
//! | `alloc` | `Table` and `Record` |
//! | `serde` | `Serialize` and `Deserialize` |
//! | `os-seed` | `Seed::from_os`; it does not build for a browser |
//! | `rand-0-10` | the traits of rand 0.10 for [`Rng`] |
#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

pub mod board;
pub mod cards;
pub mod clock;
pub mod declarations;
pub mod dice;
pub mod draft;
pub mod explore;
pub mod options;
#[cfg(feature = "alloc")]
pub mod portable;
#[cfg(feature = "alloc")]
pub mod record;
pub mod rounds;
#[cfg(feature = "alloc")]
pub mod table;
pub mod text;
pub mod tiles;

mod bits;
mod color;
mod error;
mod event;
mod game;
mod list;
mod move_list;
mod numbered;
mod player;
mod rng;
mod saved;
mod seed;
mod sheet;
mod viewer;

pub use clock::Clock;
pub use error::{Invalid, Refusal};
pub use event::{Event, EventOf, Never, Turn};
pub use game::{Data, Game, Text};
pub use list::{List, ListIter};
pub use options::{Options, RulesError};
pub use player::{MOST_PLAYERS, PerPlayer, Places, Player, Scores};
#[cfg(feature = "alloc")]
pub use record::Record;
pub use rng::{ChanceStream, Rng};
#[cfg(feature = "os-seed")]
pub use seed::NoEntropy;
pub use seed::Seed;
#[cfg(feature = "alloc")]
pub use table::Table;
pub use text::{ParseError, SyntaxError};
pub use viewer::{Secret, Viewer};

/// What the exported macros expand to, and what only our own crates share. Not part of the API.
#[doc(hidden)]
pub mod __private {
    pub use crate::{
        bits::select,
        list::build_in_place,
        options::fields::{Fields, kebab_case, read_options, write_options},
        sheet::Sheet,
        text::write_list,
    };

    /// Keeps a trait from being implemented outside this project.
    pub trait Sealed {}

    #[cfg(feature = "serde")]
    pub use {
        crate::saved::{load_game, save_game},
        crate::text::serde_form::deserialize_text,
        serde,
    };
}
