use alloc::boxed::Box;
use core::error::Error;

use philos_core::{Game, Invalid, RulesError};

use crate::UnknownGame;

/// Why a game cannot be started.
#[derive(Clone, PartialEq, Eq, Hash, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// The name is wrong.
    #[error(transparent)]
    Game(#[from] UnknownGame),
    /// The options are wrong.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// The position is wrong.
    #[error("bad position: {0}")]
    Position(Box<Invalid>),
}

impl StartError {
    /// A word for this kind of error that never changes, such as `bad-rules`.
    pub const fn code(&self) -> &'static str {
        match self {
            Self::Game(_) => "unknown-game",
            Self::Rules(_) => "bad-rules",
            Self::Position(_) => "bad-position",
        }
    }
}

/// The rule that an event breaks, in whichever game.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct AnyIllegal(Box<dyn Error + Send + Sync>);

impl AnyIllegal {
    pub(super) fn new(illegal: impl Error + Send + Sync + 'static) -> Self {
        Self(Box::new(illegal))
    }

    /// The rule as its game's own enum, if the game is `G`.
    pub fn of<G: Game>(&self) -> Option<&G::Illegal> {
        self.0.downcast_ref()
    }
}
