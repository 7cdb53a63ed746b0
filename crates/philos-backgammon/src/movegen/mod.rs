//! Every legal play of a roll, in an order that cannot give one twice.
//!
//! Steps that can be made in some order can be made from the highest point down, because a step
//! never helps a checker behind it. So one order is enough, and then different steps give
//! different positions, with two exceptions that [`mixed`] leaves out as it goes.

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod avx2;
mod board;
mod frontier;
mod node;
mod steps;

use philos_core::dice::{Die, Roll};

use self::{
    board::{Board, Portable},
    frontier::Frontier,
    node::{Node, Obstacles, each},
};
use crate::{Play, Plays, Position};

impl Position {
    /// Calls `visit` with each legal play of `roll` and the position that results, in a fixed
    /// order. No two results are equal. A roll that cannot be played has one, for
    /// [`Play::PASS`]; a finished game has none.
    #[inline]
    pub fn for_each_move(&self, roll: Roll, visit: impl FnMut(Play, Self)) {
        generate(self, roll, visit);
    }

    /// Appends each legal play of `roll` and its result to a `buffer`, such as a `Vec` that is used again and again, or a
    /// [`List`](philos_core::List) with room for [`MOST_PLAYS`](crate::MOST_PLAYS).
    #[inline]
    pub fn moves_into(&self, roll: Roll, buffer: &mut impl Extend<(Play, Self)>) {
        self.for_each_move(roll, |play, result| buffer.extend([(play, result)]));
    }

    /// The legal plays of `roll`, in the order of [`for_each_move`](Self::for_each_move).
    #[inline]
    pub fn moves(&self, roll: Roll) -> Plays {
        let mut plays = Plays::new();
        self.for_each_move(roll, |play, _| plays.push(play));
        plays
    }

    /// How many legal plays `roll` has.
    pub fn count_moves(&self, roll: Roll) -> usize {
        let mut count = 0;
        self.for_each_move(roll, |_, _| count += 1);
        count
    }

    /// The places from which `die` can be played, with the bit `1 << number` for each.
    #[inline]
    pub(crate) fn sources(&self, die: Die) -> u32 {
        let board = Portable::new(self);
        Node::new(board, board.places(), die).sources
    }

    /// How many sequences of `depth` turns begin here, with each of the 21 rolls counted once.
    pub fn perft(&self, depth: u8) -> u64 {
        let Some(rest) = depth.checked_sub(1) else { return 1 };
        let mut count = 0;
        for roll in Roll::ALL {
            if rest == 0 {
                count += self.count_moves(roll) as u64;
            } else {
                self.for_each_move(roll, |_, result| count += result.perft(rest));
            }
        }
        count
    }
}

#[inline]
fn generate(position: &Position, roll: Roll, visit: impl FnMut(Play, Position)) {
    if position.is_over() {
        return;
    }
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    {
        use philos_core::__private::cpu::{Avx2, Token};
        if let Some(cpu) = Avx2::detect() {
            return cpu.run(
                #[inline(always)]
                move || plays(avx2::Vector::new(cpu, position), roll, visit),
            );
        }
    }
    portable_plays(position, roll, visit);
}

#[inline(never)]
fn portable_plays(position: &Position, roll: Roll, visit: impl FnMut(Play, Position)) {
    plays(Portable::new(position), roll, visit);
}

#[inline(always)]
fn plays(board: impl Board, roll: Roll, mut visit: impl FnMut(Play, Position)) {
    let places = board.places();
    let obstacles = Obstacles::new(places);
    let (high, low) = (Node::new(board, places, roll.high()), Node::new(board, places, roll.low()));
    if high.sources | low.sources == 0 {
        return visit(Play::PASS, board.result());
    }
    if roll.is_double() {
        double(high, obstacles, roll.high(), &mut visit);
    } else {
        mixed([high, low], obstacles, roll, &mut visit);
    }
}

