//! The moves of one decision, searched with move filters.

use alloc::vec::Vec;
use core::task::{Poll, ready};

use philos_core::Player;

use super::search::{Budget, Search, Tree};
use crate::{Ranked, Value, method::Purpose};

/// One pass over the moves: which of them are searched, and how deep.
#[derive(Clone, Copy)]
pub(crate) struct Filter {
    depth: u8,
    /// The most moves that are kept from the pass before.
    moves: usize,
    /// How much worse than the best a move may have seemed, and still be kept.
    window: f32,
}

impl Filter {
    /// Searches every move to this `depth`.
    pub(crate) const fn all(depth: u8) -> Self {
        Self::best(depth, usize::MAX, f32::MAX)
    }

    /// Searches up to so many `moves` to this `depth`, if they are within `window` of the best.
    pub(crate) const fn best(depth: u8, moves: usize, window: f32) -> Self {
        Self { depth, moves, window }
    }
}

struct Candidate<Move, Node> {
    mv: Move,
    node: Node,
    utility: f32,
}

/// The search of a decision's moves.
pub(crate) struct Ranking<Move, Node, const N: usize> {
    seat: Player,
    purpose: Purpose,
    /// The passes that are not finished.
    filters: &'static [Filter],
    /// In the order of the last pass, with those that are still in the running first.
    candidates: Vec<Candidate<Move, Node>>,
    kept: usize,
    /// How many of the kept moves this pass has searched.
    searched: usize,
    /// The best utility in the last pass.
    best: f32,
    search: Option<Search<Node, N>>,
}

impl<Move: Copy, Node: Clone, const N: usize> Ranking<Move, Node, N> {
    /// Begins to rank the `moves` of `seat`, each given with the node that it leads to. The first
    /// of the `filters` is applied to all. Moves of equal value keep their order.
    pub(crate) fn new(
        moves: impl IntoIterator<Item = (Move, Node)>,
        seat: Player,
        filters: &'static [Filter],
        purpose: Purpose,
    ) -> Self {
        let candidates: Vec<_> =
            moves.into_iter().map(|(mv, node)| Candidate { mv, node, utility: 0.0 }).collect();
        let kept = candidates.len();
        Self { seat, purpose, filters, candidates, kept, searched: 0, best: 0.0, search: None }
    }

    /// Searches until the moves are ranked, or the `budget` is spent. `unit` makes a value of a
    /// utility. For play, the search ends as soon as only one move is left.
    pub(crate) fn run(
        &mut self,
        tree: &impl Tree<N, Node = Node>,
        budget: &mut Budget,
        unit: impl Fn(f32) -> Value,
    ) -> Poll<Vec<Ranked<Move>>> {
        while let [filter, ..] = self.filters
            && (self.kept > 1 || self.purpose == Purpose::Analysis)
        {
            while let Some(next) = self.candidates[..self.kept].get_mut(self.searched) {
                let search =
                    self.search.get_or_insert_with(|| Search::new(next.node.clone(), filter.depth));
                next.utility = tree.utility(self.seat, &ready!(search.run(tree, budget)));
                (self.search, self.searched) = (None, self.searched + 1);
            }
            self.finish_pass();
        }
        sort(&mut self.candidates);
        Poll::Ready(self.candidates.iter().map(|it| Ranked::new(it.mv, unit(it.utility))).collect())
    }

    fn finish_pass(&mut self) {
        let (kept, dropped) = self.candidates.split_at_mut(self.kept);
        sort(kept);
        let best = kept.first().map_or(0.0, |first| first.utility);
        // A move that was dropped stays as far behind the best as it was then.
        dropped.iter_mut().for_each(|it| it.utility = best - (self.best - it.utility));
        (self.filters, self.searched, self.best) = (&self.filters[1..], 0, best);
        if let [next, ..] = self.filters {
            // An analysis also wants to know by how much the worse moves are worse.
            let breadth = if self.purpose == Purpose::Analysis { 3 } else { 1 };
            let is_close =
                |it: &&Candidate<_, _>| (best - it.utility) / breadth as f32 <= next.window;
            self.kept =
                kept.iter().take(next.moves.saturating_mul(breadth)).filter(is_close).count();
        }
    }
}

fn sort<Move, Node>(candidates: &mut [Candidate<Move, Node>]) {
    // Adding zero makes the two zeros one.
    candidates.sort_by(|a, b| (b.utility + 0.0).total_cmp(&(a.utility + 0.0)));
}
