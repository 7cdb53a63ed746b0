use philos_core::board::Square;

use super::{Position, play::en_passant_victim};
use crate::{Castling, Move, Piece, Role};

/// What a move does on the board: what a screen animates, and what a search sorts by.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub struct Effect {
    /// The man that moves, before any promotion.
    pub piece: Piece,
    /// The man that is captured and its square, which en passant is not where the move ends.
    pub capture: Option<(Role, Square)>,
    /// Where king and rook go, if the move castles.
    pub castling: Option<Castling>,
}

impl Position {
    /// What `mv` would do. It is not checked, and the answer means nothing if it is illegal.
    ///
    /// ```
    /// use philos_chess::{Position, Role, Square};
    ///
    /// let position: Position = "4k3/8/8/3pP3/8/8/8/4K3 w - d6".parse()?;
    /// assert_eq!(position.effect("e5d6".parse()?).capture, Some((Role::Pawn, Square::D5)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn effect(&self, mv: Move) -> Effect {
        let (role, to) = (self.role_on(mv.from()), mv.to());
        let capture = if self.them.contains(to) {
            Some((self.role_on(to), to))
        } else if role == Role::Pawn && self.en_passant() == Some(to) {
            Some((Role::Pawn, en_passant_victim(to)))
        } else {
            None
        };
        Effect { piece: role.of(self.turn()), capture, castling: self.castling_of(mv) }
    }
}
