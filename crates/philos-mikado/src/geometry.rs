//! Where a stick lies, and how far it is from another. Seen from above, a stick is a rectangle.

use core::fmt;

use crate::Stick;

/// Sines are fractions of `1 << SHIFT`.
const SHIFT: u32 = 20;
const HALF_LENGTH: i64 = Stick::LENGTH as i64 / 2;
const HALF_THICKNESS: i64 = Stick::THICKNESS as i64 / 2;
/// How much of each end the fingers need.
const TIP_LENGTH: i64 = 100;
/// A stick no further away than this is in the way of the fingers.
const FINGER_ROOM: i64 = 24;

/// The sine of each whole degree up to a right angle, by its power series.
static SINES: [i32; 91] = {
    const FINE: u32 = 60;
    const PI: i128 = (3_141_592_653_589_793_238 << FINE) / 10i128.pow(18);
    let (mut sines, mut degrees) = ([0; 91], 0);
    while degrees <= 90 {
        let x = PI * degrees as i128 / 180;
        let (mut sum, mut term, mut power) = (0, x, 1);
        while term != 0 {
            sum += term;
            term = -term * ((x * x) >> FINE) / (((power + 1) * (power + 2)) << FINE);
            power += 2;
        }
        sines[degrees] = ((sum + (1 << (FINE - SHIFT - 1))) >> (FINE - SHIFT)) as i32;
        degrees += 1;
    }
    sines
};

/// The cosine and the sine.
#[inline]
fn direction(degrees: u16) -> (i64, i64) {
    let within = usize::from(degrees % 90);
    let (cos, sin) = (SINES[90 - within].into(), SINES[within].into());
    match degrees / 90 % 4 {
        0 => (cos, sin),
        1 => (-sin, cos),
        2 => (-cos, -sin),
        _ => (sin, -cos),
    }
}

/// The whole point nearest to the one so far `ahead` and to the `left`, looking from 0 0 in that direction.
#[inline]
pub(crate) fn turned(ahead: i64, left: i64, degrees: u16) -> (i32, i32) {
    let (cos, sin) = direction(degrees);
    let rounded = |fine: i64| ((fine + (1 << (SHIFT - 1))) >> SHIFT) as i32;
    (rounded(ahead * cos - left * sin), rounded(ahead * sin + left * cos))
}

/// Where a stick lies. It is written `-120 45 90`. A game refuses one that is out of range.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Landing {
    /// How far its middle is to the right, from -2000 to 2000. A stick is 1000 long.
    pub x: i16,
    /// How far its middle is up, from -2000 to 2000.
    pub y: i16,
    /// Degrees anticlockwise from the x axis, from 0 to 179.
    pub angle: u8,
}

impl Landing {
    /// The x and y of the stick's two ends. Its angle points from the first to the second.
    ///
    /// ```
    /// use philos_mikado::Landing;
    ///
    /// assert_eq!(Landing { x: 100, y: 0, angle: 30 }.tips(), [(-333, -250), (533, 250)]);
    /// ```
    pub fn tips(self) -> [(i32, i32); 2] {
        let (dx, dy) = turned(HALF_LENGTH, 0, self.angle.into());
        [-1, 1].map(|sign| (i32::from(self.x) + sign * dx, i32::from(self.y) + sign * dy))
    }

    #[inline]
    pub(crate) fn is_in_range(self) -> bool {
        self.x.unsigned_abs() <= 2000 && self.y.unsigned_abs() <= 2000 && self.angle < 180
    }
}

impl fmt::Display for Landing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.x, self.y, self.angle)
    }
}

/// A landing with its direction worked out.
#[derive(Clone, Copy, Default, Debug)]
pub(crate) struct Bar {
    x: i16,
    y: i16,
    cos: i32,
    sin: i32,
}

/// How two sticks lie that are within a finger's room of each other.
pub(crate) struct Meeting {
    pub(crate) touching: bool,
    /// For each of the two, and each of its tips: whether the other stick is in the way.
    pub(crate) blocked: [[bool; 2]; 2],
}

impl Bar {
    #[inline]
    pub(crate) fn new(Landing { x, y, angle }: Landing) -> Self {
        let (cos, sin) = direction(angle.into());
        Self { x, y, cos: cos as i32, sin: sin as i32 }
    }

    /// How far `other`'s middle is ahead of this one's, and how far to the left.
    #[inline]
    fn sees(self, other: Self) -> (i64, i64) {
        let (dx, dy) = (i64::from(other.x - self.x), i64::from(other.y - self.y));
        let (cos, sin) = (i64::from(self.cos), i64::from(self.sin));
        ((dx * cos + dy * sin) << SHIFT, (dy * cos - dx * sin) << SHIFT)
    }

    /// `None` if the two are well apart.
    #[inline]
    pub(crate) fn meet(self, other: Self) -> Option<Meeting> {
        let [c, s, d, t] = [self.cos, self.sin, other.cos, other.sin].map(i64::from);
        let pair = Pair {
            there: self.sees(other),
            back: other.sees(self),
            cos: c * d + s * t,
            sin: c * t - s * d,
        };
        let gap = pair.gap(0, HALF_LENGTH);
        (gap <= fine(FINGER_ROOM)).then(|| Meeting {
            touching: gap <= SLACK,
            blocked: [pair.blocked_tips(), pair.swapped().blocked_tips()],
        })
    }
}

/// A length in the units of a [`Pair`].
const fn fine(length: i64) -> i64 {
    length << (2 * SHIFT)
}

/// More than rounded sines can add to a gap, so that sticks that just touch always count.
const SLACK: i64 = fine(1) / 256;

/// Two sticks as each sees the other, in fractions of `1 << 2 * SHIFT`.
#[derive(Clone, Copy)]
struct Pair {
    /// The second's middle, ahead of and to the left of the first's.
    there: (i64, i64),
    /// The first's middle, from the second's.
    back: (i64, i64),
    /// Of the angle from the first to the second.
    cos: i64,
    sin: i64,
}

impl Pair {
    #[inline]
    fn swapped(self) -> Self {
        Self { there: self.back, back: self.there, sin: -self.sin, ..self }
    }

    /// The gap between the second stick and the piece of the first that reaches `half` to either
    /// side of a point `ahead` of its middle.
    ///
    /// Two rectangles are apart just if there is a gap along or across one of them. This is the
    /// widest of those four, and not positive if they touch.
    #[inline]
    fn gap(self, ahead: i64, half: i64) -> i64 {
        let (cos, sin) = (self.cos.abs(), self.sin.abs());
        let gaps = |(along, across): (i64, i64), own: i64, others: i64| {
            let lengthwise = along.abs() - fine(own) - others * cos - HALF_THICKNESS * sin;
            let sideways =
                across.abs() - fine(HALF_THICKNESS) - others * sin - HALF_THICKNESS * cos;
            lengthwise.max(sideways)
        };
        let there = (self.there.0 - fine(ahead), self.there.1);
        let back = (self.back.0 + ahead * self.cos, self.back.1 - ahead * self.sin);
        gaps(there, half, HALF_LENGTH).max(gaps(back, HALF_LENGTH, half))
    }

    #[inline]
    fn blocked_tips(self) -> [bool; 2] {
        let ahead = HALF_LENGTH - TIP_LENGTH / 2;
        [-ahead, ahead].map(|ahead| self.gap(ahead, TIP_LENGTH / 2) <= fine(FINGER_ROOM))
    }
}
