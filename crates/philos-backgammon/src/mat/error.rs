use alloc::string::{String, ToString};
use core::fmt;

use philos_core::{Player, record::RecordError, text::Excerpt};

/// The most bytes of a file: some ten thousand games.
#[doc(alias = "MAX_BYTES")]
pub const MOST_BYTES: usize = 1 << 24;

/// What is wrong with a match, and where.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub struct ReadError {
    /// The line of the file, from 1.
    pub line: u64,
    /// The game of the match, from 1; 0 before the first.
    pub game: u32,
    /// The number before `)` on that line.
    pub row: Option<u32>,
    /// What is wrong.
    pub fault: Fault,
}

impl ReadError {
    /// An error that belongs to no game.
    pub(super) fn in_head(line: u64, fault: Fault) -> Self {
        Self { line, game: 0, row: None, fault }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.row {
            Some(row) => {
                write!(f, "line {} (game {} row {row}): {}", self.line, self.game, self.fault)
            }
            None => write!(f, "line {}: {}", self.line, self.fault),
        }
    }
}

impl core::error::Error for ReadError {}

/// What is wrong with a match's text.
#[derive(Clone, PartialEq, Eq, Hash, Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message explains its fields")]
pub enum Fault {
    /// A play or a cube action cannot be read, or is illegal.
    #[error("`{text}`: {reason}")]
    Action { text: Excerpt, reason: String },
    /// An action stands in the column of the player who is not to act.
    #[error("`{text}` stands in the wrong column: it is player {due}'s turn")]
    OutOfTurn { text: Excerpt, due: Player },
    /// A line is nothing that a match file holds there.
    #[error("expected {expected}, but found `{found}`")]
    Unexpected { expected: &'static str, found: Excerpt },
    /// The match does not say how long it is.
    #[error("a line such as `7 point match` is missing")]
    NoLength,
    /// The length, the tags or the first score give no match that can be played.
    #[error("{0}")]
    Setup(String),
    /// The tag `Variation` names another game.
    #[error("the variant `{0}` is not supported")]
    Variant(Excerpt),
    /// The points do not follow from the board and the cube.
    #[error("player {winner} cannot win {points} here: the board and the cube give something else")]
    Points { winner: Player, points: u32 },
    /// A game's heading does not have the score that the games before it lead to.
    #[error("the score is {} to {} by the games so far", .0[0], .0[1])]
    Score([i64; 2]),
    /// A game begins before the last has a result.
    #[error("the game before this one has no result")]
    Unfinished,
    /// The file is past the limit.
    #[error("a match file may have at most {MOST_BYTES} bytes")]
    TooLarge,
    /// The file is in UTF-16.
    #[error("the text is in UTF-16; save it as UTF-8")]
    Utf16,
    /// A `Set Pos` line cannot be read, or changes a match that has begun.
    #[error("`Set Pos`: {0}")]
    SetPos(String),
    /// The players stand in other columns than in the first game.
    #[error("the players have changed columns since the first game")]
    ChangedColumns,
}

impl Fault {
    pub(super) fn action(text: &str, reason: impl ToString) -> Self {
        Self::Action { text: Excerpt::new(text), reason: reason.to_string() }
    }

    pub(super) fn setup(error: impl ToString) -> Self {
        Self::Setup(error.to_string())
    }
}

/// Why a record cannot be written as a match file.
#[derive(Clone, PartialEq, Eq, Hash, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The record is wrong, or is of another game.
    #[error(transparent)]
    Record(#[from] RecordError),
    /// The record begins in the middle of a game, at a point that a `Set Pos` line cannot tell.
    #[error("a match file cannot begin in the middle of a game with this cube and turn")]
    Position,
    /// The text would be past the limit.
    #[error("a match file may have at most {MOST_BYTES} bytes")]
    TooLarge,
    /// A tag would not be read back.
    #[error("the tag `{name}` cannot be written: {reason}")]
    Tag {
        /// The tag's name.
        name: Excerpt,
        /// What is wrong with it.
        reason: &'static str,
    },
    /// Other programs would count the automatic doubles of a game wrongly.
    #[error("game {game} cannot be written: a match file has no way to say {what}")]
    AutoDoubles {
        /// The game, from 1.
        game: u32,
        /// What happened in it.
        what: &'static str,
    },
}
