//! The path for AVX2 as of Haswell and Zen: eight lanes in two registers.
//!
//! Every intrinsic here needs only the features that [`Avx2::detect`] checks. An `Avx2` comes from
//! nowhere else, and a `Pair` only from an `Avx2`. So whoever holds one of the two runs on a
//! processor that has them: that is the "proof" of the `SAFETY` comments.

use core::{
    arch::x86_64::*,
    mem::transmute,
    ops::{BitAnd, BitOr, Sub},
};

use philos_core::board::Bitboard;

use super::{
    copy::by_words,
    lanes::{Cpu, Lanes, Survey},
};
use crate::{Moves, Position, movegen::list};

cpufeatures::new!(features, "avx2", "bmi1", "bmi2", "popcnt");

#[derive(Clone, Copy)]
pub(super) struct Avx2(());

impl Avx2 {
    #[inline(always)]
    pub(super) fn detect() -> Option<Self> {
        (!cfg!(philos_cpu = "portable") && features::get()).then_some(Self(()))
    }

    #[inline(always)]
    pub(super) fn list<const CAPTURES: bool>(self, position: &Position, moves: &mut Moves) {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn tuned<const CAPTURES: bool>(cpu: Avx2, position: &Position, moves: &mut Moves) {
            let position = &by_words(position);
            list::write::<CAPTURES>(
                position,
                &Survey::of(cpu, position).look_for_check(position).threats,
                moves,
            );
        }
        // SAFETY: `self` is the proof.
        unsafe { tuned::<CAPTURES>(self, position, moves) }
    }

    #[inline(always)]
    pub(super) fn count(self, position: &Position) -> usize {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn tuned(cpu: Avx2, position: &Position) -> usize {
            let copy = &by_words(position);
            let survey = Survey::of(cpu, copy);
            if survey.is_plain(copy) { survey.count_plain(copy) } else { rare(cpu, position) }
        }
        /// Starts afresh, so that the common case has the registers to itself.
        #[cold]
        #[inline(never)]
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn rare(cpu: Avx2, position: &Position) -> usize {
            Survey::of(cpu, position).count(position)
        }
        // SAFETY: `self` is the proof.
        unsafe { tuned(self, position) }
    }
}

/// Lanes 0–3 and lanes 4–7.
#[derive(Clone, Copy)]
pub(super) struct Pair(__m256i, __m256i);

impl Cpu for Avx2 {
    type Lanes = Pair;

    #[inline(always)]
    fn splat(self, set: Bitboard) -> Pair {
        // SAFETY: `self` is the proof.
        let half = unsafe { _mm256_set1_epi64x(set.bits() as i64) };
        Pair(half, half)
    }

    #[inline(always)]
    fn alternate(self, straight: Bitboard, slanted: Bitboard) -> Pair {
        // SAFETY: `self` is the proof.
        let half = unsafe {
            _mm256_blend_epi32::<0b1100_1100>(self.splat(straight).0, self.splat(slanted).0)
        };
        Pair(half, half)
    }

    #[inline(always)]
    fn load(self, lanes: [u64; 8]) -> Pair {
        // SAFETY: both types are 64 bytes of plain integers.
        let [low, high] = unsafe { transmute::<[u64; 8], [__m256i; 2]>(lanes) };
        Pair(low, high)
    }
}

impl BitAnd for Pair {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        // SAFETY: `self` is the proof.
        unsafe { Self(_mm256_and_si256(self.0, other.0), _mm256_and_si256(self.1, other.1)) }
    }
}

impl BitOr for Pair {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        // SAFETY: `self` is the proof.
        unsafe { Self(_mm256_or_si256(self.0, other.0), _mm256_or_si256(self.1, other.1)) }
    }
}

impl Sub for Pair {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        // SAFETY: `self` is the proof.
        unsafe { Self(_mm256_andnot_si256(other.0, self.0), _mm256_andnot_si256(other.1, self.1)) }
    }
}

impl Lanes for Pair {
    #[inline(always)]
    fn shift(self, [a, b, c, d]: [u64; 4]) -> Self {
        // SAFETY: `self` is the proof.
        unsafe {
            let by = _mm256_setr_epi64x(a as i64, b as i64, c as i64, d as i64);
            Self(_mm256_sllv_epi64(self.0, by), _mm256_srlv_epi64(self.1, by))
        }
    }

    #[inline(always)]
    fn reverse(self) -> Self {
        Self(self.1, self.0)
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        let both = (self | self.reverse()).0;
        // SAFETY: `self` is the proof.
        unsafe { _mm256_testz_si256(both, both) != 0 }
    }

    #[inline(always)]
    fn union(self) -> Bitboard {
        let four = (self | self.reverse()).0;
        // SAFETY: `self` is the proof.
        Bitboard::from_bits(unsafe {
            let two =
                _mm_or_si128(_mm256_castsi256_si128(four), _mm256_extracti128_si256::<1>(four));
            _mm_cvtsi128_si64(_mm_or_si128(two, _mm_unpackhi_epi64(two, two)))
        } as u64)
    }

    #[inline(always)]
    fn count_with(self, other: Self) -> usize {
        // SAFETY: `self` is the proof, and the two types of the table are 32 plain bytes.
        unsafe {
            let bits_in_nibble = transmute::<[[u8; 16]; 2], __m256i>(
                [[0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4]; 2],
            );
            let (low, zero) = (_mm256_set1_epi8(0xf), _mm256_setzero_si256());
            let mut per_byte = zero;
            for half in [self.0, self.1, other.0, other.1] {
                for nibbles in [half, _mm256_srli_epi16::<4>(half)] {
                    let counts =
                        _mm256_shuffle_epi8(bits_in_nibble, _mm256_and_si256(nibbles, low));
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
