//! The men that are off the board. A view has no record of them, so they are worked out from those
//! that are on it.

use philos_scene::{Chequerboard, Id};

use crate::{Color, Piece, Position, Role};

/// How many men of each role a side starts with, and their customary worth in pawns.
const ARMY: [usize; 6] = [8, 2, 2, 2, 1, 1];
const WORTH: [usize; 6] = [1, 3, 3, 5, 9, 0];

/// How many men like `piece` are missing from a full army. A pawn that has plainly been promoted is
/// not missing.
pub(super) fn missing(position: &Position, piece: Piece) -> usize {
    let count = |role: Role| position.by_piece(role.of(piece.color)).len();
    let promoted =
        || Role::ALL.map(|role| count(role).saturating_sub(ARMY[role.index()])).iter().sum();
    let present = count(piece.role) + if piece.role == Role::Pawn { promoted() } else { 0 };
    ARMY[piece.role.index()].saturating_sub(present)
}

/// Where such a man lies in the opponent's tray, after so many `others` like it.
pub(super) fn place(piece: Piece, others: usize) -> Id {
    Chequerboard::taken((!piece.color).player(), format_args!("{}{others}", piece.role))
}

/// By how many pawns' worth `color` is ahead, if it is.
pub(super) fn lead(position: &Position, color: Color) -> Option<usize> {
    let worth = |color| -> usize {
        Role::ALL
            .map(|role| WORTH[role.index()] * position.by_piece(role.of(color)).len())
            .iter()
            .sum()
    };
    worth(color).checked_sub(worth(!color)).filter(|&lead| lead > 0)
}
