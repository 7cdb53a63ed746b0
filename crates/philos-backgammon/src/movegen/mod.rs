//! Every legal play of a roll, in an order that cannot give one twice.
//!
//! Steps that can be made in some order can be made from the highest point down, because a step
//! never helps a checker behind it. So one order is enough, and then different steps give
//! different positions, with two exceptions that [`mixed`] leaves out as it goes.

mod partial;
mod steps;

use philos_core::dice::{Die, Roll};

pub(crate) use self::partial::Partial;
use crate::{Play, Plays, Position};

const ANYWHERE: u32 = u32::MAX;

impl Position {
    /// Calls `visit` with each legal play of `roll` and the position that results, in a fixed
    /// order. No two results are equal. A roll that cannot be played has one, for
    /// [`Play::PASS`]; a finished game has none.
    #[inline]
    pub fn for_each_move(&self, roll: Roll, visit: impl FnMut(Play, Self)) {
        generate(self, roll, visit);
    }

    /// Appends each legal play of `roll` and its result to a `buffer`, such as a `Vec` that is used again and again, or a
    /// [`List`](philos_core::List) with room for [`MOST_PLAYS`](crate::MOST_PLAYS).
    #[inline]
    pub fn moves_into(&self, roll: Roll, buffer: &mut impl Extend<(Play, Self)>) {
        self.for_each_move(roll, |play, result| buffer.extend([(play, result)]));
    }

    /// The legal plays of `roll`, in the order of [`for_each_move`](Self::for_each_move).
    #[inline]
    pub fn moves(&self, roll: Roll) -> Plays {
        let mut plays = Plays::new();
        self.for_each_move(roll, |play, _| plays.push(play));
        plays
    }

    /// How many legal plays `roll` has.
    pub fn count_moves(&self, roll: Roll) -> usize {
        let mut count = 0;
        self.for_each_move(roll, |_, _| count += 1);
        count
    }

    /// How many sequences of `depth` turns begin here, with each of the 21 rolls counted once.
    pub fn perft(&self, depth: u8) -> u64 {
        let Some(rest) = depth.checked_sub(1) else { return 1 };
        let mut count = 0;
        for roll in Roll::ALL {
            if rest == 0 {
                count += self.count_moves(roll) as u64;
            } else {
                self.for_each_move(roll, |_, result| count += result.perft(rest));
            }
        }
        count
    }
}

#[inline]
fn generate(position: &Position, roll: Roll, mut visit: impl FnMut(Play, Position)) {
    if position.is_over() {
        return;
    }
    let (start, high, low) = (Partial::new(position), roll.high(), roll.low());
    if start.sources(high) | start.sources(low) == 0 {
        start.finish(&mut visit);
    } else if roll.is_double() {
        double(&start, high, &mut visit);
    } else if start.is_midway() {
        mixed_midway(&start, high, low, &mut visit);
    } else {
        mixed(&start, high, low, &mut visit);
    }
}

/// Two different dice. The second loop, in which the low die moves the rearmost checker, leaves
/// out what the first has found: two checkers borne off, and one checker that takes both dice
/// with nothing to hit on either route.
#[inline(always)]
fn mixed(start: &Partial, high: Die, low: Die, visit: &mut impl FnMut(Play, Position)) {
    let (mut found, mut went_on) = (false, 0);
    start.each(high, ANYWHERE, |next, step| {
        went_on |= next.sources(low) << high.pips() & step.from;
        found |= last(next, low, step.onwards, visit);
    });
    let same_route = went_on & start.hitless(high, low);
    start.each(low, !1 << low.pips(), |next, step| {
        found |=
            last(next, high, (step.from - 1) & !((same_route & step.from) >> low.pips()), visit);
    });
    if !found {
        one_die(start, high, low, visit);
    }
}

/// The same, with half as many loops, where no checker enters or is borne off. The steps of two
/// checkers then go in either order, so the low die need go first only where one takes both dice.
#[inline(always)]
fn mixed_midway(start: &Partial, high: Die, low: Die, visit: &mut impl FnMut(Play, Position)) {
    let mut found = false;
    start.each(high, ANYWHERE, |next, step| {
        let mut sorted = |play: Play, result| visit(play.with_pair_sorted(), result);
        found |= last(next, low, !(step.from << low.pips()), &mut sorted);
    });
    let may_land = start.open << (high.pips() + low.pips());
    start.each(low, may_land & !(start.sources(high) & start.hitless(high, low)), |next, step| {
        found |= last(next, high, step.to, visit);
    });
    if !found {
        one_die(start, high, low, visit);
    }
}

fn one_die(start: &Partial, high: Die, low: Die, visit: &mut impl FnMut(Play, Position)) {
    exactly(1, start, if start.sources(high) == 0 { low } else { high }, ANYWHERE, visit);
}

/// Four steps of one die, or as many as there are.
#[inline(always)]
fn double(start: &Partial, die: Die, visit: &mut impl FnMut(Play, Position)) {
    let mut found = false;
    start.each(die, ANYWHERE, |one, step| {
        one.each(die, step.onwards, |two, step| {
            two.each(die, step.onwards, |three, step| {
                found |= last(three, die, step.onwards, visit)
            });
        });
    });
    if !found {
        (1..=3).rev().any(|steps| exactly(steps, start, die, ANYWHERE, visit));
    }
}

/// Ends the play with `die` in every way. Tells whether there is one.
#[inline(always)]
fn last(partial: &Partial, die: Die, allowed: u32, visit: &mut impl FnMut(Play, Position)) -> bool {
    partial.each(die, allowed, |done, _| done.finish(visit));
    partial.sources(die) & allowed != 0
}

/// The plays of so many `steps` more of one die. Tells whether there is one.
fn exactly(
    steps: u8,
    partial: &Partial,
    die: Die,
    allowed: u32,
    visit: &mut impl FnMut(Play, Position),
) -> bool {
    let mut found = false;
    partial.each(die, allowed, |next, step| {
        if steps == 1 {
            next.finish(visit);
        }
        found |= steps == 1 || exactly(steps - 1, next, die, step.onwards, visit);
    });
    found
}
