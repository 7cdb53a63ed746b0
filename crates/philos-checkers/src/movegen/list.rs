//! Writing moves to the list, and building that where the caller wants it.
#![allow(unsafe_code, reason = "a copy of the list would double the time")]

use core::mem::MaybeUninit;

use philos_core::List;

use crate::{Move, Position};

/// Each of the 49 pairs of neighbouring squares gives at most one step. The squares fall into four
/// sets that a jumping piece never leaves, and a test finds the most sequences that one set allows.
/// The rest is room for a batch of slots past the last move.
const MAX_MOVES: usize = 49 + 4 * MAX_SEQUENCES_IN_A_SET + BATCH;
pub(super) const MAX_SEQUENCES_IN_A_SET: usize = 17;

philos_core::__move_list! {
    /// The legal moves, stored inline.
    List<Move, MAX_MOVES>
}

/// For two ways, the move from each square's bit; and one that is read when no bit is left.
pub(super) type Row = [Move; 65];

/// This many slots are written at once, however few moves there are.
pub(super) const BATCH: usize = 10;

/// Appends the moves of `row` for the lowest bits of `set`, up to a batch of them. Gives the rest.
#[inline(always)]
fn take_batch(moves: &mut Moves, set: u64, row: &Row) -> u64 {
    moves.0.push_bits::<BATCH>(set, |bit| row[bit as usize])
}

/// Appends the moves of `row` whose bits are in `set`, which are no more than a batch.
#[inline(always)]
pub(super) fn append_batch(moves: &mut Moves, set: u64, row: &Row) {
    let rest = take_batch(moves, set, row);
    debug_assert_eq!(rest, 0);
}

/// Appends the moves of `row` whose bits are in `set`.
#[inline(always)]
pub(super) fn append(moves: &mut Moves, mut set: u64, row: &Row) {
    while set != 0 {
        set = take_batch(moves, set, row);
    }
}

#[inline]
pub(crate) fn list(position: &Position) -> Moves {
    // A list that is touched before the call would be copied afterwards, with its empty slots.
    let mut place = MaybeUninit::uninit();
    super::cpu::build(position, &mut place);
    // SAFETY: `build` writes to `place`.
    unsafe { place.assume_init() }
}
