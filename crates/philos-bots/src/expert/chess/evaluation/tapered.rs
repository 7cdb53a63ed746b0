//! A value for the middlegame together with one for the endgame.

/// The phase with all officers on the board. A minor piece counts 1, a rook 2 and a queen 4.
const OPENING: i32 = 24;

/// The value for the middlegame, and that for the endgame.
#[derive(Clone, Copy, Default, Debug)]
pub struct Tapered(pub i32, pub i32);

impl Tapered {
    /// Both values in one number, so that one addition or multiplication does for both.
    pub const fn packed(self) -> i64 {
        self.0 as i64 + ((self.1 as i64) << 32)
    }

    /// Splits a number from [`packed`](Self::packed) into its two values.
    pub const fn unpacked(both: i64) -> Self {
        Self(both as i32, ((both + (1 << 31)) >> 32) as i32)
    }

    pub(super) fn blend(self, phase: i32) -> i32 {
        let phase = phase.min(OPENING);
        (self.0 * phase + self.1 * (OPENING - phase)) / OPENING
    }

    /// How much of each value is in the blend.
    pub(super) fn shares(phase: i32) -> [f32; 2] {
        let middlegame = phase.min(OPENING) as f32 / OPENING as f32;
        [middlegame, 1.0 - middlegame]
    }
}

/// The values for the `middlegame`, each with that for the `endgame`.
pub(super) const fn paired<const N: usize>(
    middlegame: [i32; N],
    endgame: [i32; N],
) -> [Tapered; N] {
    let (mut pairs, mut index) = ([Tapered(0, 0); N], 0);
    while index < N {
        pairs[index] = Tapered(middlegame[index], endgame[index]);
        index += 1;
    }
    pairs
}

/// A curve that is 0 at the `usual` count, and rises by `span` in all, half of that by `half`.
pub(super) const fn saturating<const N: usize>(
    span: Tapered,
    half: i32,
    usual: i32,
) -> [Tapered; N] {
    let (mut curve, mut count) = ([Tapered(0, 0); N], 0);
    while count < N as i32 {
        let thousandths = 1000 * count / (count + half) - 1000 * usual / (usual + half);
        curve[count as usize] = Tapered(span.0 * thousandths / 1000, span.1 * thousandths / 1000);
        count += 1;
    }
    curve
}

/// The worth of a man on each square: its `material`, with one part for the file, counted from the
/// edge, and one for the rank. The parts are given for the middlegame and then for the endgame.
pub(super) const fn by_square(
    material: Tapered,
    files: [[i32; 4]; 2],
    ranks: [[i32; 8]; 2],
) -> [Tapered; 64] {
    let (mut table, mut square) = ([material; 64], 0);
    while square < 64 {
        let (file, rank) = (if square % 8 < 4 { square % 8 } else { 7 - square % 8 }, square / 8);
        table[square].0 += files[0][file] + ranks[0][rank];
        table[square].1 += files[1][file] + ranks[1][rank];
        square += 1;
    }
    table
}
