//! The lanes in one AVX-512 register, and all the moves of a man written by one store.
#![allow(unsafe_code, reason = "vector instructions, chosen at run time")]

use core::{arch::x86_64::*, mem::transmute};

use philos_core::{
    __private::cpu::Avx512,
    board::{Bitboard, Square},
};

use super::fill::{Simd, Steps};
use crate::{
    Move, Moves,
    movegen::{list::Writer, threats::Visit},
};

impl Simd for Avx512 {
    type Lanes = __m512i;

    #[inline(always)]
    fn splat(self, even: Bitboard, odd: Bitboard) -> __m512i {
        let (even, odd) = (even.bits() as i64, odd.bits() as i64);
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_setr4_epi64(even, odd, even, odd) }
    }

    #[inline(always)]
    fn arrivals(self, steps: &Steps) -> __m512i {
        // SAFETY: both types are 64 bytes of plain integers.
        unsafe { transmute(steps.arrivals) }
    }

    #[inline(always)]
    fn and(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_and_si512(a, b) }
    }

    #[inline(always)]
    fn or(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_or_si512(a, b) }
    }

    #[inline(always)]
    fn shift(self, lanes: __m512i, steps: &Steps, times: i64) -> __m512i {
        let [a, b, c, d] = steps.strides;
        let by = [a, b, c, d, -a, -b, -c, -d].map(|stride| stride * times);
        // SAFETY: `self` proves AVX-512, and both types are 64 bytes of plain integers.
        unsafe { _mm512_rolv_epi64(lanes, transmute::<[i64; 8], __m512i>(by)) }
    }

    #[inline(always)]
    fn union(self, lanes: __m512i) -> Bitboard {
        // SAFETY: `self` proves AVX-512.
        Bitboard::from_bits(unsafe { _mm512_reduce_or_epi64(lanes) } as u64)
    }

    #[inline(always)]
    fn count(self, a: __m512i, b: __m512i) -> usize {
        // SAFETY: `self` proves AVX-512.
        unsafe {
            let per_lane = _mm512_cvtepi64_epi8(_mm512_add_epi64(
                _mm512_popcnt_epi64(a),
                _mm512_popcnt_epi64(b),
            ));
            _mm_cvtsi128_si32(_mm_sad_epu8(per_lane, _mm_setzero_si128())) as usize
        }
    }

    #[inline(always)]
    fn writer(self, moves: &mut Moves) -> impl Writer {
        Compress(self, moves)
    }
}

/// Writes moves by packing the indices of a bitboard's squares together.
struct Compress<'a>(Avx512, &'a mut Moves);

impl Compress<'_> {
    /// Appends `base + factor × index` for the index of each of at most 16 `targets`.
    #[inline(always)]
    fn append(&mut self, targets: Bitboard, factor: i16, base: i16) {
        let Self(_proof, Moves(list)) = self;
        let len = list.len() + targets.len().min(16);
        let slots = &mut list.spare_capacity_mut()[..16];
        // SAFETY: `_proof` proves the instructions. A `Square` is one byte that holds its index, and
        // a `Move` is any `u16`. The store fills `slots`, and the list grows by no more than those.
        unsafe {
            let all = transmute::<[Square; 64], __m512i>(Square::ALL);
            let packed = _mm512_castsi512_si128(_mm512_maskz_compress_epi8(targets.bits(), all));
            let scaled =
                _mm256_mullo_epi16(_mm256_cvtepu8_epi16(packed), _mm256_set1_epi16(factor));
            let moves = _mm256_add_epi16(scaled, _mm256_set1_epi16(base));
            _mm256_storeu_si256(slots.as_mut_ptr().cast(), moves);
            list.set_len(len);
        }
    }
}

impl Visit for Compress<'_> {
    #[inline(always)]
    fn piece(&mut self, from: Square, targets: Bitboard) {
        self.append(targets, 1, (from as i16) << 6);
    }
}

impl Writer for Compress<'_> {
    #[inline(always)]
    fn pawns(&mut self, stride: i16, targets: Bitboard) {
        // A move is 64 × from + to, and from is to − stride.
        self.append(targets, 65, -64 * stride);
    }

    #[inline(always)]
    fn one(&mut self, mv: Move) {
        self.1.push(mv);
    }
}
