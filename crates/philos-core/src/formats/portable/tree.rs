use alloc::{string::String, vec::Vec};
use core::fmt;

use super::{Dialect, MoveOf, Tags, words};
use crate::Player;

/// One game with all its notes.
#[derive(Clone, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub struct Tree<D: Dialect> {
    /// Comments before the tags, as a file may begin with.
    pub foreword: Vec<String>,
    /// The tags. They also say where the game begins.
    pub tags: Tags,
    /// The moves that were played, and the comments after the result.
    pub main: Line<MoveOf<D>>,
    /// The result that stands after the moves; the `Result` tag's if none does.
    pub result: Outcome,
}

/// The main line, or a variation.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub struct Line<M> {
    /// The comments before its first move.
    pub before: Vec<String>,
    /// Its moves.
    pub plies: Vec<Ply<M>>,
    /// The comments after its closing parenthesis, or after the result.
    pub after: Vec<String>,
}

/// One side's move, and what is said about it.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub struct Ply<M> {
    /// The move; `None` is a null move, which only a variation may hold.
    pub mv: Option<M>,
    /// Its numeric annotation glyphs: `$1` or `!` is 1, `?!` is 6, `+-` is 18.
    pub nags: Vec<u8>,
    /// The comments after it, with any commands such as `[%clk 0:05:00]`.
    pub comments: Vec<String>,
    /// What might have been played in its place.
    pub variations: Vec<Line<M>>,
}

/// How a game came out, as its text says.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Outcome {
    /// `1-0` for player 0, who is White in chess and Black in checkers, or `0-1`.
    Win(Player),
    /// `1/2-1/2`.
    Draw,
    /// `*`: not finished, or not known.
    #[default]
    Unknown,
}

impl Outcome {
    /// This result, or if it is unknown that of the `Result` tag.
    pub(super) fn or_tag<D: Dialect>(self, tags: &Tags) -> Self {
        if self == Self::Unknown {
            tags.get("Result").and_then(words::result::<D>).unwrap_or(self)
        } else {
            self
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Win(Player(0)) => "1-0",
            Self::Win(_) => "0-1",
            Self::Draw => "1/2-1/2",
            Self::Unknown => "*",
        })
    }
}

impl<D: Dialect> Default for Tree<D> {
    fn default() -> Self {
        Self {
            foreword: Vec::new(),
            tags: Tags::default(),
            main: Line::default(),
            result: Outcome::Unknown,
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
        Self { mv, nags: Vec::new(), comments: Vec::new(), variations: Vec::new() }
    }
}
