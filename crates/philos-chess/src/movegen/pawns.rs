//! All pawns at once.

use philos_core::board::{Bitboard, File, Rank, Square};

use super::{
    count::Tally,
    strides::{moved, strides},
    threats::Threats,
};
use crate::{Color, Position, attacks::Lines, position::HOME_RANKS};

/// The pawns that can capture en passant.
#[inline(always)]
pub(super) fn en_passant(position: &Position) -> Bitboard {
    #[cold]
    fn on(position: &Position, target: Square) -> Bitboard {
        position.en_passant_capturers(target)
    }
    match position.en_passant() {
        Some(target) => on(position, target),
        None => Bitboard::EMPTY,
    }
}

/// Where pawns may go by each of the four [`strides`]: one step, two, and a capture towards the
/// a-file and the h-file. En passant is left out.
pub(super) struct PawnMoves(pub(super) [Bitboard; 4]);

impl PawnMoves {
    #[inline(always)]
    pub(super) fn of(position: &Position, threats: &Threats, turn: Color) -> Self {
        let (pawns, occupied) = (position.pawns & position.us, position.occupied());
        let [mut stepping, mut going_west, mut going_east] = [pawns; 3];
        if pawns.intersects(threats.pinned) {
            let Lines { file, diagonal, antidiagonal, .. } = *Lines::through(threats.king);
            stepping -= threats.pinned - file;
            going_west -= threats.pinned - turn.pick(antidiagonal, diagonal);
            going_east -= threats.pinned - turn.pick(diagonal, antidiagonal);
        }

        let [forward, _, west, east] = strides(turn);
        let single = moved(stepping, forward) - occupied;
        let double =
            moved(single & Bitboard::rank(turn.pick(Rank::Third, Rank::Sixth)), forward) - occupied;
        let prey = position.them & threats.targets;
        Self([
            single & threats.targets,
            double & threats.targets,
            moved(going_west - Bitboard::file(File::A), west) & prey,
            moved(going_east - Bitboard::file(File::H), east) & prey,
        ])
    }

    #[inline(always)]
    pub(super) fn promotes(&self) -> bool {
        let [single, _, west, east] = self.0;
        (single | west | east).intersects(HOME_RANKS)
    }

    #[inline(always)]
    pub(super) fn count(&self, tally: &mut impl Tally) {
        let [single, double, west, east] = self.0;
        tally.add(single | double | west);
        tally.add(east);
        if self.promotes() {
            let promotions = ((single | west) & HOME_RANKS).len() + (east & HOME_RANKS).len();
            tally.add_number(3 * promotions);
        }
    }
}
