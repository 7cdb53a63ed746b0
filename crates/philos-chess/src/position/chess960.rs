use philos_core::board::{Bitboard, Rank};

use super::{Position, counters::Counters};
use crate::Role;

impl Position {
    /// The Chess960 start with that `number`, 0 to 959, in Scharnagl's numbering. Number 518 is
    /// the standard array.
    ///
    /// ```
    /// let start = philos_chess::Position::chess960(0).unwrap();
    /// assert_eq!(start.to_string(), "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w HFhf - 0 1");
    /// ```
    pub fn chess960(number: u16) -> Option<Self> {
        let n = u64::from(number);
        let pairs = (0..4).flat_map(|first| (first..4).map(move |second| (first, second)));
        let knights = { pairs }.nth(usize::from(number) / 96)?;
        let mut start = Self {
            knights: Bitboard::EMPTY,
            slanted: Bitboard::EMPTY,
            straight: Bitboard::EMPTY,
            counters: Counters::new(0, 0, true),
            ..Self::START
        };
        // Each man takes the k-th square that is still free among those allowed to it.
        let mut free = Bitboard::rank(Rank::First);
        for (role, allowed, k) in [
            (Role::Bishop, !Bitboard::DARK, n % 4),
            (Role::Bishop, Bitboard::DARK, n / 4 % 4),
            (Role::Queen, Bitboard::FULL, n / 16 % 6),
            (Role::Knight, Bitboard::FULL, knights.0),
            (Role::Knight, Bitboard::FULL, knights.1),
            (Role::Rook, Bitboard::FULL, 0),
            (Role::Rook, Bitboard::FULL, 1),
        ] {
            let square = (free & allowed).nth(k)?;
            free.remove(square);
            start.add_role(square, role);
            start.add_role(square.flip_ranks(), role);
        }
        start.marks = start.by_role(Role::Rook) | start.by_role(Role::King);
        Some(start)
    }

    /// This position with the castling of Chess960.
    pub(crate) fn with_chess960_castling(self) -> Self {
        Self { counters: Counters::new(self.counters.ply(), self.halfmove_clock(), true), ..self }
    }
}
