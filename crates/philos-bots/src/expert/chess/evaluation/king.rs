//! The king: its place, the pawns before it, and the attack on it.

use philos_chess::{Bitboard, File, Square, attacks};

use super::{
    officers::{Danger, Reach},
    side::Side,
    tapered::{Tapered, by_square},
};

static PLACES: [Tapered; 64] = by_square(
    Tapered(0, 0),
    [[12, 26, 0, -14], [-24, -2, 9, 14]],
    [[8, -2, -25, -45, -55, -60, -60, -60], [-32, -8, 4, 15, 26, 32, 22, -8]],
);

/// For each of the three files at the king, by how many ranks its nearest pawn is ahead of the
/// king. The last entry is for none.
const SHIELD: [i32; 5] = [6, 12, 4, -8, -18];
/// By how many ranks the nearest enemy pawn on such a file is ahead of the king.
const STORM: [i32; 5] = [0, 0, -22, -10, 0];
const OPEN_FILE: i32 = -10;
/// What castling costs, beside the shelter that it would give.
const CASTLING_DELAY: i32 = 24;

/// What adds to an attack: a safe check by a knight, a bishop, a rook or a queen; a square next to
/// the king that is attacked; and one of those that only the king guards.
const SAFE_CHECK: [i32; 4] = [42, 26, 44, 30];
const ATTACKED_SQUARE: i32 = 7;
const WEAK_SQUARE: i32 = 13;
const WITHOUT_QUEEN: i32 = -55;

/// The king's place and shelter. A king that may castle has nearly those that it would get.
#[inline]
pub(super) fn shelter(side: &Side) -> Tapered {
    let king = side.own.king;
    let at = |square: Square| PLACES[square.index()].0 + cover(side, square);
    let castled = |rook: Square| at(if rook > king { Square::G1 } else { Square::C1 }) - CASTLING_DELAY;
    Tapered(side.castling.iter().map(castled).fold(at(king), i32::max), PLACES[king.index()].1)
}

fn cover(side: &Side, king: Square) -> i32 {
    let (middle, rank) = (king.file().index().clamp(1, 6), king.rank().index());
    let on_file = |file: usize| {
        let nearest = |pawns: Bitboard| {
            ((pawns.bits() >> (8 * rank + file)) & Bitboard::file(File::A).bits()).trailing_zeros() as usize / 8
        };
        let (own, enemy) = (nearest(side.own.pawns), nearest(side.enemy.pawns));
        let storm = if enemy == own + 1 { STORM[enemy.min(4)] / 2 } else { STORM[enemy.min(4)] };
        SHIELD[own.min(4)] + storm + OPEN_FILE * i32::from(own == 8 && enemy == 8)
    };
    (middle - 1..middle + 2).map(on_file).sum()
}

/// The attack on the enemy king. It grows with the square of its parts, as they help one another.
#[inline]
pub(super) fn attack(side: &Side, reach: &Reach, danger: &Danger) -> Tapered {
    let (king, occupied) = (side.enemy.king, side.occupied());
    let ring = attacks::king(king);
    let weak = (ring & reach.once) - danger.twice;
    let safe = (!danger.once | weak & reach.twice) - side.own.all;
    let (slanted, straight) = (attacks::bishop(king, occupied), attacks::rook(king, occupied));
    let checking = [attacks::knight(king), slanted, straight, slanted | straight];
    let checks = |role: usize| i32::from(safe.intersects(checking[role] & reach.by_role[role]));
    let force = reach.menace
        + (0..4).map(|role| SAFE_CHECK[role] * checks(role)).sum::<i32>()
        + ATTACKED_SQUARE * (ring & reach.once).len() as i32
        + WEAK_SQUARE * weak.len() as i32
        + WITHOUT_QUEEN * i32::from(side.own.queens.is_empty());
    let force = force.clamp(0, 260);
    Tapered(force * force / 110, force / 5)
}
