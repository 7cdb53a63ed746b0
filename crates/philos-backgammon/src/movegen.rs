//! Every legal play of a roll, in an order that cannot give one twice.
//!
//! Steps that can be made in some order can be made from the highest point down, because a step
//! never helps a checker behind it. So only that order is tried, and then different steps give
//! different positions, with two exceptions that [`mixed`] leaves out as it goes.

use philos_core::dice::Roll;

use crate::{Play, Position, Side, Step, side::checker};

/// A set of places has the bit `1 << number` for each.
const POINTS: u32 = (1 << 25) - 2;
const BAR: u32 = 1 << 25;
const ANYWHERE: u32 = u32::MAX;

/// What a step adds to its side, by the die's pips and the point that it leaves. The sizes are
/// powers of two so that a mask does for a bounds check.
static STEP: [[u128; 32]; 8] = {
    let (mut table, mut index) = ([[0; 32]; 8], 0);
    while index < 8 * 32 {
        let (pips, from) = ((index / 32) as u8, (index % 32) as u8);
        table[index / 32][index % 32] =
            checker(from.saturating_sub(pips)).wrapping_sub(checker(from));
        index += 1;
    }
    table
};

/// What a hit on one of the mover's points adds to the other side. Nothing for 0.
static HIT: [u128; 32] = {
    let (mut table, mut point) = ([0; 32], 1);
    while point < 25 {
        table[point as usize] = checker(25) - checker(25 - point);
        point += 1;
    }
    table
};

/// A play in the making.
#[derive(Clone, Copy)]
pub(crate) struct Partial {
    mover: Side,
    opponent: Side,
    /// Where the mover has checkers. Off may be set or not.
    occupied: u32,
    /// The points on which the mover may land.
    open: u32,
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
        Self { mover, opponent, occupied: mover.occupied(), open, blots, play: Play::PASS }
    }

    /// The places from which a die with these `pips` can be played.
    #[inline(always)]
    pub(crate) fn sources(&self, pips: u8) -> u32 {
        let occupied = self.occupied & !1;
        let free = if occupied >= BAR { BAR } else { occupied };
        let mut reaching = self.open << pips;
        if occupied < 1 << 7 {
            reaching |= 1 << u32::from(pips).min((occupied | 1).ilog2());
        }
        free & reaching
    }

    #[inline(always)]
    fn step(&self, from: u8, pips: u8) -> Self {
        let to = (1u32 << from) >> pips;
        let hit = if self.blots & to == 0 { 0 } else { from - pips };
        let emptied = self.mover.count(crate::Point(from)) == 1;
        Self {
            mover: Side(
                self.mover.0.wrapping_add(STEP[usize::from(pips & 7)][usize::from(from & 31)]),
            ),
            opponent: Side(self.opponent.0 + HIT[usize::from(hit & 31)]),
            occupied: self.occupied & !(u32::from(emptied) << from) | to,
            open: self.open,
            blots: self.blots & !to,
            play: self.play.then(Step::by(from, pips)),
        }
    }

    /// Plays the die from each of the `allowed` places that can, the lowest first, and gives
    /// `next` the result and that place. Tells whether `next` ever returned true.
    #[inline(always)]
    fn each(&self, pips: u8, allowed: u32, mut next: impl FnMut(&Self, u8) -> bool) -> bool {
        let (mut sources, mut found) = (self.sources(pips) & allowed, false);
        while sources != 0 {
            let from = sources.trailing_zeros() as u8;
            sources &= sources - 1;
            found |= next(&self.step(from, pips), from);
        }
        found
    }

    /// Ends the play with this die in every way. Tells whether there was one.
    #[inline(always)]
    fn finish(&self, pips: u8, allowed: u32, visit: &mut impl FnMut(Play, Position)) -> bool {
        self.each(pips, allowed, |done, _| {
            visit(done.play, Position::unchecked(done.opponent, done.mover));
            true
        })
    }
}

#[inline(always)]
fn up_to(point: u8) -> u32 {
    (2 << point) - 1
}

#[inline]
pub(crate) fn generate(position: &Position, roll: Roll, mut visit: impl FnMut(Play, Position)) {
    if position.is_over() {
        return;
    }
    let (start, high, low) = (Partial::new(position), roll.high().pips(), roll.low().pips());
    if start.sources(high) | start.sources(low) == 0 {
        visit(Play::PASS, position.swapped());
    } else if roll.is_double() {
        double(&start, high, &mut visit);
    } else {
        mixed(&start, high, low, &mut visit);
    }
}

/// Two different dice. The second loop, in which the low die moves the rearmost checker, leaves
/// out what the first has found: two checkers borne off, and one checker that takes both dice
/// with nothing to hit on either route.
#[inline(always)]
fn mixed(start: &Partial, high: u8, low: u8, visit: &mut impl FnMut(Play, Position)) {
    let mut went_on = 0;
    let high_first = start.each(high, ANYWHERE, |next, from| {
        went_on |= next.sources(low) << high & 1 << from;
        next.finish(low, up_to(from), visit)
    });
    let same_route = went_on & !(start.blots << high | start.blots << low);
    let low_first = start.each(low, !up_to(low), |next, from| {
        next.finish(high, up_to(from - 1) & !((same_route & 1 << from) >> low), visit)
    });
    if !(high_first | low_first) {
        let only = if start.sources(high) == 0 { low } else { high };
        start.finish(only, ANYWHERE, visit);
    }
}

/// Four steps of one die, or as many as there are.
#[inline(always)]
fn double(start: &Partial, pips: u8, visit: &mut impl FnMut(Play, Position)) {
    let all_four = start.each(pips, ANYWHERE, |one, from| {
        one.each(pips, up_to(from), |two, from| {
            two.each(pips, up_to(from), |three, from| three.finish(pips, up_to(from), visit))
        })
    });
    if !all_four {
        (0..3).rev().any(|more| fewer(start, pips, ANYWHERE, more, visit));
    }
}

/// The plays of one step and so many `more`.
fn fewer(
    partial: &Partial,
    pips: u8,
    allowed: u32,
    more: u8,
    visit: &mut impl FnMut(Play, Position),
) -> bool {
    if more == 0 {
        return partial.finish(pips, allowed, visit);
    }
    partial.each(pips, allowed, |next, from| fewer(next, pips, up_to(from), more - 1, visit))
}
