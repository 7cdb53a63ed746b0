//! How pawns go, as turns of a bitboard.

use philos_core::board::{Bitboard, File};

use crate::Color;

/// What a pawn's move adds to its square's index.
#[inline(always)]
pub(super) fn strides(color: Color) -> [i16; 4] {
    let forward = color.pick(8, -8);
    [forward, forward * 2, forward - 1, forward + 1]
}

#[inline(always)]
pub(super) fn moved(pawns: Bitboard, stride: i16) -> Bitboard {
    Bitboard::from_bits(pawns.bits().rotate_left(stride as u32))
}

#[inline(always)]
pub(super) fn attacked(pawns: Bitboard, color: Color) -> Bitboard {
    let [_, _, west, east] = strides(color);
    moved(pawns - Bitboard::file(File::A), west) | moved(pawns - Bitboard::file(File::H), east)
}
