//! The inputs of the neural networks. Few of them differ between the plays of one roll, so they
//! are given as changes.

use philos_backgammon::{Point, Position, Side};

// Where each kind of input begins, among those of one side.
/// For each of the 26 places: a first, a second and a third checker, and half of any more.
const CHECKERS: usize = 0;
/// One input for each place, of which that of the rearmost checker is set.
const REARMOST: usize = CHECKERS + 26 * 4;
/// One input for each length up to six, of which that of the longest prime is set.
const PRIME: usize = REARMOST + 26;
/// The measures of [`Features::threats`].
const THREATS: usize = PRIME + 7;
const PER_SIDE: usize = THREATS + 3;

/// How many inputs there are: the mover's, the opponent's, and a bias.
pub(super) const INPUTS: usize = 2 * PER_SIDE + 1;
/// The input that is always 1.
pub(super) const BIAS: usize = INPUTS - 1;

/// A bit for each of the points 1 to 24.
const POINTS: u32 = (1 << 25) - 2;
const BAR: u32 = 1 << 25;

/// One side's checkers, in its own numbering.
#[derive(Clone, Copy, Default, Debug)]
struct Checkers {
    /// Four bits for each place.
    counts: u128,
    /// A bit for each place that has a checker.
    occupied: u32,
    /// A bit for each place that has two or more.
    made: u32,
}

impl Checkers {
    /// Becomes `side`, and tells `change` how the inputs differ.
    #[inline]
    fn update(&mut self, side: Side, mut change: impl FnMut(usize, f32)) {
        let counts = packed(side);
        let mut differing = counts ^ self.counts;
        while differing != 0 {
            let place = differing.trailing_zeros() / 4;
            differing &= !(15 << (4 * place));
            let count = |all: u128| (all >> (4 * place)) as usize & 15;
            let (old, new) = (count(self.counts), count(counts));
            let (low, high, sign) = if old < new { (old, new, 1.0) } else { (new, old, -1.0) };
            let first = CHECKERS + 4 * place as usize;
            (low..high.min(3)).for_each(|unit| change(first + unit, sign));
            if high > 3 {
                change(first + 3, 0.5 * sign * (high - low.max(3)) as f32);
            }
            self.occupied = self.occupied & !(1 << place) | u32::from(new > 0) << place;
            self.made = self.made & !(1 << place) | u32::from(new > 1) << place;
        }
        self.counts = counts;
    }

    fn rearmost(&self) -> u32 {
        (self.occupied | 1).ilog2()
    }
}

/// Four bits for each place of a `side`. It is stored like that, so this compiles to a copy.
#[inline(always)]
fn packed(side: Side) -> u128 {
    let mut counts = 0;
    for place in 0..26 {
        if let Some(point) = Point::new(place) {
            counts |= u128::from(side.count(point)) << (4 * place);
        }
    }
    counts
}

/// These `points` in the other side's numbering.
fn mirrored(points: u32) -> u32 {
    (points & POINTS).reverse_bits() >> 6
}

/// The inputs of one position. The default has none set.
#[derive(Clone, Copy, Default, Debug)]
pub(super) struct Features {
    sides: [Checkers; 2],
    /// Each side's inputs for its rearmost checker and its longest prime.
    marks: [Option<[usize; 2]>; 2],
}

impl Features {
    /// Becomes the features of `position`, and tells `change` by how much each input differs. The
    /// threats, which nearly every play changes, are left to [`threats`](Self::threats).
    #[inline]
    pub(super) fn update(&mut self, position: &Position, mut change: impl FnMut(usize, f32)) {
        for (index, side) in [position.mover(), position.opponent()].into_iter().enumerate() {
            self.sides[index].update(side, |input, by| change(index * PER_SIDE + input, by));
        }
        for index in 0..2 {
            let marks =
                [REARMOST + self.sides[index].rearmost() as usize, PRIME + self.prime(index)];
            let old = self.marks[index].replace(marks);
            for (kind, new) in marks.into_iter().enumerate() {
                let old = old.map(|old| old[kind]);
                if old != Some(new) {
                    old.into_iter().for_each(|old| change(index * PER_SIDE + old, -1.0));
                    change(index * PER_SIDE + new, 1.0);
                }
            }
        }
    }

    /// The most points in a row, up to six, that a side holds in front of an opposing checker.
    #[inline]
    fn prime(&self, index: usize) -> usize {
        let behind = 25 - self.sides[1 - index].rearmost();
        let (mut run, mut length) = (self.sides[index].made & POINTS & u32::MAX << behind, 0);
        for _ in 0..6 {
            length += usize::from(run != 0);
            run &= run >> 1;
        }
        length
    }

    /// Tells `set` what each side could do with its next roll: how often it would hit, how many
    /// pips that would cost the other, and how often its rearmost checker would be blocked.
    #[inline]
    pub(super) fn threats(&self, mut set: impl FnMut(usize, f32)) {
        for index in 0..2 {
            let (own, other) = (&self.sides[index], &self.sides[1 - index]);
            let open = POINTS & !mirrored(other.made);
            let (hits, pips) = shots(own, open, mirrored(other.occupied & !other.made));
            let first = index * PER_SIDE + THREATS;
            if hits > 0 {
                set(first, hits as f32 / 12.0);
                set(first + 1, pips as f32 / 144.0);
            }
            // Bit `n` tells whether the rearmost checker is barred from the place `n` pips ahead.
            let barred = (other.made & POINTS) >> (25 - own.rearmost());
            set(first + 2, blocked_rolls(barred) as f32 / 18.0);
        }
    }
}

/// How many of the 36 rolls hit one of the `blots`, and the pips that the best hits cost in all.
fn shots(side: &Checkers, open: u32, blots: u32) -> (u32, u32) {
    if blots & ((1 << side.rearmost()) - 1) == 0 {
        return (0, 0);
    }
    let (mut hits, mut pips) = (0, 0);
    let mut count = |reached: u32, ways: u32| {
        hits += ways * u32::from(reached & blots != 0);
        pips += ways * (reached & blots | 1).ilog2();
    };
    let (on_bar, on_board) = ((side.counts >> 100) as u32, side.occupied & POINTS);
    let step = |from: u32, die: u32| from >> die & open;
    let first = |die| step(if on_bar > 0 { BAR } else { on_board }, die);
    let (freed, onward) = match on_bar {
        0 => (0, open),
        1 => (on_board, open),
        _ => (0, 0),
    };
    let second =
        |landed: u32, die: u32| (if landed == 0 { 0 } else { landed | freed }) >> die & onward;
    for high in 2..7 {
        for low in 1..high {
            count(
                first(high) | first(low) | second(first(high), low) | second(first(low), high),
                2,
            );
        }
    }
    for die in 1..7 {
        let mut reached = first(die);
        let others = if reached == 0 { 0 } else { on_board };
        for entered in 1..4 {
            reached |= if entered < on_bar { 0 } else { step(reached | others, die) };
        }
        count(reached, 1);
    }
    (hits, pips)
}

/// With how many of the 36 rolls a checker cannot take two dice, if it is `barred` from the
/// distances whose bits are set.
#[inline]
fn blocked_rolls(barred: u32) -> u32 {
    let by_first_die = |die: u32| {
        let first = if barred >> die & 1 == 1 { barred } else { 0 };
        ((first | barred >> die) & 0b111_1110).count_ones()
    };
    (1..7).map(by_first_die).sum()
}
