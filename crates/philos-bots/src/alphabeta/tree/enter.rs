//! Entering a node: all that may settle it before any of its moves is searched.

use super::{
    Tree,
    frame::{Frame, Probe},
};
use crate::alphabeta::{
    key::key_of,
    node::{Ending, Node},
    order::Candidate,
    score::{DECIDED, MAX_PLIES, WIN},
    table::Entry,
};

/// A position with fewer plies than this before a draw has its own entry in the table.
const COUNTDOWN: u32 = 16;
/// No repetition is looked for further back.
const MAX_REACH: usize = 100;
/// This many moves are tested for a win on the spot in the time of one node.
const TESTS_PER_NODE: u64 = 32;

impl<N: Node> Tree<N> {
    pub(super) fn enter(&mut self) -> Option<i32> {
        let ply = self.frames.len() - 1;
        self.nodes += 1;
        self.variations[ply].clear();
        if ply == 0 {
            self.frames[0].is_forced = self.frames[0].node.is_forced();
            self.frames[0].evaluation = self.evaluate(0);
            return self.expand();
        }
        if let Some(score) = self.by_the_rules(ply) {
            return Some(score);
        }
        if self.is_proof && self.frames[ply].depth <= 1 {
            return Some(self.win_on_the_spot(ply));
        }

        let frame = &mut self.frames[ply];
        let countdown = frame.node.plies_left().min(COUNTDOWN);
        frame.table_key = key_of((frame.node.key(), 2 * countdown + u32::from(self.is_proof)));
        let entry = self.table.get(frame.table_key, ply);
        if let Some(entry) = entry {
            if !frame.is_principal && entry.depth >= frame.depth && entry.improves_on(frame.beta) {
                return Some(entry.score);
            }
            frame.table_move = entry.best;
        }
        frame.is_forced = frame.node.is_forced();
        if self.is_proof { self.list(ply) } else { self.judge(ply, entry) }
    }

    /// The score of a game that is over, or in which no win can be quicker than one that is known.
    fn by_the_rules(&mut self, ply: usize) -> Option<i32> {
        let (node, lost) = (&self.frames[ply].node, ply as i32 - WIN);
        match node.ending() {
            Some(Ending::Loss) => return Some(lost),
            Some(Ending::Draw) => return Some(0),
            None if node.plies_left() == 0 || self.repeats(ply) => return Some(0),
            None => {}
        }
        let frame = &self.frames[ply];
        let soonest_win = -lost - 1;
        if frame.alpha >= soonest_win {
            Some(soonest_win)
        } else {
            (frame.beta <= lost).then_some(lost)
        }
    }

    /// Whether the position is as good as drawn by repetition. What the players can repeat once
    /// within the search, they can repeat again.
    fn repeats(&self, ply: usize) -> bool {
        let last = self.keys.len() - 1;
        let reach = (self.frames[ply].reach as usize).min(last).min(MAX_REACH);
        let mut same = (2..=reach / 2)
            .map(|moves| 2 * moves)
            .filter(|back| self.keys[last - back] == self.keys[last]);
        let shuns = self.bias.shuns_repetition && !self.is_proof;
        same.next().is_some_and(|back| back <= ply || shuns || same.next().is_some())
    }

    /// The last ply of a proof.
    fn win_on_the_spot(&mut self, ply: usize) -> i32 {
        let (Frame { node, depth, .. }, mut tests, mut winner) = (&self.frames[ply], 0, None);
        if *depth == 1 {
            node.moves(|mv| {
                tests += 1;
                winner = winner.or_else(|| node.wins(mv).then_some(mv));
            });
        }
        self.nodes += tests / TESTS_PER_NODE;
        self.variations[ply].extend(winner);
        winner.map_or(0, |_| WIN - ply as i32 - 1)
    }

    /// A number that looks random, and is the same whenever this search meets the position.
    fn whim(&self, node: &N) -> u64 {
        key_of(node.key() ^ self.bias.salt)
    }

    /// The static evaluation. A lead fades while nothing happens, so that it is put to use.
    fn evaluate(&self, ply: usize) -> i32 {
        let (node, noise) = (&self.frames[ply].node, self.bias.noise);
        let lead = if self.bias.is_naive { node.evaluate_naively() } else { node.evaluate() };
        let faded = lead * (256 - node.idle_plies().min(128) as i32) / 256;
        let error = (((self.whim(node) >> 48) as i32 * (2 * noise + 1)) >> 16) - noise;
        (faded + error).clamp(1 - DECIDED, DECIDED - 1)
    }

    /// Stands pat, or prunes by the evaluation, or else goes on to the moves.
    fn judge(&mut self, ply: usize, entry: Option<Entry>) -> Option<i32> {
        let plain = entry.map_or_else(|| self.evaluate(ply), |entry| entry.evaluation);
        let correction =
            self.frames[ply].node.structure().map_or(0, |key| self.corrections.of(key));
        let evaluation = (plain + correction).clamp(1 - DECIDED, DECIDED - 1);
        let is_improving = ply < 2 || evaluation > self.frames[ply - 2].evaluation;
        let overlooks = self.bias.oversight > 0
            && self.whim(&self.frames[ply].node) as u32 % 100 < self.bias.oversight;
        let frame = &mut self.frames[ply];
        (frame.evaluation, frame.is_improving) = (evaluation, is_improving);
        frame.correction = evaluation - plain;
        if ply + 1 == MAX_PLIES || (frame.depth <= 0 && overlooks) {
            return Some(evaluation);
        }
        if frame.is_forced {
            return self.list(ply);
        }
        let estimate = (entry.filter(|e| e.improves_on(evaluation) && e.score.abs() < DECIDED))
            .map_or(evaluation, |entry| entry.score);
        if frame.depth <= 0 {
            frame.best = estimate;
            if estimate >= frame.beta {
                return Some(if entry.is_some() { estimate } else { self.finish(ply) });
            }
            frame.alpha = frame.alpha.max(estimate);
            return self.list(ply);
        }
        // A node that no earlier iteration has found a move for is unlikely to matter.
        frame.depth -= i32::from(frame.depth >= 4 && frame.table_move == 0);
        if frame.is_principal || frame.beta.abs() >= DECIDED {
            return self.list(ply);
        }

        let (surplus, margin) = (estimate - frame.beta, N::SELECTIVITY.margin);
        if frame.depth <= 7
            && surplus >= margin * frame.depth - i32::from(is_improving) * margin / 2
        {
            return Some((estimate + frame.beta) / 2);
        }
        if surplus >= 0
            && frame.depth >= 2
            && frame.after != 0
            && let Some(passed) = frame.node.passed()
        {
            let depth = frame.depth - 4 - frame.depth / 4 - (surplus / 200).min(2);
            let child = Frame::new(passed, depth.max(0), -frame.beta, 1 - frame.beta);
            frame.probe = Probe::NullMove;
            self.push(child);
            return None;
        }
        self.list(ply)
    }

    /// Lists the node's moves, and begins on them.
    pub(super) fn list(&mut self, ply: usize) -> Option<i32> {
        let frame = &self.frames[ply];
        let add = |mv| self.moves.push(Candidate::new(mv, N::code(mv)));
        if frame.depth > 0 || frame.is_forced {
            frame.node.moves(add);
        } else {
            frame.node.gaining_moves(add);
        }
        self.expand()
    }
}
