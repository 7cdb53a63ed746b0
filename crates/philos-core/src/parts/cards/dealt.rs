use core::{fmt, str::FromStr};

use super::{Card, CardBag};
use crate::{Player, Secret, SyntaxError, Viewer, text::Words};

/// The chance event of a game with hands and a discard pile: one card leaves the stock.
/// `Dealt<Secret<Card>>` is the same as one viewer sees it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Dealt<C = Card> {
    /// `deal 2 Kh`: face down, to this player.
    To(Player, C),
    /// `upcard Kh`: face up, to start the pile.
    Up(Card),
}

impl Dealt {
    /// `card` going to a player, or with `None` to the pile.
    #[inline]
    pub const fn new(to: Option<Player>, card: Card) -> Self {
        match to {
            Some(player) => Self::To(player, card),
            None => Self::Up(card),
        }
    }

    /// The card.
    #[inline]
    pub const fn card(self) -> Card {
        let (Self::To(_, card) | Self::Up(card)) = self;
        card
    }

    /// What `viewer` sees of it.
    #[inline]
    pub fn seen_by(self, viewer: Viewer) -> Dealt<Secret<Card>> {
        match self {
            Self::To(player, card) => Dealt::To(player, Secret::of(card, player, viewer)),
            Self::Up(card) => Dealt::Up(card),
        }
    }

    /// Checks that the card comes from `stock`, and goes where the next one is `due`: to a
    /// player, or with `None` to the pile.
    ///
    /// # Errors
    /// Which of the two is wrong.
    #[inline]
    pub fn check(self, due: Option<Player>, stock: CardBag) -> Result<(), Misdeal> {
        if self != Self::new(due, self.card()) {
            Err(due.map_or(Misdeal::UpcardDue, Misdeal::DueTo))
        } else if stock.contains(self.card()) {
            Ok(())
        } else {
            Err(Misdeal::NotInStock(self.card()))
        }
    }
}

/// Why a card cannot be dealt.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Misdeal {
    /// The next card is this player's.
    #[error("the next card goes to player {0}")]
    DueTo(Player),
    /// The next card starts the pile.
    #[error("the next card is turned up to start the pile")]
    UpcardDue,
    /// The stock does not hold the card.
    #[error("{0} is not in the stock")]
    NotInStock(Card),
}

impl<C: fmt::Display> fmt::Display for Dealt<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::To(player, card) => write!(f, "deal {player} {card}"),
            Self::Up(card) => write!(f, "upcard {card}"),
        }
    }
}

impl<C: FromStr<Err = SyntaxError>> FromStr for Dealt<C> {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        let mut words = Words::new(text);
        let dealt = if words.accept("upcard") {
            Self::Up(words.parse()?)
        } else {
            words.require("deal", "`deal` or `upcard`")?;
            Self::To(words.parse()?, words.parse()?)
        };
        words.finish(dealt)
    }
}

crate::serde_as_text!(Dealt, Dealt<Secret<Card>>);
