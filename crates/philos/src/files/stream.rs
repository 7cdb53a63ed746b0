use alloc::boxed::Box;
use std::io::Read;

use philos_core::import::Import;

use super::FileError;

/// A file's text.
pub(super) type Input<'a> = Box<dyn Read + Send + 'a>;

/// A file's games.
pub(super) type Games<'a, T> = Box<dyn Iterator<Item = Import<T, FileError>> + Send + 'a>;
