//! The board in one AVX2 register.
#![allow(unsafe_code, reason = "vector instructions, chosen at run time")]

use core::{arch::x86_64::*, mem::transmute};

use philos_core::__private::cpu::Avx2;

use super::{
    board::{Board, Places},
    steps::Words,
};
use crate::{Position, Side};

/// It is made only with an [`Avx2`] token, and so proves the instructions too.
#[derive(Clone, Copy)]
pub(super) struct Vector(__m256i);

impl Vector {
    #[inline(always)]
    pub(super) fn new(_proof: Avx2, position: &Position) -> Self {
        // SAFETY: `_proof` proves AVX2, and a `Position` is the mover's `u128` and the opponent's.
        Self(unsafe {
            let sides = _mm256_loadu_si256(core::ptr::from_ref(position).cast());
            _mm256_permute4x64_epi64::<0b01_00_11_10>(sides)
        })
    }

    /// The places whose count, in the half that `HALF` selects, has one of the bits of a `test`.
    #[inline(always)]
    fn test<const HALF: i32>(self, [bytes, bits]: Test) -> u32 {
        // SAFETY: `self` proves AVX2, and the two arrays are 32 bytes of plain integers each.
        unsafe {
            let side = _mm256_permute4x64_epi64::<HALF>(self.0);
            let counts = _mm256_shuffle_epi8(side, transmute::<[u8; 32], __m256i>(bytes));
            let tested = _mm256_and_si256(counts, transmute::<[u8; 32], __m256i>(bits));
            !_mm256_movemask_epi8(_mm256_cmpeq_epi8(tested, _mm256_setzero_si256())) as u32
        }
    }
}

const OPPONENT: i32 = 0b01_00_01_00;
const MOVER: i32 = 0b11_10_11_10;

/// For each place, the byte of a side that holds its count, and the bits of that byte to test.
type Test = [[u8; 32]; 2];

const fn test(bits: u8, is_turned_round: bool) -> Test {
    let (mut test, mut place) = ([[0; 32]; 2], 0);
    while place <= 25 {
        let number = if is_turned_round { 25 - place } else { place } as u8;
        test[0][place] = number / 2;
        test[1][place] = bits << (number % 2 * 4);
        place += 1;
    }
    test
}

impl Board for Vector {
    #[inline(always)]
    fn places(self) -> Places {
        Places {
            own: self.test::<MOVER>(const { test(0b1111, false) }),
            opposing: self.test::<OPPONENT>(const { test(0b1111, true) }),
            made: self.test::<OPPONENT>(const { test(0b1110, true) }),
        }
    }

    #[inline(always)]
    fn plus(self, words: &Words) -> Self {
        // SAFETY: `self` proves AVX2, and both types are 32 bytes of plain integers.
        Self(unsafe { _mm256_add_epi64(self.0, transmute::<[u64; 4], __m256i>(words.0)) })
    }

    #[inline(always)]
    fn lacks(self, stack: &u128) -> bool {
        // SAFETY: `self` proves AVX2, and both types are 16 bytes of plain integers.
        unsafe {
            let mover = _mm256_extracti128_si256::<1>(self.0);
            _mm_testz_si128(mover, transmute::<u128, __m128i>(*stack)) != 0
        }
    }

    #[inline(always)]
    fn result(self) -> Position {
        // SAFETY: both types are 32 bytes of plain integers.
        let [opponent, mover] = unsafe { transmute::<__m256i, [u128; 2]>(self.0) };
        Position::unchecked(Side(opponent), Side(mover))
    }
}

#[cfg(test)]
mod tests {
    use philos_core::{__private::cpu::Token, dice::Roll};

    use super::{
        super::{plays, portable_plays},
        *,
    };

    extern crate std;

    #[test]
    fn avx2_gives_the_same_plays_in_the_same_order() {
        let Some(cpu) = philos_testkit::token_or_skip::<Avx2>() else { return };
        for id in include_str!("../../tests/data/workload.txt").lines().step_by(5) {
            let position: Position = id.parse().unwrap();
            for roll in Roll::ALL {
                let (mut found, mut expected) = (std::vec![], std::vec![]);
                let board = Vector::new(cpu, &position);
                cpu.run(|| plays(board, roll, |play, result| found.push((play, result))));
                portable_plays(&position, roll, |play, result| expected.push((play, result)));
                assert_eq!(found, expected, "{id} {roll}");
            }
        }
    }
}
