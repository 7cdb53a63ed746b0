//! A game of backgammon as expectimax sees it. One search gives the equity of every cube.

use alloc::vec::Vec;
use core::task::Poll;

use philos_backgammon::{Position, Roll, View};
use philos_core::Player;

use super::{
    bearoff::Bearoff,
    cube::{EFFICIENCY, Equities, STATES, Stakes, state},
    match_equity,
    network::Evaluator,
    outcomes::{Outcomes, probability},
};
use crate::expectimax::{Budget, Expansion, Tree};

/// A position, with `side` as its mover.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) position: Position,
    pub(super) side: usize,
    pub(super) next: Next,
}

/// What the mover of a [`Node`] does next.
#[derive(Clone, Copy)]
pub(super) enum Next {
    /// Doubles, if that is allowed and right, and then rolls.
    Turn,
    /// Rolls without doubling.
    Roll,
    /// Plays this roll.
    Play(Roll),
}

/// The game that one decision is about. The player who is then on roll is side 0.
pub(super) struct Lookahead {
    evaluator: Evaluator,
    bearoff: Option<Bearoff>,
    pub(super) stakes: Stakes,
    on_roll: Player,
    /// The state of the cube as it stands.
    cube: usize,
}

impl Lookahead {
    /// The tree for a `view`, with a bear-off database if it is `exact` and there can be one.
    pub(super) fn new(view: &View, exact: bool) -> Self {
        let evaluator = Evaluator::trained();
        let stakes =
            match_equity::stakes(view, || evaluator.evaluate(&view.rules.start.position()));
        let bearoff = Bearoff::covering(&view.position).filter(|_| exact);
        let cube = state(0, view.cube.owner.map(|owner| usize::from(owner != view.player)));
        Self { evaluator, bearoff, stakes, on_roll: view.player, cube }
    }

    /// Does what must be done before any search.
    pub(super) fn prepare(&mut self, budget: &mut Budget) -> Poll<()> {
        self.bearoff.as_mut().map_or(Poll::Ready(()), |bearoff| bearoff.fill(budget))
    }

    /// The equities if the mover of `node` has these `outcomes`.
    pub(super) fn equities(&self, node: &Node, outcomes: Outcomes) -> Equities {
        // The shorter a race is, the more one roll decides, and the less the cube can be timed.
        let pips = f32::from(node.position.mover().pips().min(node.position.opponent().pips()));
        let efficiency =
            if node.position.has_contact() { EFFICIENCY } else { 0.7 * pips / (pips + 8.0) };
        self.stakes.equities(if node.side == 0 { outcomes } else { outcomes.swapped() }, efficiency)
    }

    /// The probabilities for the player on roll, without a search.
    pub(super) fn evaluate(&self, position: &Position) -> Outcomes {
        match &self.bearoff {
            Some(bearoff) if position.win().is_none() => bearoff.evaluate(position),
            _ => self.evaluator.evaluate(position),
        }
    }

    /// The node after the play of `roll` that looks best without the cube, and its outcomes.
    fn best_play(&self, node: &Node, roll: Roll, budget: &mut Budget) -> (Node, Outcomes) {
        let mut best = (f32::MIN, node.position, Outcomes::default());
        let mut visit = |after: &Position, outcomes: Outcomes| {
            budget.spend(1);
            let equity = match node.side {
                0 => self.stakes.cubeless(outcomes.swapped()),
                _ => -self.stakes.cubeless(outcomes),
            };
            best = if equity > best.0 { (equity, *after, outcomes) } else { best };
        };
        match self.bearoff {
            Some(_) => {
                node.position.for_each_move(roll, |_, after| visit(&after, self.evaluate(&after)))
            }
            None => {
                self.evaluator.for_each_play(&node.position, &[roll], |_, _, after, outcomes| {
                    visit(after, outcomes)
                })
            }
        }
        (Node { position: best.1, side: 1 - node.side, next: Next::Turn }, best.2)
    }
}

impl Tree<STATES> for Lookahead {
    type Node = Node;

    fn expand(
        &self,
        node: &Node,
        depth: u8,
        branches: &mut Vec<(f32, Node)>,
        budget: &mut Budget,
    ) -> Expansion<STATES> {
        budget.spend(2);
        if let Next::Play(roll) = node.next {
            let (after, outcomes) = self.best_play(node, roll, budget);
            if depth > 0 {
                branches.push((1.0, after));
                return Expansion::Choice(self.on_roll);
            }
            let mut equities = self.equities(&after, outcomes);
            self.amend(&after, &mut equities);
            Expansion::Leaf(equities)
        } else if depth == 0 || node.position.win().is_some() {
            Expansion::Leaf(self.equities(node, self.evaluate(&node.position)))
        } else {
            branches.extend(
                Roll::ALL.map(|roll| (probability(roll), Node { next: Next::Play(roll), ..*node })),
            );
            Expansion::Chance
        }
    }

    /// The equity with the cube as it stands. It is rounded, so that in a game that is decided the
    /// networks' last digits do not choose the play.
    fn utility(&self, player: Player, equities: &Equities) -> f32 {
        let equity = libm::roundf(equities[self.cube] * 1e4) / 1e4;
        if player == self.on_roll { equity } else { -equity }
    }

    fn amend(&self, node: &Node, equities: &mut Equities) {
        if matches!(node.next, Next::Turn) && node.position.win().is_none() {
            self.stakes.allow_double(node.side, equities);
        }
    }
}
