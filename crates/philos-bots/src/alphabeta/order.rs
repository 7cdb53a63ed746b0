//! The order in which moves are tried: the table's move, good captures, killers, the counter move,
//! quiet moves by their history, and last the captures that lose material.

use alloc::{vec, vec::Vec};

use super::{node::Node, score::MAX_PLIES};

const SLOTS: usize = 1 << 12;
/// A history stays within this, either way.
pub(super) const MAX_HISTORY: i32 = 1 << 13;

/// The history that a unit of a guess is worth.
const HISTORY_PER_GUESS: i32 = 12;
const KILLER: i32 = 2 * MAX_HISTORY;
const CAPTURE: i32 = 1 << 20;

#[derive(Clone, Copy)]
pub(super) struct Candidate<M> {
    pub(super) mv: M,
    pub(super) code: u16,
    pub(super) gain: i32,
    priority: i32,
}

impl<M> Candidate<M> {
    pub(super) fn new(mv: M, code: u16) -> Self {
        Self { mv, code, gain: 0, priority: 0 }
    }

    pub(super) fn is_quiet(&self) -> bool {
        self.gain == 0
    }

    pub(super) fn is_losing_capture(&self) -> bool {
        self.priority < -MAX_HISTORY
    }

    /// From [`MAX_HISTORY`] for a quiet move that has always been good, to minus that.
    pub(super) fn promise(&self) -> i32 {
        self.priority.clamp(-MAX_HISTORY, MAX_HISTORY)
    }
}

/// Where a list of moves is: how far from the root, and after the move with which code.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub(super) ply: usize,
    pub(super) after: u16,
}

impl Place {
    fn slot(self, code: u16) -> usize {
        self.ply % 2 * SLOTS + usize::from(code) % SLOTS
    }
}

/// Which quiet moves have refuted others so far.
pub(super) struct Ordering {
    killers: [[u16; 2]; MAX_PLIES],
    counter_moves: Vec<u16>,
    history: Vec<i16>,
}

impl Ordering {
    pub(super) fn new() -> Self {
        let killers = [[0; 2]; MAX_PLIES];
        Self { killers, counter_moves: vec![0; 2 * SLOTS], history: vec![0; 2 * SLOTS] }
    }

    /// Gives the `moves` of `node` their gains and priorities.
    pub(super) fn rate<N: Node>(&self, node: &N, place: Place, moves: &mut [Candidate<N::Move>]) {
        let [first, second] = self.killers[place.ply];
        let counter_move = self.counter_moves[place.slot(place.after)];
        let mut guesser = None;
        for candidate in moves {
            candidate.gain = node.gain(candidate.mv);
            candidate.priority = match candidate.code {
                _ if candidate.gain > 0 => CAPTURE + 16 * candidate.gain - node.stake(candidate.mv),
                code if code == first => KILLER + 2,
                code if code == second => KILLER + 1,
                code if code == counter_move => KILLER,
                code => {
                    let guess = guesser.get_or_insert_with(|| node.guesser())(candidate.mv);
                    let history = i32::from(self.history[place.slot(code)]);
                    (history + HISTORY_PER_GUESS * guess).clamp(-MAX_HISTORY, MAX_HISTORY)
                }
            };
        }
    }

    /// Notes that the quiet move `best` was too good to allow, after the moves that `failed`.
    pub(super) fn reward<M>(
        &mut self,
        place: Place,
        depth: i32,
        best: u16,
        failed: &[Candidate<M>],
    ) {
        let killers = &mut self.killers[place.ply];
        if killers[0] != best {
            *killers = [best, killers[0]];
        }
        self.counter_moves[place.slot(place.after)] = best;
        let bonus = (160 * depth - 80).min(MAX_HISTORY / 5);
        let mut change = |code, by: i32| {
            let history = &mut self.history[place.slot(code)];
            *history += (by - i32::from(*history) * by.abs() / MAX_HISTORY) as i16;
        };
        change(best, bonus);
        failed.iter().filter(|other| other.is_quiet()).for_each(|other| change(other.code, -bonus));
    }
}

/// Brings the most promising of the rated `moves`, which are not none, to the front.
pub(super) fn select<N: Node>(node: &N, moves: &mut [Candidate<N::Move>]) {
    loop {
        let (mut best, mut highest) = (0, i32::MIN);
        for (index, candidate) in moves.iter().enumerate() {
            if candidate.priority > highest {
                (best, highest) = (index, candidate.priority);
            }
        }
        if highest < CAPTURE / 2 || !node.exchange_is_below(moves[best].mv, 0) {
            return moves.swap(0, best);
        }
        moves[best].priority -= 2 * CAPTURE;
    }
}
