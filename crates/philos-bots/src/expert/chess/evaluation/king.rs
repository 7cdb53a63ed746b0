//! The king: its place, the pawns before it, and the attack on it.

use philos_chess::{Bitboard, File, Square, attacks};

use super::{
    officers::{Danger, Reach},
    side::{Side, southwards},
    tally::{Tally, Trace},
    tapered::Tapered,
    terms,
};

/// In the middlegame an attack is worth the square of its force over this, up to the most force.
const FORCE_DIVISOR: i32 = 110;
const MAX_FORCE: i32 = 260;

/// The king's place and shelter. A king that may castle has the best shelter that it can get.
#[inline(always)]
pub(super) fn shelter(tally: &mut Tally<impl Trace>, side: &Side) {
    let mut home = side.own.king;
    tally.add(terms::KING + home.index(), 1);
    if !side.castling.is_empty() {
        let worth = |square: &Square| {
            let mut trial = Tally { weights: tally.weights, total: 0, trace: &mut () };
            cover(&mut trial, side, *square);
            trial.sum().0
        };
        let castled = |rook: Square| if rook > home { Square::G1 } else { Square::C1 };
        home = side.castling.iter().map(castled).chain([home]).max_by_key(worth).unwrap_or(home);
        tally.add(terms::MAY_CASTLE, 1);
    }
    cover(tally, side, home);
}

/// The first of the three files at a `king`.
fn first_file(king: Square) -> usize {
    king.file().index().clamp(1, 6) - 1
}

#[inline(always)]
fn cover(tally: &mut Tally<impl Trace>, side: &Side, king: Square) {
    let first = 8 * king.rank().index() + first_file(king);
    for square in first..first + 3 {
        let nearest = |pawns: Bitboard| {
            ((pawns.bits() >> square) & Bitboard::file(File::A).bits()).trailing_zeros() as usize
                / 8
        };
        let (own, enemy) = (nearest(side.own.pawns), nearest(side.enemy.pawns));
        tally.add(terms::SHIELD + own.min(4), 1);
        tally.add(terms::STORM + 5 * usize::from(enemy == own + 1) + enemy.min(4), 1);
        tally.add(terms::OPEN_FILE_AT_KING, i32::from(own == 8 && enemy == 8));
    }
}

/// The attack on the enemy king. It grows with the square of its parts, as they help one another.
#[inline(always)]
pub(super) fn attack(tally: &mut Tally<impl Trace>, side: &Side, reach: &Reach, danger: &Danger) {
    let (king, occupied) = (side.enemy.king, side.occupied());
    let ring = attacks::king(king);
    let weak = (ring & reach.once) - danger.twice;
    let safe = (!danger.once | weak & reach.twice) - side.own.all;
    let (slanted, straight) = (attacks::bishop(king, occupied), attacks::rook(king, occupied));
    let checking = [attacks::knight(king), slanted, straight, slanted | straight];
    let bare_files = !southwards(side.enemy.pawns).bits() >> first_file(king) & 0b111;

    let (before, first) = (core::mem::take(&mut tally.total), tally.trace.noted());
    let mut all_checks = Bitboard::EMPTY;
    for (role, squares) in checking.into_iter().enumerate() {
        let checks = squares & reach.by_role[role];
        tally.add(terms::MENACE + role, reach.menaces[role]);
        tally.add(terms::SAFE_CHECK + role, safe.intersects(checks).into());
        all_checks |= checks;
    }
    tally.few(terms::UNSAFE_CHECK, all_checks - safe - side.own.all);
    tally.count(terms::ATTACKED_SQUARE, ring & reach.once);
    tally.count(terms::WEAK_SQUARE, weak);
    tally.few(terms::GUARDED_SQUARE, ring & danger.by_minors);
    tally.few(terms::BARE_FILE, Bitboard::from_bits(bare_files));
    tally.add(terms::ATTACKING_QUEEN + usize::from(!side.own.queens.is_empty()), 1);

    let force = tally.sum().0.clamp(0, MAX_FORCE);
    let slope = if force < MAX_FORCE { 2.0 * force as f32 / FORCE_DIVISOR as f32 } else { 0.0 };
    tally.trace.scale(first, [slope, 1.0]);
    tally.total = before + Tapered(force * force / FORCE_DIVISOR, tally.sum().1).packed();
}
