//! What a position of chess is worth without looking ahead.
//!
//! Each term has one value for the middlegame and one for the endgame, and the officers on the
//! board decide the blend. Each side is judged on a board that is turned so that it plays upwards.

mod endgame;
mod king;
mod officers;
mod pawns;
mod side;
mod tally;
mod tapered;
mod terms;

use philos_chess::{Position, Square};

use self::{officers::Reach, side::Side, tally::Tally};
pub(super) use self::{
    side::beside,
    tally::{TUNED, Trace},
};
pub use self::{
    tally::Weights,
    tapered::Tapered,
    terms::{Shape, TERMS, Term, WEIGHTS},
};

/// The worth of a man on a `square` of its own side's board, by the index of its `role`.
#[inline]
pub(super) fn place(weights: &Weights, role: usize, square: Square) -> Tapered {
    Tapered::unpacked(weights[terms::PLACES[role] + square.index()])
}

/// How much better the side to move stands, in hundredths of a pawn.
pub(super) fn traced(position: &Position, weights: &Weights, trace: &mut impl Trace) -> i32 {
    let (mover, waiter) =
        (Side::of(position, position.turn()), Side::of(position, !position.turn()));
    if let Some(lead) = endgame::mating(&mover) {
        return lead;
    } else if let Some(lead) = endgame::mating(&waiter) {
        return -lead;
    }
    let mut tally = Tally { weights, total: 0, trace };
    let own = officers::activity(&mut tally, &mover);
    tally.change_sides();
    let other = officers::activity(&mut tally, &waiter);
    rest(&mut tally, &waiter, [&other, &own], false);
    tally.change_sides();
    rest(&mut tally, &mover, [&own, &other], true);

    let phase = own.phase + other.phase;
    let ahead = if tally.sum().blend(phase) > 0 { &mover } else { &waiter };
    let chances = endgame::winning_chances(ahead);
    tally.add(terms::TEMPO, 1);
    let used = chances as f32 / endgame::FULL_CHANCES as f32;
    tally.trace.scale(0, Tapered::shares(phase).map(|share| share * used));
    tally.sum().blend(phase) * chances / endgame::FULL_CHANCES
}

/// The terms that come after it is known what a `side` and its enemy reach.
#[inline(always)]
fn rest(tally: &mut Tally<impl Trace>, side: &Side, [reach, enemy]: [&Reach; 2], is_to_move: bool) {
    let danger = enemy.flipped();
    pawns::structure(tally, side);
    pawns::passed(tally, side, reach, &danger, is_to_move);
    officers::threats(tally, side, reach, &danger);
    king::shelter(tally, side);
    king::attack(tally, side, reach, &danger);
}
