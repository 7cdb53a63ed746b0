//! The equally likely landings of a throw. They are frozen: seeded games depend on them.
//!
//! A stick of an upright bundle topples outwards in any direction. As it falls its foot slips
//! back, through the centre, and afterwards it rolls sideways: most sticks a little, a few far.

use crate::{Landing, geometry::turned};

const DIRECTIONS: u64 = 360;
/// Slipping and rolling each have the steps from `-STEPS` to `STEPS`.
const STEPS: i64 = 32;
const WAYS: u64 = 2 * STEPS as u64 + 1;

pub(crate) const LANDINGS: u64 = DIRECTIONS * WAYS * WAYS;

/// Landing number `k`, which is below [`LANDINGS`].
///
/// No two are equal: steps are further apart than rounding can move them, and no middle ends up
/// behind the centre, where it could meet one that fell the opposite way.
#[inline]
pub(crate) fn landing(k: u64) -> Landing {
    let direction = (k / (WAYS * WAYS)) as u16;
    let (slip, roll) = ((k / WAYS % WAYS) as i64 - STEPS, (k % WAYS) as i64 - STEPS);
    let ahead = 420 + 7 * slip + slip.pow(3) / 256;
    let left = 6 * roll + roll.pow(9) / (1 << 35);
    let (x, y) = turned(ahead, left, direction);
    Landing { x: x as i16, y: y as i16, angle: (direction % 180) as u8 }
}
