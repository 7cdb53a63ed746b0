use core::str::FromStr;

use philos_core::{Player, SyntaxError, text};

/// A player's colour. A theme gives each a lightness and an emblem of its own, so that two differ by
/// more than hue.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant is the colour of its name")]
pub enum PlayerColor {
    Red,
    Green,
    Yellow,
    Blue,
    Purple,
    Orange,
    Teal,
    Pink,
    White,
    Black,
}

impl PlayerColor {
    /// All the colours.
    pub const ALL: &[Self] = {
        use PlayerColor::*;
        &[Red, Green, Yellow, Blue, Purple, Orange, Teal, Pink, White, Black]
    };

    /// The colour of `player` in a game that gives its players none.
    pub const fn of(player: Player) -> Self {
        Self::ALL[player.index() % Self::ALL.len()]
    }
}

/// It is read from its name, such as `red`.
impl FromStr for PlayerColor {
    type Err = SyntaxError;

    fn from_str(input: &str) -> Result<Self, SyntaxError> {
        let is_named =
            |color: &Self| text::is_name(text::trim(input), &alloc::format!("{color:?}"));
        (Self::ALL.iter().copied().find(is_named)).ok_or_else(|| {
            SyntaxError::new("a colour, such as `red`, `green`, `yellow` or `blue`", input)
        })
    }
}

/// What a colour is for. The theme says which it is.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Paint {
    /// What lies behind everything.
    Background,
    /// A name plate, a score sheet or a menu.
    Panel,
    /// The border of a panel, and the rules in it.
    PanelEdge,
    /// Text on the background or on a panel.
    Text,
    /// Text there that matters less.
    Muted,
    /// The cloth of a card table.
    Felt,
    /// The rim of the cloth, and the outline of an empty place on it.
    FeltEdge,
    /// Text on the cloth or on a board's frame.
    OnFelt,
    /// The surface of a board, and its light squares.
    Board,
    /// The dark squares of a board.
    DarkSquare,
    /// The frame of a board.
    Frame,
    /// Lines and text on a board's surface.
    Line,
    /// The face of a card or a tile, and the fields of a printed board.
    Paper,
    /// Print on paper.
    Ink,
    /// What can be clicked or is chosen, and whose turn it is.
    Accent,
    /// A translucent wash over the places of the last move.
    LastMove,
    /// A check, a loss, or time that is short.
    Alert,
    /// A win or a gain.
    Success,
    /// A translucent shadow.
    Shadow,
    /// A translucent veil over what lies behind a menu.
    Veil,
    /// A player's colour.
    Solid(PlayerColor),
    /// A pale form of a player's colour, on which their pieces stand out.
    Pale(PlayerColor),
}
