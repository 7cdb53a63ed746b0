use core::{fmt, str::FromStr};

use philos_core::{List, Player, Secret, SyntaxError, Viewer, text::Words, tiles::Tile};

use crate::{Arm, End, MAX_TILES, Oriented};

/// What the player to move does.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Move {
    /// `lead 6-3`: the first tile of a round. Its higher half becomes the left end.
    Lead(Tile),
    /// `left 6-2` or `right 3-5`: a tile is added, with its first half touching that end.
    Lay(End, Oriented),
    /// `draw`: one tile from the boneyard.
    Draw,
    /// `pass`.
    Pass,
    /// `up 4-1` or `down 4-0`: a tile is added, with its first half touching that arm of the spinner.
    Branch(Arm, Oriented),
}

impl Move {
    /// The tile that it lays, if it lays one.
    #[inline]
    pub const fn tile(self) -> Option<Tile> {
        match self {
            Self::Lead(tile) => Some(tile),
            Self::Lay(_, laid) | Self::Branch(_, laid) => Some(laid.tile()),
            Self::Draw | Self::Pass => None,
        }
    }
}

/// There are most when a hand that was set up is to lead.
const MAX_MOVES: usize = MAX_TILES;

philos_core::__move_list! {
    /// The legal moves, stored inline.
    List<Move, MAX_MOVES>
}

philos_core::__forfeits_only!();

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Lead(tile) => write!(f, "lead {tile}"),
            Self::Lay(end, laid) => write!(f, "{end} {laid}"),
            Self::Branch(arm, laid) => write!(f, "{arm} {laid}"),
            Self::Draw => f.write_str("draw"),
            Self::Pass => f.write_str("pass"),
        }
    }
}

impl FromStr for Move {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        let mut words = Words::new(text);
        if words.accept("lead") {
            words.parse_rest().map(Self::Lead)
        } else if words.accept("left") {
            Ok(Self::Lay(End::Left, words.parse_rest()?))
        } else if words.accept("right") {
            Ok(Self::Lay(End::Right, words.parse_rest()?))
        } else if words.accept("up") {
            Ok(Self::Branch(Arm::Up, words.parse_rest()?))
        } else if words.accept("down") {
            Ok(Self::Branch(Arm::Down, words.parse_rest()?))
        } else if words.accept("draw") {
            words.finish(Self::Draw)
        } else {
            words.require(
                "pass",
                "`lead`, `left`, `right`, `up` or `down` and a tile, `draw` or `pass`",
            )?;
            words.finish(Self::Pass)
        }
    }
}

/// One tile leaves the boneyard. `Chance<Secret<Tile>>` is the same as one viewer sees it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Chance<T = Tile> {
    /// `lot 1 6-3`: face up, to decide who starts the first round.
    Lot(Player, Tile),
    /// `deal 1 6-3`: face down, to this player's hand.
    Deal(Player, T),
}

impl Chance {
    /// The tile.
    #[inline]
    pub const fn tile(self) -> Tile {
        let (Self::Lot(_, tile) | Self::Deal(_, tile)) = self;
        tile
    }

    pub(crate) fn seen_by(self, viewer: Viewer) -> Chance<Secret<Tile>> {
        match self {
            Self::Lot(player, tile) => Chance::Lot(player, tile),
            Self::Deal(owner, tile) => Chance::Deal(owner, Secret::of(tile, owner, viewer)),
        }
    }
}

impl<T: fmt::Display> fmt::Display for Chance<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Lot(player, tile) => write!(f, "lot {player} {tile}"),
            Self::Deal(player, tile) => write!(f, "deal {player} {tile}"),
        }
    }
}

impl<T: FromStr<Err = SyntaxError>> FromStr for Chance<T> {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        let mut words = Words::new(text);
        if words.accept("lot") {
            return Ok(Self::Lot(words.parse()?, words.parse_rest()?));
        }
        words.require("deal", "`lot` or `deal`")?;
        Ok(Self::Deal(words.parse()?, words.parse_rest()?))
    }
}

philos_core::serde_as_text!(Move, Chance, Chance<Secret<Tile>>);
