//! The lanes in two AVX2 registers: four that shift up, and four that shift down.
#![allow(unsafe_code, reason = "vector instructions, chosen at run time")]

use core::{arch::x86_64::*, mem::transmute};

use philos_core::{__private::cpu::Avx2, board::Bitboard};

use super::fill::{Simd, Steps};

impl Simd for Avx2 {
    type Lanes = [__m256i; 2];

    #[inline(always)]
    fn splat(self, even: Bitboard, odd: Bitboard) -> Self::Lanes {
        let (even, odd) = (even.bits() as i64, odd.bits() as i64);
        // SAFETY: `self` proves AVX2.
        [unsafe { _mm256_setr_epi64x(even, odd, even, odd) }; 2]
    }

    #[inline(always)]
    fn arrivals(self, steps: &Steps) -> Self::Lanes {
        // SAFETY: both types are 64 bytes of plain integers.
        unsafe { transmute(steps.arrivals) }
    }

    #[inline(always)]
    fn and(self, a: Self::Lanes, b: Self::Lanes) -> Self::Lanes {
        // SAFETY: `self` proves AVX2.
        unsafe { [_mm256_and_si256(a[0], b[0]), _mm256_and_si256(a[1], b[1])] }
    }

    #[inline(always)]
    fn or(self, a: Self::Lanes, b: Self::Lanes) -> Self::Lanes {
        // SAFETY: `self` proves AVX2.
        unsafe { [_mm256_or_si256(a[0], b[0]), _mm256_or_si256(a[1], b[1])] }
    }

    #[inline(always)]
    fn shift(self, [up, down]: Self::Lanes, steps: &Steps, times: i64) -> Self::Lanes {
        let [a, b, c, d] = steps.strides;
        // SAFETY: `self` proves AVX2.
        unsafe {
            let by = _mm256_setr_epi64x(a * times, b * times, c * times, d * times);
            [_mm256_sllv_epi64(up, by), _mm256_srlv_epi64(down, by)]
        }
    }

    #[inline(always)]
    fn union(self, [up, down]: Self::Lanes) -> Bitboard {
        // SAFETY: `self` proves AVX2.
        Bitboard::from_bits(unsafe {
            let four = _mm256_or_si256(up, down);
            let two =
                _mm_or_si128(_mm256_castsi256_si128(four), _mm256_extracti128_si256::<1>(four));
            _mm_cvtsi128_si64(_mm_or_si128(two, _mm_unpackhi_epi64(two, two)))
        } as u64)
    }

    #[inline(always)]
    fn count(self, a: Self::Lanes, b: Self::Lanes) -> usize {
        const BITS_IN_NIBBLE: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
        // SAFETY: `self` proves AVX2, and both types of the table are 32 bytes of plain integers.
        unsafe {
            let table = transmute::<[[u8; 16]; 2], __m256i>([BITS_IN_NIBBLE; 2]);
            let (low, zero) = (_mm256_set1_epi8(0xf), _mm256_setzero_si256());
            let mut per_byte = zero;
            for half in [a[0], a[1], b[0], b[1]] {
                for nibbles in [half, _mm256_srli_epi16::<4>(half)] {
                    let counts = _mm256_shuffle_epi8(table, _mm256_and_si256(nibbles, low));
                    per_byte = _mm256_add_epi8(per_byte, counts);
                }
            }
            let four = _mm256_sad_epu8(per_byte, zero);
            let two =
                _mm_add_epi64(_mm256_castsi256_si128(four), _mm256_extracti128_si256::<1>(four));
            _mm_cvtsi128_si64(_mm_add_epi64(two, _mm_unpackhi_epi64(two, two))) as usize
        }
    }
}
