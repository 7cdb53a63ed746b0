use philos_core::board::{Bitboard, Square};

use super::strides;
use crate::{
    Position,
    attacks::{self, Lines},
    castling,
};

/// What the enemy's men forbid to the side to move.
#[derive(Clone, Copy)]
pub(super) struct Threats {
    pub(super) king: Square,
    /// Squares that the king must keep off. Only those that it could step on, or castle across,
    /// need be right.
    pub(super) danger: Bitboard,
    /// Where the other men may go: anywhere not their own, or only what answers a check.
    pub(super) targets: Bitboard,
    pub(super) pinned: Bitboard,
}

impl Threats {
    /// Looks at the enemy's men one by one.
    #[inline(always)]
    pub(super) fn survey(position: &Position) -> Self {
        let Position { us, them, .. } = *position;
        let (king, occupied) = (position.king_among(us), position.occupied());
        let (slanted, straight) = (position.slanted & them, position.straight & them);
        let lines = Lines::through(king);

        let (mut checkers, mut pinned) = (Self::near_checkers(position, king), Bitboard::EMPTY);
        let mut aim = |enemy: Square, line: Bitboard| {
            let shield = line & attacks::span(king, enemy) & occupied;
            checkers |= if shield.is_empty() { enemy.into() } else { Bitboard::EMPTY };
            pinned |= if shield.has_several() { Bitboard::EMPTY } else { shield };
        };
        for enemy in lines.slanted() & slanted {
            aim(enemy, lines.slanted() & Lines::through(enemy).slanted());
        }
        for enemy in lines.straight() & straight {
            aim(enemy, lines.straight() & Lines::through(enemy).straight());
        }

        let mut danger = attacks::king(position.king_among(them))
            | strides::attacked(position.pawns & them, !position.turn());
        // Castling too begins with a step, unless in Chess960 the king stays or its rook is next to it.
        if !attacks::king(king).is_subset(us | danger) || position.counters.chess960() {
            for enemy in position.knights & them {
                danger |= attacks::knight(enemy);
            }
            for enemy in slanted {
                danger |= attacks::bishop(enemy, occupied);
            }
            for enemy in straight {
                danger |= attacks::rook(enemy, occupied);
            }
        }
        let mut threats = Self { king, danger, targets: !us, pinned: pinned & us };
        if !checkers.is_empty() {
            threats.answer(position, checkers);
        }
        threats
    }

    /// The enemy's knights and pawns that give check.
    #[inline(always)]
    pub(super) fn near_checkers(position: &Position, king: Square) -> Bitboard {
        (attacks::knight(king) & position.knights
            | attacks::pawn(position.turn(), king) & position.pawns)
            & position.them
    }

    /// Takes in a check, from one man or two.
    #[inline(always)]
    pub(super) fn answer(&mut self, position: &Position, checkers: Bitboard) {
        self.targets = checkers;
        self.danger |= self.king.into();
        for checker in checkers & (position.slanted | position.straight) {
            let line = attacks::line(self.king, checker);
            self.targets |= line & attacks::span(self.king, checker);
            self.danger |= line - checker.into();
        }
        if checkers.has_several() {
            self.targets = Bitboard::EMPTY;
        }
    }

    #[inline(always)]
    pub(super) fn king_steps(&self, position: &Position) -> Bitboard {
        attacks::king(self.king) - position.us - self.danger
    }

    /// The rooks with the right to castle; or none, if the king is hemmed in on both sides.
    #[inline(always)]
    pub(super) fn castling_candidates(&self, position: &Position) -> Bitboard {
        let king = (position.marks & self.king.into()).bits();
        let hemmed_in = Bitboard::from_bits(king << 1 | king >> 1)
            .is_subset(position.occupied() - position.marks);
        if hemmed_in { Bitboard::EMPTY } else { position.marks & position.us & position.straight }
    }

    /// Whether the king may castle with `rook`, which has the right. A rook that is pinned, as
    /// one can be in Chess960, would leave the king in check.
    #[inline(always)]
    pub(super) fn may_castle(&self, position: &Position, rook: Square) -> bool {
        let [empty, safe] = castling::paths(self.king, rook);
        (empty & position.occupied() | safe & self.danger | self.pinned & rook.into()).is_empty()
    }

    /// The king's steps and castlings, counted.
    #[inline(always)]
    pub(super) fn count_king_moves(&self, position: &Position) -> usize {
        let mut count = self.king_steps(position).len();
        for rook in self.castling_candidates(position) {
            count += usize::from(self.may_castle(position, rook));
        }
        count
    }

    /// Calls `visit` with each knight and where it may go within `targets`; then likewise for the
    /// men that move along diagonals, and for those that move along ranks and files.
    #[inline(always)]
    pub(super) fn for_each_piece(
        &self,
        position: &Position,
        targets: Bitboard,
        visit: &mut impl Visit,
    ) {
        let (lines, occupied) = (Lines::through(self.king), position.occupied());
        for from in (position.knights & position.us) - self.pinned {
            visit.piece(from, attacks::knight(from) & targets);
        }
        // A pinned man's other line is parallel to the king's other line, so they never meet.
        let along =
            |from, lines| if self.pinned.contains(from) { targets & lines } else { targets };
        for from in (position.slanted & position.us) - (self.pinned & lines.straight()) {
            visit.piece(from, attacks::bishop(from, occupied) & along(from, lines.slanted()));
        }
        for from in (position.straight & position.us) - (self.pinned & lines.slanted()) {
            visit.piece(from, attacks::rook(from, occupied) & along(from, lines.straight()));
        }
    }
}

/// Takes one man's moves. Unlike a closure, it can be told to inline, and so take on the
/// processor features of the path that it is used in.
pub(super) trait Visit {
    /// There are at most 14 `targets`.
    fn piece(&mut self, from: Square, targets: Bitboard);
}
