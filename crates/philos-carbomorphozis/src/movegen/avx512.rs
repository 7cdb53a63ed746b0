//! Writing a piece's moves with one store, and its captures with another, without a branch on how
//! many they are.
#![allow(unsafe_code, reason = "vector instructions, chosen at run time")]

use core::{arch::x86_64::*, mem::transmute};

use philos_core::{__private::cpu::Avx512, board::Direction};

use super::{Moves, Scope, facing_enemy, push_captures, scopes};
use crate::{
    board::Board,
    moves::{CAPTURE, FROM_SHIFT, KIND_SHIFT},
};

/// How many moves one vector holds.
const LANES: usize = 32;

/// Byte *i* is *i*.
const INDICES: __m512i = {
    let (mut bytes, mut index) = ([0u8; 64], 0);
    while index < 64 {
        bytes[index] = index as u8;
        index += 1;
    }
    // SAFETY: any 64 bytes are a vector.
    unsafe { transmute(bytes) }
};

/// Fills the empty list `moves`.
#[inline]
pub(super) fn fill(_proof: Avx512, board: &Board, moves: &mut Moves) {
    // SAFETY: `_proof` proves every feature that `compress` is compiled with.
    unsafe { compress(board, moves) };
}

/// The indices of the lowest 32 bits that are set, one in each lane.
#[inline]
#[target_feature(enable = "avx512f,avx512bw,avx512vbmi2")]
fn indices_of(set: u64) -> __m512i {
    _mm512_cvtepu8_epi16(_mm512_castsi512_si256(_mm512_maskz_compress_epi8(set, INDICES)))
}

/// Appends the first `count` lanes.
#[inline]
#[target_feature(enable = "avx512f")]
fn append(moves: &mut Moves, lanes: __m512i, count: u32) {
    let len = moves.len() + LANES.min(count as usize);
    let slots = &mut moves.0.spare_capacity_mut()[..LANES];
    // SAFETY: `slots` is 64 bytes long. The list grows by no more than the slots that are written,
    // and a `Move` is any `u16`.
    unsafe {
        _mm512_storeu_si512(slots.as_mut_ptr().cast(), lanes);
        moves.0.set_len(len);
    }
}

#[target_feature(enable = "avx512f,avx512bw,avx512vl,avx512vbmi2,bmi1,bmi2,popcnt")]
fn compress(board: &Board, moves: &mut Moves) {
    // A byte for each square, with a bit for each direction in which an enemy is next to it.
    let mut enemies = [_mm512_setzero_si512(); 2];
    for (index, way) in Direction::ALL.into_iter().enumerate() {
        let bits = _mm512_maskz_set1_epi8(facing_enemy(board, way), 1 << index);
        enemies[index % 2] = _mm512_or_si512(enemies[index % 2], bits);
    }
    for Scope { from, reach, strikes } in scopes(board) {
        let start = _mm512_set1_epi16((from << FROM_SHIFT) as i16);
        append(moves, _mm512_or_si512(indices_of(reach), start), reach.count_ones());

        // The bytes of the first eight stops, as a word with one bit for each capture.
        let stops = strikes[0] | strikes[1];
        let ways = _mm512_or_si512(
            _mm512_maskz_mov_epi8(strikes[0], enemies[0]),
            _mm512_maskz_mov_epi8(strikes[1], enemies[1]),
        );
        let packed = _mm512_castsi512_si128(_mm512_maskz_compress_epi8(stops, ways));
        let captures = _mm_cvtsi128_si64(packed) as u64;
        if stops.count_ones() > 8 || captures.count_ones() as usize > LANES {
            push_captures(board, from, strikes, moves);
            continue;
        }
        let bits = indices_of(captures);
        let stop = _mm512_permutexvar_epi16(_mm512_srli_epi16::<3>(bits), indices_of(stops));
        // The shift drops all of a bit's index but its direction and the bit that `CAPTURE` sets.
        let kind = _mm512_slli_epi16::<KIND_SHIFT>(_mm512_or_si512(
            bits,
            _mm512_set1_epi16(CAPTURE as i16),
        ));
        append(moves, _mm512_or_si512(_mm512_or_si512(stop, start), kind), captures.count_ones());
    }
}
