//! Making each move as it is found, with no list between.
//!
//! All eight words of a child are made by the same few operations, with masks where they differ, so
//! that the compiler makes two vectors of them.

use core::{array, ops::ControlFlow};

use philos_core::board::{Bitboard, Square};

use super::{list::Writer, threats::Visit};
use crate::{
    Move, Position,
    moves::square,
    position::{HOME_RANKS, counters::Counters},
};

/// One word for each field of a [`Position`], in their order.
type Words = [u64; 8];

const ALL: u64 = u64::MAX;

/// Masks that select some fields. Were they constants, the compiler would treat each word by itself.
struct Fields {
    /// The sets of men, which a moving man takes with it.
    men: Words,
    /// The sets that a pawn of the moving side is in.
    pawn: Words,
    /// All but the counters.
    sets: Words,
}

static FIELDS: Fields = Fields {
    men: [ALL, ALL, ALL, ALL, ALL, ALL, 0, 0],
    pawn: [ALL, 0, 0, 0, 0, ALL, 0, 0],
    sets: [ALL, ALL, ALL, ALL, ALL, ALL, ALL, 0],
};

/// Hands each move with the position after it to a function, until that breaks off.
pub(super) struct Children<'a, F, B> {
    parent: &'a Position,
    fields: &'a Fields,
    /// The parent with the turn passed, and the halfmove clock at zero.
    passed: Words,
    /// The halfmove clock after a move that does not reset it, in its field.
    clock: Words,
    /// The enemy's men, in the field of the counters, since a move onto one resets the clock.
    prey: Words,
    visit: F,
    pub(super) flow: ControlFlow<B>,
}

impl<'a, F: FnMut(Move, &Position) -> ControlFlow<B>, B> Children<'a, F, B> {
    #[inline(always)]
    pub(super) fn new(parent: &'a Position, visit: F) -> Self {
        let Position { pawns, knights, slanted, straight, us, them, marks, counters } = *parent;
        let sets = [pawns, knights, slanted, straight, them, us, marks & HOME_RANKS];
        Self {
            parent,
            fields: &FIELDS,
            passed: array::from_fn(|i| sets.get(i).map_or(counters.next(true).0, |set| set.bits())),
            clock: [0, 0, 0, 0, 0, 0, 0, counters.next(false).halfmove_clock().into()],
            prey: [0, 0, 0, 0, 0, 0, 0, them.bits()],
            visit,
            flow: ControlFlow::Continue(()),
        }
    }

    #[inline(always)]
    fn child(&mut self, mv: Move, words: Words) {
        let [pawns, knights, slanted, straight, us, them, marks, _] =
            words.map(Bitboard::from_bits);
        let counters = Counters(words[7]);
        let child = Position { pawns, knights, slanted, straight, us, them, marks, counters };
        self.flow = (self.visit)(mv, &child);
    }
}

/// Every square if `set` has any, and else none.
#[inline(always)]
fn spread(set: u64) -> u64 {
    u64::from(set != 0).wrapping_neg()
}

impl<F: FnMut(Move, &Position) -> ControlFlow<B>, B> Visit for Children<'_, F, B> {
    #[inline(always)]
    fn piece(&mut self, from: Square, targets: Bitboard) {
        let Self { fields: Fields { men, sets, .. }, passed, clock, prey, .. } = *self;
        let origin = Bitboard::of(from).bits();
        let lifted: Words = array::from_fn(|i| passed[i] & !(origin & sets[i]));
        // The squares on which each set changes when the man arrives there.
        let changes: Words =
            array::from_fn(|i| lifted[i] & sets[i] ^ spread(passed[i] & origin) & men[i]);
        let mut targets = targets.bits();
        while targets != 0 && self.flow.is_continue() {
            let to = targets & targets.wrapping_neg();
            // The first vector has no clock in it.
            let ticks = |i: usize| if i < 4 { 0 } else { clock[i] & !spread(prey[i] & to) };
            self.child(
                Move::new(from, square(targets.trailing_zeros())),
                array::from_fn(|i| lifted[i] ^ changes[i] & to | ticks(i)),
            );
            targets &= targets - 1;
        }
    }
}

impl<F: FnMut(Move, &Position) -> ControlFlow<B>, B> Writer for Children<'_, F, B> {
    #[inline(always)]
    fn pawns(&mut self, stride: i16, targets: Bitboard) {
        let Self { parent, fields: Fields { pawn, sets, .. }, passed, .. } = *self;
        let (enemy_pawns, mut targets) = ((parent.pawns & parent.them).bits(), targets.bits());
        while targets != 0 && self.flow.is_continue() {
            let to = targets & targets.wrapping_neg();
            let mv = Move::pawn(stride, targets.trailing_zeros());
            if stride.abs() == 16 && to & (enemy_pawns << 1 | enemy_pawns >> 1) != 0 {
                self.one(mv);
            } else {
                let touched = to | to.rotate_right(stride as u32);
                let captured = |i: usize| if stride % 8 == 0 { 0 } else { to & sets[i] };
                self.child(mv, array::from_fn(|i| passed[i] & !captured(i) ^ pawn[i] & touched));
            }
            targets &= targets - 1;
        }
    }

    #[inline(always)]
    fn one(&mut self, mv: Move) {
        if self.flow.is_continue() {
            self.flow = (self.visit)(mv, &self.parent.after_rare(mv));
        }
    }
}
