use philos_core::board::{Bitboard, Direction, Square};

/// The plain rule for a sliding piece, from which the tables are filled.
pub(super) const fn slide(from: Square, directions: &[Direction], occupied: u64) -> u64 {
    let (mut reached, mut i) = (0, 0);
    while i < directions.len() {
        reached |= Bitboard::of(from).slide(directions[i], Bitboard::from_bits(occupied)).bits();
        i += 1;
    }
    reached
}
