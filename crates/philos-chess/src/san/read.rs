use philos_core::{
    ParseError, SyntaxError,
    board::{Bitboard, Square},
};

use super::pattern::{Pattern, Typed, without_move_number};
use crate::{Illegal, Move, Position, Promotion, Role, Wing, attacks};

impl Position {
    /// Reads a legal move as people type it: SAN, UCI or long algebraic, with or without a move
    /// number, `x`, `+` or `!?`, with figurines, and in any letter case.
    ///
    /// A small `b` is the pawn's file where such a pawn could make the move, else a bishop.
    ///
    /// # Errors
    /// If the text is no move, or fits no legal move, or several.
    ///
    /// ```
    /// use philos_chess::Position;
    ///
    /// for text in ["Nf3", "g1f3", "1. ♘g1–f3!"] {
    ///     assert_eq!(Position::START.parse_move(text)?.to_string(), "g1f3");
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn parse_move(&self, text: &str) -> Result<Move, ParseError<Illegal>> {
        #[cfg(feature = "alloc")]
        if let Some(mv) = self.read_plain_san(text.as_bytes()) {
            return Ok(mv);
        }
        let syntax = |expected| ParseError::Syntax(SyntaxError::new(expected, text));
        let typed = Typed::read(text).ok_or_else(|| syntax("a move, such as Nf3, O-O or e2e4"))?;
        let found = match typed {
            Typed::Null => Err(Illegal::NullMove),
            Typed::Castling(wing) => self.find_castling(wing),
            Typed::Move(pattern) => self.find(pattern),
            Typed::Either { pawn, bishop, capitals } => self.find_either(pawn, bishop, capitals),
        };
        found.map_err(|illegal| match illegal {
            // `e2 e4` is one move, but `e4 e5` is two.
            Illegal::NoPiece(_) if without_move_number(text.trim()).contains(' ') => {
                syntax("one move")
            }
            _ => ParseError::Illegal(illegal),
        })
    }

    pub(super) fn find_castling(&self, wing: Wing) -> Result<Move, Illegal> {
        let rook = self.castling_rook(self.turn(), wing).ok_or(Illegal::NoCastlingRight(wing))?;
        let mv = self.castling_move(self.king(self.turn()), rook);
        self.check(mv).map(|()| mv)
    }

    fn find_either(&self, pawn: Pattern, bishop: Pattern, capitals: bool) -> Result<Move, Illegal> {
        let pawn_could = match pawn.role {
            Some(role) => pawn.to.iter().any(|to| !self.movers(role, pawn.from, to).is_empty()),
            None => self.us.intersects(pawn.from),
        };
        match (self.find(pawn), pawn_could) {
            (Ok(mv), _) if capitals && pawn.role.is_some() => match self.find(bishop) {
                Ok(other) => Err(Illegal::Ambiguous(mv.from(), other.from())),
                Err(_) => Ok(mv),
            },
            (Err(illegal), false) => self.find(bishop).map_err(|instead| {
                let has_bishop = self.us.intersects(self.by_role(Role::Bishop) & bishop.from);
                if has_bishop && !self.us.intersects(self.pawns & pawn.from) {
                    instead
                } else {
                    illegal
                }
            }),
            (found, _) => found,
        }
    }

    /// The men of `role` among `from` that could go to `to` if their king did not matter.
    #[inline]
    fn movers(&self, role: Role, from: Bitboard, to: Square) -> Bitboard {
        let men = from & self.us & self.by_role(role);
        if role == Role::Pawn {
            men.iter().filter(|&pawn| self.reach(role, pawn).contains(to)).collect()
        } else if self.us.contains(to) {
            Bitboard::EMPTY
        } else {
            men & attacks::of(role.of(self.turn()), to, self.occupied())
        }
    }

    #[inline]
    fn find(&self, pattern: Pattern) -> Result<Move, Illegal> {
        let promotion =
            pattern.promotion.map(|role| Promotion::to(role).ok_or(Illegal::PromotionToKing));
        let promotion = promotion.transpose()?;
        let attempt = |from, to| {
            let mv = Move::new(from, to);
            let mv = promotion.map_or(mv, |new| mv.promoting(new));
            self.check(mv).map(|()| mv)
        };
        let only = |squares: Bitboard| squares.first().filter(|_| !squares.has_several());

        let Some(role) = pattern.role else {
            let (from, to) = only(pattern.from).zip(only(pattern.to)).ok_or(Illegal::NullMove)?;
            let to_own_rook = from == self.king(self.turn()) && self.castlers(self.us).contains(to);
            return attempt(from, if to_own_rook { self.castling_move(from, to).to() } else { to });
        };
        let mut found = None;
        for to in pattern.to {
            for from in self.movers(role, pattern.from, to) {
                found = Some(match (found, attempt(from, to)) {
                    (Some(Ok::<Move, _>(first)), Ok(_)) => {
                        return Err(Illegal::Ambiguous(first.from(), from));
                    }
                    (Some(first @ (Ok(_) | Err(Illegal::PromotionMissing(_)))), Err(_)) => first,
                    (_, latest) => latest,
                });
            }
        }
        found.unwrap_or_else(|| {
            let (man, to) = (only(pattern.from & self.us & self.by_role(role)), only(pattern.to));
            Err(man.zip(to).map_or(Illegal::NoSuchMover { role, to }, |(from, to)| {
                // Only castling can be legal here, and `Kg1` is no way to write that.
                attempt(from, to).err().unwrap_or(Illegal::CannotReach { role, from, to })
            }))
        })
    }
}
