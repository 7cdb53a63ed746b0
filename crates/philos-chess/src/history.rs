//! Repetition. Only moves that can be taken back lie between two equal positions, so the moves
//! are kept, and earlier positions are found by taking them back. No hash can collide.

use philos_core::{Invalid, List, board::Bitboard};

use crate::{Builder, Move, Position, position::counters::Counters};

/// After so many plies without a capture or a pawn move, every draw that counts them is long due.
const MAX_PLIES: usize = 150;

/// The latest moves, oldest first, back to the last that no later position can undo: a capture,
/// a pawn move, or a move that gave up a right to castle or to capture en passant.
pub type History = List<Move, MAX_PLIES>;

/// Notes that `mv` led from `before` to `after`.
#[inline]
pub(crate) fn extend(history: &mut History, before: &Position, mv: Move, after: &Position) {
    if !can_be_undone(before, after) {
        history.clear();
    } else if history.try_push(mv).is_err() {
        history.remove(0);
        history.push(mv);
    }
}

#[inline]
fn can_be_undone(before: &Position, after: &Position) -> bool {
    let same_rights =
        || before.en_passant().is_none() && before.castling_rooks() == after.castling_rooks();
    after.halfmove_clock() > 0 && (before.marks == after.marks || same_rights())
}

/// Whether `position` stands for at least the `times`-th time.
#[inline]
pub(crate) fn has_occurred(times: usize, position: &Position, history: &[Move]) -> bool {
    if history.len() < 4 * (times - 1) {
        return false;
    }
    // Mostly not even the occupied squares have been the same so often.
    let mut changed = Bitboard::EMPTY;
    let alike = history.rchunks_exact(2).filter(|pair| {
        changed ^= ends(pair[0]) ^ ends(pair[1]);
        changed.is_empty()
    });
    alike.count() + 1 >= times && occurrences(position, history) >= times
}

pub(crate) fn occurrences(position: &Position, history: &[Move]) -> usize {
    let mut earlier = *position;
    let repeats = |&&mv: &&Move| {
        earlier = taken_back(&earlier, mv);
        earlier.repeats(position)
    };
    1 + history.iter().rev().filter(repeats).count()
}

/// Checks that `history` can have led to `position`.
pub(crate) fn check(position: &Position, history: &[Move]) -> Result<(), Invalid> {
    let mut after = *position;
    for &mv in history.iter().rev() {
        let fits =
            |before: &Position| before.play(mv) == Ok(after) && can_be_undone(before, &after);
        after =
            (Builder::from(taken_back(&after, mv)).build().ok().filter(fits)).ok_or_else(|| {
                Invalid::new(format_args!("history: {mv} cannot have led to the position"))
            })?;
    }
    Ok(())
}

#[inline]
fn ends(mv: Move) -> Bitboard {
    Bitboard::of(mv.from()) | mv.to().into()
}

fn taken_back(after: &Position, mv: Move) -> Position {
    let back = |men: Bitboard| if men.contains(mv.to()) { men ^ ends(mv) } else { men };
    let (ply, clock) =
        (after.counters.ply().wrapping_sub(1), after.halfmove_clock().saturating_sub(1));
    Position {
        knights: back(after.knights),
        slanted: back(after.slanted),
        straight: back(after.straight),
        us: back(after.them),
        them: after.us,
        counters: Counters::new(ply, clock, after.counters.chess960()),
        ..*after
    }
}
