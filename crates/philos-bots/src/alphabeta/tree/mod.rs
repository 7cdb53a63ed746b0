//! Principal variation search of one window to one depth, on a stack of its own so that it can
//! pause at any node.
//!
//! A node is entered once, and resumed with the score of each child. Both give the node's score if
//! it is finished, and else have pushed another child.

mod enter;
mod expand;
mod frame;

use alloc::{vec, vec::Vec};

use self::frame::Frame;
use super::{
    correction::Corrections,
    node::Node,
    order::{Candidate, Ordering},
    score::MAX_PLIES,
    table::Table,
};

/// How the search departs from the truth.
#[derive(Clone, Copy, Default)]
pub(crate) struct Bias {
    /// Decides which positions the errors fall on.
    pub(crate) salt: u64,
    /// Each position is misjudged by up to so much.
    pub(crate) noise: i32,
    /// Whether positions are judged by [`Node::evaluate_naively`].
    pub(crate) is_naive: bool,
    /// In so many of 100 positions at the horizon, the captures that could follow are overlooked.
    pub(crate) oversight: u32,
    /// Whether a position of the game so far is a draw when it comes a second time, and not only a
    /// third. A player who is ahead then makes progress.
    pub(crate) shuns_repetition: bool,
}

/// What one search of the root is to find out.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) depth: i32,
    pub(super) alpha: i32,
    pub(super) beta: i32,
    /// Whether only wins count, and no move is left out or searched less deeply.
    pub(super) is_proof: bool,
}

pub(super) struct Tree<N: Node> {
    bias: Bias,
    is_proof: bool,
    nodes: u64,
    frames: Vec<Frame<N>>,
    /// The moves of all the frames, each one's after its parent's.
    moves: Vec<Candidate<N::Move>>,
    /// The keys of the game's earlier positions, and then of the frames.
    keys: Vec<u64>,
    /// For each ply, the best line from its frame.
    variations: Vec<Vec<N::Move>>,
    table: Table,
    ordering: Ordering,
    corrections: Corrections,
    /// The count of nodes when the latest search began, and when the root's first move was done.
    began: u64,
    first_done: u64,
    /// The score of the root's variation, once a move has done better than the window's `alpha`.
    found: Option<i32>,
}

impl<N: Node> Tree<N> {
    /// A tree for about so many `nodes`, in a game that has been through the `earlier` positions.
    pub(super) fn new(earlier: Vec<u64>, bias: Bias, nodes: u64) -> Self {
        Self {
            bias,
            is_proof: false,
            nodes: 0,
            frames: Vec::new(),
            moves: Vec::new(),
            keys: earlier,
            variations: vec![Vec::new(); MAX_PLIES + 1],
            table: Table::new(nodes),
            ordering: Ordering::new(),
            corrections: Corrections::default(),
            began: 0,
            first_done: 0,
            found: None,
        }
    }

    pub(super) fn nodes(&self) -> u64 {
        self.nodes
    }

    pub(super) fn is_searching(&self) -> bool {
        !self.frames.is_empty()
    }

    /// Begins to search these `moves` of `root`, with `first` before the others.
    pub(super) fn begin(&mut self, root: &N, moves: &[N::Move], first: N::Move, window: Window) {
        (self.is_proof, self.found) = (window.is_proof, None);
        (self.began, self.first_done) = (self.nodes, self.nodes);
        let mut frame = Frame::new(root.clone(), window.depth, window.alpha, window.beta);
        (frame.table_move, frame.reach) = (N::code(first), root.idle_plies());
        self.push(frame);
        self.moves.extend(moves.iter().map(|&mv| Candidate::new(mv, N::code(mv))));
    }

    /// Searches until the count of nodes is `until`, or gives the root's score.
    pub(super) fn run(&mut self, until: u64) -> Option<i32> {
        while self.nodes < until {
            let mut finished = self.enter();
            while let Some(score) = finished {
                self.pop();
                if self.frames.is_empty() {
                    return Some(score);
                }
                finished = self.resume(-score);
            }
        }
        None
    }

    /// The best line of the latest search so far, and its score, unless all have failed low.
    pub(super) fn found(&self) -> Option<(i32, &[N::Move])> {
        Some((self.found?, &self.variations[0]))
    }

    /// The percentage of the latest search's nodes that went to the root's first move.
    pub(super) fn share_of_first(&self) -> u64 {
        100 * (self.first_done - self.began) / (self.nodes - self.began).max(1)
    }

    #[inline(always)]
    fn push(&mut self, mut frame: Frame<N>) {
        (frame.first, frame.next) = (self.moves.len(), self.moves.len());
        self.keys.push(frame.node.key());
        self.frames.push(frame);
    }

    #[inline]
    fn pop(&mut self) {
        let ply = self.frames.len() - 1;
        self.moves.truncate(self.frames[ply].first);
        self.frames.truncate(ply);
        self.keys.pop();
    }
}
