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
use core::iter::Peekable;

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
/// The tag that says that the first game, at match point, is not the Crawford game.
const POST_CRAWFORD_TAG: &str = "PostCrawford";
/// The tag that gives the number of games for money, if the file does not have them all.
const ROUNDS_TAG: &str = "Rounds";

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

    let mut next_tags = Vec::new();
    let matches = core::iter::from_fn(move || {
        let own = lines_of_match(&mut lines, &mut next_tags);
        (!own.is_empty()).then(|| replay::record(&own))
    });
    refused
        .map(|fault| Err(ReadError { line: 1, game: 0, row: None, fault }))
        .into_iter()
        .chain(matches)
}

/// A match's tags, its length, and all up to the next length. Tags that follow a game are left in
/// `next_tags` if they head the next match, and are else comments.
fn lines_of_match(
    lines: &mut Peekable<impl Iterator<Item = (u64, Line)>>,
    next_tags: &mut Vec<(u64, Line)>,
) -> Vec<(u64, Line)> {
    let mut own = core::mem::take(next_tags);
    let (mut has_length, mut has_games, mut is_damaged) = (false, false, false);
    while let Some(next) = lines.next_if(|next| !(has_length && matches!(next.1, Line::Length(_))))
    {
        match next.1 {
            Line::Tag(..) if has_games => next_tags.push(next),
            Line::Tag(..) => own.push(next),
            Line::Length(_) => {
                has_length = true;
                own.push(next);
            }
            _ => {
                next_tags.clear();
                has_games = has_length;
                // No line after the first unknown one will be looked at.
                if !is_damaged {
                    is_damaged = matches!(next.1, Line::Other(_));
                    own.push(next);
                }
            }
        }
    }
    own
}
