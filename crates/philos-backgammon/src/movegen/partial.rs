use core::hint::select_unpredictable;

use philos_core::dice::Die;

use super::steps::{Change, STEPS};
use crate::{Play, Position, Side};

const POINTS: u32 = (1 << 25) - 2;
const BAR: u32 = 1 << 25;

/// A play in the making. A set of places has the bit `1 << number` for each.
#[derive(Clone, Copy)]
pub(crate) struct Partial {
    mover: Side,
    opponent: Side,
    /// Where the mover has checkers in play.
    occupied: u32,
    /// The points on which the mover may land.
    pub(super) open: u32,
    /// Those of them that hold an opposing checker.
    blots: u32,
    play: Play,
}

impl Partial {
    #[inline(always)]
    pub(crate) fn new(position: &Position) -> Self {
        let (mover, opponent) = (position.mover(), position.opponent());
        let turned_round = |places: u32| places.reverse_bits() >> 6;
        let open = POINTS & !turned_round(opponent.made());
        let blots = open & turned_round(opponent.occupied());
        Self { mover, opponent, occupied: mover.occupied() & !1, open, blots, play: Play::PASS }
    }

    /// Whether the mover has no checker on the bar, and needs more than a step to have all home.
    #[inline(always)]
    pub(super) fn is_midway(&self) -> bool {
        let outside = self.occupied >> 7;
        (self.occupied < BAR) & (outside & outside.wrapping_sub(1) != 0)
    }

    /// The places from which neither of these dice would hit.
    #[inline(always)]
    pub(super) fn hitless(&self, high: Die, low: Die) -> u32 {
        !(self.blots << high.pips() | self.blots << low.pips())
    }

    /// The places from which `die` can be played.
    #[inline(always)]
    pub(crate) fn sources(&self, die: Die) -> u32 {
        let mut reaching = self.open << die.pips();
        if self.occupied < 1 << 7 {
            reaching |= 1 << u32::from(die.pips()).min((self.occupied | 1).ilog2());
        }
        reaching & select_unpredictable(self.occupied >= BAR, BAR, self.occupied)
    }

    #[inline(always)]
    pub(super) fn step(&self, change: &Change) -> Self {
        let mover = self.mover.0.wrapping_add(change.moved);
        let hit = select_unpredictable(self.blots & change.to == 0, &0, &change.hit);
        let emptied = select_unpredictable(mover & change.stack == 0, change.from, 0);
        Self {
            mover: Side(mover),
            opponent: Side(self.opponent.0 + hit),
            occupied: (self.occupied ^ emptied) | change.to,
            open: self.open,
            blots: self.blots & !change.to,
            play: self.play.then(change.step),
        }
    }

    /// Plays `die` from each of the `allowed` places that can, the lowest first, and gives `next`
    /// the result and that step.
    #[inline(always)]
    pub(super) fn each(&self, die: Die, allowed: u32, mut next: impl FnMut(&Self, &Change)) {
        let mut sources = self.sources(die) & allowed;
        while sources != 0 {
            let change = &STEPS[die as usize][sources.trailing_zeros() as usize];
            sources &= sources - 1;
            next(&self.step(change), change);
        }
    }

    /// Hands over the play as it stands, and its result.
    #[inline(always)]
    pub(super) fn finish(&self, visit: &mut impl FnMut(Play, Position)) {
        visit(self.play, Position::unchecked(self.opponent, self.mover));
    }
}
