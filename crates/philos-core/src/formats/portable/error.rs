use alloc::{boxed::Box, string::String};

use super::{MOST_DEPTH, MOST_GAME_BYTES};
use crate::{
    ParseError,
    record::{MOST_TAGS, RecordError},
    text::Excerpt,
};

/// What is wrong with a game of a file, and where. `I` is the game's list of broken rules.
#[derive(Clone, PartialEq, Eq, Hash, Debug, thiserror::Error)]
#[error("line {line}: {fault}")]
#[non_exhaustive]
pub struct ReadError<I> {
    /// The game's place in the file, from 1.
    pub game: u64,
    /// The line of the file, from 1.
    pub line: u64,
    /// What is wrong.
    pub fault: Fault<I>,
}

/// What is wrong with a game's text.
#[derive(Clone, PartialEq, Eq, Hash, Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message explains its fields")]
pub enum Fault<I> {
    /// A move cannot be read or played.
    #[error(transparent)]
    Move(Box<BadMove<I>>),
    /// A tag names another game, or a variant that is not supported.
    #[error("the variant `{0}` is not supported")]
    Variant(Excerpt),
    /// The position in the `FEN` tag is wrong, or is missing.
    #[error("bad set-up: {0}")]
    Setup(String),
    /// Something in square brackets is no tag pair.
    #[error("expected a tag such as [White \"Name\"], but found `{0}`")]
    Tag(Excerpt),
    /// `$` is not followed by a number up to 255.
    #[error("expected an annotation from $0 to $255, but found `{0}`")]
    Nag(Excerpt),
    /// A comment runs into the next game, or to the end of the file.
    #[error("a comment begins here and is not closed with `}}`")]
    OpenComment,
    /// The game ends inside a variation.
    #[error("a variation begins here and is not closed with `)`")]
    OpenVariation,
    /// A bracket closes nothing, a variation has no move to stand for, or an annotation no move to go with.
    #[error("`{0}` is out of place")]
    Stray(Excerpt),
    /// Variations lie too deep within one another.
    #[error("variations may be at most {MOST_DEPTH} deep")]
    TooDeep,
    /// The game is past a limit.
    #[error("a game may have at most {MOST_GAME_BYTES} bytes and {MOST_TAGS} tags")]
    TooLarge,
    /// The file holds other text, and no game after it.
    #[error("expected a game, but found only text such as `{0}`")]
    NoGame(Excerpt),
    /// The file is in UTF-16.
    #[error("the text is in UTF-16; save it as UTF-8")]
    Utf16,
    /// The reader failed, with this message.
    #[error("cannot read on: {0}")]
    Io(String),
}

/// A move that cannot be read or played.
#[derive(Clone, PartialEq, Eq, Hash, Debug, thiserror::Error)]
#[error("move {number} {text}: {cause}")]
#[non_exhaustive]
pub struct BadMove<I> {
    /// Which ply of the game it is, from 1; in a variation too.
    pub ply: u32,
    /// The move's number as it is written: `12.` or `12...`.
    pub number: String,
    /// The beginning of its text.
    pub text: Excerpt<60>,
    /// What is wrong with it.
    pub cause: ParseError<I>,
    /// The position before it, as text.
    pub position: String,
}

/// Why a game cannot be written or converted.
#[derive(Clone, PartialEq, Eq, Hash, Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message explains its fields")]
pub enum WriteError {
    /// The tags give no position to start from.
    #[error("{0}")]
    Start(String),
    /// A move is not legal where it stands.
    #[error("move {number} {text} is not legal")]
    Move { number: String, text: Excerpt },
    /// The main line has a null move with this number, and a record cannot hold one.
    #[error("move {0} is a null move, which a record cannot hold")]
    NullMove(String),
    /// The notation has no way to say that this option is set.
    #[error("the option `{0}` cannot be written in this format")]
    Option(&'static str),
    /// The game is past a limit, so that it could not be read back.
    #[error(
        "a game may have at most {MOST_GAME_BYTES} bytes, {MOST_TAGS} tags and variations {MOST_DEPTH} deep"
    )]
    TooLarge,
    /// The record is wrong, or cannot hold a tag.
    #[error(transparent)]
    Record(#[from] RecordError),
}
