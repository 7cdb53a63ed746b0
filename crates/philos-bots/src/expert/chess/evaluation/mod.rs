//! What a position of chess is worth without looking ahead.
//!
//! Each term has one value for the middlegame and one for the endgame, and the officers on the
//! board decide the blend. Each side is judged on a board that is turned so that it plays upwards.

mod endgame;
mod king;
mod officers;
mod pawns;
mod side;
mod tapered;

use philos_chess::Position;

use self::side::Side;

/// The worth of having the move.
const TEMPO: i32 = 14;

/// How much better the side to move stands, in hundredths of a pawn.
pub(super) fn evaluate(position: &Position) -> i32 {
    let (mover, waiter) = (Side::of(position, position.turn()), Side::of(position, !position.turn()));
    if let Some(lead) = endgame::mating(&mover) {
        return lead;
    } else if let Some(lead) = endgame::mating(&waiter) {
        return -lead;
    }
    let (own, own_reach) = officers::activity(&mover);
    let (other, other_reach) = officers::activity(&waiter);
    let rest = |side, reach, enemy: &officers::Reach, is_to_move| {
        let enemy = enemy.flipped();
        pawns::structure(side)
            + pawns::passed(side, reach, &enemy, is_to_move)
            + officers::threats(side, reach, &enemy)
            + king::shelter(side)
            + king::attack(side, reach, &enemy)
    };
    let lead = own + rest(&mover, &own_reach, &other_reach, true)
        - other
        - rest(&waiter, &other_reach, &own_reach, false);
    let lead = lead.blend(own_reach.phase + other_reach.phase);
    let ahead = if lead > 0 { &mover } else { &waiter };
    (lead + TEMPO) * endgame::winning_chances(ahead) / endgame::FULL_CHANCES
}
