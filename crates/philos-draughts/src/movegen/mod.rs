//! Listing and counting the legal moves.
//!
//! In most positions the moves are all steps, or all single or double jumps of men, and a [`survey`]
//! of the bitboards gives them. Only the others are searched for [`captures`], piece by piece.

mod captures;
mod survey;

use core::hint::select_unpredictable;

use philos_core::List;

pub(crate) use self::captures::continuations;
use self::survey::{MenJumps, union};
use crate::{
    bitboard::{Direction, singles},
    moves::{Chain, Move},
    position::Position,
};

/// Each pair of neighbouring squares adds at most two steps, which makes 162. Captures can be more,
/// and no proof bounds them. Simulated annealing over all set-ups, in hundreds of runs, keeps ending
/// at 407 on the large board and 68 on the small one. Tests have those positions.
const MAX_MOVES: usize = 1024;

/// Two routes of fewer jumps are never the same move.
const MIN_JUMPS_OF_TWINS: usize = 3;

philos_core::__move_list! {
    /// The legal moves, stored inline.
    List<Move, MAX_MOVES>
}

impl Position {
    /// The legal moves, always in the same order. Without any, the side to move has lost.
    #[inline]
    pub fn moves(&self) -> Moves {
        Moves::build(|moves| self.list_moves(moves))
    }

    /// The number of legal moves, which is found faster than their list.
    #[inline]
    pub fn count_moves(&self) -> usize {
        let jumps = self.men_jumps();
        let mut slides = 0;
        if self.own & self.kings != 0 {
            let Some(count) = self.count_slides() else { return self.count_captures() };
            slides = if union(jumps.victims) == 0 { count } else { 0 };
        }
        if jumps.may_go_on(self.crowning_row()) {
            return self.count_captures_of_men();
        }
        // No piece can be jumped from both ends of a diagonal, so opposite directions share a word.
        let [a, b, c, d] = jumps.victims;
        let ([left, right], captures) = (self.steppers(), union(jumps.victims) != 0);
        let first = select_unpredictable(captures, a | c, left);
        let second = select_unpredictable(captures, b | d, right);
        (first.count_ones() + second.count_ones() + slides) as usize
    }

    /// The number of ways to play `depth` moves from here, with no regard to draws.
    pub fn perft(&self, depth: u8) -> u64 {
        let Some(below) = depth.checked_sub(1) else { return 1 };
        if below == 0 {
            return self.count_moves() as u64;
        }
        let moves = self.moves();
        let children = moves.iter().map(|&mv| self.after(mv));
        if below == 1 {
            children.map(|child| child.count_moves() as u64).sum()
        } else {
            children.map(|child| child.perft(below)).sum()
        }
    }

    /// Whether two routes have the same start, end and captured pieces.
    #[inline]
    pub(crate) fn is_same_move(&self, one: Move, other: Move) -> bool {
        (one.swept ^ other.swept) & self.enemy == 0
            && (one.from(), one.to()) == (other.from(), other.to())
    }

    #[inline(always)]
    fn list_moves(&self, moves: &mut Moves) {
        let (jumps, kings) = (self.men_jumps(), self.own & self.kings);
        if self.king_can_capture() {
            self.list_captures(moves);
        } else if jumps.may_go_on(self.crowning_row()) {
            self.list_captures_of_men(moves);
        } else if union(jumps.victims) != 0 {
            let [a, b, c, d] = jumps.victims;
            self.list_single_jumps(moves, Direction::UpLeft, a, c);
            self.list_single_jumps(moves, Direction::UpRight, b, d);
        } else {
            for (men, to) in self.steppers().into_iter().zip(self.forward()) {
                let squares = singles(men).map(|man| self.square(man));
                moves.extend(squares.map(|from| Move::step(from, from.towards(to, 1))));
            }
            if kings != 0 {
                self.list_slides(moves);
            }
        }
    }

    /// Lists the jumps over the victims that are taken in the direction `up`, or against it.
    #[inline(always)]
    fn list_single_jumps(&self, moves: &mut Moves, up: Direction, upward: u64, downward: u64) {
        for victim in singles(upward | downward) {
            let (over, down) = (self.square(victim), up.turned(2));
            let (above, below) = (over.towards(up, 1), over.towards(down, 1));
            let (from, to) =
                select_unpredictable(victim & upward != 0, (below, above), (above, below));
            moves.push(Move::short_jump(from, victim, to));
        }
    }

