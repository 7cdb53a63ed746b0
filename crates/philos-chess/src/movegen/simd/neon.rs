//! The lanes in four NEON registers. A negative distance shifts a lane down.
#![allow(unsafe_code, reason = "vector instructions")]

use core::arch::aarch64::*;

use philos_core::{__private::cpu::Simd128, board::Bitboard};

use super::fill::{Simd, Steps};

/// The value of an expression for each index of a register.
macro_rules! each {
    (|$index:ident| $value:expr) => {
        // SAFETY: this module is compiled only for targets that have NEON.
        unsafe { each!(|$index| $value; 0, 1, 2, 3) }
    };
    (|$index:ident| $value:expr; $($register:literal),+) => {
        [$({ let $index = $register; $value }),+]
    };
}

#[inline]
#[target_feature(enable = "neon")]
fn pair(low: u64, high: u64) -> uint64x2_t {
    vcombine_u64(vcreate_u64(low), vcreate_u64(high))
}

impl Simd for Simd128 {
    type Lanes = [uint64x2_t; 4];

    #[inline(always)]
    fn splat(self, even: Bitboard, odd: Bitboard) -> Self::Lanes {
        each!(|_register| pair(even.bits(), odd.bits()))
    }

    #[inline(always)]
    fn arrivals(self, steps: &Steps) -> Self::Lanes {
        each!(|i| pair(steps.arrivals[2 * i], steps.arrivals[2 * i + 1]))
    }

    #[inline(always)]
    fn and(self, a: Self::Lanes, b: Self::Lanes) -> Self::Lanes {
        each!(|i| vandq_u64(a[i], b[i]))
    }

    #[inline(always)]
    fn or(self, a: Self::Lanes, b: Self::Lanes) -> Self::Lanes {
        each!(|i| vorrq_u64(a[i], b[i]))
    }

    #[inline(always)]
    fn shift(self, lanes: Self::Lanes, steps: &Steps, times: i64) -> Self::Lanes {
        let by =
            |lane: usize| (steps.strides[lane % 4] * if lane < 4 { times } else { -times }) as u64;
        each!(|i| vshlq_u64(lanes[i], vreinterpretq_s64_u64(pair(by(2 * i), by(2 * i + 1)))))
    }

    #[inline(always)]
    fn union(self, [a, b, c, d]: Self::Lanes) -> Bitboard {
        // SAFETY: `self` proves NEON.
        Bitboard::from_bits(unsafe {
            let two = vorrq_u64(vorrq_u64(a, b), vorrq_u64(c, d));
            vgetq_lane_u64::<0>(two) | vgetq_lane_u64::<1>(two)
        })
    }

    #[inline(always)]
    fn count(self, a: Self::Lanes, b: Self::Lanes) -> usize {
        let [a, b, c, d] = each!(|i| vaddq_u8(
            vcntq_u8(vreinterpretq_u8_u64(a[i])),
            vcntq_u8(vreinterpretq_u8_u64(b[i]))
        ));
        // SAFETY: `self` proves NEON.
        usize::from(unsafe { vaddlvq_u8(vaddq_u8(vaddq_u8(a, b), vaddq_u8(c, d))) })
    }
}
