use core::fmt;

use philos_core::board::{Bitboard, File, Square};

use crate::{Color, Move, Position};

/// The side of the board to which a king castles.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub enum Wing {
    /// `O-O`: the king ends on the g-file.
    Kingside,
    /// `O-O-O`: the king ends on the c-file.
    Queenside,
}

impl Wing {
    /// Kingside, then queenside.
    pub const ALL: [Self; 2] = [Self::Kingside, Self::Queenside];

    /// The wing on which `square` lies, seen from a king on the same rank.
    #[inline]
    pub(crate) const fn of(square: Square, king: Square) -> Self {
        if square as u8 > king as u8 { Self::Kingside } else { Self::Queenside }
    }

    /// The squares of the king's rank that lie on this wing.
    #[inline]
    pub(crate) fn beside(self, king: Square) -> Bitboard {
        let above = Bitboard::from_bits(u64::MAX << king.index());
        (if self == Self::Kingside { above } else { !above } - king.into())
            & Bitboard::rank(king.rank())
    }
}

impl fmt::Display for Wing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Self::Kingside { "kingside" } else { "queenside" })
    }
}

/// Where king and rook go in castling.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub struct Castling {
    /// To which side.
    pub wing: Wing,
    /// Where the king ends.
    pub king_to: Square,
    /// Where the rook starts.
    pub rook_from: Square,
    /// Where the rook ends.
    pub rook_to: Square,
}

impl Castling {
    #[inline]
    pub(crate) const fn new(king: Square, rook: Square) -> Self {
        let wing = Wing::of(rook, king);
        let (king_to, rook_to) = match wing {
            Wing::Kingside => (File::G, File::F),
            Wing::Queenside => (File::C, File::D),
        };
        let rank = king.rank();
        Self {
            wing,
            king_to: Square::new(king_to, rank),
            rook_from: rook,
            rook_to: Square::new(rook_to, rank),
        }
    }
}

/// By the king's file and the rook's: the files that must be empty, and those that must be safe.
pub(crate) static PATHS: [[[u8; 2]; 8]; 8] = {
    const fn from_to(a: Square, b: Square) -> u8 {
        (u8::MAX << a as u8 ^ u8::MAX << b as u8) | 1 << a as u8 | 1 << b as u8
    }
    let mut paths = [[[0; 2]; 8]; 8];
    let mut i = 0;
    while i < 64 {
        let (king, rook) = (Square::ALL[i / 8], Square::ALL[i % 8]);
        let castling = Castling::new(king, rook);
        let safe = from_to(king, castling.king_to);
        let empty = (safe | from_to(rook, castling.rook_to)) & !(1 << king as u8 | 1 << rook as u8);
        paths[i / 8][i % 8] = [empty, safe];
        i += 1;
    }
    paths
};

/// The squares that must be empty for castling, and those that no enemy may attack.
#[inline]
pub(crate) fn paths(king: Square, rook: Square) -> [Bitboard; 2] {
    PATHS[king.file().index()][rook.file().index()]
        .map(|files| Bitboard::from_bits(u64::from(files) << (king.rank().index() * 8)))
}

impl Position {
    /// The rooks, of both sides, that have not lost the right to castle.
    #[inline]
    pub fn castling_rooks(&self) -> Bitboard {
        self.castlers(self.us) | self.castlers(self.them)
    }

    /// The rooks of one `side` that have the right to castle.
    #[inline]
    pub(crate) fn castlers(&self, side: Bitboard) -> Bitboard {
        let unmoved = self.marks & side;
        if unmoved.is_subset(self.straight) { Bitboard::EMPTY } else { unmoved & self.straight }
    }

    /// The rook with which `color` has the right to castle on `wing`.
    #[inline]
    pub fn castling_rook(&self, color: Color, wing: Wing) -> Option<Square> {
        (self.castlers(self.by_color(color)) & wing.beside(self.king(color))).first()
    }

    /// Whether castling is written as in Chess960, with the king going to its rook. It is false
    /// once neither side may castle, as the two games are then the same.
    #[inline]
    pub fn has_chess960_castling(&self) -> bool {
        self.counters.chess960() && !self.castling_rooks().is_empty()
    }

    /// The move by which `king` castles with `rook`.
    #[inline]
    pub(crate) fn castling_move(&self, king: Square, rook: Square) -> Move {
        Move::new(
            king,
            if self.counters.chess960() { rook } else { Castling::new(king, rook).king_to },
        )
    }

    /// The castling that `mv` stands for, if the side to move has that right.
    #[inline]
    pub(crate) fn castling_of(&self, mv: Move) -> Option<Castling> {
        let king = mv.from();
        if self.all_but_kings().contains(king) {
            return None;
        }
        let rook = (self.castlers(self.us) & Wing::of(mv.to(), king).beside(king)).first()?;
        (self.castling_move(king, rook) == mv).then(|| Castling::new(king, rook))
    }
}
