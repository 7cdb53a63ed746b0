//! What is done with the parts of a game as they are read.

use alloc::{string::String, vec::Vec};
use core::mem;

use super::{Line, Ply, words};

/// `()` drops everything.
pub(super) trait Sink<M> {
    fn ply(&mut self, _: Option<M>) {}
    fn set_up(&mut self, _: &dyn core::fmt::Display) {}
    fn nag(&mut self, _: u8) {}
    fn comment(&mut self, _: &[u8]) {}
    fn open(&mut self) {}
    fn close(&mut self) {}
}

impl<M> Sink<M> for () {}

/// A line that is being read.
struct Open<M> {
    line: Line<M>,
    /// The glyphs and variations that stand before its first move.
    early: Ply<M>,
}

impl<M> Default for Open<M> {
    fn default() -> Self {
        Self { line: Line::default(), early: Ply::new(None) }
    }
}

impl<M> Open<M> {
    fn last(&mut self) -> &mut Ply<M> {
        self.line.plies.last_mut().unwrap_or(&mut self.early)
    }

    /// If no move of its own has come, its first variation takes its place.
    fn finish(mut self) -> Line<M> {
        let mut variations =
            self.early.variations.into_iter().filter(|line| !line.plies.is_empty());
        if let Some(mut first) = variations.next() {
            first.plies[0].variations.extend(variations);
            self.line.before.append(&mut first.before);
            self.line.plies = first.plies;
        }
        self.line
    }
}

/// Builds the tree.
pub(super) struct Lines<M> {
    current: Open<M>,
    outer: Vec<Open<M>>,
}

impl<M> Lines<M> {
    /// The main line begins with these comments.
    pub(super) fn new(before: Vec<String>) -> Self {
        let mut current = Open::default();
        current.line.before = before;
        Self { current, outer: Vec::new() }
    }

    /// The main line, with any variation closed that an error has left open.
    pub(super) fn finish(mut self, after: Vec<String>) -> Line<M> {
        while !self.outer.is_empty() {
            self.close();
        }
        Line { after, ..self.current.line }
    }
}

impl<M> Sink<M> for Lines<M> {
    fn ply(&mut self, mv: Option<M>) {
        let Open { line, early } = &mut self.current;
        line.plies.push(Ply { mv, ..mem::replace(early, Ply::new(None)) });
    }

    fn set_up(&mut self, position: &dyn core::fmt::Display) {
        self.ply(None);
        self.current.last().set_up = Some(alloc::format!("{position}").into());
    }

    fn nag(&mut self, nag: u8) {
        self.current.last().nags.push(nag);
    }

    fn comment(&mut self, bytes: &[u8]) {
        let line = &mut self.current.line;
        match line.plies.last_mut() {
            Some(ply) => {
                ply.variations.last_mut().map_or(&mut ply.comments, |line| &mut line.after)
            }
            None => &mut line.before,
        }
        .push(words::comment(bytes));
    }

    fn open(&mut self) {
        self.outer.push(mem::take(&mut self.current));
    }

    fn close(&mut self) {
        let variation = mem::replace(&mut self.current, self.outer.pop().unwrap_or_default());
        self.current.last().variations.push(variation.finish());
    }
}
