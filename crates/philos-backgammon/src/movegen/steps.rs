//! What each step does, worked out by the compiler.

use crate::{Step, side::checker};

/// Two sides as four words, the lowest first.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Words(pub(super) [u64; 4]);

impl Words {
    #[inline(always)]
    pub(super) const fn of(first: u128, second: u128) -> Self {
        Self([first as u64, (first >> 64) as u64, second as u64, (second >> 64) as u64])
    }

    /// The difference of each word by itself, with wrapping.
    const fn minus(mut self, other: Self) -> Self {
        let mut index = 0;
        while index < 4 {
            self.0[index] = self.0[index].wrapping_sub(other.0[index]);
            index += 1;
        }
        self
    }
}

/// A step, in the forms in which it is applied. A set of places has the bit `1 << number` for each.
#[derive(Clone, Copy)]
pub(super) struct Change {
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
#[derive(Clone, Copy)]
pub(super) struct Steps {
    /// What each adds to the board: if it does not hit, and if it does.
    pub(super) adds: [[Words; 2]; 32],
    pub(super) changes: [Change; 32],
}

/// For each die.
pub(super) static STEPS: [Steps; 6] = {
    let padding = Step::by(1, 1);
    let mut table = [Steps { adds: [adds(padding); 32], changes: [change(padding); 32] }; 6];
    let mut index = 0;
    while index < 6 * 25 {
        let (die, from) = (index / 25, index % 25 + 1);
        let step = Step::by(from as u8, die as u8 + 1);
        table[die].adds[from] = adds(step);
        table[die].changes[from] = change(step);
        index += 1;
    }
    table
};

const fn adds(step: Step) -> [Words; 2] {
    let (from, to) = (step.from().0, step.to().0);
    [
        Words::of(0, checker(to)).minus(Words::of(0, checker(from))),
        Words::of(checker(25), checker(to)).minus(Words::of(checker(25 - to), checker(from))),
    ]
}

const fn change(step: Step) -> Change {
    let (from, to) = (step.from().0, step.to().0);
    Change {
        stack: 15 * checker(from),
        from: 1 << from,
        onwards: (2 << from) - 1,
        to: 1 << to & !1,
        step,
    }
}
