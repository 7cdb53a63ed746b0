//! The open ends of the table, which is all that a rollout needs of the line.

use philos_dominoes::{Oriented, Rules, Scoring, Tile, TileSet, View};

use crate::information_set::bits;

/// The number of an end that takes no tile.
const CLOSED: u8 = 10;

/// The tiles that show each number, and none for a closed end.
pub(super) static SHOWING: [u64; 11] = {
    let (mut showing, mut number) = ([0; 11], 0);
    while number < CLOSED {
        showing[number as usize] = TileSet::DOUBLE_NINE.showing(number).bits();
        number += 1;
    }
    showing
};

/// The higher and the lower half of the tile with this index.
#[inline]
pub(super) fn halves(tile: u8) -> [u8; 2] {
    Tile::from_index(tile.into()).map_or([0; 2], |tile| [tile.high(), tile.low()])
}

/// All the pips of `tiles`.
#[inline]
pub(super) fn pips(tiles: u64) -> i32 {
    bits(tiles).map(halves).map(|[high, low]| i32::from(high + low)).sum()
}

#[derive(Clone, Copy, PartialEq)]
enum Spinner {
    /// The next double is the spinner.
    Awaited,
    /// It shows this number, and lies at the ends with these bits.
    Exposed(u8, u8),
    /// The spinner's arms are open, or the game has no spinner.
    Settled,
}

/// The ends are left, right, up and down, in that order.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    open: [u8; 4],
    /// What each end counts in All Fives.
    worth: [u8; 4],
    spinner: Spinner,
    is_fives: bool,
}

impl Layout {
    pub(super) const DOUBLES: u64 = {
        let (mut doubles, mut number) = (0, 0);
        while let Some(tile) = Tile::new(number, number) {
            (doubles, number) = (doubles | 1 << tile.index(), number + 1);
        }
        doubles
    };

    /// The table before the lead.
    pub(super) fn new(rules: &Rules) -> Self {
        let spinner = if rules.spinner { Spinner::Awaited } else { Spinner::Settled };
        Self {
            open: [CLOSED; 4],
            worth: [0; 4],
            spinner,
            is_fives: rules.scoring == Scoring::Fives,
        }
    }

    pub(super) fn of(view: &View) -> Self {
        let mut layout = Self::new(&view.rules);
        let (Some(left), Some(&right)) = (view.line.first(), view.line.last()) else {
            return layout;
        };
        let mut outermost = [Some(left.reversed()), Some(right), None, None];
        if let Some(spinner) = view.spinner.as_ref().filter(|_| view.rules.spinner) {
            let sides =
                u8::from(left.tile() == spinner.tile) | u8::from(right.tile() == spinner.tile) << 1;
            layout.expose(spinner.tile.high(), sides);
            outermost[2..]
                .copy_from_slice(&[spinner.up.last().copied(), spinner.down.last().copied()]);
        }
        for (end, laid) in outermost.into_iter().enumerate() {
            laid.inspect(|laid: &Oriented| {
                layout.show(end, laid.second(), laid.tile().is_double())
            });
        }
        layout
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.open[0] == CLOSED
    }

    #[inline]
    pub(super) fn open(&self, end: u8) -> u8 {
        self.open[usize::from(end % 4)]
    }

    /// The tiles that can be laid somewhere.
    #[inline]
    pub(super) fn fitting(&self) -> u64 {
        let lead = if self.is_empty() { u64::MAX } else { 0 };
        self.open.iter().fold(lead, |all, &open| all | SHOWING[usize::from(open)])
    }

    /// The first end at which a tile would do the same as at `end`.
    #[inline]
    pub(super) fn first_like(&self, end: u8) -> u8 {
        let worth = |end: u8| self.worth[usize::from(end % 4)];
        let is_like = |&other: &u8| {
            self.open(other) == self.open(end)
                && (!self.is_fives || worth(other) == worth(end))
                && !matches!(self.spinner, Spinner::Exposed(_, 1 | 2))
        };
        (0..end).find(is_like).unwrap_or(end)
    }

    /// The members of `tiles` that go on each end, with none for an end that is like an earlier
    /// one.
    #[inline]
    pub(super) fn places(&self, tiles: u64) -> [u64; 4] {
        if self.is_empty() {
            return [tiles, 0, 0, 0];
        }
        [0, 1, 2, 3].map(|end| {
            let fitting = tiles & SHOWING[usize::from(self.open(end))];
            if fitting != 0 && self.first_like(end) == end { fitting } else { 0 }
        })
    }

    /// Lays `tile` at `end`, or leads it, and tells what that scores at once.
    #[inline]
    pub(super) fn lay(&mut self, tile: u8, end: u8) -> i32 {
        let ([high, low], is_lead) = (halves(tile), self.is_empty());
        if is_lead {
            self.show(0, high, high == low);
            self.show(1, low, high == low);
        } else {
            self.show(
                usize::from(end % 4),
                if self.open(end) == high { low } else { high },
                high == low,
            );
        }
        match self.spinner {
            Spinner::Awaited if high == low => {
                self.expose(high, if is_lead { 3 } else { 1 << end })
            }
            Spinner::Exposed(number, sides) => self.expose(number, sides & !(1 << end)),
            _ => {}
        }
        if !self.is_fives {
            return 0;
        }
        let count = if is_lead { high + low } else { self.worth.iter().sum() };
        if count.is_multiple_of(5) { count.into() } else { 0 }
    }

    #[inline]
    fn show(&mut self, end: usize, number: u8, is_double: bool) {
        (self.open[end], self.worth[end]) = (number, number << u8::from(is_double));
    }

    /// Notes at which `sides` the spinner lies, and opens its arms if that is neither.
    fn expose(&mut self, number: u8, sides: u8) {
        self.spinner = Spinner::Exposed(number, sides);
        if sides == 0 {
            (self.spinner, self.open[2], self.open[3]) = (Spinner::Settled, number, number);
        }
    }
}
