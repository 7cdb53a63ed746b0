use core::hint::select_unpredictable;

use crate::Color;

/// A position's two clocks and its kind of castling, in one word so that one store writes them.
///
/// The high half counts plies since White's first move, the low 16 bits are the halfmove clock,
/// and bit 16 is set if the king castles by going to its rook.
#[derive(Clone, Copy)]
pub(crate) struct Counters(pub(crate) u64);

const PLY: u64 = 1 << 32;
const CHESS960: u64 = 1 << 16;

impl Counters {
    #[inline]
    pub(crate) const fn new(ply: u32, halfmove_clock: u16, chess960: bool) -> Self {
        Self((ply as u64 * PLY) | (chess960 as u64 * CHESS960) | halfmove_clock as u64)
    }

    #[inline]
    pub(crate) const fn ply(self) -> u32 {
        (self.0 / PLY) as u32
    }

    #[inline]
    pub(crate) const fn turn(self) -> Color {
        if self.0 & PLY == 0 { Color::White } else { Color::Black }
    }

    #[inline]
    pub(crate) const fn halfmove_clock(self) -> u16 {
        self.0 as u16
    }

    #[inline]
    pub(crate) const fn chess960(self) -> bool {
        self.0 & CHESS960 != 0
    }

    /// The counters one ply later.
    #[inline(always)]
    pub(crate) fn next(self, resets_clock: bool) -> Self {
        let later = self.0.wrapping_add(PLY);
        let ticked = later + u64::from(self.halfmove_clock() < u16::MAX);
        Self(select_unpredictable(resets_clock, later & !u64::from(u16::MAX), ticked))
    }
}
