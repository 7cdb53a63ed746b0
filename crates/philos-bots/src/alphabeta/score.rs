//! Scores: hundredths of a pawn or a man for the side to move, or the distance to the game's end.

use crate::Value;

/// The score of a win, less one for each ply between the root and the end.
pub(super) const WIN: i32 = 30_000;
/// More than any score.
pub(super) const INFINITY: i32 = WIN + 1;
/// No line is followed further than this from the root.
pub(super) const MAX_PLIES: usize = 120;
/// Scores from this one up are forced wins.
pub(super) const DECIDED: i32 = WIN - 1000;

/// In how many plies the game ends, if `score` says that it is won or lost.
pub(super) fn plies_to_end(score: i32) -> Option<i32> {
    (score.abs() >= DECIDED).then(|| WIN - score.abs())
}

/// The `score` of the root in the game's own units.
pub(super) fn value(score: i32) -> Value {
    match plies_to_end(score) {
        Some(plies) => Value::Mate(score.signum() * ((plies + 1) / 2)),
        None => Value::Material(score as f32 / 100.0),
    }
}
