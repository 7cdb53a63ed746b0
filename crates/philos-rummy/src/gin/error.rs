use philos_core::{
    Refusal,
    cards::{Card, Misdeal},
};

/// The rule that an event breaks. It tells only what the player to move may know.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Illegal {
    /// A reason that all games share.
    #[error(transparent)]
    Common(#[from] Refusal),
    /// A card is dealt wrongly.
    #[error(transparent)]
    Misdeal(#[from] Misdeal),
    /// The first upcard is on offer to the player.
    #[error("the upcard is offered to you first: `take` or `pass`")]
    UpcardOffered,
    /// Both players have passed the first upcard.
    #[error("you have both passed the upcard: draw from the `stock`")]
    UpcardPassed,
    /// The player has not drawn in this turn.
    #[error("you must draw first: `stock` or `take`")]
    MustDraw,
    /// The player has drawn in this turn.
    #[error("you have already drawn: discard or knock")]
    AlreadyDrawn,
    /// The player does not hold the card.
    #[error("you do not hold {0}")]
    NotHeld(Card),
    /// This card came from the pile in this turn.
    #[error("you have just taken {0}: discard another card")]
    JustTaken(Card),
    /// The hand is not good enough for a knock.
    #[error("that leaves {deadwood} deadwood, and you may knock with at most {limit}")]
    TooMuchDeadwood {
        /// The least deadwood after the discard.
        deadwood: u16,
        /// The round's limit.
        limit: u8,
    },
}
