//! Match files in the Jellyfish format (`.mat`, `.txt`), as GNU Backgammon, eXtreme Gammon, Galaxy,
//! Backgammon Studio and OpenGammon write them. The left column is player 0.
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

mod action;
mod error;
mod import;
mod lines;
mod reading;
mod replay;
mod set_pos;
mod setup;
mod sheet;
mod tags;
mod transcript;
mod write;

use philos_core::{Record, import::Import, text};

pub use self::{
    error::{Fault, MOST_BYTES, ReadError, WriteError},
    lines::looks_like,
    write::write,
};
use self::{lines::Line, transcript::Transcript};

/// The matches of a file, usually one, each played through and turned into a record. After a bad
/// one it goes on with the next. The text is UTF-8, or else Latin-1.
///
/// The record has `dead-cube=allowed`, and a `cube-limit` as high as it needs. A resignation becomes
/// `concede` and `accept`. A tag's name has `_` for each space; the names are `Player_1` and `Player_2`.
///
/// [`import_all`] also tells what was passed over or guessed at.
pub fn read_all(bytes: &[u8]) -> impl Iterator<Item = Result<Record, ReadError>> {
    import_all(bytes).map(|import| import.game)
}

/// The matches of a file as [`read_all`] gives them, each with its warnings, and after an error
/// with its sound beginning.
///
/// ```
/// use philos_backgammon::mat;
///
/// let text = "Club final
///  3 point match
///  Game 1
///  Anna : 0                        Ben : 0
///   1) 31: 8/5 6/5                 42: 8/4 6/1
/// ";
/// let import = mat::import_all(text.as_bytes()).next().unwrap();
/// assert_eq!(import.warnings[0].to_string(), "line 1: the text `Club final` is passed over");
/// assert_eq!(import.game.unwrap_err().line, 5);
/// assert!(import.partial.unwrap().events().eq(["dice 3 1", "8/5 6/5", "roll", "dice 4 2"]));
/// ```
pub fn import_all(bytes: &[u8]) -> impl Iterator<Item = Import<Record, ReadError>> {
    let refused = match bytes {
        _ if bytes.len() > MOST_BYTES => Some(Fault::TooLarge),
        _ if text::is_utf16(bytes) => Some(Fault::Utf16),
        _ => None,
    };
    let lines = (1..)
        .zip(text::lines(bytes))
        .filter_map(|(number, line)| Some((number, Line::read(&text::decode(line))?)));
    let matches = refused.is_none().then(|| Transcript::all(lines).map(import::record));
    let refusal = refused.map(|fault| Import::from(Err(ReadError::in_head(1, fault))));
    refusal.into_iter().chain(matches.into_iter().flatten())
}