/// Two different dice, given the starts of the plays that begin with the high one and the low one.
#[inline(always)]
fn mixed<B: Board>(
    [high_first, low_first]: [Node<B>; 2],
    obstacles: Obstacles,
    roll: Roll,
    visit: &mut impl FnMut(Play, Position),
) {
    let (high, low) = (roll.high(), roll.low());
    let hitless = !(obstacles.hitters(high, 0) | obstacles.hitters(low, 0));
    let mut halves = Frontier::<B, 32>::new();
    if high_first.is_midway() {
        // No checker enters or is borne off. The steps of two checkers then go in either order, so
        // the low die need go first only where one checker takes both dice.
        for from in each(high_first.sources) {
            let (half, step) = high_first.child(from, obstacles, low);
            halves.push(half.only(!(step.from << low.pips())));
        }
        let may_land = obstacles.open << (high.pips() + low.pips());
        for from in each(low_first.sources & may_land & !(high_first.sources & hitless)) {
            let (half, step) = low_first.child(from, obstacles, high);
            halves.push(half.only(step.to));
        }
    } else {
        // The second loop, in which the low die moves the rearmost checker, leaves out what the
        // first has found: two checkers borne off, and one checker that takes both dice with
        // nothing to hit on either route.
        let mut went_on = 0;
        for from in each(high_first.sources) {
            let (half, step) = high_first.child(from, obstacles, low);
            went_on |= half.sources << high.pips() & step.from;
            halves.push(half.only(step.onwards));
        }
        for from in each(low_first.sources & !1 << low.pips()) {
            let (half, step) = low_first.child(from, obstacles, high);
            halves.push(
                half.only((step.from - 1) & !((went_on & hitless & step.from) >> low.pips())),
            );
        }
    }

    if halves.is_empty() {
        let start = if high_first.sources == 0 { low_first } else { high_first };
        for from in each(start.sources) {
            let (play, result) = start.finish(from);
            visit(play, result);
        }
    } else {
        for (half, from) in halves.close(high_first) {
            let (play, result) = half.finish(from);
            visit(play.with_pair_sorted(), result);
        }
    }
}

/// Four steps of one die, or as many as there are, found breadth first.
#[inline(always)]
fn double<B: Board>(
    start: Node<B>,
    obstacles: Obstacles,
    die: Die,
    visit: &mut impl FnMut(Play, Position),
) {
    let mut ones = Frontier::<B, 16>::new();
    for from in each(start.sources) {
        ones.push(start.child_of_double(from, obstacles, die));
    }
    let (mut twos, mut threes) = (Frontier::<B, 32>::new(), Frontier::<B, 64>::new());
    let (mut ones, mut found) = (ones.close(start), false);
    while twos.refill(&mut ones, obstacles, die) {
        let mut twos = twos.close(start);
        while threes.refill(&mut twos, obstacles, die) {
            found = true;
            for (three, from) in threes.close(start) {
                let (play, result) = three.finish(from);
                visit(play, result);
            }
        }
    }
    if !found {
        fewer_steps(start.board.result().swapped(), die, visit);
    }
}

/// The plays of a double that has one to three steps.
#[inline(never)]
fn fewer_steps(position: Position, die: Die, visit: &mut impl FnMut(Play, Position)) {
    let board = Portable::new(&position);
    let places = board.places();
    let (start, obstacles) = (Node::new(board, places, die), Obstacles::new(places));
    (1..=3).rev().any(|steps| exactly(steps, &start, obstacles, die, visit));
}

/// The plays of so many `steps` more of a double. Tells whether there is one.
fn exactly(
    steps: u8,
    node: &Node<Portable>,
    obstacles: Obstacles,
    die: Die,
    visit: &mut impl FnMut(Play, Position),
) -> bool {
    let mut found = false;
    for from in each(node.sources) {
        if steps == 1 {
            let (play, result) = node.finish(from);
            visit(play, result);
        }
        found |= steps == 1
            || exactly(
                steps - 1,
                &node.child_of_double(from, obstacles, die),
                obstacles,
                die,
                visit,
            );
    }
    found
}
