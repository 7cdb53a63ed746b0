//! The board of checkers and of draughts as sets, and what both evaluations ask of it.
//!
//! The square on `file` and `rank` has the bit `(11 × rank + file) / 2`. A step up to the left then
//! adds 5, one up to the right adds 6, and one over the side lands on a bit that is no square.

use alloc::vec::Vec;
use core::num::NonZeroU64;

use crate::alphabeta::key_of;

/// What a step up adds to a bit, to the left and to the right.
const STEPS: [u32; 2] = [5, 6];

pub(super) const fn bit(file: u8, rank: u8) -> u8 {
    (11 * rank + file) / 2
}

/// The file and the rank of `bit`.
pub(super) const fn place(bit: usize) -> (i32, i32) {
    (2 * bit as i32 % 11, 2 * bit as i32 / 11)
}

/// The dark squares on the `ranks` from the first up to the second, on a board of this `size`.
pub(super) const fn ranks(size: u8, ranks: [u8; 2]) -> u64 {
    let (mut squares, mut rank) = (0, ranks[0]);
    while rank < ranks[1] {
        squares |= ((1 << (size / 2)) - 1) << bit(rank % 2, rank);
        rank += 1;
    }
    squares
}

/// The bits of `set`.
pub(super) fn each(mut set: u64) -> impl Iterator<Item = usize> + Clone {
    core::iter::from_fn(move || {
        let lowest = NonZeroU64::new(set)?.trailing_zeros();
        set &= set - 1;
        Some(lowest as usize)
    })
}

pub(super) fn count(set: u64) -> i32 {
    set.count_ones() as i32
}

/// The pieces, on a board that is turned so that one's own men go up.
#[derive(Clone, Copy, Hash)]
pub(super) struct Board {
    pub(super) own: u64,
    pub(super) enemy: u64,
    pub(super) kings: u64,
}

impl Board {
    /// The board with these pieces, each given by its bit, whether it is one's own, and whether it
    /// is a king.
    pub(super) fn new(pieces: impl Iterator<Item = (u8, bool, bool)>) -> Self {
        pieces.fold(Self { own: 0, enemy: 0, kings: 0 }, |board, (bit, is_own, is_king)| Self {
            own: board.own | u64::from(is_own) << bit,
            enemy: board.enemy | u64::from(!is_own) << bit,
            kings: board.kings | u64::from(is_king) << bit,
        })
    }

    /// The board after a piece of either side has gone `from` one bit `to` another, where it is a
    /// king or not, and has taken the `captured` ones.
    pub(super) fn after(self, [from, to]: [u8; 2], is_king: bool, captured: u64) -> Self {
        let moved = |set: u64| set & !(1 << from | captured) | (set >> from & 1) << to;
        let kings = self.kings & !(1 << from | captured) | u64::from(is_king) << to;
        Self { own: moved(self.own), enemy: moved(self.enemy), kings }
    }

    /// The board of this `size` as the enemy sees it.
    pub(super) fn turned(self, size: u8) -> Self {
        let turn = |set: u64| set.reverse_bits() >> (63 - bit(size - 1, size - 1));
        Self { own: turn(self.enemy), enemy: turn(self.own), kings: turn(self.kings) }
    }

    pub(super) fn men(self) -> u64 {
        self.own & !self.kings
    }

    pub(super) fn own_kings(self) -> u64 {
        self.own & self.kings
    }

    pub(super) fn both_have_kings(self) -> bool {
        self.own & self.kings != 0 && self.enemy & self.kings != 0
    }

    /// How many steps one's men have, among the `squares`, after which no neighbour jumps
    /// them. Only the enemies in `backward` capture upwards.
    pub(super) fn safe_steps(self, squares: u64, backward: u64) -> i32 {
        let vacant = squares & !(self.own | self.enemy);
        let steps = |along: u32, across: u32| {
            let exposed = self.enemy >> along
                | self.enemy >> across & vacant << across
                | backward << across & vacant >> across;
            count(self.men() << along & vacant & !exposed)
        };
        steps(STEPS[0], STEPS[1]) + steps(STEPS[1], STEPS[0])
    }

    /// The men that can walk to the `far` row over those `squares` that no enemy stands on, next to
    /// or above, in up to three steps.
    pub(super) fn runaways(self, squares: u64, far: u64) -> u64 {
        let below = |set: u64| (set >> STEPS[0] | set >> STEPS[1]) & squares;
        let near = below(self.enemy);
        let open = squares & !(self.own | self.enemy | near | below(near));
        let last = far & open;
        let second = below(last) & open;
        self.men() & below(last | second | below(second) & open)
    }
}

/// The lead in material, which counts for more as the board empties, so that the side that is ahead
/// exchanges. With `weight` of material left it counts double.
pub(super) fn material_lead(own: i32, enemy: i32, weight: i32) -> i32 {
    own - enemy + (own - enemy) * (weight + 200) / (own + enemy + 200)
}

/// The keys of the positions before `board`, the oldest first, if kings have come to it by these
/// `steps`. White's men go up on it.
pub(super) fn earlier(
    mut board: Board,
    mut is_whites_turn: bool,
    steps: impl DoubleEndedIterator<Item = [u8; 2]>,
) -> Vec<u64> {
    let take_back = |[from, to]: [u8; 2]| {
        (board, is_whites_turn) = (board.after([to, from], true, 0), !is_whites_turn);
        key_of((board, is_whites_turn))
    };
    let mut keys: Vec<_> = steps.rev().map(take_back).collect();
    keys.reverse();
    keys
}
