use crate::{Invalid, Player};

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
    /// This player has dropped out of the game.
    #[error("player {0} has left the game")]
    HasLeft(Player),
}

impl From<Refusal> for Invalid {
    fn from(error: Refusal) -> Self {
        Self::new(error)
    }
}

impl Player {
    /// This player, if a game for this many `players` has one with that number.
    ///
    /// # Errors
    /// [`Refusal::NoSuchPlayer`].
    #[inline]
    pub const fn among(self, players: u8) -> Result<Self, Refusal> {
        if self.0 < players { Ok(self) } else { Err(Refusal::NoSuchPlayer(self)) }
    }
}
