//! Counting the moves without listing them.

use philos_core::board::{Bitboard, Square};

use super::{
    pawns::{self, PawnMoves},
    pieces::Pieces,
    threats::{Threats, Visit},
};
use crate::{Color, Position};

/// A running count of moves.
pub(super) trait Tally: Default {
    /// Counts a move to each of `targets`.
    fn add(&mut self, targets: Bitboard);

    fn add_number(&mut self, moves: usize);

    fn total(self) -> usize;
}

impl<T: Tally> Visit for T {
    #[inline(always)]
    fn piece(&mut self, _: Square, targets: Bitboard) {
        self.add(targets);
    }
}

/// The tally for a processor that counts bits in one instruction.
impl Tally for usize {
    #[inline(always)]
    fn add(&mut self, targets: Bitboard) {
        *self += targets.len();
    }

    #[inline(always)]
    fn add_number(&mut self, moves: usize) {
        *self += moves;
    }

    #[inline(always)]
    fn total(self) -> usize {
        self
    }
}

/// Counts the moves of any position.
#[inline(always)]
pub(super) fn any<T: Tally>(position: &Position, pieces: &impl Pieces) -> usize {
    let threats = Threats::survey(position, position.turn(), pieces);
    let mut tally: T = usual_moves(position, &threats, threats.castling_rooks(position), pieces);
    threats.for_each_slider(position, threats.pinned, threats.targets, &mut tally);
    tally.total() + pawns::en_passant(position).len()
}

/// Counts the moves unless there is a check, a pinned slider, a capture en passant or a right to
/// castle in Chess960. Without those the work fits in the registers. `turn` is the side to move,
/// and should be a constant.
#[inline(always)]
pub(super) fn usual<T: Tally>(
    position: &Position,
    turn: Color,
    pieces: &impl Pieces,
) -> Option<usize> {
    if position.en_passant().is_some()
        || position.counters.chess960()
            && position.marks.intersects(position.us - position.straight)
    {
        return None;
    }
    let threats = Threats::ignoring_check(position, turn, pieces);
    if threats.is_check() || threats.pinned.intersects(position.straight | position.slanted) {
        return None;
    }
    let castling_rooks = threats.standard_castling_rooks(position);
    Some(usual_moves::<T>(position, &threats, castling_rooks, pieces).total())
}

/// Tallies all but the captures en passant and the moves of pinned sliders.
#[inline(always)]
fn usual_moves<T: Tally>(
    position: &Position,
    threats: &Threats,
    castling_rooks: Bitboard,
    pieces: &impl Pieces,
) -> T {
    let mut tally = T::default();
    // The king cannot step on its rook, so the two sets are disjoint.
    tally.add(threats.king_steps(position) | castling_rooks);
    PawnMoves::of(position, threats, threats.turn).count(&mut tally);
    pieces.count(position.us - threats.pinned, threats.targets, &mut tally);
    tally
}
