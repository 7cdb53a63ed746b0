//! Hosts any [`Game`](philos_core::Game): seats, bots, the clock, undo, screens and saving.
//!
//! A [`Session`] is a whole game in progress. It does no I/O, starts no thread and reads no clock, so
//! the same code serves a server, a frame loop and a browser.
//!
//! ```
//! use philos::{Game, Player, Table, maumau::MauMau};
//! use philos_host::{Session, Waiting};
//!
//! let mut session = Session::new(Table::<MauMau>::new("players=3 rounds=1".parse()?, 7)?);
//! session.set_seats(&["human".parse()?, "random".parse()?, "search:20".parse()?])?;
//! session.set_name(Player(0), "Anna")?;
//!
//! // The bots play until Anna is wanted.
//! while let Waiting::Move(anna) = session.run()? {
//!     session.play(anna, session.game().moves()[0])?;
//! }
//! assert!(session.game().places().is_some());
//! assert_eq!(session.save().tag("Seats"), Some("human,random,search:20"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Features
//! The crate needs an allocator, and not `std`. None of these is on by default.
//!
//! | feature | gives |
//! |---|---|
//! | `storage` | [`storage`]: journals and save files; it needs `std` |
//! | `serde` | `Serialize` for the plain data |
//! | `schema` | `JsonSchema` of schemars 1 for what a client is sent; implies `serde` |
#![no_std]

extern crate alloc;
#[cfg(feature = "storage")]
extern crate std;

pub mod form;
#[cfg(feature = "storage")]
pub mod storage;

mod bots;
mod error;
mod occupant;
mod pacing;
mod presenter;
mod session;
mod timer;

#[doc(hidden)]
pub use self::session::{Extent, Savepoint};
pub use self::{
    bots::{BoxedBot, Hostable},
    error::SessionError,
    occupant::Occupant,
    pacing::{Pacing, PacingBuilder},
    presenter::{Presentable, Presenter},
    session::{MoveAnalysis, Playout, Session, Step, Waiting},
};
