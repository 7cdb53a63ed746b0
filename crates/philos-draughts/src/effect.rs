use philos_core::List;

use crate::{
    moves::Move,
    piece::{Piece, Role},
    position::Position,
    route::{MAX_JUMPS, Route},
    square::{Square, Squares},
};

/// All that a screen needs to show a move.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub struct Effect {
    /// The piece as it is when it sets out.
    pub piece: Piece,
    /// The square that it leaves, and each on which it lands.
    pub route: Route,
    /// The square of the piece that each jump captures.
    pub captures: List<Square, MAX_JUMPS>,
    /// Where a man becomes a king, if it does. Only in Russian draughts can that be before the end.
    pub crowned_on: Option<Square>,
}

impl Position {
    /// The squares of the pieces that the legal move `mv` captures.
    #[inline]
    pub fn captured(&self, mv: Move) -> Squares {
        Squares::on(self.variant(), mv.swept & self.enemy)
    }

    /// What the legal move `mv` does. The answer for an illegal move is meaningless.
    pub fn effect(&self, mv: Move) -> Effect {
        let (role, route) = (self.role_on(mv.from()), mv.route());
        let victim = |leg: &[Square]| self.pieces_between(leg[0], leg[1], self.enemy).next();
        let in_passing = route[1..].iter().copied().find(|at| at.mask() & self.crowning_row() != 0);
        let at_the_end = Some(mv.to()).filter(|to| to.mask() & self.far_row() != 0);
        Effect {
            piece: Piece { color: self.turn(), role },
            route,
            captures: route.windows(2).filter_map(victim).collect(),
            crowned_on: in_passing.or(at_the_end).filter(|_| role == Role::Man),
        }
    }

    /// The squares of `pieces` on the diagonal between `from` and `to`, the nearest first.
    pub(crate) fn pieces_between(
        &self,
        from: Square,
        to: Square,
        pieces: u64,
    ) -> impl Iterator<Item = Square> + use<> {
        let line = from.line_to(to).into_iter();
        line.flat_map(move |(direction, distance)| {
            (1..distance).map(move |steps| from.towards(direction, steps))
        })
        .filter(move |square| square.mask() & pieces != 0)
    }
}
