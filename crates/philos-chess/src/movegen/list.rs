//! The order of the moves, which is the same on every path.

use philos_core::board::Bitboard;

use super::{
    pawns::{self, PawnMoves},
    strides::strides,
    threats::{Threats, Visit},
};
use crate::{Move, Position, Promotion, moves::square, position::HOME_RANKS};

/// Appends moves to a list, always from the lowest target square up.
pub(super) trait Writer: Visit {
    /// A move to each of at most 8 `targets`, from `stride` squares before it, modulo 64.
    fn pawns(&mut self, stride: u32, targets: Bitboard);

    fn one(&mut self, mv: Move);
}

#[inline(always)]
pub(super) fn write<const CAPTURES: bool>(
    position: &Position,
    threats: &Threats,
    out: &mut impl Writer,
) {
    let wanted = if CAPTURES { position.them } else { Bitboard::FULL };
    let (pawn_moves, strides) = (PawnMoves::of(position, threats), strides(position.turn()));
    let kinds = if CAPTURES { 2..4 } else { 0..4 };
    for kind in kinds.clone() {
        out.pawns(strides[kind], pawn_moves.0[kind] - HOME_RANKS);
    }
    if pawn_moves.promotes() {
        for kind in kinds {
            for to in pawn_moves.0[kind] & HOME_RANKS {
                let mv = Move::new(square(64 + to as u32 - strides[kind]), to);
                for promotion in Promotion::ALL {
                    out.one(mv.promoting(promotion));
                }
            }
        }
    }
    if let Some(target) = position.en_passant() {
        for from in pawns::en_passant(position) {
            out.one(Move::new(from, target));
        }
    }
    threats.for_each_piece(position, threats.targets & wanted, out);
    out.piece(threats.king, threats.king_steps(position) & wanted);
    if !CAPTURES {
        for rook in threats.castling_candidates(position) {
            if threats.may_castle(position, rook) {
                out.one(position.castling_move(threats.king, rook));
            }
        }
    }
}
