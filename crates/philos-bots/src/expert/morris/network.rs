//! The evaluation: the lead in men, corrected by a small neural network.
//!
//! Room to move decides more games of morris than men do, and whether a side is about to be shut in
//! depends on the whole pattern. The network has one hidden layer of rectified units, and sees the
//! board from the side of the mover. `philos-train` makes its weights.

use philos_morris::{Color, Position, Rules};

/// How many values each of a side's counts has. A greater count is taken for the last.
const COUNTS: [usize; 6] = [10, 10, 10, 20, 5, 4];
/// The inputs of one side: its points, and one for each value of each count.
const SIDE: usize = 24 + COUNTS[0] + COUNTS[1] + COUNTS[2] + COUNTS[3] + COUNTS[4] + COUNTS[5];

/// The two sides, and the four ways to set `seesaw` and `flying`.
pub const INPUTS: usize = 2 * SIDE + 4;
/// The units of the hidden layer.
pub const HIDDEN: usize = 64;
/// Each phase has an output of its own.
pub const PHASES: usize = 3;
/// The number that stands for a weight of 1 in the file. No input's weight is beyond 2 and no
/// output's beyond 1, so that no sum overflows.
pub const ONE: i32 = 512;
/// An output of 1 is worth so many men.
pub const MEN_PER_OUTPUT: i32 = 3;

/// A row for each input, and then one for each phase.
static WEIGHTS: [[i16; HIDDEN]; INPUTS + PHASES] = {
    let bytes: &[u8; 2 * HIDDEN * (INPUTS + PHASES)] = include_bytes!("weights.bin");
    let (mut rows, mut at) = ([[0; HIDDEN]; INPUTS + PHASES], 0);
    while 2 * at < bytes.len() {
        rows[at / HIDDEN][at % HIDDEN] = i16::from_le_bytes([bytes[2 * at], bytes[2 * at + 1]]);
        at += 1;
    }
    rows
};

/// Gives `each` the inputs that are on, of which there are at most 31.
#[inline(always)]
pub fn inputs(position: &Position, rules: &Rules, mut each: impl FnMut(usize)) {
    for (color, first) in [(position.turn(), 0), (!position.turn(), SIDE)] {
        for point in position.by_color(color) {
            each(first + point.bit() as usize);
        }
        let outlook = position.outlook(color);
        let counts = [
            position.men(color).into(),
            position.in_hand(color).into(),
            position.mills(color).len(),
            outlook.steps as usize,
            outlook.open_mills.len(),
            outlook.threats.len(),
        ];
        let mut first = first + 24;
        for (count, values) in counts.into_iter().zip(COUNTS) {
            each(first + count.min(values - 1));
            first += values;
        }
    }
    each(2 * SIDE + usize::from(rules.seesaw) + 2 * usize::from(rules.flying));
}

/// Placing, moving, or the endgame in which a side has three men.
#[inline]
pub fn phase(position: &Position) -> usize {
    match position.in_hand(position.turn()) {
        0 => 1 + usize::from(Color::ALL.iter().any(|&color| position.men(color) <= 3)),
        _ => 0,
    }
}

/// How many more men the mover has.
#[inline]
pub fn lead(position: &Position) -> i32 {
    i32::from(position.men(position.turn())) - i32::from(position.men(!position.turn()))
}

/// How much better the mover stands, in hundredths of a man.
pub(super) fn evaluate(position: &Position, rules: &Rules) -> i32 {
    let mut hidden = [0_i16; HIDDEN];
    inputs(position, rules, |input| {
        hidden.iter_mut().zip(&WEIGHTS[input]).for_each(|(sum, weight)| *sum += weight);
    });
    let weighted = hidden.iter().zip(&WEIGHTS[INPUTS + phase(position)]);
    let output: i32 = weighted.map(|(&unit, &by)| i32::from(unit.max(0)) * i32::from(by)).sum();
    100 * lead(position) + output / ONE * 100 * MEN_PER_OUTPUT / ONE
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_weights_are_small_enough_for_no_sum_to_overflow() {
        let is_within = |rows: &[[i16; HIDDEN]], most| {
            rows.as_flattened().iter().all(|&weight| i32::from(weight).abs() <= most)
        };
        assert!(is_within(&WEIGHTS[..INPUTS], 2 * ONE) && is_within(&WEIGHTS[INPUTS..], ONE));
    }
}
