//! The serde form of a position: its variant and its FEN.

use core::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{fen::FenError, position::Position, rules::Variant};

/// A position, as its variant and its FEN.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Position"))]
#[serde(deny_unknown_fields, expecting = "a variant and a FEN")]
struct Form {
    variant: Variant,
    fen: Fen,
}

/// A canonical FEN may be read before its variant is known. Its squares tell the board.
struct Fen(Position);

impl FromStr for Fen {
    type Err = FenError;

    fn from_str(fen: &str) -> Result<Self, FenError> {
        let has_files = fen.contains(|c| matches!(c, 'a'..='h'));
        let variant = if has_files { Variant::Brazilian } else { Variant::International };
        Ok(Self(Position::from_fen(variant, fen)?))
    }
}

impl fmt::Display for Fen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0)
    }
}

philos_core::serde_as_text!(Fen);

#[cfg(feature = "schema")]
philos_core::__schema_as!(Position => Form);

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Form { variant: self.variant(), fen: Fen(*self) }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Form { variant, fen: Fen(read) } = Form::deserialize(deserializer)?;
        let mut position = Self::empty(variant, read.turn());
        for (square, piece) in read.pieces() {
            position.set(square, Some(piece)).map_err(D::Error::custom)?;
        }
        Ok(position)
    }
}
