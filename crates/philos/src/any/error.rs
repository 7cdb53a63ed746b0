use alloc::boxed::Box;
use core::error::Error;

use philos_core::{Game, Invalid, RulesError, Turn};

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

/// Why a perft is not begun.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PerftError {
    /// The depth is past the limit.
    #[error("a perft has a depth of at most {MAX_PERFT_DEPTH}")]
    TooDeep,
    /// The game of this name is at a chance event with so many outcomes.
    #[error("{0} begins with {1} outcomes of chance, too many to go through")]
    TooManyOutcomes(&'static str, u64),
}

impl PerftError {
    /// A word for this kind of error that never changes: `too-large`.
    pub const fn code(&self) -> &'static str {
        "too-large"
    }
}

const MAX_PERFT_DEPTH: u8 = 64;
const MAX_PERFT_OUTCOMES: u64 = 1 << 20;

pub(super) fn check_perft<G: Game>(game: &G, depth: u8) -> Result<(), PerftError> {
    match game.turn() {
        _ if depth > MAX_PERFT_DEPTH => Err(PerftError::TooDeep),
        Turn::Chance { outcomes: outcomes @ MAX_PERFT_OUTCOMES.. } if depth > 0 => {
            Err(PerftError::TooManyOutcomes(G::NAME, outcomes))
        }
        _ => Ok(()),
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
