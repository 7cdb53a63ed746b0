use core::fmt;

use philos_core::{
    Player,
    board::{Bitboard, Square},
};

/// What a piece is at present.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub enum Form {
    /// Moves one square orthogonally, and captures diagonally.
    Coal = 1,
    /// Moves any distance diagonally, and captures orthogonally.
    Graphite = 2,
    /// Moves any distance in all eight directions, and captures in all of them.
    Diamond = 3,
}

impl Form {
    /// Coal, graphite and diamond.
    pub const ALL: [Self; 3] = [Self::Coal, Self::Graphite, Self::Diamond];
}

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["coal", "graphite", "diamond"][*self as usize - 1])
    }
}

/// A piece on the board.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Piece {
    /// Whose it is.
    pub owner: Player,
    /// What it is.
    pub form: Form,
}

/// Where one player's pieces stand.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Army {
    /// The squares with coal.
    pub coal: Bitboard,
    /// The squares with graphite.
    pub graphite: Bitboard,
    /// The squares with a diamond.
    pub diamond: Bitboard,
}

impl Army {
    /// The squares of all its pieces.
    pub fn squares(&self) -> Bitboard {
        self.coal | self.graphite | self.diamond
    }

    /// The form of its piece on `square`, if it has one there.
    pub fn form_at(&self, square: Square) -> Option<Form> {
        let sets = [self.coal, self.graphite, self.diamond];
        Some(Form::ALL[sets.iter().position(|set| set.contains(square))?])
    }
}
