//! Writing a piece's moves several at a time, on x86-64 processors that count and scan bits in one
//! instruction.

use philos_core::__private::cpu::{Avx2, Token};

use super::{Moves, Scope, push_captures, scopes};
use crate::{Move, board::Board, moves::PLAIN};

/// Fills the empty list `moves`.
#[inline]
pub(super) fn fill(cpu: Avx2, board: &Board, moves: &mut Moves) {
    cpu.run(
        #[inline(always)]
        move || in_batches(board, moves),
    );
}

#[inline(always)]
fn in_batches(board: &Board, moves: &mut Moves) {
    for Scope { from, reach, strikes } in scopes(board) {
        let plain = |to: u32| Move::pack(PLAIN, from, to as usize % 64);
        let mut rest = moves.0.push_bits::<4>(reach, plain);
        while rest != 0 {
            rest = moves.0.push_bits::<12>(rest, plain);
        }
        if strikes != [0; 2] {
            push_captures(board, from, strikes, moves);
        }
    }
}
