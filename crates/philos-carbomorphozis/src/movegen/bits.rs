//! Writing a piece's moves several at a time, on x86-64 processors that count and scan bits in one
//! instruction. `--cfg philos_cpu="portable"` in `RUSTFLAGS` leaves this path out.
#![allow(unsafe_code, reason = "instructions that are chosen at run time")]

use super::{Moves, Scope, push_captures, scopes};
use crate::{Move, board::Board, moves::PLAIN};

cpufeatures::new!(cpu, "avx2", "bmi1", "bmi2", "popcnt");

/// Fills the empty list `moves`, if this processor can.
#[inline]
pub(super) fn try_fill(board: &Board, moves: &mut Moves) -> bool {
    let can = cpu::get();
    if can {
        // SAFETY: the processor has every feature that `fill` is compiled with.
        unsafe { fill(board, moves) };
    }
    can
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn fill(board: &Board, moves: &mut Moves) {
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
