use alloc::{
    boxed::Box,
    string::{String, ToString},
    vec::Vec,
};

use super::{Dialect, MoveOf, Outcome, Tags, WriteError};

/// One game with all its notes.
#[derive(Clone, PartialEq, Eq, Debug)]
#[non_exhaustive]
#[doc(alias("GameTree", "PGN", "PDN"))]
pub struct Tree<D: Dialect> {
    /// Comments before the tags, as a file may begin with.
    pub foreword: Vec<String>,
    /// The tags. They also say where the game begins.
    pub tags: Tags,
    /// The moves that were played, and the comments after the result.
    pub main: Line<MoveOf<D>>,
    /// The result that stands after the moves; the `Result` tag's if that is missing or `*`. Writing
    /// gives the tag this value too.
    pub result: Outcome,
    tag_as_read: TagAsRead,
}

/// The main line, or a variation.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub struct Line<M> {
    /// The comments before its first move.
    pub before: Vec<String>,
    /// The line's moves.
    pub plies: Vec<Ply<M>>,
    /// The comments after its closing parenthesis, or after the result.
    pub after: Vec<String>,
}

/// One side's move, and what is said about it.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub struct Ply<M> {
    /// The move; `None` is a null move or a set-up. A [`Reader`](super::Reader) gives a null move only
    /// in a variation, and no set-up.
    pub mv: Option<M>,
    /// The move's numeric annotation glyphs: `$1` or `!` is 1, `?!` is 6, `+-` is 18.
    pub nags: Vec<u8>,
    /// The comments after it, with any commands such as `[%clk 0:05:00]`.
    pub comments: Vec<String>,
    /// What might have been played in its place.
    pub variations: Vec<Line<M>>,
    /// The FEN of the position that PDN sets up here, in place of a move.
    pub set_up: Option<Box<str>>,
}

/// The result that a tree's tag gave when it was read. Trees are equal without it.
#[derive(Clone, Copy, Default, Eq, Debug)]
struct TagAsRead(Outcome);

impl PartialEq for TagAsRead {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<D: Dialect> Tree<D> {
    pub(super) fn read(
        foreword: Vec<String>,
        tags: Tags,
        main: Line<MoveOf<D>>,
        result: Outcome,
    ) -> Self {
        Self { tag_as_read: TagAsRead(Outcome::of_tag::<D>(&tags)), foreword, tags, main, result }
    }

    /// The position in which the game begins.
    ///
    /// # Errors
    /// If the tags give none.
    pub fn start(&self) -> Result<D::Position, WriteError> {
        D::start(&self.tags).map_err(|fault| WriteError::Start(fault.to_string()))
    }

    /// The one result that is written: the field's, or if that is unknown, that of a `Result` tag
    /// that has been set since the tree was read.
    pub(super) fn settled_result(&self) -> Outcome {
        let tagged = Outcome::of_tag::<D>(&self.tags);
        if self.result == Outcome::Unknown && tagged != self.tag_as_read.0 {
            tagged
        } else {
            self.result
        }
    }
}

impl<D: Dialect> Default for Tree<D> {
    fn default() -> Self {
        Self {
            foreword: Vec::new(),
            tags: Tags::default(),
            main: Line::default(),
            result: Outcome::Unknown,
            tag_as_read: TagAsRead::default(),
        }
    }
}

impl<M> Default for Line<M> {
    fn default() -> Self {
        Self { before: Vec::new(), plies: Vec::new(), after: Vec::new() }
    }
}

impl<M> FromIterator<M> for Line<M> {
    fn from_iter<I: IntoIterator<Item = M>>(moves: I) -> Self {
        Self { plies: moves.into_iter().map(|mv| Ply::new(Some(mv))).collect(), ..Self::default() }
    }
}

impl<M> Ply<M> {
    /// A move, or with `None` a null move, about which nothing is said.
    pub const fn new(mv: Option<M>) -> Self {
        Self { mv, nags: Vec::new(), comments: Vec::new(), variations: Vec::new(), set_up: None }
    }
}
