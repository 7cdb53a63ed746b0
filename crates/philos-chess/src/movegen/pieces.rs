//! The attacks of many knights, bishops, rooks and queens at a time.

use philos_core::board::Bitboard;

use super::count::Tally;
use crate::{Position, attacks};

/// A way to find what some of a position's `men` attack. Pawns and kings among them are ignored.
pub(super) trait Pieces {
    /// The squares that any of `men` attacks.
    fn attacks(&self, men: Bitboard) -> Bitboard;

    /// Counts the moves of `men` to `targets`.
    fn count(&self, men: Bitboard, targets: Bitboard, tally: &mut impl Tally);
}

/// Looks up the attacks of each man by itself.
pub(super) struct OneByOne<'a>(pub(super) &'a Position);

impl Pieces for OneByOne<'_> {
    #[inline(always)]
    fn attacks(&self, men: Bitboard) -> Bitboard {
        let (position, mut attacked) = (self.0, Bitboard::EMPTY);
        for from in position.knights & men {
            attacked |= attacks::knight(from);
        }
        for from in position.straight & men {
            attacked |= attacks::rook(from, position.occupied());
        }
        for from in position.slanted & men {
            attacked |= attacks::bishop(from, position.occupied());
        }
        attacked
    }

    #[inline(always)]
    fn count(&self, men: Bitboard, targets: Bitboard, tally: &mut impl Tally) {
        let position = self.0;
        for from in position.knights & men {
            tally.add(attacks::knight(from) & targets);
        }
        for from in position.straight & men {
            tally.add(attacks::rook(from, position.occupied()) & targets);
        }
        for from in position.slanted & men {
            tally.add(attacks::bishop(from, position.occupied()) & targets);
        }
    }
}
