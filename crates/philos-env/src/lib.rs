//! Any [`Game`](philos_core::Game) as an environment for reinforcement learning.
//!
//! A game that implements [`Encode`] gives each seat an observation in bytes, and has a fixed set of
//! numbered actions with a mask of the legal ones. Its [`Spec`] names the parts of both. An [`Env`]
//! plays one game and keeps its record. A [`Batch`] steps many at once into the caller's buffers.
//!
//! ```
//! use philos_chess::{Chess, Game};
//! use philos_env::{Batch, Settings};
//!
//! let mut batch = Batch::new(&Chess::new(Default::default())?, 64, 7, Settings::default())?;
//! let (mut arrays, mut actions) = (batch.arrays(), vec![0; 64]);
//! assert_eq!(arrays.mask.len(), 64 * 4672);
//!
//! batch.sample(&mut actions)?;
//! batch.step(&actions, arrays.buffers())?;
//! assert_eq!(arrays.player, [1; 64]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Features
//! The crate needs an allocator, and not `std`.
//!
//! | feature | gives |
//! |---|---|
//! | `rayon` | `Batch::set_threads`; it needs `std` |
#![no_std]

extern crate alloc;

mod batch;
mod encode;
mod env;
mod episode;
mod error;
mod mask;
mod observation;
mod settings;
mod spec;

pub use self::{
    batch::{Arrays, Batch, Buffers},
    encode::Encode,
    env::Env,
    episode::{Episode, Status},
    error::{ActionError, BatchError},
    mask::Mask,
    observation::Observation,
    settings::{Reward, Settings},
    spec::{Part, Space, Spec},
};

/// What only our own crates share. Not part of the API.
#[doc(hidden)]
pub mod __private {
    pub use crate::batch::{Driver, MAX_DEALS};
}
