//! Alpha-beta with iterative deepening and quiescence.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::Instant,
};

use philos_chess::{Move, Position};

use crate::{
    commands::{Limits, Line},
    evaluate::{evaluate, value},
    say,
};

/// The score for giving mate, less one for each ply before it.
const MATE: i32 = 100_000;
const MOST_PLIES: i32 = 100;

struct Search<'a> {
    limits: Limits,
    stop: &'a AtomicBool,
    started: Instant,
    nodes: u64,
    /// The keys of the game's positions, and then of those on the way to the one being searched.
    keys: Vec<u64>,
    /// For each ply, the last quiet move that was too good to allow. It often is so again.
    killers: [Option<Move>; MOST_PLIES as usize],
}

/// The best move that is found within the limits; `None` if there is no legal one.
pub(crate) fn best_move(line: Line, limits: Limits, stop: &AtomicBool) -> Option<Move> {
    let Line { position, keys } = line;
    let killers = [None; MOST_PLIES as usize];
    let mut search = Search { limits, stop, started: Instant::now(), nodes: 0, keys, killers };
    let mut moves = position.moves();
    moves.sort_by_key(|&mv| -promise(&position, mv));
    moves.first()?;

    for depth in 1..=limits.depth.clamp(1, MOST_PLIES) {
        let mut best = -MATE;
        // The best move so far stays in front, so a search that is broken off loses nothing.
        for index in 0..moves.len() {
            let Some(score) = search.after(&position, moves[index], depth, 0, best, MATE) else {
                return Some(moves[0]);
            };
            if score > best {
                best = score;
                moves[..=index].rotate_right(1);
            }
        }
        let plies_to_mate = MATE - best.abs();
        let score = match plies_to_mate {
            ..=MOST_PLIES => format!("mate {}", best.signum() * (plies_to_mate + 1) / 2),
            _ => format!("cp {best}"),
        };
        let (nodes, time) = (search.nodes, search.started.elapsed().as_millis());
        say(format!("info depth {depth} score {score} nodes {nodes} time {time} pv {}", moves[0]));
        if plies_to_mate <= depth {
            break;
        }
    }
    Some(moves[0])
}

impl Search<'_> {
    /// The score of `mv` for the side that makes it; `None` if the search must end.
    fn after(
        &mut self,
        position: &Position,
        mv: Move,
        depth: i32,
        ply: i32,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        self.nodes += 1;
        let is_late = self.nodes.is_multiple_of(1024) && self.started.elapsed() >= self.limits.time;
        if is_late || self.nodes > self.limits.nodes || self.stop.load(Ordering::Relaxed) {
            return None;
        }
        let next = position.after(mv);
        let key = next.key_from(position, *self.keys.last()?);
        // A position that has stood before can be made to stand a third time.
        let repeats =
            self.keys.iter().rev().take(next.halfmove_clock().into()).any(|&old| old == key);
        let fifty_moves = next.halfmove_clock() >= 100 && !next.is_checkmate();
        if repeats || fifty_moves || next.is_dead_material() {
            return Some(0);
        }
        self.keys.push(key);
        let score = self.score(&next, depth - 1, ply + 1, -beta, -alpha);
        self.keys.pop();
        Some(-score?)
    }

    /// The score for the side to move: exact if it is between `alpha` and `beta`, else a bound.
    fn score(
        &mut self,
        position: &Position,
        depth: i32,
        ply: i32,
        mut alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        if position.count_moves() == 0 {
            return Some(if position.is_check() { ply - MATE } else { 0 });
        } else if ply == MOST_PLIES {
            return Some(evaluate(position));
        }
        // Past the depth, a side that is not in check may stand still, or capture.
        let quiescent = depth <= 0 && !position.is_check();
        if quiescent {
            alpha = alpha.max(evaluate(position));
        }
        if alpha >= beta {
            return Some(alpha);
        }
        let mut moves = if quiescent { position.captures() } else { position.moves() };
        let killer = self.killers[ply as usize];
        moves.sort_by_key(|&mv| (-promise(position, mv), Some(mv) != killer));
        for mv in moves {
            alpha = alpha.max(self.after(position, mv, depth, ply, alpha, beta)?);
            if alpha >= beta {
                if promise(position, mv) == 0 {
                    self.killers[ply as usize] = Some(mv);
                }
                break;
            }
        }
        Some(alpha)
    }
}

/// Highest for taking the dearest man with the cheapest, and for promoting.
fn promise(position: &Position, mv: Move) -> i32 {
    let effect = position.effect(mv);
    let capture =
        effect.capture.map_or(0, |(taken, _)| 10 * value(taken) - value(effect.piece.role));
    capture + mv.promotion().map_or(0, |promotion| 10 * value(promotion.role()))
}
