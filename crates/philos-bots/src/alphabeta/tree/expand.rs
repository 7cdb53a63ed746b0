//! Going through a node's moves: which to leave out, how deep to search the others, and what their
//! scores mean.

use super::{
    Tree,
    frame::{Frame, Probe},
};
use crate::alphabeta::{
    node::Node,
    order::{self, Candidate, MAX_HISTORY, Place},
    score::DECIDED,
    table::Entry,
};

/// The quiescence search tries so many captures in a position where none is compulsory.
const MAX_CAPTURES: i32 = 3;

impl<N: Node> Tree<N> {
    /// Pushes the child of the next move that is worth a search, or finishes the node.
    pub(super) fn expand(&mut self) -> Option<i32> {
        let ply = self.frames.len() - 1;
        while let Some(candidate) = self.pick(ply) {
            let frame = &self.frames[ply];
            let may_prune = ply > 0 && !self.is_proof && frame.best > -DECIDED;
            if may_prune && is_late(frame, &candidate) {
                self.drop_late_moves(ply);
                continue;
            }
            let child = frame.node.after(candidate.mv);
            if may_prune && is_futile(frame, &candidate, &child) {
                continue;
            }
            let (due, reduction) = match frame.depth {
                depth if depth <= 0 || self.is_proof => (depth - 1, 0),
                depth => (
                    depth - 1 + i32::from(self.extends(ply, &candidate, &child)),
                    reduction(frame, &candidate, &child),
                ),
            };
            let depth = if reduction > 0 { (due - reduction).max(1).min(due) } else { due };
            let frame = &mut self.frames[ply];
            let probe = match frame.searched {
                _ if depth < due => Probe::Reduced,
                1.. if frame.depth > 0 => Probe::Scout,
                _ => Probe::Full,
            };
            (frame.due, frame.searched) = (due, frame.searched + 1);
            self.descend(ply, child, candidate.code, depth, probe);
            return None;
        }
        Some(self.finish(ply))
    }

    /// Goes on with the `score` that the latest child has given for its move.
    pub(super) fn resume(&mut self, score: i32) -> Option<i32> {
        let ply = self.frames.len() - 1;
        let frame = &mut self.frames[ply];
        let again = match frame.probe {
            // A win after a null move proves nothing.
            Probe::NullMove if score >= DECIDED => return Some(frame.beta),
            Probe::NullMove if score >= frame.beta => return Some(score),
            Probe::NullMove => return self.list(ply),
            Probe::Reduced if score > frame.alpha => Some(Probe::Scout),
            Probe::Scout if score > frame.alpha && score < frame.beta => Some(Probe::Full),
            _ => None,
        };
        let candidate = self.moves[frame.next - 1];
        if let Some(probe) = again {
            let (child, depth) = (frame.node.after(candidate.mv), frame.due);
            self.descend(ply, child, candidate.code, depth, probe);
            return None;
        }

        if ply == 0 && frame.searched == 1 {
            self.first_done = self.nodes;
        }
        // In a proof no defence reaches the window, and the longest is the one to show.
        let is_best_defence = self.is_proof && ply > 0 && score > frame.best;
        if is_best_defence || (score > frame.alpha && (frame.is_principal || ply == 0)) {
            let (own, later) = self.variations.split_at_mut(ply + 1);
            own[ply].clear();
            own[ply].push(candidate.mv);
            own[ply].extend_from_slice(&later[0]);
            self.found = if ply == 0 { Some(score) } else { self.found };
        }
        frame.best = frame.best.max(score);
        if score > frame.alpha {
            (frame.alpha, frame.best_move) = (score, candidate.code);
        }
        if score < frame.beta {
            return self.expand();
        }
        if candidate.is_quiet() && frame.depth > 0 {
            let place = Place { ply, after: frame.after };
            let failed = &self.moves[frame.first..frame.next - 1];
            self.ordering.reward(place, frame.depth, candidate.code, failed);
        }
        Some(self.finish(ply))
    }

    /// Notes the node's score in the table, and gives it.
    pub(super) fn finish(&mut self, ply: usize) -> i32 {
        let frame = &self.frames[ply];
        // The root may have been given only some of its moves.
        if ply > 0 {
            let has_move = frame.best_move != 0;
            let entry = Entry {
                score: frame.best,
                is_lower_bound: has_move || frame.best >= frame.beta,
                is_upper_bound: frame.best < frame.beta,
                depth: frame.depth,
                evaluation: frame.evaluation - frame.correction,
                best: if has_move { frame.best_move } else { frame.table_move },
            };
            self.table.put(frame.table_key, ply, entry);
            if frame.depth > 0
                && !(self.is_proof || frame.is_forced)
                && let Some(structure) = frame.node.structure()
                && entry.improves_on(frame.evaluation)
                && self.moves[frame.first..frame.next]
                    .iter()
                    .all(|tried| tried.code != frame.best_move || tried.is_quiet())
            {
                self.corrections.learn(structure, frame.depth, entry.score - entry.evaluation);
            }
        }
        frame.best
    }

