//! Sliding attacks from half a kilobyte of tables and some arithmetic.

use philos_core::board::{Bitboard, Direction, Square};

use super::{lines::Lines, slide::slide};

/// The attacks along a rank, by its six inner squares' occupancy and the slider's file.
pub(super) static ALONG_RANK: [[u8; 8]; 64] = {
    let mut table = [[0; 8]; 64];
    let mut i = 0;
    while i < 512 {
        let occupied = (i as u64 / 8) << 1;
        let both_ways = [Direction::East, Direction::West];
        table[i / 8][i % 8] = slide(Square::ALL[i % 8], &both_ways, occupied) as u8;
        i += 1;
    }
    table
};

/// The attacks along a line that has one square on each rank. WebAssembly has no instruction that
/// swaps bytes, and older x86 processors are slow to count leading zeros.
#[inline(always)]
fn along(line: Bitboard, from: Square, occupied: u64) -> u64 {
    if cfg!(target_family = "wasm") {
        obstruction_difference(line, from, occupied)
    } else {
        hyperbola_quintessence(line, from, occupied)
    }
}

/// Subtracting the first blocker below the slider borrows up to the first blocker above it.
#[inline(always)]
fn obstruction_difference(line: Bitboard, from: Square, occupied: u64) -> u64 {
    let blockers = occupied & line.bits();
    let above = blockers & u64::MAX << from.index();
    let first_below = 1 << ((blockers ^ above) | 1).ilog2();
    (above ^ above.wrapping_sub(first_below)) & line.bits()
}

/// Subtracting the slider borrows up to the first blocker above it. On the board turned over, that
/// is the first blocker below.
#[inline(always)]
fn hyperbola_quintessence(line: Bitboard, from: Square, occupied: u64) -> u64 {
    let (slider, blockers) = (Bitboard::of(from).bits(), occupied & line.bits());
    let up = blockers.wrapping_sub(slider);
    let down = blockers.swap_bytes().wrapping_sub(slider.swap_bytes()).swap_bytes();
    (up ^ down) & line.bits()
}

#[inline(always)]
pub(super) fn bishop(from: Square, occupied: u64) -> u64 {
    let lines = Lines::through(from);
    along(lines.diagonal, from, occupied) | along(lines.antidiagonal, from, occupied)
}

#[inline(always)]
pub(super) fn rook(from: Square, occupied: u64) -> u64 {
    let shift = from.rank().index() * 8;
    let rank = ALONG_RANK[(occupied >> (shift + 1)) as usize % 64][from.file().index()];
    along(Lines::through(from).file, from, occupied) | u64::from(rank) << shift
}

#[cfg(test)]
mod tests {
    use super::{super::tests::subsets, *};

    #[test]
    fn both_formulas_give_the_same_attacks() {
        for from in Square::ALL {
            let Lines { file, diagonal, antidiagonal, .. } = *Lines::through(from);
            for line in [file, diagonal, antidiagonal] {
                for occupied in subsets(line.bits()).flat_map(|set| [set, set | !line.bits()]) {
                    assert_eq!(
                        obstruction_difference(line, from, occupied),
                        hyperbola_quintessence(line, from, occupied)
                    );
                }
            }
        }
    }
}
