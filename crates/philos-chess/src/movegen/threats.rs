//! Checks, pins, and the squares that the king must avoid.

use core::hint::select_unpredictable;

use philos_core::board::{Bitboard, Square};

use super::{pieces::Pieces, strides};
use crate::{Castling, Color, Position, attacks};

/// What the enemy's men forbid to the side to move.
#[derive(Clone, Copy)]
pub(super) struct Threats {
    pub(super) turn: Color,
    pub(super) king: Square,
    /// Squares that the king must keep off. Only those that it could step on, or castle across,
    /// need be right.
    danger: Bitboard,
    /// Where the other men may go: anywhere not their own, or only what answers a check.
    pub(super) targets: Bitboard,
    pub(super) pinned: Bitboard,
}

impl Threats {
    /// Finds the threats to `turn`, the side to move.
    #[inline(always)]
    pub(super) fn survey(position: &Position, turn: Color, pieces: &impl Pieces) -> Self {
        let mut threats = Self::ignoring_check(position, turn, pieces);
        if threats.is_check() {
            threats.answer_check(position);
        }
        threats
    }

    /// Finds the threats to `turn`, which are complete unless [`is_check`](Self::is_check).
    #[inline(always)]
    pub(super) fn ignoring_check(position: &Position, turn: Color, pieces: &impl Pieces) -> Self {
        let Position { us, them, .. } = *position;
        let (king, occupied) = (position.king_among(us), position.occupied());

        // Only a knight reaches a king that its own men enclose, and that king has no step.
        let danger = if attacks::king(king).is_subset(us) {
            let is_check = attacks::knight(king).intersects(position.knights & them);
            if is_check { Bitboard::FULL } else { Bitboard::EMPTY }
        } else {
            attacks::king(position.king_among(them))
                | strides::attacked(position.pawns & them, !turn)
                | pieces.attacks(them)
        };

        let mut pinned = Bitboard::EMPTY;
        for sniper in position.snipers(king) & them {
            let blockers = attacks::between(king, sniper) & occupied;
            pinned |= select_unpredictable(blockers.has_several(), Bitboard::EMPTY, blockers);
        }
        Self { turn, king, danger, targets: !us, pinned: pinned & us }
    }

    #[inline(always)]
    pub(super) fn is_check(&self) -> bool {
        self.danger.contains(self.king)
    }

    /// Narrows the moves to those that answer a check, from one man or two.
    #[inline(always)]
    fn answer_check(&mut self, position: &Position) {
        let checkers = position.attackers(self.king, !self.turn);
        self.targets = checkers;
        for checker in checkers & (position.straight | position.slanted) {
            self.targets |= attacks::between(self.king, checker);
            self.danger |= attacks::line(self.king, checker) - checker.into();
        }
        if checkers.has_several() {
            self.targets = Bitboard::EMPTY;
        }
    }

    /// Calls `visit` with each of `men` that is a slider, and where it may go within `targets`:
    /// first those that go along diagonals, and then those that go along ranks and files.
    ///
    /// A slider that is pinned on a line of its own kind is kept to it by the king's two lines of
    /// that kind: its other line is parallel to the king's other line, so they never meet.
    #[inline(always)]
    pub(super) fn for_each_slider(
        &self,
        position: &Position,
        men: Bitboard,
        targets: Bitboard,
        visit: &mut impl Visit,
    ) {
        let (straight, slanted) =
            (attacks::straight_rays(self.king), attacks::slanted_rays(self.king));
        let along =
            |from, lines| if self.pinned.contains(from) { targets & lines } else { targets };
        for from in (position.slanted & men) - (self.pinned & straight) {
            visit.piece(from, attacks::bishop(from, position.occupied()) & along(from, slanted));
        }
        for from in (position.straight & men) - (self.pinned & slanted) {
            visit.piece(from, attacks::rook(from, position.occupied()) & along(from, straight));
        }
    }

    #[inline(always)]
    pub(super) fn king_steps(&self, position: &Position) -> Bitboard {
        attacks::king(self.king) - position.us - self.danger
    }

    /// The rooks with which the king may castle now.
    #[inline(always)]
    pub(super) fn castling_rooks(&self, position: &Position) -> Bitboard {
        if position.counters.chess960() {
            chess960_castling_rooks(position, self.king)
        } else {
            self.standard_castling_rooks(position)
        }
    }

    /// The rooks with which the king may castle now, if the game is not Chess960.
    #[inline(always)]
    pub(super) fn standard_castling_rooks(&self, position: &Position) -> Bitboard {
        if !position.marks.contains(self.king) {
            return Bitboard::EMPTY;
        }
        // The home rank as a byte, with a1 as bit 0. The files b to g but the king's must be
        // empty, c to g must be safe, and both rooks unmoved.
        let shift = self.turn.pick(0, 56);
        let home_rank = |set: Bitboard| (set.bits() >> shift) as u8;
        let obstacles = home_rank(position.occupied()) & 0b0110_1110
            | home_rank(self.danger) & 0b0111_1100
            | !home_rank(position.marks) & 0b1000_0001;
        let queenside = u64::from(obstacles & 0b0001_1111 == 0);
        let kingside = u64::from(obstacles & 0b1111_0000 == 0);
        Bitboard::from_bits((queenside | kingside << 7) << shift)
    }
}

/// Takes one man's moves. Unlike a closure, it can be told to inline, and so take on the
/// processor features of the path that it is used in.
pub(super) trait Visit {
    /// There are at most 14 `targets`.
    fn piece(&mut self, from: Square, targets: Bitboard);
}

#[inline(never)]
fn chess960_castling_rooks(position: &Position, king: Square) -> Bitboard {
    let may_castle =
        |&rook: &Square| position.check_castling(king, Castling::new(king, rook)).is_ok();
    position.castlers(position.us).iter().filter(may_castle).collect()
}
