use alloc::vec::Vec;

use philos_core::{Secret, cards::Card, dice::Die, tiles::Tile};

use super::{id::Id, label::Label, paint::PlayerColor, shape::Shape};
use crate::words::message::Message;

/// A kind of chess piece.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant is the piece of its name")]
pub enum Chessman {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
}

/// What is there, and not how it looks. A [`Theme`](crate::Theme) draws each to fill the rectangle
/// of its item, and a game with art of its own maps them to its sprites.
#[derive(Clone, PartialEq, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
#[doc(alias = "Sprite")]
pub enum Thing {
    /// A card that lies face up. It is five wide to seven high, and can be read from its left
    /// third or its top third alone.
    Card(Card),
    /// A card that lies face down.
    CardBack,
    /// A domino, by the pips of its left and its right half. It is two wide to one high.
    Tile(u8, u8),
    /// A domino that lies face down.
    TileBack,
    /// A die that shows this face.
    Die(Die),
    /// A die that has not been rolled, or whose face is hidden.
    BlankDie,
    /// The doubling cube, with this number up.
    Cube(u32),
    /// A chess piece.
    Chessman(PlayerColor, Chessman),
    /// A flat round man, as in checkers, morris or backgammon.
    Man(PlayerColor),
    /// A flat round man with a crown.
    King(PlayerColor),
    /// An upright playing piece, as in Ludo, with the emblem of its colour.
    Token(PlayerColor),
    /// The sign of a player's colour.
    Emblem(PlayerColor),
    /// The sign of a suit.
    Suit(philos_core::cards::Suit),
    /// A heap of chips of this worth. The number is not written on it.
    Chips(u64),
    /// A game's own piece: its name, for those who have a sprite for it, and its shapes.
    Figure(Id, Vec<Shape>),
    /// A part of the board or of the furniture.
    Shape(Shape),
    /// Words.
    Label(Label),
    /// A button with these words. It stands out if it is [`Selected`](crate::Mark::Selected).
    Button(Message),
    /// A slider, with its knob at this share of the way.
    Slider(f32),
    /// The dot on an empty place where a move may end.
    Spot,
    /// An arrow along the width of its rectangle.
    Arrow(PlayerColor),
}

impl Thing {
    /// Whether it is something that is played with, and so may be seen to move.
    pub fn is_piece(&self) -> bool {
        use Thing::*;
        !matches!(self, Shape(_) | Label(_) | Button(_) | Slider(_) | Spot | Arrow(_) | Emblem(_))
    }

    pub(crate) fn message(&mut self) -> Option<&mut Message> {
        match self {
            Self::Label(Label { text, .. }) | Self::Button(text) => Some(text),
            _ => None,
        }
    }
}

macro_rules! conversions {
    ($($source:ty => $convert:expr;)+) => {$(
        impl From<$source> for Thing {
            fn from(value: $source) -> Self {
                let convert: fn($source) -> Self = $convert;
                convert(value)
            }
        }
    )+};
}

conversions! {
    Card => Thing::Card;
    Die => Thing::Die;
    Tile => |tile| Thing::Tile(tile.high(), tile.low());
    Secret<Card> => |card| card.0.map_or(Thing::CardBack, Thing::from);
    Secret<Die> => |die| die.0.map_or(Thing::BlankDie, Thing::from);
    Secret<Tile> => |tile| tile.0.map_or(Thing::TileBack, Thing::from);
    Shape => Thing::Shape;
    Label => Thing::Label;
}
