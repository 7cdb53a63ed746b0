use philos_core::{Player, Refusal, tiles::Tile};

use crate::{Arm, End, Oriented};

/// The rule that an event breaks. For a move, it tells only what the player to move may know.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message explains its fields")]
pub enum Illegal {
    /// A reason that all games share.
    #[error(transparent)]
    Common(#[from] Refusal),
    /// The next tile is this player's lot.
    #[error("player {0} draws the next lot for the start")]
    LotDue(Player),
    /// The next tile goes to this player's hand.
    #[error("the next tile is dealt to player {0}")]
    DealDue(Player),
    /// A tile is dealt that the boneyard does not hold.
    #[error("{0} is not in the boneyard")]
    NotInBoneyard(Tile),
    /// The player does not hold the tile.
    #[error("you do not hold {0}")]
    NotHeld(Tile),
    /// The round begins with something other than a lead.
    #[error("the line is empty: lead a tile, as in `lead {0}`")]
    MustLead(Tile),
    /// A tile is led after the first.
    #[error("the line has begun: lay a tile `left` or `right`")]
    AlreadyLed,
    /// Neither half of the tile has the number that the end shows.
    #[error("{tile} does not fit the {end} end, which shows {shows}")]
    NoMatch { tile: Tile, end: End, shows: u8 },
    /// The tile fits the end, but only turned this way.
    #[error("the touching half comes first: `{0} {1}`")]
    WrongWayRound(End, Oriented),
    /// The text is only a tile, which fits at neither end.
    #[error("{0} fits neither end")]
    FitsNeitherEnd(Tile),
    /// The text is only a tile, which fits at both ends.
    #[error("{0} fits both ends: say `left` or `right`")]
    FitsBothEnds(Tile),
    /// The player draws or passes, but can lay this tile.
    #[error("you must lay a tile if you can; you hold {0}")]
    MustLay(Tile),
    /// The player passes, but has a tile to draw.
    #[error("none of your tiles fits, so you must draw")]
    MustDraw,
    /// With `draw=one`, the player has drawn in this turn.
    #[error("you have already drawn, and must pass")]
    AlreadyDrawn,
    /// There is no tile to draw.
    #[error("the boneyard is empty, so you must pass")]
    BoneyardEmpty,
    /// The player draws with `scoring=penalty`.
    #[error("nobody draws with scoring=penalty, so you must pass")]
    NoDrawing,
    /// A tile is laid `up` or `down` with `spinner=off`.
    #[error("the line has only two ends with spinner=off: lay a tile `left` or `right`")]
    SpinnerOff,
    /// A tile is laid `up` or `down` before any double.
    #[error("there is no spinner until a double is laid")]
    NoSpinner,
    /// A tile is laid `up` or `down` while this spinner still lies at an end of the line.
    #[error("the arms of the spinner {0} open once both its sides are covered")]
    ArmsClosed(Tile),
    /// Neither half of the tile has the number that the spinner's arm shows.
    #[error("{tile} does not fit the {arm} arm, which shows {shows}")]
    NoMatchOnArm { tile: Tile, arm: Arm, shows: u8 },
    /// The tile fits the spinner's arm, but only turned this way.
    #[error("the touching half comes first: `{0} {1}`")]
    WrongWayRoundOnArm(Arm, Oriented),
    /// The text is only a tile, which fits neither end of the line and neither arm.
    #[error("{0} fits none of the four ends")]
    FitsNowhere(Tile),
    /// The text is only a tile, which fits an arm and some other place.
    #[error("{0} fits in several places: say `left`, `right`, `up` or `down`")]
    FitsSeveralPlaces(Tile),
}
