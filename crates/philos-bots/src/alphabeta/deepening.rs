//! Iterative deepening: a proof of any short win, and then searches of ever greater depth.

use alloc::{borrow::ToOwned, vec, vec::Vec};
use core::cmp::Reverse;

use super::{
    node::{Ending, Node},
    score::{self, INFINITY, WIN},
    tree::{Bias, Tree, Window},
};
use crate::Value;

const MAX_DEPTH: u32 = 80;
/// From this depth on, a search begins with a narrow window around the score before.
const ASPIRATION_DEPTH: u32 = 4;
const FIRST_WIDTH: i32 = 20;
/// A paced search takes longer when its score falls by so much from one depth to the next.
const SETBACK: i32 = 25;
/// It is shorter when either side leads by so much.
const DECISIVE_LEAD: i32 = 600;

/// What a search is to find, and when it ends.
#[derive(Clone, Copy)]
pub(crate) struct Plan {
    /// First, every win in up to so many moves is looked for, with no pruning.
    pub(crate) proof: u32,
    /// Whether the nodes of that proof come on top of the limits.
    pub(crate) is_proof_free: bool,
    pub(crate) depth: u32,
    /// After so many nodes no further depth is begun.
    pub(crate) enough_nodes: u64,
    /// Whether those are fewer when the choice is clear, and more when it is not.
    pub(crate) is_paced: bool,
    pub(crate) most_nodes: u64,
    /// Whether each move gets a value, and not only the best.
    pub(crate) values_all: bool,
    pub(crate) bias: Bias,
}

/// Why [`Deepening::step`] has returned.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Step {
    Paused,
    Deepened,
    Done,
}

/// Some moves of the root, and the best play that begins with one of them.
pub(crate) struct Line<M> {
    moves: Vec<M>,
    score: i32,
    is_proven: bool,
    /// It is never empty.
    pub(crate) variation: Vec<M>,
}

impl<M> Line<M> {
    pub(crate) fn value(&self) -> Value {
        score::value(self.score)
    }
}

pub(crate) struct Deepening<N: Node> {
    root: N,
    plan: Plan,
    tree: Tree<N>,
    lines: Vec<Line<N::Move>>,
    /// The line at hand, and the window in which it is searched.
    at: usize,
    window: Window,
    width: i32,
    /// The greatest depth that is finished.
    depth: u32,
    /// The best move and its score at that depth.
    favourite: Option<(N::Move, i32)>,
    /// The nodes that do not count against the limits.
    free_nodes: u64,
    is_done: bool,
}

impl<N: Node> Deepening<N> {
    /// A search of these `moves` of `root`, which came after the positions with the `earlier` keys.
    pub(crate) fn new(root: N, earlier: Vec<u64>, moves: &[N::Move], plan: Plan) -> Self {
        let at_a_glance = |&mv: &N::Move| {
            let child = root.after(mv);
            let score = match child.ending() {
                Some(Ending::Loss) => WIN - 1,
                Some(Ending::Draw) => 0,
                None => -child.evaluate(),
            };
            Line { moves: vec![mv], score, is_proven: false, variation: vec![mv] }
        };
        let mut lines: Vec<_> = moves.iter().map(at_a_glance).collect();
        lines.sort_by_key(|line| Reverse(line.score));
        if !plan.values_all {
            lines.truncate(1);
            lines.iter_mut().for_each(|line| line.moves = moves.to_vec());
        }
        let mut search = Self {
            root,
            plan,
            tree: Tree::new(earlier, plan.bias, plan.most_nodes),
            is_done: lines.is_empty() || (plan.proof == 0 && plan.depth == 0),
            lines,
            at: 0,
            window: Window { depth: 1, alpha: 0, beta: 0, is_proof: plan.proof > 0 },
            width: 0,
            depth: 0,
            favourite: None,
            free_nodes: 0,
        };
        search.aim();
        search
    }

    /// The lines, the best first. There is one for each move if all are valued.
    pub(crate) fn lines(&self) -> &[Line<N::Move>] {
        &self.lines
    }

    #[cfg(feature = "chess")]
    pub(crate) fn depth(&self) -> u32 {
        self.depth
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.tree.nodes()
    }

    /// The count of nodes after so much more `work`.
    pub(crate) fn nodes_after(&self, work: u32) -> u64 {
        self.nodes() + u64::from(work) * N::NODES_PER_WORK
    }

