use core::fmt;

use crate::{Player, RulesError, text::Excerpt};

/// A reason to refuse an event that all games share. Each game's `Illegal` has a variant for it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// Nothing is legal after the end.
    #[error("the game is over")]
    GameOver,
    /// A move was made while chance is to act.
    #[error("no player is to move: a roll or a deal comes first")]
    ChanceDue,
    /// A chance event was given while a player is to move.
    #[error("nothing is to be rolled or dealt: player {0} is to move")]
    MoveDue(Player),
    /// The game has no player with this number.
    #[error("there is no player {0}")]
    NoSuchPlayer(Player),
    /// A draw was offered while this player's offer stands.
    #[error("player {0} has already offered a draw")]
    OfferStands(Player),
    /// A draw was accepted that the opponent has not offered.
    #[error("your opponent has not offered a draw")]
    NoOffer,
}

/// Why a view or a position's text gives no game.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, thiserror::Error)]
#[error("{0}")]
pub struct Invalid(Excerpt<124>);

impl Invalid {
    /// The error with this `reason`, of which 124 bytes are kept. It should name the place.
    #[cold]
    pub fn new(reason: impl fmt::Display) -> Self {
        Self(Excerpt::new(reason))
    }

    /// Checks one thing that must hold.
    ///
    /// # Errors
    /// The `reason`, unless it `holds`.
    #[inline]
    pub fn unless(holds: bool, reason: impl fmt::Display) -> Result<(), Self> {
        if holds { Ok(()) } else { Err(Self::new(reason)) }
    }
}

impl From<RulesError> for Invalid {
    fn from(error: RulesError) -> Self {
        Self::new(error)
    }
}

impl From<Refusal> for Invalid {
    fn from(error: Refusal) -> Self {
        Self::new(error)
    }
}

impl From<crate::SyntaxError> for Invalid {
    fn from(error: crate::SyntaxError) -> Self {
        Self::new(error)
    }
}
