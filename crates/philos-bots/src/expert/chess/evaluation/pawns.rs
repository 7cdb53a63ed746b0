//! The pawns: their places, their weaknesses, and those that nothing but officers can stop.

use philos_chess::{Bitboard, Rank, Square};
use philos_core::board::Direction::{North, South};

use super::{
    officers::{Danger, Reach},
    side::{Side, beside, distance, northwards, southwards},
    tapered::{Tapered, by_square},
};

static PLACES: [Tapered; 64] = {
    let mut places = by_square(
        Tapered(78, 108),
        [[-10, 0, 2, 4], [2, 2, -1, -2]],
        [[0, 0, 0, 1, 6, 18, 30, 0], [0, 0, -3, -1, 7, 22, 40, 0]],
    );
    // The middle pawns belong in the centre, and not at home.
    let mut file = 3;
    while file < 5 {
        places[8 + file].0 -= 10;
        places[24 + file].0 += 12;
        places[32 + file].0 += 12;
        file += 1;
    }
    places
};

const ISOLATED: Tapered = Tapered(-6, -10);
const BACKWARD: Tapered = Tapered(-4, -7);
/// For an isolated or a backward pawn that has no enemy pawn before it.
const EXPOSED: Tapered = Tapered(-10, -5);
const DOUBLED: Tapered = Tapered(-8, -20);
const SUPPORTED: Tapered = Tapered(10, 9);

/// By rank, for a pawn with another beside it.
const PHALANX: [[i32; 8]; 2] = [[0, 2, 5, 9, 20, 45, 70, 0], [0, 0, 2, 6, 20, 55, 90, 0]];
/// By rank, for a passed pawn.
const PASSED: [[i32; 8]; 2] = [[0, -2, -4, -2, 14, 34, 70, 0], [0, 8, 12, 26, 46, 80, 120, 0]];
/// By rank, how much it matters what lies in a passed pawn's way, and where the kings are.
const URGENCY: [i32; 8] = [0, 0, 1, 3, 6, 10, 14, 0];
/// For a passed pawn that the enemy king cannot catch, with no officer to help it.
const UNSTOPPABLE: i32 = 450;

#[inline]
pub(super) fn structure(side: &Side) -> Tapered {
    let (pawns, enemy) = (side.own.pawns, side.enemy.pawns);
    let isolated = pawns - beside(northwards(southwards(pawns)));
    let backward = (pawns & (side.denied | enemy).shift(South)) - northwards(beside(pawns)) - isolated;
    let mut total = ISOLATED * isolated
        + BACKWARD * backward
        + EXPOSED * ((isolated | backward) - southwards(enemy))
        + DOUBLED * (pawns & southwards(pawns.shift(South)))
        + SUPPORTED * (pawns & side.guarded);
    for pawn in pawns {
        total += PLACES[pawn.index()];
    }
    for pawn in pawns & beside(pawns) {
        total += Tapered(PHALANX[0][pawn.rank().index()], PHALANX[1][pawn.rank().index()]);
    }
    total
}

#[inline]
pub(super) fn passed(side: &Side, reach: &Reach, danger: &Danger, is_to_move: bool) -> Tapered {
    let Side { own, enemy, .. } = side;
    let stopped = southwards(enemy.pawns | side.denied | own.pawns.shift(South));
    let (mut total, mut runner) = (Tapered::default(), 0);
    for pawn in own.pawns - stopped {
        let (rank, path) = (pawn.rank().index(), northwards(Bitboard::of(pawn).shift(North)));
        let Some(stop) = path.first() else { continue };
        let way = if side.occupied().contains(stop) {
            -1
        } else if !path.intersects(danger.once | enemy.all) {
            6
        } else if !danger.once.contains(stop) {
            3
        } else {
            2 * i32::from(reach.once.contains(stop))
        };
        let kings = 3 * distance(enemy.king, stop).min(5) - 2 * distance(own.king, stop).min(5) - 3;
        total += Tapered(PASSED[0][rank], PASSED[1][rank]) + Tapered(way / 2, way + kings) * URGENCY[rank];

        let steps = (7 - rank as i32).min(5);
        let chase = distance(enemy.king, Square::new(pawn.file(), Rank::Eighth));
        let outruns = chase - i32::from(!is_to_move) > steps && !path.intersects(side.occupied());
        if outruns && enemy.officers().is_empty() {
            runner = runner.max(UNSTOPPABLE - 40 * steps);
        }
    }
    total + Tapered(0, runner)
}
