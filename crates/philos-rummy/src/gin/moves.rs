use core::{fmt, str::FromStr};

use philos_core::{List, SyntaxError, cards::Card, text::Words};

use super::HAND_SIZE;

/// What the player to move does. A turn is a draw and then a discard or a knock.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Move {
    /// `stock`: draw a face-down card. It is read from `draw` too.
    Stock,
    /// `take`: draw the top card of the pile.
    Take,
    /// `pass`: decline the round's first upcard.
    Pass,
    /// `discard Kd`, which ends the turn. It is read from the card alone too.
    Discard(Card),
    /// `knock Kd`: discard this card, and end the round. With no deadwood left, that is gin.
    Knock(Card),
}

philos_core::__move_list! {
    /// The legal moves, stored inline.
    List<Move, { 2 * (HAND_SIZE + 1) }>
}

philos_core::__forfeits_only!();

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stock => f.write_str("stock"),
            Self::Take => f.write_str("take"),
            Self::Pass => f.write_str("pass"),
            Self::Discard(card) => write!(f, "discard {card}"),
            Self::Knock(card) => write!(f, "knock {card}"),
        }
    }
}

impl FromStr for Move {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        let mut words = Words::new(text);
        let unknown = words.expected("`stock`, `take`, `pass`, `discard` or `knock`");
        let mv = if words.accept("stock") || words.accept("draw") {
            Self::Stock
        } else if words.accept("take") {
            Self::Take
        } else if words.accept("pass") {
            Self::Pass
        } else if words.accept("knock") {
            Self::Knock(words.parse()?)
        } else if words.accept("discard") {
            Self::Discard(words.parse()?)
        } else {
            Self::Discard(words.parse().map_err(|_| unknown)?)
        };
        words.finish(mv)
    }
}

philos_core::serde_as_text!(Move);
