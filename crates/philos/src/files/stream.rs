use alloc::boxed::Box;
use std::io::Read;

use philos_core::import::Import;

use super::FileError;

/// A file's text.
pub(super) type Input<'a> = Box<dyn Read + Send + 'a>;

/// Some text of a file, and the line on which it begins. Only PGN and PDN may begin after line 1.
pub(super) struct Text<'a> {
    pub(super) input: Input<'a>,
    pub(super) line: u64,
}

/// A file's games.
pub(super) type Games<'a, T> = Box<dyn Iterator<Item = Import<T, FileError>> + Send + 'a>;
