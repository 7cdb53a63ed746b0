//! The path for AVX-512 as of Ice Lake and Zen 4: eight lanes in one register, and all the moves
//! of a man written by one store.
//!
//! Every intrinsic here needs only the features that [`Avx512::detect`] checks. An `Avx512` comes
//! from nowhere else, and a `Vector` or a `Compressor` only from an `Avx512`. So whoever holds one
//! of the three runs on a processor that has them: that is the "proof" of the `SAFETY` comments.

use core::{
    arch::x86_64::*,
    mem::{MaybeUninit, transmute},
    ops::{BitAnd, BitOr, Sub},
};

use philos_core::board::{Bitboard, Square};

use super::{
    copy::by_words,
    lanes::{Cpu, Lanes, Survey},
};
use crate::{
    Move, Moves, Position,
    movegen::{
        list::{self, Writer},
        threats::Visit,
    },
};

cpufeatures::new!(
    features,
    "avx2",
    "avx512f",
    "avx512bw",
    "avx512vl",
    "avx512vbmi2",
    "avx512vpopcntdq",
    "bmi1",
    "bmi2",
    "popcnt"
);

#[derive(Clone, Copy)]
pub(super) struct Avx512(());

impl Avx512 {
    #[inline(always)]
    pub(super) fn detect() -> Option<Self> {
        (!cfg!(any(philos_cpu = "avx2", philos_cpu = "portable")) && features::get())
            .then_some(Self(()))
    }

    #[inline(always)]
    pub(super) fn list<const CAPTURES: bool>(self, position: &Position, moves: &mut Moves) {
        #[target_feature(enable = "avx512bw,avx512vl,avx512vbmi2,avx512vpopcntdq,bmi1,bmi2,popcnt")]
        fn tuned<const CAPTURES: bool>(cpu: Avx512, position: &Position, moves: &mut Moves) {
            let position = &by_words(position);
            moves.0.clear();
            let mut out = Compressor { slots: moves.0.spare_capacity_mut(), len: 0 };
            list::write::<CAPTURES>(
                position,
                &Survey::of(cpu, position).look_for_check(position).threats,
                &mut out,
            );
            let len = out.len;
            // SAFETY: a `Compressor` keeps its first `len` slots initialised.
            unsafe { moves.0.set_len(len) };
        }
        // SAFETY: `self` is the proof.
        unsafe { tuned::<CAPTURES>(self, position, moves) }
    }

    #[inline(always)]
    pub(super) fn count(self, position: &Position) -> usize {
        #[target_feature(enable = "avx512bw,avx512vl,avx512vbmi2,avx512vpopcntdq,bmi1,bmi2,popcnt")]
        fn tuned(cpu: Avx512, position: &Position) -> usize {
            let copy = &by_words(position);
            let survey = Survey::of(cpu, copy);
            if survey.is_plain(copy) { survey.count_plain(copy) } else { rare(cpu, position) }
        }
        /// Starts afresh, so that the common case has the registers to itself.
        #[cold]
        #[inline(never)]
        #[target_feature(enable = "avx512bw,avx512vl,avx512vbmi2,avx512vpopcntdq,bmi1,bmi2,popcnt")]
        fn rare(cpu: Avx512, position: &Position) -> usize {
            Survey::of(cpu, position).count(position)
        }
        // SAFETY: `self` is the proof.
        unsafe { tuned(self, position) }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Vector(__m512i);

impl Cpu for Avx512 {
    type Lanes = Vector;

    #[inline(always)]
    fn splat(self, set: Bitboard) -> Vector {
        // SAFETY: `self` is the proof.
        Vector(unsafe { _mm512_set1_epi64(set.bits() as i64) })
    }

    #[inline(always)]
    fn alternate(self, straight: Bitboard, slanted: Bitboard) -> Vector {
        // SAFETY: `self` is the proof.
        Vector(unsafe {
            _mm512_mask_blend_epi64(0b1010_1010, self.splat(straight).0, self.splat(slanted).0)
        })
    }

    #[inline(always)]
    fn load(self, lanes: [u64; 8]) -> Vector {
        // SAFETY: both types are 64 bytes of plain integers.
        Vector(unsafe { transmute::<[u64; 8], __m512i>(lanes) })
    }
}

impl BitAnd for Vector {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        // SAFETY: `self` is the proof.
        Self(unsafe { _mm512_and_si512(self.0, other.0) })
    }
}

impl BitOr for Vector {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        // SAFETY: `self` is the proof.
        Self(unsafe { _mm512_or_si512(self.0, other.0) })
    }
}

