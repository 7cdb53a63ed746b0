//! What each step does, worked out by the compiler.

use crate::{Step, side::checker};

/// A step, in the forms in which it is applied. A set of places has the bit `1 << number` for each.
#[derive(Clone, Copy)]
pub(super) struct Change {
    /// What it adds to the mover's side, with wrapping.
    pub(super) moved: u128,
    /// What it adds to the other side, if it hits.
    pub(super) hit: u128,
    /// The bits that count the checkers on the place that it leaves.
    pub(super) stack: u128,
    /// That place.
    pub(super) from: u32,
    /// That place and all below it.
    pub(super) onwards: u32,
    /// The point that it reaches; none if it bears off.
    pub(super) to: u32,
    pub(super) step: Step,
}

/// The steps of one die by the place that they leave, padded so that any bit of a set is an index.
pub(super) type Steps = [Change; 32];

/// For each die.
pub(super) static STEPS: [Steps; 6] = {
    let (mut table, mut index) = ([[change(Step::by(1, 1)); 32]; 6], 0);
    while index < 6 * 25 {
        let (die, from) = (index / 25, index % 25 + 1);
        table[die][from] = change(Step::by(from as u8, die as u8 + 1));
        index += 1;
    }
    table
};

const fn change(step: Step) -> Change {
    let (from, to) = (step.from().0, step.to().0);
    Change {
        moved: checker(to).wrapping_sub(checker(from)),
        hit: checker(25) - checker(25 - to),
        stack: 15 * checker(from),
        from: 1 << from,
        onwards: (2 << from) - 1,
        to: 1 << to & !1,
        step,
    }
}
