use core::fmt;

use philos_core::{
    List,
    board::{Bitboard, Square},
};

use crate::{Move, Position, Role, Wing, attacks};

/// A move in standard algebraic notation, such as `Nbd2`, `exd8=Q+` or `O-O`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct San(List<u8, 10>);

impl San {
    /// The text.
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default()
    }

    fn push(&mut self, letter: char) {
        self.0.push(letter as u8);
    }

    fn push_square(&mut self, square: Square) {
        self.push(square.file().to_char());
        self.push(square.rank().to_char());
    }
}

impl fmt::Display for San {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

philos_core::debug_as_text!(San);

impl Position {
    /// `mv` in standard algebraic notation. An illegal move has none, and comes out as in UCI.
    ///
    /// ```
    /// assert_eq!(philos_chess::Position::START.san("g1f3".parse()?).as_str(), "Nf3");
    /// # Ok::<(), philos_core::SyntaxError>(())
    /// ```
    pub fn san(&self, mv: Move) -> San {
        let (from, to) = (mv.from(), mv.to());
        let mut san = San(List::new());
        let Ok(next) = self.play(mv) else {
            san.push_square(from);
            san.push_square(to);
            san.0.extend(mv.promotion().map(|new| new.role().to_char().to_ascii_lowercase() as u8));
            return san;
        };
        let effect = self.effect(mv);
        if let Some(castling) = effect.castling {
            san.0.extend(if castling.wing == Wing::Kingside { "O-O" } else { "O-O-O" }.bytes());
        } else {
            if effect.piece.role != Role::Pawn {
                san.push(effect.piece.role.to_char());
                let others =
                    attacks::of(effect.piece, to, self.occupied()) & self.by_piece(effect.piece);
                let is_rival = |&other: &Square| self.is_legal(Move::new(other, to));
                let rivals: Bitboard = (others - from.into()).iter().filter(is_rival).collect();
                let same_file = rivals.intersects(Bitboard::file(from.file()));
                if rivals.intersects(Bitboard::rank(from.rank()))
                    || !(rivals.is_empty() || same_file)
                {
                    san.push(from.file().to_char());
                }
                if same_file {
                    san.push(from.rank().to_char());
                }
            } else if effect.capture.is_some() {
                san.push(from.file().to_char());
            }
            if effect.capture.is_some() {
                san.push('x');
            }
            san.push_square(to);
            if let Some(promotion) = mv.promotion() {
                san.push('=');
                san.push(promotion.role().to_char());
            }
        }
        if next.is_check() {
            san.push(if next.count_moves() == 0 { '#' } else { '+' });
        }
        san
    }
}