impl Sub for Vector {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        // SAFETY: `self` is the proof.
        Self(unsafe { _mm512_andnot_si512(other.0, self.0) })
    }
}

impl Lanes for Vector {
    #[inline(always)]
    fn shift(self, [a, b, c, d]: [u64; 4]) -> Self {
        let by = Avx512(()).load([a, b, c, d, 64 - a, 64 - b, 64 - c, 64 - d]);
        // SAFETY: `self` is the proof.
        Self(unsafe { _mm512_rolv_epi64(self.0, by.0) })
    }

    #[inline(always)]
    fn reverse(self) -> Self {
        // SAFETY: `self` is the proof.
        Self(unsafe { _mm512_shuffle_i64x2::<0b01_00_11_10>(self.0, self.0) })
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        // SAFETY: `self` is the proof.
        unsafe { _mm512_test_epi64_mask(self.0, self.0) == 0 }
    }

    #[inline(always)]
    fn union(self) -> Bitboard {
        // SAFETY: `self` is the proof.
        Bitboard::from_bits(unsafe { _mm512_reduce_or_epi64(self.0) } as u64)
    }

    #[inline(always)]
    fn count_with(self, other: Self) -> usize {
        // SAFETY: `self` is the proof.
        unsafe {
            let counts =
                _mm512_add_epi64(_mm512_popcnt_epi64(self.0), _mm512_popcnt_epi64(other.0));
            _mm_cvtsi128_si32(_mm_sad_epu8(_mm512_cvtepi64_epi8(counts), _mm_setzero_si128()))
                as usize
        }
    }
}

/// Writes moves by packing the indices of a bitboard's squares together.
struct Compressor<'a> {
    /// The first `len` are initialised.
    slots: &'a mut [MaybeUninit<Move>],
    len: usize,
}

impl Compressor<'_> {
    /// The indices of the lowest 16 `squares`, in 16 bits each.
    #[inline(always)]
    fn indices(&self, squares: Bitboard) -> __m256i {
        // SAFETY: `self` is the proof, and a `Square` is one byte that holds its index.
        unsafe {
            let all = transmute::<[Square; 64], __m512i>(Square::ALL);
            _mm256_cvtepu8_epi16(_mm512_castsi512_si128(_mm512_maskz_compress_epi8(
                squares.bits(),
                all,
            )))
        }
    }

    /// Keeps `count` of the 16 `moves`, each of which is below 4096.
    #[inline(always)]
    fn append(&mut self, moves: __m256i, count: usize) {
        let slots = &mut self.slots[self.len..][..16];
        // SAFETY: `self` is the proof, and `slots` is the 32 bytes that are written. A `Move` is
        // a transparent `u16`.
        unsafe { _mm256_storeu_si256(slots.as_mut_ptr().cast(), moves) };
        self.len += count.min(16);
    }
}

impl Visit for Compressor<'_> {
    #[inline(always)]
    fn piece(&mut self, from: Square, targets: Bitboard) {
        // SAFETY: `self` is the proof.
        let moves = unsafe {
            _mm256_or_si256(self.indices(targets), _mm256_set1_epi16((from as i16) << 6))
        };
        self.append(moves, targets.len());
    }
}

impl Writer for Compressor<'_> {
    #[inline(always)]
    fn pawns(&mut self, stride: u32, targets: Bitboard) {
        let to = self.indices(targets);
        // SAFETY: `self` is the proof.
        let moves = unsafe {
            let from = _mm256_sub_epi16(to, _mm256_set1_epi16(stride as i16));
            _mm256_or_si256(
                to,
                _mm256_and_si256(_mm256_slli_epi16::<6>(from), _mm256_set1_epi16(63 << 6)),
            )
        };
        self.append(moves, targets.len());
    }

    #[inline(always)]
    fn one(&mut self, mv: Move) {
        self.slots[self.len].write(mv);
        self.len += 1;
    }
}
