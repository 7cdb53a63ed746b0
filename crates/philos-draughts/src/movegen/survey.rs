//! What shifts of whole bitboards tell about the moves of a position.

use core::hint::select_unpredictable;

use crate::{
    bitboard::{Direction, singles},
    piece::Color,
    position::Position,
};

#[inline(always)]
fn each_direction(set: impl Fn(Direction) -> u64) -> [u64; 4] {
    let [a, b, c, d] = Direction::ALL;
    [set(a), set(b), set(c), set(d)]
}

#[inline(always)]
pub(super) fn union([a, b, c, d]: [u64; 4]) -> u64 {
    a | b | c | d
}

/// The first jumps of the men of the side to move. Each array has a set for each direction.
pub(super) struct MenJumps {
    /// The enemies that a man can jump.
    pub(super) victims: [u64; 4],
    /// Where those jumps end.
    landings: [u64; 4],
    /// The squares from which a man could jump, if it stood there.
    starts: [u64; 4],
}

impl MenJumps {
    /// The landing squares from which a second jump follows. The square that a man has left is not
    /// vacant here, so no man is seen to jump back.
    #[inline(always)]
    pub(super) fn junctions(&self) -> u64 {
        union(self.landings) & union(self.starts)
    }

    /// Whether a man can jump twice, or lands on the `crowning_row` and so may go on as a king.
    #[inline(always)]
    pub(super) fn may_go_on(&self, crowning_row: u64) -> bool {
        union(self.landings) & (union(self.starts) | crowning_row) != 0
    }

    /// The men that can jump to one of these `squares`.
    #[inline(always)]
    pub(super) fn men_reaching(&self, squares: u64) -> u64 {
        union(each_direction(|to| to.shift(self.landings[to as usize] & squares, -2)))
    }

    /// Whether no second jump is followed by a third.
    #[inline(always)]
    pub(super) fn end_by_the_second(&self) -> bool {
        let start = |to: Direction, quarters| self.starts[to.turned(quarters) as usize];
        let thirds = each_direction(|to| {
            let second_landings = to.shift(self.junctions() & start(to, 0), 2);
            second_landings & (start(to, 3) | start(to, 0) | start(to, 1))
        });
        union(thirds) == 0
    }

    /// Gives `found` the junction and the two directions of each double jump.
    #[inline(always)]
    pub(super) fn each_double(&self, mut found: impl FnMut(u64, Direction, Direction)) {
        for junction in singles(self.junctions()) {
            let onward = Direction::among(self.starts, junction);
            for first in Direction::each(Direction::among(self.landings, junction)) {
                Direction::each(onward).for_each(|second| found(junction, first, second));
            }
        }
    }
}

impl Position {
    #[inline(always)]
    pub(super) fn men_jumps(&self) -> MenJumps {
        let (men, vacant) = (self.own & !self.kings, self.vacant());
        let exposed = each_direction(|to| self.enemy & to.shift(vacant, -1));
        let victims = each_direction(|to| exposed[to as usize] & to.shift(men, 1));
        MenJumps {
            victims,
            landings: each_direction(|to| to.shift(victims[to as usize], 1)),
            starts: each_direction(|to| to.shift(exposed[to as usize], -1)),
        }
    }

    /// The two directions in which the men of the side to move step.
    #[inline(always)]
    pub(crate) fn forward(&self) -> [Direction; 2] {
        match self.turn() {
            Color::White => [Direction::UpLeft, Direction::UpRight],
            Color::Black => [Direction::DownLeft, Direction::DownRight],
        }
    }

    /// For each of the [forward](Self::forward) directions, the men that can step in it.
    #[inline(always)]
    pub(super) fn steppers(&self) -> [u64; 2] {
        let (men, vacant) = (self.own & !self.kings, self.vacant());
        let is_white = self.turn() == Color::White;
        let can_step = |up: Direction, down: Direction| {
            men & select_unpredictable(is_white, up.shift(vacant, -1), down.shift(vacant, -1))
        };
        [
            can_step(Direction::UpLeft, Direction::DownLeft),
            can_step(Direction::UpRight, Direction::DownRight),
        ]
    }

    /// For each direction, the squares to which a king of the side to move can slide; or `None` if
    /// one of them can capture. No two kings reach one square in the same direction.
    #[inline(always)]
    pub(super) fn king_slides(&self) -> Option<[u64; 4]> {
        let (kings, vacant) = (self.own & self.kings, self.vacant());
        let slides = each_direction(|to| to.slide(kings, vacant));
        let victims = each_direction(|to| {
            to.shift(slides[to as usize] | kings, 1) & self.enemy & to.shift(vacant, -1)
        });
        (union(victims) == 0).then_some(slides)
    }

    /// Whether the side to move has a capture, and so must make one. A search should not stop here.
    #[inline]
    pub fn can_capture(&self) -> bool {
        union(self.men_jumps().victims) != 0 || self.king_can_capture()
    }

    #[inline(always)]
    pub(super) fn king_can_capture(&self) -> bool {
        #[inline(never)]
        fn by_slides(position: &Position) -> bool {
            position.king_slides().is_none()
        }
        self.own & self.kings != 0 && by_slides(self)
    }

    #[inline]
    pub(crate) fn can_move(&self) -> bool {
        self.steppers() != [0; 2] || self.king_slides() != Some([0; 4]) || self.can_capture()
    }
}
