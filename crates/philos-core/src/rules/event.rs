use core::{any::Any, fmt, str::FromStr};

use crate::{Player, Refusal, SyntaxError, Text};

/// Who acts next.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub enum Turn {
    /// This player moves.
    Player(Player),
    /// Dice are rolled, or a card is dealt.
    Chance {
        /// How many equally likely outcomes there are, at least 1. See [`Game::chance`](crate::Game::chance).
        outcomes: u64,
    },
    /// The game has ended.
    Over,
}

impl Turn {
    /// The player to move, if one is.
    #[inline]
    pub const fn player(self) -> Option<Player> {
        if let Self::Player(player) = self { Some(player) } else { None }
    }

    /// Checks that this kind of event may come now, which is how every [`Game::check`](crate::Game::check) begins.
    ///
    /// # Errors
    /// If the game is over, or a move comes on chance's turn, or the other way round.
    #[inline]
    pub const fn admits<M, C, D>(self, event: &Event<M, C, D>) -> Result<(), Refusal> {
        match (self, event) {
            (Self::Over, _) => Err(Refusal::GameOver),
            (Self::Chance { .. }, Event::Move(_)) => Err(Refusal::ChanceDue),
            (Self::Player(player), Event::Chance(_)) => Err(Refusal::MoveDue(player)),
            _ => Ok(()),
        }
    }
}

/// Why chance is to act.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum ChanceSource {
    /// It belongs to no one player's turn: the deal, a card for the board, or a throw of sticks.
    Deal,
    /// This player is to roll.
    Roll(Player),
    /// It completes the move that this player has just made, as the card that they draw does.
    Move(Player),
}

impl ChanceSource {
    /// The player in whose turn it falls.
    pub const fn player(self) -> Option<Player> {
        match self {
            Self::Deal => None,
            Self::Roll(player) | Self::Move(player) => Some(player),
        }
    }
}

/// Anything that changes a game. It is written as what it holds.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Event<M, C, D> {
    /// What the player to move does.
    Move(M),
    /// One roll, one card, one tile.
    Chance(C),
    /// What may be said out of turn, such as resigning.
    Declaration(D),
}

impl<M, C, D> Event<M, C, D> {
    /// This event with `hide` applied to it if it is chance: most of
    /// [`Game::see`](crate::Game::see).
    #[inline]
    pub fn map_chance<S>(self, hide: impl FnOnce(C) -> S) -> Event<M, S, D> {
        match self {
            Self::Move(mv) => Event::Move(mv),
            Self::Chance(chance) => Event::Chance(hide(chance)),
            Self::Declaration(declaration) => Event::Declaration(declaration),
        }
    }
}

impl<M: fmt::Display, C: fmt::Display, D: fmt::Display> fmt::Display for Event<M, C, D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(mv) => mv.fmt(f),
            Self::Chance(chance) => chance.fmt(f),
            Self::Declaration(declaration) => declaration.fmt(f),
        }
    }
}

/// Tries the three kinds in turn. The error is that of the one that read furthest.
impl<M: Text, C: Text, D: Text> FromStr for Event<M, C, D> {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        let known = |error: &dyn Any| error.downcast_ref::<SyntaxError>().copied();
        let errors = [
            match text.parse() {
                Ok(mv) => return Ok(Self::Move(mv)),
                Err(error) => known(&error).or_else(|| Some(SyntaxError::new("a move", text))),
            },
            match text.parse() {
                Ok(chance) => return Ok(Self::Chance(chance)),
                Err(error) => known(&error),
            },
            match text.parse() {
                Ok(declaration) => return Ok(Self::Declaration(declaration)),
                Err(error) => known(&error),
            },
        ];
        // Blanks in front are no progress.
        let first_word = text.len() - crate::text::Words::new(text).rest().len();
        let furthest =
            errors.into_iter().flatten().rev().max_by_key(|error| error.offset().max(first_word));
        Err(furthest.unwrap_or_else(|| SyntaxError::new("a move", text)))
    }
}

#[cfg(feature = "serde")]
impl<M: fmt::Display, C: fmt::Display, D: fmt::Display> serde::Serialize for Event<M, C, D> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(feature = "serde")]
impl<'de, M: Text, C: Text, D: Text> serde::Deserialize<'de> for Event<M, C, D> {
    fn deserialize<De: serde::Deserializer<'de>>(deserializer: De) -> Result<Self, De::Error> {
        crate::text::serde_form::deserialize_text(deserializer)
    }
}

/// The chance of a game without any, or the declarations of one that has none.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub enum Never {}

impl fmt::Display for Never {
    fn fmt(&self, _: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {}
    }
}

impl FromStr for Never {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        Err(SyntaxError::new("a move", text))
    }
}

crate::serde_as_text!(Never);
