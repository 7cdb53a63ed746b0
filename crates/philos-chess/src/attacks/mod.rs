//! The squares that a piece attacks, from tables that the compiler builds.
//!
//! ```
//! use philos_chess::{Bitboard, Square, attacks};
//!
//! let occupied: Bitboard = "a3 c1".parse()?;
//! assert_eq!(attacks::rook(Square::A1, occupied).to_string(), "b1 c1 a2 a3");
//! # Ok::<(), philos_core::SyntaxError>(())
//! ```

#[cfg(any(test, not(feature = "fast-tables")))]
mod compact;
#[cfg(feature = "fast-tables")]
mod factors;
mod lines;
#[cfg(feature = "fast-tables")]
mod magic;
mod slide;

use philos_core::board::{Bitboard, Square};

#[cfg(not(feature = "fast-tables"))]
use self::compact as sliders;
pub(crate) use self::lines::Lines;
#[cfg(feature = "fast-tables")]
use self::magic as sliders;
use crate::{Color, Piece, Role};

pub(crate) const KNIGHT_LEAPS: [(i8, i8); 8] =
    [(1, 2), (2, 1), (-1, 2), (-2, 1), (-1, -2), (-2, -1), (1, -2), (2, -1)];

static KNIGHT: [Bitboard; 64] = leaps(&KNIGHT_LEAPS);
static KING: [Bitboard; 64] =
    leaps(&[(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)]);
static PAWN: [[Bitboard; 64]; 2] = [leaps(&[(-1, 1), (1, 1)]), leaps(&[(-1, -1), (1, -1)])];

const fn leaps(offsets: &[(i8, i8)]) -> [Bitboard; 64] {
    let mut table = [Bitboard::EMPTY; 64];
    let mut i = 0;
    while i < 64 * offsets.len() {
        let (files, ranks) = offsets[i / 64];
        if let Some(to) = Square::ALL[i % 64].offset(files, ranks) {
            table[i % 64].insert(to);
        }
        i += 1;
    }
    table
}

/// The squares on which a pawn of `color` could capture.
#[inline]
pub fn pawn(color: Color, from: Square) -> Bitboard {
    PAWN[color.index()][from.index()]
}

/// The squares that a knight attacks.
#[inline]
pub fn knight(from: Square) -> Bitboard {
    KNIGHT[from.index()]
}

/// The squares that a king attacks.
#[inline]
pub fn king(from: Square) -> Bitboard {
    KING[from.index()]
}

/// The squares that a bishop attacks, up to and with the first occupied one in each direction.
#[inline]
pub fn bishop(from: Square, occupied: Bitboard) -> Bitboard {
    Bitboard::from_bits(sliders::bishop(from, occupied.bits()))
}

/// The squares that a rook attacks, up to and with the first occupied one in each direction.
#[inline]
pub fn rook(from: Square, occupied: Bitboard) -> Bitboard {
    Bitboard::from_bits(sliders::rook(from, occupied.bits()))
}

/// The squares that a queen attacks, up to and with the first occupied one in each direction.
#[inline]
pub fn queen(from: Square, occupied: Bitboard) -> Bitboard {
    bishop(from, occupied) | rook(from, occupied)
}

/// What a rook attacks on an empty board.
#[inline(always)]
pub(crate) fn straight_rays(from: Square) -> Bitboard {
    lines::RAYS[0][from.index()]
}

/// What a bishop attacks on an empty board.
#[inline(always)]
pub(crate) fn slanted_rays(from: Square) -> Bitboard {
    lines::RAYS[1][from.index()]
}

/// The squares that `piece` attacks.
#[inline]
pub fn of(piece: Piece, from: Square, occupied: Bitboard) -> Bitboard {
    match piece.role {
        Role::Pawn => pawn(piece.color, from),
        Role::Knight => knight(from),
        Role::Bishop => bishop(from, occupied),
        Role::Rook => rook(from, occupied),
        Role::Queen => queen(from, occupied),
        Role::King => king(from),
    }
}

/// The whole rank, file or diagonal through two different squares; empty if there is none.
#[inline]
pub fn line(a: Square, b: Square) -> Bitboard {
    let Lines { file, rank, diagonal, antidiagonal } = *Lines::through(a);
    let mut found = Bitboard::EMPTY;
    for line in [file, rank, diagonal, antidiagonal] {
        found = if line.contains(b) { line | a.into() } else { found };
    }
    found
}

/// The squares strictly between two on one rank, file or diagonal; empty for any other two.
#[inline]
pub fn between(a: Square, b: Square) -> Bitboard {
    lines::between(a, b)
}

#[cfg(test)]
mod tests {
    use philos_core::board::Direction;

    use super::{slide::slide, *};

    /// Every subset of `mask`.
    pub(super) fn subsets(mask: u64) -> impl Iterator<Item = u64> {
        core::iter::successors(Some(mask), move |&set| Some(set.checked_sub(1)? & mask))
    }

    #[test]
    fn sliders_follow_the_plain_rule_for_every_placing_of_blockers() {
        type LookUp = fn(Square, u64) -> u64;
        let kinds: [(_, [LookUp; 2]); 2] = [
            (Direction::DIAGONAL, [sliders::bishop, compact::bishop]),
            (Direction::ORTHOGONAL, [sliders::rook, compact::rook]),
        ];
        for (directions, look_ups) in kinds {
            for from in Square::ALL {
                let reach = slide(from, &directions, 0);
                for blockers in subsets(reach) {
                    let expected = slide(from, &directions, blockers);
                    for look_up in look_ups {
                        assert_eq!(look_up(from, blockers), expected);
                        assert_eq!(look_up(from, blockers | !reach), expected);
                    }
                }
            }
        }
    }

    #[test]
    fn between_is_what_a_slider_passes_over() {
        for (a, b) in Square::ALL.into_iter().flat_map(|a| Square::ALL.map(|b| (a, b))) {
            let rays = Direction::ALL.map(|way| Bitboard::of(a).slide(way, b.into()));
            let passed =
                rays.into_iter().find(|ray| ray.contains(b)).unwrap_or_default() - b.into();
            assert_eq!(between(a, b), passed, "{a} {b}");
        }
    }

    #[test]
    fn the_tables_keep_to_their_sizes() {
        let shared = size_of_val(&KNIGHT)
            + size_of_val(&KING)
            + size_of_val(&PAWN)
            + size_of_val(&lines::LINES)
            + size_of_val(&lines::BETWEEN)
            + size_of_val(&lines::RAYS)
            + size_of_val(&crate::position::polyglot::KEYS)
            + size_of_val(&crate::castling::PATHS);
        assert!(shared + size_of_val(&compact::ALONG_RANK) <= 16_000);
        #[cfg(feature = "fast-tables")]
        assert!(shared + size_of_val(&magic::TABLES) <= 1_000_000);
    }
}
