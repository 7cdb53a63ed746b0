use core::fmt;

use philos_core::{
    Refusal,
    cards::{Card, Misdeal, Rank, Suit},
    text,
};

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
    /// The player does not hold the card.
    #[error("you do not hold {0}")]
    NotHeld(Card),
    /// The card has neither the top card's suit nor its rank.
    #[error("{card} matches neither the suit nor the rank of {top}")]
    NoMatch { card: Card, top: Card },
    /// The card is not of the suit that a jack named.
    #[error("the jack asks for {}: lay one of those, or another jack", .0.name())]
    NotWished(Suit),
    /// A jack that does not match is laid, although this card does.
    #[error("a jack may be laid only when no card matches; you hold {0}")]
    JackWhileMatching(Card),
    /// This seven is in effect, and the move neither answers it nor draws.
    #[error("answer the {seven}, or draw {cards} cards")]
    SevenInEffect { seven: Card, cards: u8 },
    /// This eight is in effect, and the move neither answers it nor passes.
    #[error("answer the {0}, or pass and miss your turn")]
    EightInEffect(Card),
    /// After drawing this card, another is laid.
    #[error("after drawing you may lay only the card that you drew, {0}")]
    NotTheDrawnCard(Card),
    /// This card came with a seven's penalty.
    #[error("{0} came with the penalty; you may lay only a card that you held before")]
    PenaltyCard(Card),
    /// The player has drawn in this turn.
    #[error("you have already drawn: lay a card or pass")]
    AlreadyDrawn,
    /// The stock is empty, and the pile is only its top card.
    #[error("there is nothing to draw: lay a card, or pass if you cannot")]
    NothingToDraw,
    /// The player passes without having drawn.
    #[error("you must lay a card or draw before you may pass")]
    MustLayOrDraw,
    /// The player passes with nothing to draw, but can lay this card.
    #[error("with nothing to draw you must lay a card if you can; you hold {0}")]
    MustLay(Card),
    /// A jack names no suit.
    #[error("{wild} names the suit that must follow, as in `play {0} wish s`", wild = one_of(.0.rank()))]
    WishMissing(Card),
    /// A suit is named where none may be.
    #[error(
        "only a wild card (by default a jack) that is not your last card names a suit, and only with jack=wish"
    )]
    WishNotAllowed,
    /// The last card comes without the call.
    #[error("your last card must be laid with the call: `play {0} makao`")]
    CallMissing(Card),
    /// The call comes with another card.
    #[error("the call does not go with this card")]
    CallNotDue,
    /// No other player has just left out the call.
    #[error("no other player has just left out the call")]
    NothingToCatch,
    /// A wild card is laid on this one, with `jack-on-jack=off`.
    #[error("{wild} may not be laid on another, and {0} is on top", wild = one_of(.0.rank()))]
    WildOnWild(Card),
    /// The card is not of the suit that was named, where the wild cards are not the jacks or may
    /// not be laid on each other. Otherwise the reason is [`NotWished`](Self::NotWished).
    #[error("the {top} asks for {}: lay one of those{}", suit.name(), or_another(*other_wild))]
    WishUnmet { top: Card, suit: Suit, other_wild: Option<Rank> },
    /// A wild card that is no jack and does not match is laid, although a card that is held does.
    #[error("{} may be laid only when no card matches; you hold {held}", one_of(wild.rank()))]
    WildWhileMatching { wild: Card, held: Card },
}

/// A rank with its article, such as "an eight".
fn one_of(rank: Option<Rank>) -> impl fmt::Display {
    let article = if matches!(rank, Some(Rank::Eight | Rank::Ace)) { "an" } else { "a" };
    text::display(move |f| write!(f, "{article} {}", rank.map_or("joker", Rank::name)))
}

fn or_another(rank: Option<Rank>) -> impl fmt::Display {
    text::display(move |f| rank.map_or(Ok(()), |rank| write!(f, ", or another {}", rank.name())))
}
