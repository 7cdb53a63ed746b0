//! Making a move.

use philos_core::board::{Bitboard, Rank, Square};

use super::{HOME_RANKS, Position};
use crate::{Illegal, Move, attacks, moves::square};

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
    pub fn advance(&mut self, mv: Move) {
        *self = self.after(mv);
    }

    /// The position after `mv`, unchecked: for a search, which takes it from [`moves`](Self::moves).
    ///
    /// An illegal move gives a meaningless position, on which later calls may panic.
    #[inline(always)]
    #[must_use]
    pub fn after(&self, mv: Move) -> Self {
        let (from, to) = (Bitboard::of(mv.from()), Bitboard::of(mv.to()));
        if self.may_be_rare(from, to) { self.after_rare(mv) } else { self.carried(from, to) }
    }

    /// The position with the other side to move, as null-move pruning needs it; `None` in check.
    #[inline]
    pub fn null_move(&self) -> Option<Self> {
        (!self.is_check()).then(|| self.carried(Bitboard::EMPTY, Bitboard::EMPTY))
    }

    /// Carries a man `from` one square `to` another, and passes the turn. That is the whole of
    /// most moves, and takes no branch.
    #[inline(always)]
    fn carried(&self, from: Bitboard, to: Bitboard) -> Self {
        let touched = from | to;
        let only_if =
            |yes: bool, set: Bitboard| set & Bitboard::from_bits(u64::from(yes).wrapping_neg());
        let carry = |plane: Bitboard| (plane - touched) | only_if(plane.intersects(from), to);
        let home = Bitboard::rank(self.turn().home_rank());
        let marks = (self.marks & HOME_RANKS)
            - touched
            - only_if((self.us - self.all_but_kings()).intersects(from), home);
        let resets_clock = touched.intersects(self.pawns | self.them);
        Self {
            pawns: carry(self.pawns),
            knights: carry(self.knights),
            slanted: carry(self.slanted),
            straight: carry(self.straight),
            us: self.them - to,
            them: self.us ^ touched,
            marks,
            ply: self.ply.wrapping_add(1),
            halfmove_clock: if resets_clock { 0 } else { self.halfmove_clock.saturating_add(1) },
            chess960: self.chess960 & !marks.is_empty(),
        }
    }

    /// True of every move that needs more than [`carried`](Self::carried), and of few others.
    /// The masks depend on the position alone, so a loop over its moves computes them once.
    #[inline(always)]
    fn may_be_rare(&self, from: Bitboard, to: Bitboard) -> bool {
        let enemy_pawns = (self.pawns & self.them).bits();
        let double_step = Bitboard::rank(self.turn().pick(Rank::Fourth, Rank::Fifth)).bits();
        let beside_enemy = Bitboard::from_bits((enemy_pawns << 1 | enemy_pawns >> 1) & double_step);
        let pawn_goals = HOME_RANKS | self.marks | beside_enemy;

        let king = (self.us - self.all_but_kings()).bits();
        let king_goals = Bitboard::from_bits(king << 2 | king >> 2) | self.us;

        let goals = if self.pawns.intersects(from) { pawn_goals } else { Bitboard::EMPTY }
            | if from.bits() == king { king_goals } else { Bitboard::EMPTY };
        goals.intersects(to)
    }

    /// Castling, promotion, en passant, and the double step that allows it.
    #[inline(never)]
    fn after_rare(&self, mv: Move) -> Self {
        let (from, to) = (mv.from(), mv.to());
        if let Some(castling) = self.castling_of(mv) {
            let mut next = self.carried(from.into(), Bitboard::EMPTY);
            next.straight = (next.straight - castling.rook_from.into()) | castling.rook_to.into();
            next.them = (next.them - castling.rook_from.into())
                | castling.rook_to.into()
                | castling.king_to.into();
            return next;
        }
        let mut next = self.carried(from.into(), to.into());
        if let Some(promotion) = mv.promotion() {
            next.pawns.remove(to);
            next.add_role(to, promotion.role());
        } else if self.marks.contains(to) {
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
