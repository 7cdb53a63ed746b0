//! The number of replies to one move, found with no branch and no table.

use philos_core::board::{Bitboard, Rank};

use super::{
    parent::{Parent, Side},
    rays::{EAST, FILE_A, FILE_H, Line, NORTH, NORTH_EAST, NORTH_WEST, only_if, slide},
};

const THIRD_RANK: u64 = Bitboard::rank(Rank::Third).bits();
const SEVENTH_RANK: u64 = Bitboard::rank(Rank::Seventh).bits();

impl Parent {
    /// The number of replies to the move with the bits `mv`, or `None` if it must be counted in
    /// another way. Each constant may be false if the board has no such piece.
    #[inline(always)]
    pub(super) fn count_replies<const STRAIGHT: bool, const SLANTED: bool, const KNIGHTS: bool>(
        &self,
        mv: u64,
    ) -> Option<u64> {
        let Self { attacker, defender, lines, .. } = self;
        let squares = mv ^ self.flip;
        let (from, to) = (1 << (squares >> 6 & 63), 1 << (squares & 63));
        let touched = from | to;
        let carry = |men: u64| men ^ only_if(men & from != 0, touched);
        let attacker = Side {
            all: attacker.all ^ touched,
            pawns: carry(attacker.pawns),
            knights: only_if(KNIGHTS, carry(attacker.knights)),
            slanted: carry(attacker.slanted),
            straight: carry(attacker.straight),
            king: carry(attacker.king),
        };
        let own = defender.all & !to;
        let occupied = own | attacker.all;
        let board = Board { occupied, blockers: occupied ^ defender.king };

        let file = board.survey::<STRAIGHT, NORTH>(lines[0], attacker.straight);
        let rank = board.survey::<STRAIGHT, EAST>(lines[1], attacker.straight);
        let diagonal = board.survey::<SLANTED, NORTH_EAST>(lines[2], attacker.slanted);
        let antidiagonal = board.survey::<SLANTED, NORTH_WEST>(lines[3], attacker.slanted);
        let all =
            |part: fn(Axis) -> u64| part(file) | part(rank) | part(diagonal) | part(antidiagonal);
        let between = all(|axis| axis.between);
        let danger = all(|axis| axis.attacked) | attacker.attacks_but_slides();
        let checkers = all(|axis| axis.checkers)
            | self.knight_checks & attacker.knights
            | self.pawn_checks & attacker.pawns;
        let answers =
            only_if(checkers & checkers.wrapping_sub(1) == 0, checkers | between & !occupied);
        let targets = if checkers == 0 { !own } else { answers };
        let unpinned = own & !between;
        let free_along = |axis: Axis| unpinned | own & axis.between;

        let king_steps = self.king_steps & !(own | danger);
        // On each wing the way must be empty and safe, and the rook not captured. The square a2 is
        // always an obstacle, and only a wing without the right to castle includes it.
        let obstacles = occupied & 0b0110_1110 | to | 1 << 8;
        let castling = u64::from(obstacles & self.castling[0] | danger & 0b0001_1100 == 0)
            + u64::from(obstacles & self.castling[1] | danger & 0b0111_0000 == 0);

        let pawns = |axis: Axis| defender.pawns & free_along(axis);
        let single = pawns(file) << NORTH & !occupied;
        let double = (single & THIRD_RANK) << NORTH & !occupied;
        let west = (pawns(antidiagonal) & !FILE_A) << NORTH_WEST & attacker.all;
        let others = (single | double | west) & targets;
        // Captures to the east are marked where they begin, so that one set holds all the pawns' moves.
        let east = pawns(diagonal) & !FILE_H & (attacker.all & targets) >> NORTH_EAST;
        let promotions = others >> 56 | east & SEVENTH_RANK;

        let knight =
            |(man, leaps): (u64, u64)| only_if(KNIGHTS && man & unpinned != 0, leaps & targets);
        let (straight, slanted) = (defender.straight, defender.slanted);
        let slides = [
            board.slides::<STRAIGHT, NORTH>(file, straight & free_along(file), targets),
            board.slides::<STRAIGHT, EAST>(rank, straight & free_along(rank), targets),
            board.slides::<SLANTED, NORTH_EAST>(diagonal, slanted & free_along(diagonal), targets),
            board.slides::<SLANTED, NORTH_WEST>(
                antidiagonal,
                slanted & free_along(antidiagonal),
                targets,
            ),
        ];

        // A promotion is four moves, so it is added again among the ones and among the twos.
        let (ones, twos) = add_four(
            others | east,
            [king_steps, promotions],
            [knight(self.knights[0]), knight(self.knights[1])],
        );
        let (twos, fours_0) = add(promotions, twos);
        let (ones, carries) = add_four(ones, slides[0], slides[1]);
        let (twos, fours_1) = add(twos, carries);
        let (ones, carries) = add_four(ones, slides[2], slides[3]);
        let (twos, fours_2) = add(twos, carries);
        let (fours, eights) = add(fours_0, [fours_1, fours_2]);
        let len = |set: u64| u64::from(set.count_ones());
        let count = len(ones) + 2 * len(twos) + 4 * len(fours) + only_if(STRAIGHT, castling);
        ((touched & !self.rare != 0) & (eights == 0)).then_some(count)
    }
}

