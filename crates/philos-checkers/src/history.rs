//! Repetition and the 40-move rule. Only steps of kings lie between two equal positions, so those
//! are kept, and no hash can collide.

use philos_core::{Invalid, List};

use crate::{Ending, Move, Position, Square};

/// 40 moves by each side.
const MAX_PLIES: usize = 80;

/// The moves since the last capture or move of a man, oldest first.
pub type History = List<Move, MAX_PLIES>;

/// The start and end of each move since the last capture or move of a man. That takes an eighth of
/// the room of the whole moves.
pub(crate) type Steps = List<[Square; 2], MAX_PLIES>;

/// How often the position that these latest moves have led to has stood before.
#[inline]
pub(crate) fn repetitions(history: &[[Square; 2]]) -> usize {
    let mut changed = [0; 2];
    let repeats = history.rchunks_exact(2).filter(|pair| {
        for (side, [from, to]) in changed.iter_mut().zip(*pair) {
            *side ^= from.mask() ^ to.mask();
        }
        changed == [0; 2]
    });
    repeats.count()
}

/// The draw that these latest moves bring about.
#[inline]
pub(crate) fn draw(history: &[[Square; 2]]) -> Option<Ending> {
    if history.len() >= 8 && repetitions(history) >= 2 {
        Some(Ending::Repetition)
    } else {
        (history.len() == MAX_PLIES).then_some(Ending::FortyMoves)
    }
}

/// Checks that `history` can have led to `position`.
pub(crate) fn check(position: &Position, history: &History) -> Result<Steps, Invalid> {
    let steps: Steps = history.iter().map(|mv| [mv.from(), mv.to()]).collect();
    let mut after = *position;
    for (index, &mv) in history.iter().enumerate().rev() {
        let before = after.taken_back(mv);
        let is_kings_step = !mv.is_capture()
            && after.them & after.kings & mv.to().mask() != 0
            && after.piece_at(mv.from()).is_none();
        Invalid::unless(
            is_kings_step && before.check(mv).is_ok() && draw(&steps[..index]).is_none(),
            format_args!("history: {mv} cannot have led to the position"),
        )?;
        after = before;
    }
    Ok(steps)
}
