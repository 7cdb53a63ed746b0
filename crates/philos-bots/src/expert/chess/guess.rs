//! How good a quiet move looks before it is searched.

use philos_chess::{Bitboard, Color, Move, Position, Role, Square, attacks};
use philos_core::board::Direction::{North, South};

use super::evaluation::{Weights, beside, place};

/// For taking an officer out of a lesser man's reach, and against putting it there.
const ESCAPE: i32 = 150;
const CHECK: i32 = 100;

/// Guesses by the squares that a man leaves and takes: their worth, their safety, and checks.
#[inline]
pub(super) fn guesser(position: &Position, weights: &Weights) -> impl Fn(Move) -> i32 {
    let (mover, occupied) = (position.turn(), position.occupied());
    let (is_white, king) = (mover == Color::White, position.king(!mover));
    let enemy = |role: Role| position.by_piece(role.of(!mover));
    let by_pawns = beside(enemy(Role::Pawn).shift(if is_white { South } else { North }));
    let knights = enemy(Role::Knight).iter().map(attacks::knight);
    let bishops = enemy(Role::Bishop).iter().map(|at| attacks::bishop(at, occupied));
    let by_minors = knights.chain(bishops).fold(by_pawns, |all, reach| all | reach);
    let (slanted, straight) = (attacks::bishop(king, occupied), attacks::rook(king, occupied));

    let none = Bitboard::EMPTY;
    let risky = [none, by_pawns, by_pawns, by_minors, by_minors, none];
    let checking = [
        attacks::pawn(!mover, king),
        attacks::knight(king),
        slanted,
        straight,
        slanted | straight,
        none,
    ];
    let is_ending = !(position.by_color(!mover) - enemy(Role::Pawn) - king.into()).has_several();
    move |mv| {
        let role = position.piece_at(mv.from()).map_or(0, |piece| piece.role.index());
        let worth = |square: Square| {
            let place = place(weights, role, if is_white { square } else { square.flip_ranks() });
            (if is_ending { place.1 } else { place.0 })
                - ESCAPE * i32::from(risky[role].contains(square))
        };
        worth(mv.to()) - worth(mv.from()) + CHECK * i32::from(checking[role].contains(mv.to()))
    }
}
