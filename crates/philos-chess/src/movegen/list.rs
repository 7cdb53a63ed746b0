//! The order of the moves, which is the same on every path.

use philos_core::board::{Bitboard, Square};

use super::{
    Moves,
    pawns::{self, PawnMoves},
    strides::strides,
    threats::{Threats, Visit},
};
use crate::{Color, Move, Position, Promotion, attacks, moves::square, position::HOME_RANKS};

/// Takes the moves as they are found, always from the lowest target square up.
pub(super) trait Writer: Visit {
    /// A move to each of at most 8 `targets`, from `stride` squares before it.
    fn pawns(&mut self, stride: i16, targets: Bitboard);

    fn one(&mut self, mv: Move);
}

#[inline(always)]
pub(super) fn write<const CAPTURES: bool>(
    position: &Position,
    threats: &Threats,
    out: &mut impl Writer,
) {
    match threats.turn {
        Color::White => write_pawns::<CAPTURES>(position, threats, Color::White, out),
        Color::Black => write_pawns::<CAPTURES>(position, threats, Color::Black, out),
    }
    if let Some(target) = position.en_passant() {
        for from in pawns::en_passant(position) {
            out.one(Move::new(from, target));
        }
    }
    let wanted = if CAPTURES { position.them } else { Bitboard::FULL };
    for from in (position.knights & position.us) - threats.pinned {
        out.piece(from, attacks::knight(from) & threats.targets & wanted);
    }
    threats.for_each_slider(position, position.us, threats.targets & wanted, out);
    out.piece(threats.king, threats.king_steps(position) & wanted);
    if !CAPTURES {
        for rook in threats.castling_rooks(position) {
            out.one(position.castling_move(threats.king, rook));
        }
    }
}

#[inline(always)]
fn write_pawns<const CAPTURES: bool>(
    position: &Position,
    threats: &Threats,
    turn: Color,
    out: &mut impl Writer,
) {
    let (pawn_moves, strides) = (PawnMoves::of(position, threats, turn), strides(turn));
    let kinds = if CAPTURES { 2..4 } else { 0..4 };
    for kind in kinds.clone() {
        out.pawns(strides[kind], pawn_moves.0[kind] - HOME_RANKS);
    }
    if pawn_moves.promotes() {
        for kind in kinds {
            for to in pawn_moves.0[kind] & HOME_RANKS {
                for promotion in Promotion::ALL {
                    out.one(Move::pawn(strides[kind], to as u32).promoting(promotion));
                }
            }
        }
    }
}

/// Writes moves one at a time.
pub(super) struct Loops<'a>(pub(super) &'a mut Moves);

impl Visit for Loops<'_> {
    #[inline(always)]
    fn piece(&mut self, from: Square, targets: Bitboard) {
        self.0.0.push_each_bit(targets.bits(), |to| Move::new(from, square(to)));
    }
}

impl Writer for Loops<'_> {
    #[inline(always)]
    fn pawns(&mut self, stride: i16, targets: Bitboard) {
        self.0.0.push_each_bit(targets.bits(), |to| Move::pawn(stride, to));
    }

    #[inline(always)]
    fn one(&mut self, mv: Move) {
        self.0.push(mv);
    }
}
