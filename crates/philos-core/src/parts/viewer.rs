use core::{fmt, str::FromStr};

use crate::{Player, SyntaxError, text};

/// Whose eyes a game is seen with. It is written as the player's number, `public` or `all`.
///
/// It serializes as that text. In a format such as JSON it is read from a bare number too, which
/// is how a [`Player`] serializes.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Viewer {
    /// A player, who sees their own hand too.
    Player(Player),
    /// A spectator, who sees what every player sees.
    Public,
    /// The host, who sees everything.
    All,
}

impl Viewer {
    /// Whether this viewer sees what only `owner` may see.
    #[inline]
    pub fn sees(self, owner: Player) -> bool {
        self == Self::All || self == Self::Player(owner)
    }
}

impl From<Player> for Viewer {
    fn from(player: Player) -> Self {
        Self::Player(player)
    }
}

impl fmt::Display for Viewer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Player(player) => player.fmt(f),
            Self::Public => f.pad("public"),
            Self::All => f.pad("all"),
        }
    }
}

const EXPECTED: &str = "a player's number, `public` or `all`";

impl FromStr for Viewer {
    type Err = SyntaxError;

    fn from_str(input: &str) -> Result<Self, SyntaxError> {
        match text::trim(input) {
            word if word.eq_ignore_ascii_case("public") => Ok(Self::Public),
            word if word.eq_ignore_ascii_case("all") => Ok(Self::All),
            word => word.parse().map(Self::Player),
        }
        .map_err(|_| SyntaxError::new(EXPECTED, input))
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Viewer {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Viewer {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        use serde::de::{Error, Unexpected, Visitor};

        struct TextOrNumber;

        impl Visitor<'_> for TextOrNumber {
            type Value = Viewer;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(EXPECTED)
            }

            fn visit_str<E: Error>(self, text: &str) -> Result<Viewer, E> {
                text.parse().map_err(E::custom)
            }

            fn visit_u64<E: Error>(self, number: u64) -> Result<Viewer, E> {
                (number.try_into().map(Player).map(Viewer::Player))
                    .map_err(|_| E::invalid_value(Unexpected::Unsigned(number), &self))
            }

            fn visit_i64<E: Error>(self, number: i64) -> Result<Viewer, E> {
                let negative = |_| E::invalid_value(Unexpected::Signed(number), &Self);
                self.visit_u64(number.try_into().map_err(negative)?)
            }
        }

        // A compact format need not know what comes next.
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(TextOrNumber)
        } else {
            deserializer.deserialize_str(TextOrNumber)
        }
    }
}

/// A card or a tile as one viewer has it. A hidden one is written `??`, and is `null` in JSON.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct Secret<T>(pub Option<T>);

impl<T> Secret<T> {
    /// `value`, which only `owner` may see, as `viewer` has it.
    #[inline]
    pub fn of(value: T, owner: Player, viewer: Viewer) -> Self {
        Self(viewer.sees(owner).then_some(value))
    }
}

impl<T: fmt::Display> fmt::Display for Secret<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Some(value) => value.fmt(f),
            None => f.write_str("??"),
        }
    }
}

impl<T: FromStr> FromStr for Secret<T> {
    type Err = T::Err;

    fn from_str(input: &str) -> Result<Self, T::Err> {
        if text::trim(input) == "??" { Ok(Self(None)) } else { input.parse().map(Some).map(Self) }
    }
}
