//! The value of one node, found depth first with a stack of its own, so that it can pause anywhere.

use alloc::vec::Vec;
use core::task::Poll;

use philos_core::Player;

/// What is left of a slice of work, in nominal microseconds. No clock is read.
pub(crate) struct Budget(i64);

impl Budget {
    /// The budget for so many units of `work`.
    pub(crate) fn new(work: u32) -> Self {
        Self(5 * i64::from(work))
    }

    pub(crate) fn spend(&mut self, microseconds: usize) {
        self.0 -= microseconds as i64;
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.0 <= 0
    }
}

/// What a node of a [`Tree`] turns out to be.
pub(crate) enum Expansion<const N: usize> {
    /// The search ends here, with this value.
    Leaf([f32; N]),
    /// The node's value is the mean of its branches, which are searched one ply less deep.
    Chance,
    /// The node's value is that of the branch that is best for this player.
    Choice(Player),
}

/// A game as expectimax sees it. A value is `N` numbers, such as one for each player.
pub(crate) trait Tree<const N: usize> {
    type Node: Clone;

    /// Tells what `node` is, and pays for that from the `budget`. Unless it is a leaf, this appends
    /// at least one of `branches`, each with its probability, which a choice ignores. At a `depth`
    /// of 0 no node is one of chance.
    fn expand(
        &self,
        node: &Self::Node,
        depth: u8,
        branches: &mut Vec<(f32, Self::Node)>,
        budget: &mut Budget,
    ) -> Expansion<N>;

    /// What `player` makes as great as possible.
    fn utility(&self, player: Player, value: &[f32; N]) -> f32;

    /// Amends the `value` that was found for `node`, for a choice that needs no branches.
    fn amend(&self, node: &Self::Node, value: &mut [f32; N]) {
        let _ = (node, value);
    }
}

/// A node whose branches are being searched.
struct Frame<Node, const N: usize> {
    node: Node,
    /// The probability of the branch that led here.
    probability: f32,
    /// The depth to which its branches are searched.
    depth: u8,
    /// Where its branches begin among the pending ones.
    first: usize,
    chooser: Option<Player>,
    /// The value of the branches that are done.
    value: Option<[f32; N]>,
}

/// The search of one node.
pub(crate) struct Search<Node, const N: usize> {
    depth: u8,
    path: Vec<Frame<Node, N>>,
    pending: Vec<(f32, Node)>,
}

impl<Node, const N: usize> Search<Node, N> {
    /// Begins to search `root` through so many events of chance.
    pub(crate) fn new(root: Node, depth: u8) -> Self {
        Self { depth, path: Vec::new(), pending: alloc::vec![(1.0, root)] }
    }

    /// Searches until the root's value is known, or the `budget` is spent.
    pub(crate) fn run(
        &mut self,
        tree: &impl Tree<N, Node = Node>,
        budget: &mut Budget,
    ) -> Poll<[f32; N]> {
        while !budget.is_spent() {
            let Some((node, probability, mut value)) = self.advance(tree, budget) else { continue };
            tree.amend(&node, &mut value);
            let Some(parent) = self.path.last_mut() else { return Poll::Ready(value) };
            match (parent.chooser, &mut parent.value) {
                (None, sum) => {
                    let terms = sum.get_or_insert([0.0; N]).iter_mut().zip(value);
                    terms.for_each(|(sum, term)| *sum += probability * term);
                }
                (Some(player), Some(best))
                    if tree.utility(player, best) > tree.utility(player, &value) => {}
                (Some(_), best) => *best = Some(value),
            }
        }
        Poll::Pending
    }

    /// Leaves a node whose branches are done, or else enters the next. Returns a node that this
    /// finishes, with its probability and its value.
    fn advance(
        &mut self,
        tree: &impl Tree<N, Node = Node>,
        budget: &mut Budget,
    ) -> Option<(Node, f32, [f32; N])> {
        if let Some(done) = self.path.pop_if(|frame| frame.first == self.pending.len()) {
            return Some((done.node, done.probability, done.value.unwrap_or([0.0; N])));
        }
        let (probability, node) = self.pending.pop().expect("a search is not run past its end");
        let (depth, first) =
            (self.path.last().map_or(self.depth, |parent| parent.depth), self.pending.len());
        let (chooser, depth) = match tree.expand(&node, depth, &mut self.pending, budget) {
            Expansion::Leaf(value) => return Some((node, probability, value)),
            Expansion::Chance => (None, depth - 1),
            Expansion::Choice(player) => (Some(player), depth),
        };
        self.path.push(Frame { node, probability, depth, first, chooser, value: None });
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Two players in turn roll a die, and keep its pips or take 3. A node is the player to move,
    /// the die if it is rolled, and player 0's lead.
    struct KeepOrThree;

    impl Tree<1> for KeepOrThree {
        type Node = (Player, Option<f32>, f32);

        fn expand(
            &self,
            &(player, die, lead): &Self::Node,
            depth: u8,
            branches: &mut Vec<(f32, Self::Node)>,
            budget: &mut Budget,
        ) -> Expansion<1> {
            budget.spend(1);
            let after = |gain| (1.0, (player.left(2), None, lead + self.utility(player, &[gain])));
            match die {
                None if depth == 0 => return Expansion::Leaf([lead]),
                None => branches
                    .extend((1..=6).map(|pips| (1.0 / 6.0, (player, Some(pips as f32), lead)))),
                Some(pips) => branches.extend([pips, 3.0].map(after)),
            }
            die.map_or(Expansion::Chance, |_| Expansion::Choice(player))
        }

        fn utility(&self, player: Player, &[lead]: &[f32; 1]) -> f32 {
            if player == Player(0) { lead } else { -lead }
        }
    }

    #[test]
    fn chance_is_averaged_and_each_player_chooses_for_themselves() {
        // A turn is worth (3 + 3 + 3 + 4 + 5 + 6) / 6.
        for (depth, expected) in [(0, 0.0), (1, 4.0), (2, 0.0), (3, 4.0)] {
            let mut search = Search::new((Player(0), None, 0.0), depth);
            let slices = core::iter::repeat_with(|| search.run(&KeepOrThree, &mut Budget::new(1)));
            let found = slices
                .filter_map(|poll| if let Poll::Ready([lead]) = poll { Some(lead) } else { None });
            let lead = found.take(1).sum::<f32>();
            assert!((lead - expected).abs() < 1e-5, "{lead} at depth {depth}");
        }
    }
}
