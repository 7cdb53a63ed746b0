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
mod replay;
mod tags;
mod write;

use alloc::{string::ToString, vec, vec::Vec};

use philos_core::{Record, text};
use toml::de::DeTable;

use self::fields::Fields;
pub use self::{
    error::{Fault, ReadError, WriteError},
    write::write,
};

/// The most bytes of a file: some five thousand hands.
pub const MOST_BYTES: usize = 1 << 22;

/// The tag that lists the cards which stand in for unknown ones.
pub const UNKNOWN_TAG: &str = "stand_ins";

/// The hands of a file, each played through and turned into a record: one for a `.phh` file, and
/// one for each table of a `.phhs` file.
///
/// `p1` is player 0. A card that is `??` becomes the one shown later, or else an unused one that
/// wins nothing, which the tag [`UNKNOWN_TAG`] lists. The other fields become tags.
pub fn read_all(bytes: &[u8]) -> impl Iterator<Item = Result<Record, ReadError>> {
    hands(bytes).into_iter()
}

fn hands(bytes: &[u8]) -> Vec<Result<Record, ReadError>> {
    if bytes.len() > MOST_BYTES || text::is_utf16(bytes) {
        return vec![Err(ReadError {
            line: 1,
            fault: if text::is_utf16(bytes) { Fault::Utf16 } else { Fault::TooLarge },
        })];
    }
    let source =
        text::decode(bytes).replace('\u{feff}', "").replace("\r\n", "\n").replace('\r', "\n");
    let line_starts: Vec<_> = source.match_indices('\n').map(|(at, _)| at + 1).collect();
    let placed = |(offset, fault)| ReadError {
        line: line_starts.partition_point(|&start| start <= offset) as u64 + 1,
        fault,
    };

    let root = match DeTable::parse(&source) {
        Ok(root) => root.into_inner(),
        Err(error) => {
            return vec![Err(placed((
                error.span().map_or(0, |span| span.start),
                Fault::Toml(error.message().to_string()),
            )))];
        }
    };
    let mut hands: Vec<_> = root
        .iter()
        .filter_map(|(key, value)| Some((key.span().start, value.get_ref().as_table()?)))
        .collect();
    if hands.is_empty() || hands.len() < root.len() {
        hands = vec![(0, &root)];
    }
    hands.sort_by_key(|hand| hand.0);
    hands
        .into_iter()
        .map(|(offset, table)| {
            replay::record(&Fields { source: &source, table, offset }).map_err(placed)
        })
        .collect()
}

/// A fault, and the byte of the file at which it is.
type Placed<T> = Result<T, (usize, Fault)>;
