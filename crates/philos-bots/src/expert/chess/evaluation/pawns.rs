//! The pawns: their places, their weaknesses, and those that nothing but officers can stop.

use philos_chess::{Bitboard, Rank, Square};
use philos_core::board::Direction::{North, South};

use super::{
    officers::{Danger, Reach},
    side::{Side, beside, distance, northwards, southwards},
    tally::{Tally, Trace},
    terms,
};

#[inline(always)]
pub(super) fn structure(tally: &mut Tally<impl Trace>, side: &Side) {
    let (pawns, enemy) = (side.own.pawns, side.enemy.pawns);
    let isolated = pawns - beside(northwards(southwards(pawns)));
    let backward =
        (pawns & (side.denied | enemy).shift(South)) - northwards(beside(pawns)) - isolated;
    tally.count(terms::ISOLATED, isolated);
    tally.few(terms::BACKWARD, backward);
    tally.few(terms::EXPOSED, (isolated | backward) - southwards(enemy));
    tally.few(terms::DOUBLED, pawns & southwards(pawns.shift(South)));
    tally.count(terms::SUPPORTED, pawns & side.guarded);
    tally.count(terms::MOBILE, pawns.shift(North) - side.occupied() - side.denied);
    for pawn in pawns {
        tally.add(terms::PAWN + pawn.index(), 1);
        tally.add(terms::PHALANX + pawn.rank().index(), beside(pawns).contains(pawn).into());
    }
}

#[inline(always)]
pub(super) fn passed(
    tally: &mut Tally<impl Trace>,
    side: &Side,
    reach: &Reach,
    danger: &Danger,
    is_to_move: bool,
) {
    let Side { own, enemy, .. } = side;
    let stopped = southwards(enemy.pawns | side.denied | own.pawns.shift(South));
    let mut fewest_steps = i32::MAX;
    for pawn in own.pawns - stopped {
        let (rank, path) = (pawn.rank().index(), northwards(Bitboard::of(pawn).shift(North)));
        let Some(stop) = path.first() else { continue };
        tally.add(terms::PASSED + rank, 1);
        if side.occupied().contains(stop) {
            tally.add(terms::BLOCKED_PASSER + rank, 1);
        } else if !path.intersects(danger.once | enemy.all) {
            tally.add(terms::FREE_PASSER + rank, 1);
        } else if !danger.once.contains(stop) {
            tally.add(terms::SAFE_PASSER + rank, 1);
        } else {
            tally.add(terms::ESCORTED_PASSER + rank, reach.once.contains(stop).into());
        }
        tally.add(terms::PASSER_FROM_OWN_KING + rank, distance(own.king, stop).min(5) - 3);
        tally.add(terms::PASSER_FROM_ENEMY_KING + rank, distance(enemy.king, stop).min(5) - 3);
        tally.add(terms::INNER_PASSER, (pawn.file() as i32).min(7 - pawn.file() as i32));

        let steps = (7 - rank as i32).min(5);
        let chase = distance(enemy.king, Square::new(pawn.file(), Rank::Eighth));
        let outruns = chase - i32::from(!is_to_move) > steps && !path.intersects(side.occupied());
        if outruns && enemy.officers().is_empty() {
            fewest_steps = fewest_steps.min(steps);
        }
    }
    if fewest_steps < i32::MAX {
        tally.add(terms::UNSTOPPABLE, 1);
        tally.add(terms::UNSTOPPABLE + 1, fewest_steps);
    }
}
