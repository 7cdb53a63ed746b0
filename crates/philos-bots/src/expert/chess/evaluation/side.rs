//! The board as one side sees it, and the geometry that the terms share.

use philos_chess::{Bitboard, Color, Position, Role, Square};
use philos_core::board::Direction::{East, NorthEast, NorthWest, SouthEast, SouthWest, West};

/// The men of one colour.
pub(super) struct Men {
    pub(super) all: Bitboard,
    pub(super) pawns: Bitboard,
    pub(super) knights: Bitboard,
    pub(super) bishops: Bitboard,
    pub(super) rooks: Bitboard,
    pub(super) queens: Bitboard,
    pub(super) king: Square,
}

impl Men {
    pub(super) fn officers(&self) -> Bitboard {
        self.knights | self.bishops | self.rooks | self.queens
    }
}

/// The board turned so that one's own pawns go north.
pub(super) struct Side {
    pub(super) own: Men,
    pub(super) enemy: Men,
    /// The squares that one's own pawns attack.
    pub(super) guarded: Bitboard,
    /// The squares that the enemy's pawns attack.
    pub(super) denied: Bitboard,
    /// The rooks with which one may still castle.
    pub(super) castling: Bitboard,
}

impl Side {
    #[inline]
    pub(super) fn of(position: &Position, color: Color) -> Self {
        let turned = |set: Bitboard| if color == Color::White { set } else { set.flip_ranks() };
        let men = |of: Color| {
            let (all, king) = (turned(position.by_color(of)), position.king(of));
            let own = |role| turned(position.by_role(role)) & all;
            Men {
                all,
                pawns: own(Role::Pawn),
                knights: own(Role::Knight),
                bishops: own(Role::Bishop),
                rooks: own(Role::Rook),
                queens: own(Role::Queen),
                king: if color == Color::White { king } else { king.flip_ranks() },
            }
        };
        let (own, enemy) = (men(color), men(!color));
        Self {
            guarded: pawn_attacks(own.pawns),
            denied: enemy.pawns.shift(SouthEast) | enemy.pawns.shift(SouthWest),
            castling: turned(position.castling_rooks()) & own.all,
            own,
            enemy,
        }
    }

    pub(super) fn occupied(&self) -> Bitboard {
        self.own.all | self.enemy.all
    }
}

pub(super) fn pawn_attacks(pawns: Bitboard) -> Bitboard {
    pawns.shift(NorthEast) | pawns.shift(NorthWest)
}

pub(in crate::expert::chess) fn beside(squares: Bitboard) -> Bitboard {
    squares.shift(East) | squares.shift(West)
}

/// The `squares`, and all north of them.
pub(super) fn northwards(squares: Bitboard) -> Bitboard {
    Bitboard::from_bits([8, 16, 32].iter().fold(squares.bits(), |set, by| set | set << by))
}

/// The `squares`, and all south of them.
pub(super) fn southwards(squares: Bitboard) -> Bitboard {
    Bitboard::from_bits([8, 16, 32].iter().fold(squares.bits(), |set, by| set | set >> by))
}

/// How many files apart two squares are, and how many ranks.
pub(super) fn apart(a: Square, b: Square) -> [i32; 2] {
    [(a.file() as i32 - b.file() as i32).abs(), (a.rank() as i32 - b.rank() as i32).abs()]
}

/// The king's steps between two squares.
pub(super) fn distance(a: Square, b: Square) -> i32 {
    let [files, ranks] = apart(a, b);
    files.max(ranks)
}
