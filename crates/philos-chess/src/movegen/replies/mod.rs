//! Counting the replies to many moves at once, with one move in each lane of a vector.
//!
//! The count for one move is plain integer code with no branch and no table, and the compiler makes
//! vector code of the loop around it. That pays with four lanes or more, so only x86-64 uses it.

mod count;
mod parent;
mod rays;

use core::hint::black_box;

use philos_core::__private::cpu::{Avx2, Avx512, Token};

use self::parent::Parent;
use crate::{Bitboard, Move, Position};

/// How many moves share the work of preparing their position.
const BATCH: usize = 64;

/// In place of a count: the move must be made, and its replies counted, by itself.
const UNCOUNTED: u64 = u64::MAX;

/// First the bits of each move, and then its count. All have 64 bits, since with narrower ones the
/// compiler takes more moves at a time than fit in the registers.
#[repr(align(64))]
struct Lanes([u64; BATCH]);

/// The iterator must not be double-ended, since it counts a batch when it comes to its first move.
#[inline]
pub(super) fn counts(position: &Position, moves: &[Move]) -> impl ExactSizeIterator<Item = usize> {
    let mut lanes = Lanes([UNCOUNTED; BATCH]);
    moves.iter().enumerate().map(move |(index, &mv)| {
        if cfg!(target_arch = "x86_64") && index % BATCH == 0 {
            count_batch(position, &moves[index..], &mut lanes);
        }
        match lanes.0[index % BATCH] {
            UNCOUNTED => position.after(mv).count_moves(),
            count => count as usize,
        }
    })
}

/// Counts the replies to the first [`BATCH`] `moves`, or leaves `lanes` as they are.
#[inline(never)]
fn count_batch(position: &Position, moves: &[Move], lanes: &mut Lanes) {
    if let Some(cpu) = Avx512::detect() {
        count_with::<8>(cpu, position, moves, lanes);
    } else if let Some(cpu) = Avx2::detect() {
        count_with::<4>(cpu, position, moves, lanes);
    }
}

/// The work of [`count_batch`], in vectors of `WIDTH` lanes.
#[inline(always)]
fn count_with<const WIDTH: usize>(
    cpu: impl Token,
    position: &Position,
    moves: &[Move],
    Lanes(lanes): &mut Lanes,
) {
    cpu.run(
        #[inline(always)]
        move || {
            let Some(parent) = &Parent::new(position) else { return };
            // The loop is faster if it takes these from memory.
            let parent = black_box(parent);
            for (lane, mv) in lanes.iter_mut().zip(moves) {
                *lane = mv.bits().into();
            }
            let lanes = &mut lanes[..moves.len().div_ceil(WIDTH).min(BATCH / WIDTH) * WIDTH];
            // No work is done for the kinds of piece that an ending lacks.
            match [position.straight, position.slanted, position.knights].map(Bitboard::is_empty) {
                [true, true, true] => count_each::<false, false, false>(*parent, lanes),
                [false, true, true] => count_each::<true, false, false>(*parent, lanes),
                [true, _, _] => count_each::<false, true, true>(*parent, lanes),
                [false, _, _] => count_each::<true, true, true>(*parent, lanes),
            }
        },
    );
}

#[inline(always)]
fn count_each<const STRAIGHT: bool, const SLANTED: bool, const KNIGHTS: bool>(
    parent: Parent,
    lanes: &mut [u64],
) {
    for lane in lanes {
        *lane = parent.count_replies::<STRAIGHT, SLANTED, KNIGHTS>(*lane).unwrap_or(UNCOUNTED);
    }
}

#[cfg(test)]
mod tests {
    use super::{super::along_random_games, *};

    /// The counts of a path are right, and it leaves few moves to the caller.
    fn agrees_with_counting_each<const WIDTH: usize, T: Token>() {
        let Some(cpu) = philos_testkit::token_or_skip::<T>() else { return };
        let (mut all, mut counted) = (0, 0);
        along_random_games(|position| {
            let (moves, mut lanes) = (position.moves(), Lanes([UNCOUNTED; BATCH]));
            count_with::<WIDTH>(cpu, position, &moves, &mut lanes);
            for (&mv, count) in moves.iter().zip(lanes.0) {
                all += 1;
                if count != UNCOUNTED {
                    assert_eq!(
                        count,
                        position.after(mv).count_moves() as u64,
                        "{mv} in {position}"
                    );
                    counted += 1;
                }
            }
        });
        assert!(counted > all * 2 / 3, "{counted} of {all}");
    }

    #[test]
    fn avx2_counts_the_replies_to_each_move() {
        agrees_with_counting_each::<4, Avx2>();
    }

    #[test]
    fn avx512_counts_the_replies_to_each_move() {
        agrees_with_counting_each::<8, Avx512>();
    }
}
