//! Going back to how a list was, without having copied it.

use alloc::vec::Vec;

/// What a list that only grows and is cut has lost since some point.
#[derive(Clone, Debug)]
pub struct Trail<T> {
    /// How many items at its front have never been cut.
    kept: usize,
    /// The items that have been cut off, the last one first.
    lost: Vec<T>,
}

impl<T: Clone> Trail<T> {
    /// The trail of `list` from now on.
    pub fn new(list: &[T]) -> Self {
        Self { kept: list.len(), lost: Vec::new() }
    }

    /// Notes that `list` is about to be cut to `len` items.
    pub fn before_cut(&mut self, list: &[T], len: usize) {
        if len < self.kept {
            self.lost.extend(list[len..self.kept].iter().rev().cloned());
            self.kept = len;
        }
    }

    /// The length to cut the list to, and the items to add then, to have it as it was.
    pub fn into_parts(self) -> (usize, impl Iterator<Item = T>) {
        (self.kept, self.lost.into_iter().rev())
    }
}