    /// Searches until the count of nodes is `until`, or a depth is finished.
    pub(crate) fn step(&mut self, until: u64) -> Step {
        while !self.is_done {
            let limit = match self.window.is_proof && self.plan.is_proof_free {
                true => u64::MAX,
                false => self.plan.most_nodes.saturating_add(self.free_nodes),
            };
            let line = &mut self.lines[self.at];
            if !self.tree.is_searching() {
                self.tree.begin(&self.root, &line.moves, line.variation[0], self.window);
            }
            let finished = self.tree.run(until.min(limit));
            if let Some((score, variation)) = self.tree.found() {
                (line.score, line.is_proven) = (score, self.window.is_proof);
                variation.clone_into(&mut line.variation);
            }
            match finished {
                Some(score) if self.widens(score) => {}
                Some(_) if self.deepens() => return Step::Deepened,
                Some(_) => {}
                None if self.nodes() < limit => return Step::Paused,
                None => {
                    self.sort();
                    self.is_done = true;
                }
            }
        }
        Step::Done
    }

    fn sort(&mut self) {
        self.lines.sort_by_key(|line| (!line.is_proven, Reverse(line.score)));
    }

    /// Sets the first window for the line at hand.
    fn aim(&mut self) {
        let (Window { depth, is_proof, .. }, Some(line)) = (self.window, self.lines.get(self.at))
        else {
            return;
        };
        self.width = FIRST_WIDTH;
        (self.window.alpha, self.window.beta) = if is_proof {
            (WIN - depth - 1, WIN - depth)
        } else if self.depth + 1 < ASPIRATION_DEPTH || score::plies_to_end(line.score).is_some() {
            (-INFINITY, INFINITY)
        } else {
            (line.score - FIRST_WIDTH, line.score + FIRST_WIDTH)
        };
    }

    /// Widens the window if `score` is outside it, and says whether it was.
    fn widens(&mut self, score: i32) -> bool {
        let window = &mut self.window;
        if window.is_proof || (window.alpha < score && score < window.beta) {
            return false;
        }
        self.width = if self.width > 500 { 2 * INFINITY } else { 2 * self.width };
        if score <= window.alpha {
            window.alpha = (score - self.width).max(-INFINITY);
        } else {
            window.beta = (score + self.width).min(INFINITY);
        }
        true
    }

    /// Goes on to the next line, or the next depth, and says whether there is a result to show.
    fn deepens(&mut self) -> bool {
        self.at += 1;
        let is_finished = self.at == self.lines.len();
        let has_result = is_finished && self.finish_depth();
        if is_finished {
            self.at = self.lines.iter().take_while(|line| line.is_proven).count();
        }
        self.aim();
        has_result
    }

    /// The percentage of the usual nodes that the choice deserves, after the depth just finished.
    /// The fewer nodes it took to refute the other moves, the clearer it is.
    fn pace(&mut self) -> u64 {
        let (best, score) = (self.lines[0].variation[0], self.lines[0].score);
        let (before, hoped) = self.favourite.replace((best, score)).unwrap_or((best, score));
        let doubt = if best == before { 210 - 8 * self.tree.share_of_first() / 5 } else { 180 };
        match score {
            _ if score.abs() >= DECISIVE_LEAD => doubt / 2,
            _ if score <= hoped - SETBACK => doubt * 3 / 2,
            _ => doubt,
        }
    }

    fn finish_depth(&mut self) -> bool {
        self.sort();
        let (Window { depth, is_proof, .. }, plan) = (self.window, self.plan);
        if self.lines.iter().all(|line| line.is_proven) {
            (self.depth, self.is_done) = (depth as u32, true);
            return true;
        }
        if is_proof {
            if (depth as u32).div_ceil(2) < plan.proof.min(MAX_DEPTH / 2) {
                self.window.depth += 2;
            } else {
                (self.window.depth, self.window.is_proof) = (1, false);
                self.free_nodes = if plan.is_proof_free { self.nodes() } else { 0 };
                self.is_done = plan.depth == 0;
            }
            return false;
        }
        // Pruning may have hidden a quicker end, so the search goes some way past the one it knows.
        let is_settled = |line: &Line<_>| {
            line.is_proven || score::plies_to_end(line.score).is_some_and(|end| end + 6 <= depth)
        };
        let enough =
            if plan.is_paced { plan.enough_nodes * self.pace() / 100 } else { plan.enough_nodes };
        (self.depth, self.window.depth) = (depth as u32, depth + 1);
        self.is_done = self.depth >= plan.depth.min(MAX_DEPTH)
            || self.nodes() - self.free_nodes >= enough
            || self.lines.iter().all(is_settled);
        true
    }
}
