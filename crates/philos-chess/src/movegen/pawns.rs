//! All pawns at once.

use philos_core::board::{Bitboard, File, Rank, Square};

use super::{
    strides::{moved, strides},
    threats::Threats,
};
use crate::{Position, attacks::Lines, position::HOME_RANKS};

/// The pawns that can capture en passant.
#[inline(always)]
pub(super) fn en_passant(position: &Position) -> Bitboard {
    #[cold]
    fn on(position: Position, target: Square) -> Bitboard {
        position.en_passant_capturers(target)
    }
    match position.en_passant() {
        Some(target) => on(*position, target),
        None => Bitboard::EMPTY,
    }
}

/// Where pawns may go by each of the four [`strides`]: one step, two, and a capture towards the
/// a-file and the h-file. En passant is left out.
pub(super) struct PawnMoves(pub(super) [Bitboard; 4]);

impl PawnMoves {
    #[inline(always)]
    pub(super) fn of(position: &Position, threats: &Threats) -> Self {
        let turn = position.turn();
        let (pawns, occupied) = (position.pawns & position.us, position.occupied());
        let lines = Lines::through(threats.king);
        let free_along = |line: Bitboard| pawns - (threats.pinned - line);
        let (west_line, east_line) =
            turn.pick((lines.antidiagonal, lines.diagonal), (lines.diagonal, lines.antidiagonal));

        let [forward, _, west, east] = strides(turn);
        let single = moved(free_along(lines.file), forward) - occupied;
        let double =
            moved(single & Bitboard::rank(turn.pick(Rank::Third, Rank::Sixth)), forward) - occupied;
        let prey = position.them & threats.targets;
        Self([
            single & threats.targets,
            double & threats.targets,
            moved(free_along(west_line) - Bitboard::file(File::A), west) & prey,
            moved(free_along(east_line) - Bitboard::file(File::H), east) & prey,
        ])
    }

    #[inline(always)]
    pub(super) fn promotes(&self) -> bool {
        let [single, _, west, east] = self.0;
        (single | west | east).intersects(HOME_RANKS)
    }

    #[inline(always)]
    pub(super) fn count(&self) -> usize {
        let [single, double, west, east] = self.0;
        let mut count = (single | double | west).len() + east.len();
        if self.promotes() {
            count += 3 * (((single | west) & HOME_RANKS).len() + (east & HOME_RANKS).len());
        }
        count
    }
}
