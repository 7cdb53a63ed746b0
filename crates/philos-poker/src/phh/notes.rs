//! Warnings by their place in a hand's text, before that is turned into a line.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

/// A few more than the warnings that one game keeps.
const MAX_NOTES: usize = 128;

#[derive(Clone, Default)]
pub(super) struct Notes(pub(super) Vec<(usize, String)>);

impl Notes {
    /// Adds a warning about the byte `at`.
    pub(super) fn add(&mut self, at: usize, message: impl ToString) {
        if self.0.len() < MAX_NOTES {
            self.0.push((at, message.to_string()));
        }
    }
}
