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
//! | `schema` | `JsonSchema` of schemars 1 for what a client is sent; implies `serde` and `alloc` |
//! | `os-seed` | `Seed::from_os`; it does not build for a browser |
//! | `rand-0-10` | the traits of rand 0.10 for [`Rng`] |
#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

// The layers, from the lowest. Each uses only those before it.
mod base;

mod parts;

mod rules;

#[cfg(feature = "alloc")]
mod hosting;

#[cfg(feature = "alloc")]
mod formats;

#[cfg(feature = "os-seed")]
pub use self::base::seed::NoEntropy;
pub use self::{
    base::{
        data::{Data, Text},
        invalid::Invalid,
        list::{List, ListIter},
        rng::{ChanceStream, Rng},
        seed::Seed,
        text::{self, ParseError, SyntaxError},
    },
    parts::{
        board, cards,
        clock::{self, Clock},
        dice,
        player::{MOST_PLAYERS, PerPlayer, Places, Player, Scores},
        tiles,
        viewer::{Secret, Viewer},
    },
    rules::{
        declarations, draft,
        event::{ChanceSource, Event, Never, Turn},
        explore,
        game::{EventOf, Game},
        options::{self, Options, RulesError},
        refusal::Refusal,
        rounds,
    },
};
#[cfg(feature = "alloc")]
pub use self::{
    formats::{import, portable},
    hosting::{
        record::{self, Record},
        table::{self, Table},
    },
    rules::text_ui,
};

/// What the exported macros expand to, and what only our own crates share. Not part of the API.
#[doc(hidden)]
pub mod __private {
    pub use crate::{
        base::{bits::select, cpu, list::build_in_place},
        options::fields::{Fields, finish_options, kebab_case, read_options, write_options},
        parts::clock::control::{read_time, seconds},
        rules::sheet::Sheet,
        text::write_list,
    };

    #[cfg(feature = "std")]
    pub use crate::hosting::locked::{Locked, sync_directory};
    #[cfg(feature = "alloc")]
    pub use crate::hosting::{
        growth::push_sparingly, record::tag::TagList, table::savepoint::Trail,
    };

    /// Keeps a trait from being implemented outside this project.
    pub trait Sealed {}

    #[cfg(feature = "schema")]
    pub use {alloc::borrow::Cow, schemars};

    #[cfg(feature = "serde")]
    pub use {
        crate::rules::saved::{Formats, Older, load_game, save_game},
        crate::text::serde_form::deserialize_text,
        serde,
    };
}
