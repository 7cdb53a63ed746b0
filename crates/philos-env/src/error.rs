use alloc::string::String;

use philos_core::Player;

use crate::{Batch, Space};

/// Why an action is refused. Nothing has changed.
#[derive(Clone, PartialEq, Eq, Hash, Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message explains its fields")]
pub enum ActionError {
    /// The game has no action with this number.
    #[error("there is no action {action}: the game has {actions}, numbered from 0")]
    OutOfRange { action: u32, actions: usize },
    /// The mask does not allow the action.
    #[error("action {action}, `{name}`, is not legal now")]
    Masked { action: u32, name: String },
    /// The game has ended or was cut short.
    #[error("the game is finished, and must be reset")]
    Finished,
}

impl ActionError {
    /// The error for an `action` that is not in the mask of a running game.
    #[cold]
    pub(crate) fn of(action: u32, actions: &Space) -> Self {
        match actions.name_of(action as usize) {
            Some(name) => Self::Masked { action, name },
            None => Self::OutOfRange { action, actions: actions.len() },
        }
    }

    /// A word for this kind of error that never changes, such as `illegal-action`.
    pub const fn code(&self) -> &'static str {
        match self {
            Self::OutOfRange { .. } => "no-such-action",
            Self::Masked { .. } => "illegal-action",
            Self::Finished => "game-over",
        }
    }
}

/// Why a [`Batch`] refuses something. Except after `Host` and `NoDecision`, no game has changed.
#[derive(Clone, PartialEq, Eq, Hash, Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message explains its fields")]
pub enum BatchError {
    /// There are no games, or too many.
    #[error("a batch has 1 to {most} games, not {0}", most = Batch::MAX_GAMES)]
    Size(usize),
    /// The threads are too many, or the system does not start them.
    #[error("cannot start {threads} threads: {reason}")]
    Threads { threads: usize, reason: String },
    /// The game has no such seat for the learner.
    #[error("there is no player {0}")]
    NoSuchSeat(Player),
    /// Game after game ends before a learner is to act, as when the blinds take everyone's chips.
    #[error("with these options the games end before a learner has anything to decide")]
    NoDecision,
    /// A buffer or the list of actions does not fit the batch.
    #[error("`{buffer}` has {found} items, and must have {expected}")]
    Length { buffer: &'static str, expected: usize, found: usize },
    /// The action for the game with this index is refused.
    #[error("game {game}: {cause}")]
    Action { game: usize, cause: ActionError },
    /// A bot has failed in the game with this index. The batch must be reset.
    #[error("game {game}: {reason}")]
    Host { game: usize, reason: String },
}

impl BatchError {
    /// A word for this kind of error that never changes, such as `bad-length`.
    pub const fn code(&self) -> &'static str {
        match self {
            Self::Size(_) => "bad-size",
            Self::Threads { .. } => "bad-threads",
            Self::NoSuchSeat(_) => "no-such-player",
            Self::NoDecision => "no-decision",
            Self::Length { .. } => "bad-length",
            Self::Action { cause, .. } => cause.code(),
            Self::Host { .. } => "bot-failed",
        }
    }
}
