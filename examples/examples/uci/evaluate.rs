//! What a position is worth, without looking ahead.

use philos_chess::{Color, Position, Role};

/// In hundredths of a pawn, from the pawn to the king.
const VALUES: [i32; 6] = [100, 310, 325, 500, 900, 0];

pub(crate) fn value(role: Role) -> i32 {
    VALUES[role.index()]
}

/// Material and placing, for the side to move.
pub(crate) fn evaluate(position: &Position) -> i32 {
    let officers = (position.occupied() - position.by_role(Role::Pawn)).len();
    let worth = position.pieces().map(|(square, piece)| {
        let square = if piece.color == Color::White { square } else { square.flip_ranks() };
        let (file, rank) = (square.file() as i32, square.rank() as i32);
        // From 0 in a corner to 6 in the middle.
        let central = file.min(7 - file) + rank.min(7 - rank);
        let placing = match piece.role {
            Role::Pawn => rank * rank * 2 + rank * file.min(7 - file) * 2,
            Role::Knight | Role::Bishop => central * 7,
            Role::Rook | Role::Queen => central * 2,
            Role::King if officers > 7 => -central * 8 - rank * 15,
            Role::King => central * 10,
        };
        (value(piece.role) + placing) * if piece.color == position.turn() { 1 } else { -1 }
    });
    worth.sum()
}
