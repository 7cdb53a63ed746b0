//! The vector kernel: a Kogge-Stone fill in eight directions at once, one in each 64-bit lane.
//!
//! All the sliders of one side slide together, by doubling the distance three times. Rays in one
//! direction never overlap, since each ends at the next man, so the bits of a lane count moves.
//! No step depends on how many men there are, which leaves the processor nothing to mispredict.

use philos_core::{
    __private::cpu::Token,
    board::{Bitboard, Square},
};

use crate::{
    Moves, Position,
    movegen::{
        count::Tally,
        list::{Loops, Writer},
        pieces::Pieces,
    },
};

/// A step in each of eight lanes. Lanes 0 to 3 go up the board's indices, and lanes 4 to 7 are
/// their reverses.
pub(super) struct Steps {
    /// What the first four add to a square's index.
    pub(super) strides: [i64; 4],
    /// The squares on which each can arrive.
    pub(super) arrivals: [u64; 8],
}

impl Steps {
    const fn new(rising: [(i8, i8); 4]) -> Self {
        let mut steps = Self { strides: [0; 4], arrivals: [0; 8] };
        let mut i = 0;
        while i < 4 * 64 {
            let (lane, from) = (i / 64, Square::ALL[i % 64]);
            if let Some(to) = from.offset(rising[lane].0, rising[lane].1) {
                steps.strides[lane] = to as i64 - from as i64;
                steps.arrivals[lane] |= Bitboard::of(to).bits();
                steps.arrivals[lane + 4] |= Bitboard::of(from).bits();
            }
            i += 1;
        }
        steps
    }
}

/// The even lanes go along ranks and files, and the odd ones along diagonals.
const SLIDES: &Steps = &Steps::new([(0, 1), (1, 1), (1, 0), (-1, 1)]);
const LEAPS: &Steps = &Steps::new([(1, 2), (2, 1), (-1, 2), (-2, 1)]);

/// The vector instructions that the kernel needs. It is implemented for the tokens that prove them.
pub(super) trait Simd: Token {
    /// Eight bitboards, one for each lane of [`Steps`], in whatever layout suits the processor.
    type Lanes: Copy;

    /// One set in all the even lanes, and another in the odd ones.
    fn splat(self, even: Bitboard, odd: Bitboard) -> Self::Lanes;

    /// The squares on which each lane's step can arrive.
    fn arrivals(self, steps: &Steps) -> Self::Lanes;

    fn and(self, a: Self::Lanes, b: Self::Lanes) -> Self::Lanes;

    fn or(self, a: Self::Lanes, b: Self::Lanes) -> Self::Lanes;

    /// Moves each lane by its step, `times` over. Squares may wrap around the edge of the board.
    fn shift(self, lanes: Self::Lanes, steps: &Steps, times: i64) -> Self::Lanes;

    /// The squares that are in any lane.
    fn union(self, lanes: Self::Lanes) -> Bitboard;

    /// How many bits are set in all the lanes of `a` and `b`.
    fn count(self, a: Self::Lanes, b: Self::Lanes) -> usize;

    /// The fastest way to append to `moves`.
    #[inline(always)]
    fn writer(self, moves: &mut Moves) -> impl Writer {
        Loops(moves)
    }
}

/// A position that is ready for fills.
pub(super) struct Fill<'a, S: Simd> {
    simd: S,
    position: &'a Position,
    /// The squares that end a run of one, two and four empty squares in each direction.
    open: [S::Lanes; 3],
}

impl<'a, S: Simd> Fill<'a, S> {
    #[inline(always)]
    pub(super) fn new(simd: S, position: &'a Position) -> Self {
        let empty = !position.occupied();
        let one = simd.and(simd.arrivals(SLIDES), simd.splat(empty, empty));
        let two = simd.and(one, simd.shift(one, SLIDES, 1));
        Self { simd, position, open: [one, two, simd.and(two, simd.shift(two, SLIDES, 2))] }
    }

    /// What the sliders among `men` attack in each direction, and what the knights do.
    #[inline(always)]
    fn slides_and_leaps(&self, men: Bitboard) -> [S::Lanes; 2] {
        let Self { simd, position, open: [one, two, four] } = *self;
        let reached = simd.splat(position.straight & men, position.slanted & men);
        let reached = simd.or(reached, simd.and(one, simd.shift(reached, SLIDES, 1)));
        let reached = simd.or(reached, simd.and(two, simd.shift(reached, SLIDES, 2)));
        let reached = simd.or(reached, simd.and(four, simd.shift(reached, SLIDES, 4)));
        let knights = simd.splat(position.knights & men, position.knights & men);
        [
            simd.and(simd.arrivals(SLIDES), simd.shift(reached, SLIDES, 1)),
            simd.and(simd.arrivals(LEAPS), simd.shift(knights, LEAPS, 1)),
        ]
    }
}

impl<S: Simd> Pieces for Fill<'_, S> {
    #[inline(always)]
    fn attacks(&self, men: Bitboard) -> Bitboard {
        let [slides, leaps] = self.slides_and_leaps(men);
        self.simd.union(self.simd.or(slides, leaps))
    }

    #[inline(always)]
    fn count(&self, men: Bitboard, targets: Bitboard, tally: &mut impl Tally) {
        let ([slides, leaps], simd) = (self.slides_and_leaps(men), self.simd);
        let targets = simd.splat(targets, targets);
        tally.add_number(simd.count(simd.and(slides, targets), simd.and(leaps, targets)));
    }
}
