//! The lanes in four WebAssembly vectors.
//!
//! Both halves of a vector must shift alike. So the second half holds the board upside down, where
//! going up is going down: a vector goes north-east and south-east, for example. Only the vector
//! that goes east and west needs two shifts.

use core::arch::wasm32::*;

use philos_core::{__private::cpu::Simd128, board::Bitboard};

use super::fill::{Simd, Steps};

/// The first half of `vector`, and its second half upside down.
#[inline(always)]
fn flip_second(vector: v128) -> v128 {
    u8x16_shuffle::<0, 1, 2, 3, 4, 5, 6, 7, 15, 14, 13, 12, 11, 10, 9, 8>(vector, vector)
}

#[inline(always)]
fn is_along_rank(steps: &Steps, lane: usize) -> bool {
    steps.strides[lane] == 1
}

impl Simd for Simd128 {
    type Lanes = [v128; 4];

    #[inline(always)]
    fn splat(self, even: Bitboard, odd: Bitboard) -> Self::Lanes {
        let even = flip_second(u64x2_splat(even.bits()));
        let odd = flip_second(u64x2_splat(odd.bits()));
        [even, odd, even, odd]
    }

    #[inline(always)]
    fn arrivals(self, steps: &Steps) -> Self::Lanes {
        let both = |i: usize| {
            u64x2(steps.arrivals[i], steps.arrivals[i + 4 * usize::from(is_along_rank(steps, i))])
        };
        [both(0), both(1), both(2), both(3)]
    }

    #[inline(always)]
    fn and(self, a: Self::Lanes, b: Self::Lanes) -> Self::Lanes {
        [v128_and(a[0], b[0]), v128_and(a[1], b[1]), v128_and(a[2], b[2]), v128_and(a[3], b[3])]
    }

    #[inline(always)]
    fn or(self, a: Self::Lanes, b: Self::Lanes) -> Self::Lanes {
        [v128_or(a[0], b[0]), v128_or(a[1], b[1]), v128_or(a[2], b[2]), v128_or(a[3], b[3])]
    }

    #[inline(always)]
    fn shift(self, lanes: Self::Lanes, steps: &Steps, times: i64) -> Self::Lanes {
        let both = |i: usize| {
            let by = (steps.strides[i] * times) as u32;
            let up = u64x2_shl(lanes[i], by);
            if is_along_rank(steps, i) {
                u64x2_shuffle::<0, 3>(up, u64x2_shr(lanes[i], by))
            } else {
                up
            }
        };
        [both(0), both(1), both(2), both(3)]
    }

    #[inline(always)]
    fn union(self, [a, b, c, d]: Self::Lanes) -> Bitboard {
        let two = flip_second(v128_or(v128_or(a, b), v128_or(c, d)));
        Bitboard::from_bits(u64x2_extract_lane::<0>(two) | u64x2_extract_lane::<1>(two))
    }

    #[inline(always)]
    fn count(self, a: Self::Lanes, b: Self::Lanes) -> usize {
        let bits = |i: usize| u8x16_add(u8x16_popcnt(a[i]), u8x16_popcnt(b[i]));
        let per_byte = u8x16_add(u8x16_add(bits(0), bits(1)), u8x16_add(bits(2), bits(3)));
        let halves = u64x2_extract_lane::<0>(per_byte) + u64x2_extract_lane::<1>(per_byte);
        let pairs = (halves & 0x00ff_00ff_00ff_00ff) + (halves >> 8 & 0x00ff_00ff_00ff_00ff);
        (pairs.wrapping_mul(0x0001_0001_0001_0001) >> 48) as usize
    }
}
