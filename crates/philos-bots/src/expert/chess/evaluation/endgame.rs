//! Endgames in which the usual terms mislead: the hunt of a bare king, and leads that do not win.

use philos_chess::{Bitboard, File, Rank, Square};

use super::side::{Men, Side, apart, distance, northwards};

pub(super) const FULL_CHANCES: i32 = 64;

/// What a mate that can be forced is worth beyond the material.
const MATING: i32 = 600;

/// The officers' material, in pawns.
fn strength(men: &Men) -> usize {
    3 * (men.knights | men.bishops).len() + 5 * men.rooks.len() + 9 * men.queens.len()
}

/// The lead of a `side` that can force mate on a bare king. It drives the king to the edge, or to a
/// corner that its bishop reaches, and brings its own king up.
#[inline]
pub(super) fn mating(side: &Side) -> Option<i32> {
    let Side { own, enemy, .. } = side;
    if enemy.all.has_several() {
        return None;
    }
    let has_pair = own.bishops.intersects(Bitboard::DARK) && !own.bishops.is_subset(Bitboard::DARK);
    let is_easy = has_pair || !(own.rooks | own.queens).is_empty();
    if !is_easy && (own.bishops.is_empty() || own.knights.is_empty()) {
        return None;
    }
    let (file, rank) = (enemy.king.file() as i32, enemy.king.rank() as i32);
    let cornered = if is_easy {
        let outward = |line: i32| (2 * line - 7).abs() / 2;
        14 * (outward(file) + outward(rank)) + 22 * outward(file).max(outward(rank))
    } else if own.bishops.intersects(Bitboard::DARK) {
        45 * (file + rank - 7).abs()
    } else {
        45 * (file - rank).abs()
    };
    let [files, ranks] = apart(own.king, enemy.king);
    let knights: i32 = own.knights.iter().map(|knight| distance(knight, enemy.king)).sum();
    let pawns: i32 = own.pawns.iter().map(|pawn| 100 + 20 * pawn.rank() as i32).sum();
    Some(
        MATING + 110 * strength(own) as i32 + pawns + cornered - 14 * (files + ranks) - 4 * knights,
    )
}

/// How much of its lead the `side` that is ahead can hope to use, out of [`FULL_CHANCES`].
#[inline]
pub(super) fn winning_chances(side: &Side) -> i32 {
    let Side { own, enemy, .. } = side;
    let pawns = own.pawns.len() as i32;
    if pawns > 4 && !(own.rooks | own.queens | own.knights).is_empty() {
        return FULL_CHANCES;
    }
    let (force, against) = (strength(own), strength(enemy));
    if pawns == 0 {
        return match force {
            ..=3 => 0,
            6 if own.officers() == own.knights => 2,
            _ if force <= against + 3 => 10,
            _ => FULL_CHANCES,
        };
    }
    if is_held_by_the_king(side) {
        return 4;
    }
    let is_dark = |men: &Men| men.bishops.intersects(Bitboard::DARK);
    let are_opposite =
        own.bishops.len() == 1 && enemy.bishops.len() == 1 && is_dark(own) != is_dark(enemy);
    let chances = match are_opposite {
        true if force == 3 && against == 3 => 16 + 5 * pawns,
        true => 38 + 5 * pawns,
        false if force <= against + 1 && force > 0 => 36 + 7 * pawns,
        false => FULL_CHANCES,
    };
    chances.min(FULL_CHANCES)
}

/// Whether the enemy king alone holds the draw: in the corner before rook's pawns, where no bishop
/// drives it out, or before a last pawn whose own king is not ahead of it.
fn is_held_by_the_king(side: &Side) -> bool {
    let Side { own, enemy, .. } = side;
    let Some(pawn) = own.pawns.last().filter(|_| own.officers() == own.bishops) else {
        return false;
    };
    let corner = Square::new(pawn.file(), Rank::Eighth);
    if matches!(pawn.file(), File::A | File::H) && own.pawns.is_subset(Bitboard::file(pawn.file()))
    {
        let colour = if corner.is_dark() { Bitboard::DARK } else { !Bitboard::DARK };
        return !own.bishops.intersects(colour) && distance(enemy.king, corner) <= 1;
    }
    own.all.len() == 2
        && northwards(pawn.into()).contains(enemy.king)
        && own.king.rank() <= pawn.rank()
        && distance(enemy.king, pawn) <= 2
        && enemy.king != corner
}
