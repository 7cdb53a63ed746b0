use philos_core::{
    Refusal,
    cards::{Card, Misdeal},
};

use crate::{Meld, NotAMeld};

/// The rule that an event breaks. It tells only what the player to move may know.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message explains its fields")]
pub enum Illegal {
    /// A reason that all games share.
    #[error(transparent)]
    Common(#[from] Refusal),
    /// A card is dealt wrongly.
    #[error(transparent)]
    Misdeal(#[from] Misdeal),
    /// The cards in the text of a `meld` move make none.
    #[error(transparent)]
    NotAMeld(#[from] NotAMeld),
    /// The player has not drawn in this turn.
    #[error("you must draw first: `stock` or `take`")]
    MustDraw,
    /// The player has drawn in this turn.
    #[error("you have already drawn: meld, lay off or discard")]
    AlreadyDrawn,
    /// The stock is empty, and the pile is only its top card. Only a game that was set up gets there.
    #[error("the stock is empty, and no discards are left to make a new one: take the top one")]
    NoStock,
    /// The player does not hold the card.
    #[error("you do not hold {0}")]
    NotHeld(Card),
    /// The player has put down a meld in this turn, with `melds=one`.
    #[error("you may put down only one meld in a turn")]
    SecondMeld,
    /// The table has no meld with this number.
    #[error("there is no meld {0} on the table; they are numbered from 0")]
    NoSuchMeld(u8),
    /// The card does not extend the meld.
    #[error("{card} does not go on {meld}, which takes {}", meld.wants())]
    DoesNotFit { card: Card, meld: Meld },
    /// A meld or a lay-off would empty the hand, with `go-out=discard`.
    #[error("you must keep a card to discard")]
    MustKeepDiscard,
    /// This card came from the pile in this turn, and the player holds another.
    #[error("you have just taken {0}: discard another card")]
    JustTaken(Card),
    /// The pile is empty, as a player took its only card and then dropped out.
    #[error("the pile is empty: draw from the stock")]
    NoPile,
}
