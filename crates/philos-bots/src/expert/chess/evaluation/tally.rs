//! The weights, and their sum over the terms that apply.

use philos_chess::Bitboard;

use super::{tapered::Tapered, terms::WEIGHTS};

/// The weights of all the terms, each [packed](Tapered::packed).
pub type Weights = [i64; WEIGHTS];

/// The file has two little-endian `i16` for each weight.
pub(in crate::expert::chess) static TUNED: Weights = {
    let file = include_bytes!("../weights.bin").as_chunks::<4>().0;
    assert!(cfg!(feature = "train") || file.len() == WEIGHTS, "train it again");
    let (mut weights, mut index) = ([0; WEIGHTS], 0);
    while index < WEIGHTS && index < file.len() {
        let [a, b, c, d] = file[index];
        weights[index] =
            Tapered(i16::from_le_bytes([a, b]) as i32, i16::from_le_bytes([c, d]) as i32).packed();
        index += 1;
    }
    weights
};

/// Follows how an evaluation depends on the weights. In play it is `()`, and costs nothing.
pub(in crate::expert::chess) trait Trace {
    /// How many weights have been noted.
    fn noted(&self) -> usize {
        0
    }

    /// Notes that the weight at an index counts so many times.
    fn note(&mut self, _index: usize, _times: i32) {}

    /// Multiplies what was noted from some point on, for the middlegame and the endgame.
    fn scale(&mut self, _from: usize, _by: [f32; 2]) {}
}

impl Trace for () {}

pub(super) struct Tally<'a, T> {
    pub(super) weights: &'a Weights,
    pub(super) total: i64,
    pub(super) trace: &'a mut T,
}

impl<T: Trace> Tally<'_, T> {
    pub(super) fn sum(&self) -> Tapered {
        Tapered::unpacked(self.total)
    }

    #[inline(always)]
    pub(super) fn add(&mut self, index: usize, times: i32) {
        self.total += self.weights[index] * i64::from(times);
        self.trace.note(index, times);
    }

    /// Adds a weight once for each of the `squares`.
    #[inline(always)]
    pub(super) fn count(&mut self, index: usize, squares: Bitboard) {
        self.add(index, squares.len() as i32);
    }

    /// Adds a weight once if there are any `squares`, and twice for several. That is quicker than
    /// counting them.
    #[inline(always)]
    pub(super) fn few(&mut self, index: usize, squares: Bitboard) {
        self.add(index, i32::from(!squares.is_empty()) + i32::from(squares.has_several()));
    }

    /// Goes on with the other side's terms.
    #[inline(always)]
    pub(super) fn change_sides(&mut self) {
        self.total = -self.total;
        self.trace.scale(0, [-1.0; 2]);
    }
}
