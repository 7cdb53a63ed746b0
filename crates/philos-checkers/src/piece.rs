philos_core::__color! {
    /// Player 0, who starts on 1 to 12 and moves first.
    Black = "black",
    /// Player 1, who starts on 21 to 32.
    White = "white",
}

/// A kind of piece.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub enum Role {
    /// Steps and jumps forward.
    Man,
    /// Steps and jumps in all four directions.
    King,
}

/// A man or a king of one side.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Piece {
    /// Whose it is.
    pub color: Color,
    /// What it is.
    pub role: Role,
}

impl Piece {
    /// `b` or `w` for a man, `B` or `W` for a king.
    pub const fn to_char(self) -> char {
        [['b', 'B'], ['w', 'W']][self.color as usize][self.role as usize]
    }
}
