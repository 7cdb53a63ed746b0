use philos_core::Refusal;

use crate::Point;

/// The rule that a move, a click or a declaration breaks.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message explains its fields")]
pub enum Illegal {
    /// A reason that all games share.
    #[error(transparent)]
    Common(#[from] Refusal),
    /// A man is moved by a player who has so many in hand.
    #[error("you must place a man: you have {0} in hand")]
    MustPlace(u8),
    /// A man is placed by a player who has none in hand.
    #[error("all your men are placed; move one, as in d2-d3")]
    NoneInHand,
    /// The move starts on an empty point.
    #[error("there is no man on {0}")]
    NoPiece(Point),
    /// The move starts with an enemy man.
    #[error("the man on {0} is not yours")]
    NotYours(Point),
    /// The man that is picked has no move.
    #[error("the man on {0} has nowhere to go")]
    Stuck(Point),
    /// The move ends on a man.
    #[error("{0} is occupied")]
    Occupied(Point),
    /// A man that may not fly goes further than to a neighbour.
    #[error("{to} is not next to {from} along a line, and you may not fly")]
    NotAdjacent { from: Point, to: Point },
    /// With `seesaw=off`, a man goes from one mill straight into another.
    #[error("the man on {from} stands in a mill, so it may not close another on {to} at once")]
    Seesaw { from: Point, to: Point },
    /// A mill is closed, and the move names no man to remove.
    #[error("{to} closes a mill; say which man you remove, such as {free}")]
    MustRemove { to: Point, free: Point },
    /// A man is removed without a mill.
    #[error("{0} closes no mill, so no man is removed")]
    NoMill(Point),
    /// What is to be removed is no enemy man.
    #[error("there is no enemy man on {0} to remove")]
    NoEnemy(Point),
    /// A man in a mill is removed while another is in none.
    #[error("{man} is in a mill; take a man that is not, such as {free}")]
    InMill { man: Point, free: Point },
    /// A second man is picked for removal.
    #[error("a move removes only one man")]
    OneRemoval,
}
