//! Files of games as people have them: in any of the formats, under any name and in any encoding.
//!
//! A [`GameFile`] tells the format, turns the bytes into text, and gives each game as a record or
//! only checks it. A [`Writer`] puts games into a file.
//!
//! ```
//! use philos::files::{GameFile, Hints, Writer};
//!
//! let text = "[Result \"1-0\"]\n\n1. e4 e5 0-1";
//! let file = GameFile::open(text.as_bytes(), &Hints::default().with_name("club.pgn"))?;
//! let read = file.records().next().unwrap();
//! assert!(read.warnings[0].to_string().starts_with("line 3: the tag gives the result `1-0`"));
//!
//! let mut writer = Writer::new(Vec::new());
//! writer.export(&read.game?)?;
//! assert!(writer.finish()?.ends_with(b"1. e4 e5 0-1\n\n"));
//! # Ok::<(), philos::files::FileError>(())
//! ```

mod chunk;
mod decode;
mod error;
mod file;
mod format;
mod hints;
mod names;
#[cfg(feature = "host")]
mod playback;
mod portable;
mod read;
mod replay;
mod sniff;
mod split;
mod stand_ins;
mod stream;
mod write;

#[cfg(feature = "host")]
pub use self::playback::Playback;
#[doc(hidden)]
pub use self::{chunk::Chunk, write::Formatted};
pub use self::{
    decode::{Decoder, Encoding},
    error::FileError,
    file::GameFile,
    format::{Format, PdnVariant},
    hints::Hints,
    names::player_names,
    replay::Replay,
    stand_ins::stand_ins,
    write::Writer,
};
