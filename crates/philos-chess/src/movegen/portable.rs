//! The path for any processor: plain integers, and no `unsafe`.

use philos_core::board::{Bitboard, Square};

use super::{
    Moves,
    list::{self, Writer},
    pawns::{self, PawnMoves},
    threats::{Threats, Visit},
};
use crate::{Move, Position, moves::square};

pub(super) fn list<const CAPTURES: bool>(position: &Position, moves: &mut Moves) {
    list::write::<CAPTURES>(position, &Threats::survey(position), moves);
}

pub(super) fn count(position: &Position) -> usize {
    let threats = Threats::survey(position);
    let mut count = threats.count_king_moves(position)
        + PawnMoves::of(position, &threats).count()
        + pawns::en_passant(position).len();
    threats.for_each_piece(position, threats.targets, &mut count);
    count
}

impl Visit for usize {
    #[inline(always)]
    fn piece(&mut self, _: Square, targets: Bitboard) {
        *self += targets.len();
    }
}

impl Visit for Moves {
    #[inline(always)]
    fn piece(&mut self, from: Square, targets: Bitboard) {
        for to in targets {
            self.push(Move::new(from, to));
        }
    }
}

impl Writer for Moves {
    #[inline(always)]
    fn pawns(&mut self, stride: u32, targets: Bitboard) {
        for to in targets {
            self.push(Move::new(square(64 + to as u32 - stride), to));
        }
    }

    #[inline(always)]
    fn one(&mut self, mv: Move) {
        self.push(mv);
    }
}
