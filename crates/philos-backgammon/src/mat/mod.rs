//! Match files in the Jellyfish format (`.mat`, `.txt`), as GNU Backgammon, eXtreme Gammon, Galaxy
//! and Backgammon Studio write them. The left column is player 0.
//!
//! ```
//! use philos_backgammon::{Backgammon, mat};
//! use philos_core::Game;
//!
//! let text = " 3 point match
//!
//!  Game 1
//!  Anna : 0                        Ben : 0
//!   1) 31: 8/5 6/5                  Doubles => 2
//!   2)  Drops                       Wins 1 point
//! ";
//! let record = mat::read_all(text.as_bytes()).next().unwrap()?;
//! assert_eq!(record.tag("Player_2"), Some("Ben"));
//! assert_eq!(record.replay::<Backgammon>()?.scores()[..], [0, 1]);
//! assert!(mat::write(&record)?.contains("Doubles => 2"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod lines;
mod replay;
mod write;

use alloc::vec::Vec;

use philos_core::{Record, text};

use self::lines::Line;
pub use self::{
    error::{Fault, ReadError, WriteError},
    write::write,
};

/// The most bytes of a file: some ten thousand games.
pub const MOST_BYTES: usize = 1 << 24;

/// The tag that tells how a player left the whole match, which the format has no line for.
const FORFEIT_TAG: &str = "Forfeit";

/// The matches of a file, usually one, each played through and turned into a record. After a bad
/// one it goes on with the next.
///
/// The record has `dead-cube=allowed`, and a `cube-limit` as high as it needs. A resignation becomes
/// `concede` and `accept`. A tag's name has `_` for each space; the names are `Player_1` and `Player_2`.
pub fn read_all(bytes: &[u8]) -> impl Iterator<Item = Result<Record, ReadError>> {
    let refused = match bytes {
        _ if bytes.len() > MOST_BYTES => Some(Fault::TooLarge),
        _ if text::is_utf16(bytes) => Some(Fault::Utf16),
        _ if bytes.trim_ascii().is_empty() => Some(Fault::NoLength),
        _ => None,
    };
    let numbered = (1..).zip(text::lines(if refused.is_some() { &[] } else { bytes }));
    let mut lines = numbered
        .filter_map(|(number, line)| Some((number, Line::read(&text::decode(line))?)))
        .peekable();

    // A match's lines are its tags, its length, and all up to the next tag or length.
    let matches = core::iter::from_fn(move || {
        let mut own = Vec::from([lines.next()?]);
        let (mut has_length, mut has_games) = (matches!(own[0].1, Line::Length(_)), false);
        while let Some(next) = lines.next_if(|(_, line)| match line {
            Line::Length(_) => !core::mem::replace(&mut has_length, true),
            Line::Tag(..) => !has_games,
            _ => {
                has_games = has_length;
                true
            }
        }) {
            own.push(next);
        }
        Some(replay::record(&own))
    });
    refused
        .map(|fault| Err(ReadError { line: 1, game: 0, row: None, fault }))
        .into_iter()
        .chain(matches)
}