    #[inline(always)]
    fn descend(&mut self, ply: usize, node: N, code: u16, depth: i32, probe: Probe) {
        let frame = &mut self.frames[ply];
        frame.probe = probe;
        let beta = if probe == Probe::Full { frame.beta } else { frame.alpha + 1 };
        let mut child = Frame::new(node, depth, -beta, -frame.alpha);
        (child.after, child.reach) = (code, child.node.idle_plies().min(frame.reach + 1));
        self.push(child);
    }

    /// The next move to try. The table's move often settles the node before the others are rated.
    fn pick(&mut self, ply: usize) -> Option<Candidate<N::Move>> {
        let frame = &mut self.frames[ply];
        let moves = self.moves.get_mut(frame.next..).filter(|moves| !moves.is_empty())?;
        let is_tables = |candidate: &Candidate<_>| candidate.code == frame.table_move;
        let has_table_move = frame.next == frame.first && frame.table_move != 0;
        if let Some(index) = has_table_move.then(|| moves.iter().position(is_tables)).flatten() {
            moves.swap(0, index);
            moves[0].gain = frame.node.gain(moves[0].mv);
        } else {
            if !frame.is_rated {
                self.ordering.rate(&frame.node, Place { ply, after: frame.after }, moves);
                frame.is_rated = true;
            }
            order::select(&frame.node, moves);
        }
        frame.next += 1;
        Some(moves[0])
    }

    /// Takes the move at hand off the list, and with it the others that are as late.
    fn drop_late_moves(&mut self, ply: usize) {
        let frame = &mut self.frames[ply];
        let mut kept = frame.next - 1;
        for index in frame.next..self.moves.len() {
            if frame.depth > 0 && !self.moves[index].is_quiet() {
                self.moves[kept] = self.moves[index];
                kept += 1;
            }
        }
        frame.next -= 1;
        self.moves.truncate(kept);
    }

    /// Whether the move is searched a ply deeper: a safe check, or the only capture that is due.
    fn extends(&self, ply: usize, candidate: &Candidate<N::Move>, child: &N) -> bool {
        let frame = &self.frames[ply];
        let is_forcing = if N::SELECTIVITY.extends_checks {
            child.is_forced() && !frame.node.exchange_is_below(candidate.mv, 0)
        } else {
            frame.is_forced && self.moves.len() == frame.first + 1
        };
        is_forcing && ply > 0 && (ply as i32) < 2 * self.frames[0].depth
    }
}

/// Late move pruning: whether so many better moves have failed that this one is not worth a look.
fn is_late<N: Node>(frame: &Frame<N>, candidate: &Candidate<N::Move>) -> bool {
    match frame.depth {
        ..=0 if frame.is_forced => candidate.is_quiet(),
        ..=0 => candidate.is_losing_capture() || frame.searched >= MAX_CAPTURES,
        depth => {
            let enough = (4 + depth * depth) >> u32::from(!frame.is_improving);
            N::SELECTIVITY.prunes_late_moves
                && candidate.is_quiet()
                && (frame.next - frame.first) as i32 > enough + 1
                && !frame.is_principal
                && !frame.is_forced
                && frame.alpha.abs() < DECIDED
        }
    }
}

/// Futility pruning: whether the move gains too little to reach `alpha`, or gives too much away.
fn is_futile<N: Node>(frame: &Frame<N>, candidate: &Candidate<N::Move>, child: &N) -> bool {
    if frame.is_forced || frame.depth > 6 || frame.alpha >= DECIDED {
        return false;
    }
    let (margin, depth) = (N::SELECTIVITY.margin, frame.depth.max(0));
    let is_doubted = N::FUTILITY_USES_REDUCED_DEPTH && candidate.is_quiet();
    let plies = if is_doubted { depth - reduction(frame, candidate, child).max(0) } else { depth };
    let hope = frame.evaluation + candidate.gain + margin * (plies.max(0) + 1) + margin / 2;
    if hope <= frame.alpha && !child.is_forced() && (depth > 0 || child.ending().is_none()) {
        return true;
    }
    let loss = if candidate.is_quiet() { 20 * depth * depth } else { 100 * depth };
    depth > 0
        && (candidate.is_quiet() || candidate.is_losing_capture())
        && frame.node.exchange_is_below(candidate.mv, -loss)
}

/// Late move reduction: by how many plies the move is searched less deeply at first.
fn reduction<N: Node>(frame: &Frame<N>, candidate: &Candidate<N::Move>, child: &N) -> i32 {
    const PLY: i32 = 256;

    let is_promising = !candidate.is_quiet() && !candidate.is_losing_capture();
    if frame.depth < 3 || frame.searched <= i32::from(frame.is_principal) || is_promising {
        return 0;
    }
    let by_lateness = log2(frame.depth) * log2(frame.searched + 1) * 7 / 32 + 3 * PLY / 4;
    let by_history =
        if candidate.is_quiet() { -candidate.promise() * PLY / MAX_HISTORY } else { 0 };
    let by_position = i32::from(!frame.is_improving) * PLY / 2
        - i32::from(frame.is_principal) * PLY
        - i32::from(frame.is_forced || child.is_forced()) * PLY;
    (by_lateness + by_history + by_position) / PLY
}

/// The binary logarithm in sixteenths, on straight lines between the powers of two.
fn log2(number: i32) -> i32 {
    let whole = number.ilog2();
    16 * whole as i32 + (number << 4 >> whole) - 16
}
