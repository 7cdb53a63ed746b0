//! The contents of a game box.
#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

pub mod board;
pub mod cards;
pub mod dice;
pub mod text;
pub mod tiles;

mod bits;
mod list;
mod rng;
mod seed;

pub use list::{List, ListIter};
pub use rng::Rng;
#[cfg(feature = "os-seed")]
pub use seed::NoEntropy;
pub use seed::Seed;
pub use text::{ParseError, SyntaxError};

/// What the exported macros expand to. Not part of the API.
#[doc(hidden)]
pub mod __private {
    #[cfg(feature = "serde")]
    pub use {crate::text::serde_form::deserialize_text, serde};
}
