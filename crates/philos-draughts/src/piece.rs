philos_core::__color! {
    /// Player 0, who starts at the bottom of a diagram and moves first.
    White = "white",
    /// Player 1, who starts at the top of a diagram.
    Black = "black",
}

/// Whether a piece has been crowned.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub enum Role {
    /// A man steps forward, and captures its neighbours forward and backward.
    Man,
    /// A king moves and captures at any distance along a diagonal.
    King,
}

/// What stands on a square.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Piece {
    /// The side that owns it.
    pub color: Color,
    /// Whether it is a man or a king.
    pub role: Role,
}

impl Piece {
    /// The piece's letter in a diagram: `w` or `b`, which is a capital for a king.
    pub const fn to_char(self) -> char {
        match (self.color, self.role) {
            (Color::White, Role::Man) => 'w',
            (Color::White, Role::King) => 'W',
            (Color::Black, Role::Man) => 'b',
            (Color::Black, Role::King) => 'B',
        }
    }
}
