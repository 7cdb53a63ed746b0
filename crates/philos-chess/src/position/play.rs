//! Making a move.

use philos_core::board::{Bitboard, Rank, Square};

use super::{HOME_RANKS, Position};
use crate::{Castling, Illegal, Move, attacks, moves::square};

impl Position {
    /// The position after `mv`.
    ///
    /// # Errors
    /// The rule that `mv` breaks.
    #[inline]
    pub fn play(&self, mv: Move) -> Result<Self, Illegal> {
        self.check(mv).map(|()| self.after(mv))
    }

    /// Makes `mv` in place, unchecked. See [`after`](Self::after).
    #[inline]
    #[doc(alias("make_move", "play_unchecked"))]
    pub fn advance(&mut self, mv: Move) {
        *self = self.after(mv);
    }

    /// The position after `mv`, unchecked: for a search, which takes it from [`moves`](Self::moves).
    ///
    /// An illegal move gives a meaningless position, on which later calls may panic.
    #[inline(always)]
    #[must_use]
    pub fn after(&self, mv: Move) -> Self {
        let touched = Bitboard::of(mv.from()) | mv.to().into();
        if touched.is_subset(self.rare_squares()) {
            self.after_rare(mv)
        } else {
            self.carried(mv.from(), mv.to())
        }
    }

    /// The position with the other side to move, as null-move pruning needs it; `None` in check.
    #[inline]
    pub fn null_move(&self) -> Option<Self> {
        (!self.is_check()).then(|| Self {
            us: self.them,
            them: self.us,
            marks: self.marks & HOME_RANKS,
            counters: self.counters.next(false),
            ..*self
        })
    }

    /// Carries a man `from` one square `to` another, and passes the turn. That is the whole of
    /// most moves. It takes no branch, and need not know which man moves or is captured.
    #[inline(always)]
    fn carried(&self, from: Square, to: Square) -> Self {
        let touched = Bitboard::of(from) | to.into();
        let carry = |plane: Bitboard| {
            (plane - touched)
                | Bitboard::from_bits((plane.bits() >> from.index() & 1) << to.index())
        };
        Self {
            pawns: carry(self.pawns),
            knights: carry(self.knights),
            slanted: carry(self.slanted),
            straight: carry(self.straight),
            us: self.them - touched,
            them: self.us ^ touched,
            marks: (self.marks & HOME_RANKS) - touched,
            counters: self.counters.next(touched.intersects(self.pawns | self.them)),
        }
    }

    /// Squares that hold both ends of every move that needs more than [`carried`](Self::carried),
    /// and of few others. They depend on the position alone, so a loop over its moves finds them once.
    #[inline(always)]
    pub(crate) fn rare_squares(&self) -> Bitboard {
        let turn = self.turn();
        let enemy_pawns = (self.pawns & self.them).bits();
        let double_step = Bitboard::rank(turn.pick(Rank::Fourth, Rank::Fifth));
        let beside_enemy = Bitboard::from_bits(enemy_pawns << 1 | enemy_pawns >> 1) & double_step;
        let pawn_goals =
            Bitboard::rank((!turn).home_rank()) | (self.marks - HOME_RANKS) | beside_enemy;

        let king = (self.marks & self.us) - self.straight;
        let two_away = Bitboard::from_bits(king.bits() << 2 | king.bits() >> 2);
        let castling = if self.counters.chess960() {
            self.marks & self.us
        } else {
            king | (two_away - self.us)
        };
        self.pawns & self.us | (pawn_goals - self.us) | castling
    }

    /// Castling, promotion, en passant, and the double step that allows it.
    #[inline(never)]
    pub(crate) fn after_rare(&self, mv: Move) -> Self {
        let (from, to) = (mv.from(), mv.to());
        if let Some(Castling { king_to, rook_from, rook_to, .. }) = self.castling_of(mv) {
            let men = (self.us - from.into() - rook_from.into()) | king_to.into() | rook_to.into();
            return Self {
                straight: (self.straight - rook_from.into()) | rook_to.into(),
                us: self.them,
                them: men,
                marks: self.marks & self.them,
                counters: self.counters.next(false),
                ..*self
            };
        }
        let mut next = self.carried(from, to);
        if let Some(promotion) = mv.promotion() {
            next.pawns.remove(to);
            next.add_role(to, promotion.role());
        } else if self.pawns.contains(from) && self.marks.contains(to) {
            next.pawns.remove(en_passant_victim(to));
            next.us.remove(en_passant_victim(to));
        } else if from.index() ^ to.index() == 16 {
            let passed = en_passant_victim(to);
            if !next.en_passant_capturers(passed).is_empty() {
                next.marks.insert(passed);
            }
        }
        next
    }

    /// The pawns that can legally capture en passant on `target`.
    #[inline]
    pub(crate) fn en_passant_capturers(&self, target: Square) -> Bitboard {
        let (king, victim) = (self.king_among(self.us), en_passant_victim(target));
        let mut capturers = attacks::pawn(!self.turn(), target) & self.pawns & self.us;
        for from in capturers {
            let occupied = self.occupied() ^ from.into() ^ victim.into() ^ target.into();
            if !self.attackers_through(king, !self.turn(), occupied).is_empty() {
                capturers.remove(from);
            }
        }
        capturers
    }
}

/// Where the pawn stands that has just passed over `target`.
#[inline]
pub(super) const fn en_passant_victim(target: Square) -> Square {
    square(target as u32 ^ 8)
}