    /// How many steps the kings of the side to move have; `None` if one of them can capture.
    #[inline(never)]
    fn count_slides(&self) -> Option<u32> {
        Some(self.king_slides()?.into_iter().map(u64::count_ones).sum())
    }

    #[inline(never)]
    fn list_slides(&self, moves: &mut Moves) {
        let vacant = self.vacant();
        for king in singles(self.own & self.kings) {
            for direction in Direction::ALL {
                let mut to = direction.shift(king, 1);
                while to & vacant != 0 {
                    moves.push(Move::step(self.square(king), self.square(to)));
                    to = direction.shift(to, 1);
                }
            }
        }
    }

    /// Gives `found` every route of the legal captures, and some of those that take too few pieces.
    #[inline(always)]
    fn each_route(&self, mut found: impl FnMut(Move)) {
        let jumps = self.men_jumps();
        let one_is_too_few = self.variant().has_majority_rule() && jumps.junctions() != 0;
        let men = jumps.men_reaching(if one_is_too_few { jumps.junctions() } else { u64::MAX });
        for piece in singles(men | self.own & self.kings) {
            continuations(self, Chain::new(self.square(piece)), &mut found);
        }
    }

    /// What decides between two captures: only those of the highest priority are legal.
    #[inline(always)]
    fn priority(&self, capture: Move) -> usize {
        if self.variant().has_majority_rule() { capture.capture_count() } else { 0 }
    }

    #[inline(never)]
    fn list_captures(&self, moves: &mut Moves) {
        // Captures that a longer one will displace need not fit.
        let (mut highest, mut all_fit) = (0, true);
        self.each_route(|mv| {
            if self.priority(mv) > highest {
                (highest, all_fit) = (self.priority(mv), true);
                moves.truncate(0);
            }
            let has_twin = mv.capture_count() >= MIN_JUMPS_OF_TWINS
                && moves.iter().any(|&listed| self.is_same_move(listed, mv));
            if self.priority(mv) == highest && !has_twin {
                all_fit &= moves.0.try_push(mv).is_ok();
            }
        });
        assert!(all_fit, "the move list is full");
    }

    /// Counts the captures where a man has a long one, and no king has any.
    #[inline(never)]
    fn count_captures_of_men(&self) -> usize {
        let (jumps, mut count) = (self.men_jumps(), 0);
        if !self.has_only_doubles(&jumps) {
            return self.count_captures();
        }
        jumps.each_double(|_, _, _| count += 1);
        count
    }

    /// Lists the captures where a man has a long one, and no king has any.
    #[inline(never)]
    fn list_captures_of_men(&self, moves: &mut Moves) {
        let jumps = self.men_jumps();
        if !self.has_only_doubles(&jumps) {
            return self.list_captures(moves);
        }
        jumps.each_double(|junction, first, second| {
            let from = self.square(first.shift(junction, -2));
            moves.push(Chain::new(from).jump(first, 2).jump(second, 2).finish());
        });
    }

    /// Whether a man's long capture means that all legal ones are double jumps.
    #[inline(always)]
    fn has_only_doubles(&self, jumps: &MenJumps) -> bool {
        self.variant().has_majority_rule() && jumps.end_by_the_second()
    }

    #[inline(never)]
    fn count_captures(&self) -> usize {
        let (mut highest, mut count, mut longest) = (0, 0, 0);
        self.each_route(|mv| {
            let priority = self.priority(mv);
            count = if priority > highest { 1 } else { count + usize::from(priority == highest) };
            (highest, longest) = (highest.max(priority), longest.max(mv.capture_count()));
        });
        if count > 1 && longest >= MIN_JUMPS_OF_TWINS { self.count_by_listing() } else { count }
    }

    /// Keeps the list out of the frame of its caller.
    #[cold]
    #[inline(never)]
    fn count_by_listing(&self) -> usize {
        self.moves().len()
    }
}
