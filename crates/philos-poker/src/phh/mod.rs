//! Poker hand histories (PHH) of all eleven variants, cash games too.
//!
//! ```
//! use philos_core::Game;
//! use philos_poker::{Poker, phh};
//!
//! let text = "variant = 'NT'
//! antes = [0, 0]
//! blinds_or_straddles = [1, 2]
//! min_bet = 2
//! starting_stacks = [100, 100]
//! actions = ['d dh p1 ????', 'd dh p2 AsAh', 'p2 cbr 6', 'p1 f']";
//!
//! let record = phh::read_all(text.as_bytes()).next().unwrap()?;
//! assert_eq!(record.replay::<Poker>()?.scores()[..], [-2, 2]);
//! assert!(phh::write(&record)?[0].contains("d dh p1 ????"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod amount;
mod attempt;
mod cards;
mod code;
mod error;
mod fields;
mod hand;
mod heading;
mod history;
mod literal;
mod notes;
mod plain;
mod reader;
mod replay;
mod search;
mod settle;
mod setup;
mod split;
mod tags;
mod write;

pub use self::{
    error::{Fault, MOST_BYTES, ReadError, WriteError},
    reader::{Reader, read_all},
    tags::{CHIP_UNIT_TAG, MUCKED_TAG, UNKNOWN_STACKS_TAG, UNKNOWN_TAG, player_names},
    write::write,
};
