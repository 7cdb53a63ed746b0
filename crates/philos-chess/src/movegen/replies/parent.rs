//! What is the same after all the moves of one position.
//!
//! The side that makes the move is the attacker, and the one that replies is the defender. The
//! board is turned so that the defender's pawns go north.

use philos_core::board::{Bitboard, Rank};

use super::rays::{Line, only_if};
use crate::{
    Color, Position, Role,
    attacks::{self, Lines},
    moves::square,
};

/// The men of one side.
#[derive(Clone, Copy)]
pub(super) struct Side {
    pub(super) all: u64,
    pub(super) pawns: u64,
    pub(super) knights: u64,
    pub(super) slanted: u64,
    pub(super) straight: u64,
    pub(super) king: u64,
}

/// A position whose moves' replies are to be counted. Its alignment makes the compiler align the
/// stack, and so the vectors that it keeps there.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Parent {
    /// Turns the squares in the bits of a move as the board is turned.
    pub(super) flip: u64,
    /// The squares that hold both ends of every move that does more than carry one man.
    pub(super) rare: u64,
    pub(super) attacker: Side,
    pub(super) defender: Side,
    /// The file, the rank, the diagonal and the antidiagonal of the defender's king.
    pub(super) lines: [Line; 4],
    pub(super) king_steps: u64,
    /// The squares from which a knight would check the defender.
    pub(super) knight_checks: u64,
    /// The squares from which a pawn would check the defender.
    pub(super) pawn_checks: u64,
    /// Each of the defender's knights, and what it attacks.
    pub(super) knights: [(u64, u64); 2],
    /// On each wing, the rook's square and those between it and the king. Without the right to
    /// castle there it is the whole board.
    pub(super) castling: [u64; 2],
}

impl Parent {
    /// `None` if the defender has a third knight, or if in Chess960 a king may still have the
    /// right to castle.
    #[inline(always)]
    pub(super) fn new(position: &Position) -> Option<Self> {
        let is_turned = position.turn() == Color::White;
        let turned = |set: Bitboard| if is_turned { set.flip_ranks() } else { set }.bits();
        let kings = position.by_role(Role::King);
        let side = |men: Bitboard| Side {
            all: turned(men),
            pawns: turned(men & position.pawns),
            knights: turned(men & position.knights),
            slanted: turned(men & position.slanted),
            straight: turned(men & position.straight),
            king: turned(men & kings),
        };
        let (attacker, defender) = (side(position.us), side(position.them));
        if defender.knights.count_ones() > 2
            || position.counters.chess960() && position.marks.intersects(kings)
        {
            return None;
        }

        let king = square(defender.king.trailing_zeros());
        let Lines { file, rank, diagonal, antidiagonal } = *Lines::through(king);
        let knight = |man: u64| (man, attacks::knight(square(man.trailing_zeros())).bits());
        let second_knight = defender.knights & defender.knights.wrapping_sub(1);
        // In Chess960 a rook may stand unmoved on the square of a standard king.
        let unmoved = only_if(!position.counters.chess960(), turned(position.marks));
        let wing = |king_and_rook: u64, squares: u64| {
            squares | only_if(unmoved & king_and_rook != king_and_rook, u64::MAX)
        };
        Some(Self {
            flip: only_if(is_turned, 56 << 6 | 56),
            // An attacking pawn on its own third rank has no rare move.
            rare: turned(position.rare_squares()) & !Bitboard::rank(Rank::Sixth).bits(),
            attacker,
            defender,
            lines: [
                Line::new(file, defender.king),
                Line::new(rank, defender.king),
                Line::new(diagonal, defender.king),
                Line::new(antidiagonal, defender.king),
            ],
            king_steps: attacks::king(king).bits(),
            knight_checks: attacks::knight(king).bits(),
            pawn_checks: attacks::pawn(Color::White, king).bits(),
            knights: [knight(defender.knights ^ second_knight), knight(second_knight)],
            castling: [wing(0b0001_0001, 0b0000_1111), wing(0b1001_0000, 0b1110_0000)],
        })
    }
}
