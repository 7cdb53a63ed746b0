//! One move's legality, and the reason if it has none.

use philos_core::board::{Bitboard, File, Rank, Square};

use super::{HOME_RANKS, Position};
use crate::{Castling, Illegal, Move, Role, Wing, attacks, castling};

impl Position {
    /// Whether `mv` is among the [`moves`](Self::moves), found without listing them.
    #[inline]
    pub fn is_legal(&self, mv: Move) -> bool {
        self.check(mv).is_ok()
    }

    /// Accepts exactly the [`moves`](Self::moves).
    ///
    /// # Errors
    /// The rule that `mv` breaks.
    ///
    /// ```
    /// let position: philos_chess::Position = "4k3/8/8/8/1b6/2N5/8/4K3 w".parse()?;
    /// let refusal = position.check("c3e4".parse()?).unwrap_err();
    /// assert_eq!(refusal.to_string(), "the knight on c3 is pinned to your king");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn check(&self, mv: Move) -> Result<(), Illegal> {
        let (from, to) = (mv.from(), mv.to());
        let role = self.role_on(from);
        if !self.us.contains(from) {
            let theirs = self.them.contains(from);
            return Err(if theirs {
                Illegal::NotYours { role, from }
            } else {
                Illegal::NoPiece(from)
            });
        }
        if let Some(castling) = self.castling_of(mv) {
            return self.check_castling(from, castling);
        }
        if !self.reach(role, from).contains(to) {
            return Err(self.out_of_reach(role, from, to));
        }
        self.check_king_safety(role, mv)?;
        match (role == Role::Pawn && HOME_RANKS.contains(to), mv.promotion()) {
            (true, None) => Err(Illegal::PromotionMissing(to)),
            (false, Some(_)) => Err(Illegal::PromotionNotDue),
            _ => Ok(()),
        }
    }

    /// Where the man on `from` could go if its king did not matter. Castling is left out.
    #[inline]
    pub(crate) fn reach(&self, role: Role, from: Square) -> Bitboard {
        let (turn, occupied) = (self.turn(), self.occupied());
        if role == Role::Pawn {
            self.pawn_reach(from, occupied, self.them | (self.marks - HOME_RANKS))
        } else {
            attacks::of(role.of(turn), from, occupied) - self.us
        }
    }

    #[inline]
    fn pawn_reach(&self, from: Square, occupied: Bitboard, prey: Bitboard) -> Bitboard {
        let turn = self.turn();
        let step = |set: Bitboard| {
            Bitboard::from_bits(set.bits().rotate_left(turn.pick(8, 56))) - occupied
        };
        let single = step(from.into());
        let double = step(single & Bitboard::rank(turn.pick(Rank::Third, Rank::Sixth)));
        single | double | attacks::pawn(turn, from) & prey
    }

    #[cold]
    fn out_of_reach(&self, role: Role, from: Square, to: Square) -> Illegal {
        let (turn, none) = (self.turn(), Bitboard::EMPTY);
        let on_empty_board = match role {
            Role::Pawn => self.pawn_reach(from, none, Bitboard::FULL),
            _ => attacks::of(role.of(turn), from, none),
        };
        let on_home_square = from == Square::new(File::E, turn.home_rank());
        let two_along_rank = from.offset(2, 0) == Some(to) || from.offset(-2, 0) == Some(to);
        if role == Role::King && on_home_square && two_along_rank && !self.has_chess960_castling() {
            let wing = Wing::of(to, from);
            if self.castling_rook(turn, wing).is_some() {
                return Illegal::PromotionNotDue;
            }
            Illegal::NoCastlingRight(wing)
        } else if !on_empty_board.contains(to) {
            Illegal::CannotReach { role, from, to }
        } else if let Some(by) = nearest(from, attacks::between(from, to) & self.occupied()) {
            Illegal::Blocked { role, from, by }
        } else if self.us.contains(to) {
            Illegal::OwnPiece { role: self.role_on(to), to }
        } else if self.them.contains(to) {
            Illegal::Blocked { role, from, by: to }
        } else {
            Illegal::NothingToCapture(to)
        }
    }

    #[inline]
    fn check_king_safety(&self, role: Role, mv: Move) -> Result<(), Illegal> {
        let (from, to) = (mv.from(), mv.to());
        let king = if role == Role::King { to } else { self.king_among(self.us) };
        let mut occupied = (self.occupied() - from.into()) | to.into();
        if role == Role::Pawn && self.en_passant() == Some(to) {
            occupied.remove(super::play::en_passant_victim(to));
        }
        let attackers = self.attackers_through(king, !self.turn(), occupied) - to.into();
        let Some(by) = attackers.first() else { return Ok(()) };
        Err(if role == Role::King {
            Illegal::Attacked { square: to, role: self.role_on(by), by }
        } else if let Some(by) = (attackers & self.checkers()).first() {
            Illegal::InCheck { role: self.role_on(by), by }
        } else {
            Illegal::Pinned { role, from, by }
        })
    }

    pub(crate) fn check_castling(&self, king: Square, castling: Castling) -> Result<(), Illegal> {
        let [empty, safe] = castling::paths(king, castling.rook_from);
        if let Some(square) = nearest(king, empty & self.occupied()) {
            return Err(Illegal::CastlingBlocked(square));
        }
        if self.is_check() {
            return Err(Illegal::CastlingInCheck);
        }
        // In Chess960 the rook may be what shields the king's new square.
        let occupied = self.occupied() - castling.rook_from.into();
        for square in safe {
            if let Some(by) = self.attackers_through(square, !self.turn(), occupied).first() {
                return Err(Illegal::Attacked { square, role: self.role_on(by), by });
            }
        }
        Ok(())
    }
}

/// Of some squares on one ray from `origin`, the nearest.
fn nearest(origin: Square, squares: Bitboard) -> Option<Square> {
    squares.first().filter(|&first| first > origin).or(squares.last())
}
