//! Poker hand histories (PHH) of no-limit and fixed-limit hold'em.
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
mod antes;
mod error;
mod fields;
mod reader;
mod replay;
mod split;
mod tags;
mod write;

use philos_core::Record;

pub use self::{
    error::{Fault, MOST_BYTES, ReadError, WriteError},
    reader::Reader,
    write::write,
};

/// The tag that lists the cards which stand in for unknown ones.
pub const UNKNOWN_TAG: &str = "stand_ins";

/// The hands of a file, each played through and turned into a record: one for a `.phh` file, and
/// one for each table of a `.phhs` file.
///
/// `p1` is player 0. A card that is `??` becomes the one shown later, or else an unused one that
/// wins nothing, which the tag [`UNKNOWN_TAG`] lists. The other fields become tags.
pub fn read_all(bytes: &[u8]) -> impl Iterator<Item = Result<Record, ReadError>> {
    Reader::from_bytes(bytes).map(|hand| hand.game)
}

/// A fault, and the byte of the file at which it is.
type Placed<T> = Result<T, (usize, Fault)>;
