//! The run of king moves that decides on repetition, and on the limit of such moves.

use philos_core::{Invalid, List};

use crate::{
    ending::Ending,
    moves::Move,
    piece::{Piece, Role},
    position::Position,
    rules::Variant,
    square::Square,
};

/// After so many plies in which only kings step, the game is drawn.
const fn limit(variant: Variant) -> usize {
    if variant.size() == 10 { 2 * 25 } else { 2 * 15 }
}

const MAX_PLIES: usize = limit(Variant::International);

/// The steps that kings have made since a man last moved or a piece was captured, oldest first.
pub type History = List<Move, MAX_PLIES>;

/// A [`History`] as a game keeps it.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
pub(crate) struct KingSteps(List<(Square, Square), MAX_PLIES>);

impl KingSteps {
    /// Notes `mv`, which is legal in the position `before`.
    #[inline]
    pub(crate) fn note(&mut self, before: &Position, mv: Move) {
        if mv.is_capture() || before.role_on(mv.from()) == Role::Man {
            self.0.clear();
        } else {
            self.0.push((mv.from(), mv.to()));
        }
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    /// How often `position`, to which these steps have led, has stood: 1 if it is new.
    #[inline]
    pub(crate) fn occurrences(&self, position: &Position) -> u8 {
        let (mut earlier, mut occurrences) = ([position.enemy, position.own], 1);
        for (back, (from, to)) in self.0.iter().rev().enumerate() {
            earlier[back % 2] ^= from.mask() | to.mask();
            occurrences += u8::from(back % 2 == 1 && earlier == [position.enemy, position.own]);
        }
        occurrences
    }

    /// The draw that these steps make of `position`, to which they have led.
    #[inline]
    pub(crate) fn draw(&self, position: &Position) -> Option<Ending> {
        if self.occurrences(position) >= 3 {
            return Some(Ending::Repetition);
        }
        (self.len() >= limit(position.variant())).then_some(Ending::KingMoves)
    }

    pub(crate) fn to_history(self) -> History {
        self.0.iter().map(|&(from, to)| Move::step(from, to)).collect()
    }

    /// The steps of `history`, if they can have led to `position` without an earlier draw.
    pub(crate) fn from_history(history: &History, position: &Position) -> Result<Self, Invalid> {
        let all = Self(history.iter().map(|mv| (mv.from(), mv.to())).collect());
        let (mut steps, mut position) = (all, *position);
        for &mv in history.iter().rev() {
            steps.0.pop();
            position = before_step(&position, mv)
                .filter(|before| steps.draw(before).is_none())
                .ok_or_else(|| {
                    Invalid::new(format_args!("history: {mv} does not lead to the position"))
                })?;
        }
        Ok(all)
    }
}

/// The position from which `mv`, as a legal step of a king, leads to `after`.
fn before_step(after: &Position, mv: Move) -> Option<Position> {
    let mut before = after.passed();
    before.set(mv.to(), None).ok()?;
    before.set(mv.from(), Some(Piece { color: before.turn(), role: Role::King })).ok()?;
    (!mv.is_capture() && before.play(mv) == Ok(*after)).then_some(before)
}