/// The board after the move.
#[derive(Clone, Copy)]
struct Board {
    occupied: u64,
    /// All men but the defender's king. Rays pass through it, so that it cannot step back along one.
    blockers: u64,
}

/// What the attacker's sliders do in one direction and its opposite.
#[derive(Clone, Copy, Default)]
struct Axis {
    /// The squares that the defender's king sees in the two directions.
    seen: [u64; 2],
    /// Those of them that a slider sees from beyond: a pinned man, or the path of a check.
    between: u64,
    checkers: u64,
    attacked: u64,
}

impl Board {
    /// Finds what the attacker's `sliders` do along the king's `line`, and parallel to it.
    #[inline(always)]
    fn survey<const PRESENT: bool, const DIRECTION: i32>(self, line: Line, sliders: u64) -> Axis {
        if !PRESENT {
            return Axis::default();
        }
        let [up, down] = line.seen(self.occupied, DIRECTION);
        let rising = slide(sliders, self.blockers, DIRECTION);
        let falling = slide(sliders, self.blockers, -DIRECTION);
        Axis {
            seen: [up, down],
            between: up & falling | down & rising,
            checkers: (up | down) & sliders,
            attacked: rising | falling,
        }
    }

    /// Where the defender's `sliders` may go in a direction and in its opposite. What lies beyond
    /// their own king is what that king sees.
    #[inline(always)]
    fn slides<const PRESENT: bool, const DIRECTION: i32>(
        self,
        axis: Axis,
        sliders: u64,
        targets: u64,
    ) -> [u64; 2] {
        if !PRESENT {
            return [0; 2];
        }
        [
            slide(sliders, self.blockers, DIRECTION) & targets & !axis.seen[0],
            slide(sliders, self.blockers, -DIRECTION) & targets & !axis.seen[1],
        ]
    }
}

impl Side {
    /// What the attacker's pawns, knights and king attack.
    #[inline(always)]
    fn attacks_but_slides(&self) -> u64 {
        let sideways = |men: u64| (men & !FILE_A) >> 1 | (men & !FILE_H) << 1;
        let leaps_one = sideways(self.knights);
        let leaps_two = (self.knights & !(FILE_A | FILE_A << 1)) >> 2
            | (self.knights & !(FILE_H | FILE_H >> 1)) << 2;
        let beside_king = sideways(self.king);
        let both_ways = leaps_two | beside_king | self.king;
        beside_king
            | both_ways << 8
            | (both_ways | sideways(self.pawns)) >> 8
            | leaps_one << 16
            | leaps_one >> 16
    }
}

/// A carry-save adder: for each square, the low and the high bit of the sum of three sets.
#[inline(always)]
fn add(a: u64, [b, c]: [u64; 2]) -> (u64, u64) {
    (a ^ b ^ c, b & c | a & (b ^ c))
}

/// Adds four sets to `ones`, and gives the new ones and two sets of twos.
#[inline(always)]
fn add_four(ones: u64, first: [u64; 2], second: [u64; 2]) -> (u64, [u64; 2]) {
    let (ones, a) = add(ones, first);
    let (ones, b) = add(ones, second);
    (ones, [a, b])
}
