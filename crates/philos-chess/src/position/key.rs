//! Zobrist keys, as the Polyglot opening-book format defines them.

use philos_core::board::{Bitboard, Rank};

use super::{Position, polyglot::KEYS};
use crate::{Color, Wing};

const CASTLING: usize = 768;
const EN_PASSANT: usize = 772;
const WHITE_TO_MOVE: usize = 780;

impl Position {
    /// The position's Zobrist key, with Polyglot's numbers. Positions that
    /// [repeat](Self::repeats) one another have the same key.
    ///
    /// The en passant file counts only where the capture is legal. Polyglot itself also counts it
    /// where the only pawn that could capture is pinned, or its king is left in check.
    #[doc(alias("zobrist", "zobrist_hash"))]
    pub fn key(&self) -> u64 {
        self.men_key(self.occupied()) ^ self.marks_key() ^ self.turn().pick(KEYS[WHITE_TO_MOVE], 0)
    }

    /// The position's Zobrist [`key`](Self::key), worked out incrementally from the few squares in
    /// which this position differs from `parent`, whose key is `parent_key`.
    ///
    /// ```
    /// use philos_chess::Position;
    ///
    /// let (start, key) = (Position::START, Position::START.key());
    /// let child = start.after("e2e4".parse()?);
    /// assert_eq!(child.key_from(&start, key), 0x823c_9b50_fd11_4196);
    /// # Ok::<(), philos_core::SyntaxError>(())
    /// ```
    #[inline]
    pub fn key_from(&self, parent: &Self, parent_key: u64) -> u64 {
        let changed = Color::ALL.map(|color| self.by_color(color) ^ parent.by_color(color));
        let changed = changed[0]
            | changed[1]
            | self.pawns ^ parent.pawns
            | self.knights ^ parent.knights
            | self.slanted ^ parent.slanted
            | self.straight ^ parent.straight;
        let mut key = parent_key ^ parent.men_key(changed) ^ self.men_key(changed);
        if self.marks != parent.marks || self.marks.intersects(changed) {
            key ^= parent.marks_key() ^ self.marks_key();
        }
        if self.turn() == parent.turn() { key } else { key ^ KEYS[WHITE_TO_MOVE] }
    }

    #[inline]
    fn men_key(&self, squares: Bitboard) -> u64 {
        let white = self.by_color(Color::White);
        (squares & self.occupied()).iter().fold(0, |key, square| {
            let kind = self.role_on(square).index() * 2 + usize::from(white.contains(square));
            key ^ KEYS[kind * 64 + square.index()]
        })
    }

    fn marks_key(&self) -> u64 {
        let en_passant =
            self.en_passant().map_or(0, |square| KEYS[EN_PASSANT + square.file().index()]);
        self.castling_rooks().iter().fold(en_passant, |key, rook| {
            let color = if rook.rank() == Rank::First { Color::White } else { Color::Black };
            key ^ KEYS[CASTLING + color.index() * 2 + Wing::of(rook, self.king(color)) as usize]
        })
    }
}
