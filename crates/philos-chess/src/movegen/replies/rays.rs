//! Sliding attacks by arithmetic alone. A direction is what one step adds to a square's index.

use philos_core::board::{Bitboard, File};

pub(super) const NORTH: i32 = 8;
pub(super) const EAST: i32 = 1;
pub(super) const NORTH_EAST: i32 = 9;
pub(super) const NORTH_WEST: i32 = 7;

pub(super) const FILE_A: u64 = Bitboard::file(File::A).bits();
pub(super) const FILE_H: u64 = Bitboard::file(File::H).bits();

/// `set` if `condition` holds, and else nothing.
#[inline(always)]
pub(super) fn only_if(condition: bool, set: u64) -> u64 {
    u64::from(condition).wrapping_neg() & set
}

#[inline(always)]
fn shift(set: u64, by: i32) -> u64 {
    if by > 0 { set << by } else { set >> -by }
}

/// The squares on which a step in `direction` can arrive.
#[inline(always)]
fn arrivals(direction: i32) -> u64 {
    match direction & 7 {
        0 => u64::MAX,
        1 => !FILE_A,
        _ => !FILE_H,
    }
}

/// What all of `sliders` attack in `direction`, by a Kogge-Stone fill.
#[inline(always)]
pub(super) fn slide(sliders: u64, occupied: u64, direction: i32) -> u64 {
    if direction == EAST {
        // The borrow of a subtraction runs east as far as the next man, or the edge.
        let stops = occupied | FILE_H;
        return stops ^ stops.wrapping_sub((sliders & !FILE_H) << 1);
    }
    let one = !occupied & arrivals(direction);
    let two = one & shift(one, direction);
    let four = two & shift(two, 2 * direction);
    let reached = sliders | one & shift(sliders, direction);
    let reached = reached | two & shift(reached, 2 * direction);
    let reached = reached | four & shift(reached, 4 * direction);
    shift(reached, direction) & arrivals(direction)
}

/// One of the four lines through a square, in two halves.
#[derive(Clone, Copy)]
pub(super) struct Line {
    above: u64,
    below: u64,
}

impl Line {
    /// Cuts `line` at the one square of `centre`.
    #[inline(always)]
    pub(super) fn new(line: Bitboard, centre: u64) -> Self {
        Self { above: line.bits() & centre.wrapping_neg(), below: line.bits() & (centre - 1) }
    }

    /// The squares that the centre sees in `direction` and in the opposite one, as far as the first
    /// man in each. `direction` is that of the line.
    #[inline(always)]
    pub(super) fn seen(self, occupied: u64, direction: i32) -> [u64; 2] {
        let upwards = |ray: u64, occupied: u64| {
            let men = ray & occupied;
            ray & (men ^ men.wrapping_sub(1))
        };
        let down = if direction == EAST {
            let hidden = (self.below & occupied) >> 1;
            let hidden = hidden | hidden >> 1;
            let hidden = hidden | hidden >> 2;
            self.below & !(hidden | hidden >> 4)
        } else {
            upwards(self.below.swap_bytes(), occupied.swap_bytes()).swap_bytes()
        };
        [upwards(self.above, occupied), down]
    }
}
