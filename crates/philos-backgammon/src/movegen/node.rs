//! A play in the making. A set of places has the bit `1 << number` for each.

use core::hint::select_unpredictable;

use philos_core::dice::Die;

use super::{
    board::{Board, Places},
    steps::{Change, STEPS, Steps},
};
use crate::{Play, Position};

const POINTS: u32 = (1 << 25) - 2;
const BAR: u32 = 1 << 25;

/// The opponent's checkers, as they stand before the play.
#[derive(Clone, Copy)]
pub(super) struct Obstacles {
    /// The points on which the mover may land.
    pub(super) open: u32,
    /// Those of them that hold an opposing checker.
    blots: u32,
}

impl Obstacles {
    #[inline(always)]
    pub(super) fn new(places: Places) -> Self {
        let open = POINTS & !places.made;
        Self { open, blots: open & places.opposing }
    }

    /// The places from which `die` would hit, unless a step has `landed` there first.
    #[inline(always)]
    pub(super) fn hitters(self, die: Die, landed: u32) -> u32 {
        (self.blots & !landed) << die.pips()
    }

    /// The places from which `die` can be played, if the mover's checkers are on `occupied`.
    #[inline(always)]
    fn sources(self, occupied: u32, die: Die) -> u32 {
        let mut reaching = self.open << die.pips();
        if occupied < 1 << 7 {
            reaching |= 1 << u32::from(die.pips()).min((occupied | 1).ilog2());
        }
        reaching & select_unpredictable(occupied >= BAR, BAR, occupied)
    }
}

/// A play in the making, and the ways in which its next die can be played.
#[derive(Clone, Copy)]
pub(super) struct Node<B> {
    pub(super) board: B,
    play: Play,
    /// Where the mover has checkers in play.
    occupied: u32,
    /// The places from which the next die is to be played.
    pub(super) sources: u32,
    /// The places from which it would hit, times 32, which is the size of an entry of `steps.adds`.
    hitters: u32,
    steps: &'static Steps,
}

impl<B: Board> Node<B> {
    /// The start of a play that begins with `die`.
    #[inline(always)]
    pub(super) fn new(board: B, places: Places, die: Die) -> Self {
        let (obstacles, occupied) = (Obstacles::new(places), places.own & !1);
        Self {
            board,
            play: Play::PASS,
            occupied,
            sources: obstacles.sources(occupied, die),
            hitters: obstacles.hitters(die, 0) << 5,
            steps: &STEPS[die as usize],
        }
    }

    /// Whether the mover has no checker on the bar, and needs more than a step to have all home.
    #[inline(always)]
    pub(super) fn is_midway(&self) -> bool {
        let outside = self.occupied >> 7;
        (self.occupied < BAR) & (outside & outside.wrapping_sub(1) != 0)
    }

    /// The play with a last step from the place `from`, and its result.
    #[inline(always)]
    pub(super) fn finish(&self, from: usize) -> (Play, Position) {
        (self.play.then(self.steps.changes[from].step), self.board_after(from).result())
    }

    /// The node after a step from the place `from`, with `die` as its next die, and that step.
    ///
    /// Only that step can have hit a blot that `die` could reach: a play has two steps, or else all
    /// of its steps to one point come in a row.
    #[inline(always)]
    pub(super) fn child(&self, from: usize, obstacles: Obstacles, die: Die) -> (Self, &Change) {
        let (change, board) = (&self.steps.changes[from], self.board_after(from));
        let emptied = u32::from(board.lacks(&change.stack)) << from;
        let occupied = (self.occupied ^ emptied) | change.to;
        let child = Self {
            board,
            play: self.play.then(change.step),
            occupied,
            sources: if (1 << 7..BAR).contains(&occupied) {
                obstacles.open << die.pips() & occupied
            } else {
                obstacles.sources(occupied, die)
            },
            hitters: obstacles.hitters(die, change.to) << 5,
            steps: &STEPS[die as usize],
        };
        (child, change)
    }

    /// The node after a step of a double from the place `from`. It goes on from there or below.
    #[inline(always)]
    pub(super) fn child_of_double(&self, from: usize, obstacles: Obstacles, die: Die) -> Self {
        let node = Self { steps: &STEPS[die as usize], ..*self };
        let (child, step) = node.child(from, obstacles, die);
        child.only(step.onwards)
    }

    /// The node without its sources outside `allowed`.
    #[inline(always)]
    pub(super) fn only(self, allowed: u32) -> Self {
        Self { sources: self.sources & allowed, ..self }
    }

    #[inline(always)]
    fn board_after(&self, from: usize) -> B {
        self.board.plus(&self.steps.adds[from][(self.hitters >> from) as usize / 32 % 2])
    }
}

/// The places of a set, from the lowest.
#[inline(always)]
pub(super) fn each(mut set: u32) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let place = core::num::NonZero::new(set)?.trailing_zeros() as usize;
        set &= set - 1;
        Some(place)
    })
}
