//! What a recursive search would keep in its local variables.

use crate::alphabeta::score::INFINITY;

/// What the child that is being searched is to show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Probe {
    /// The child is to show that even a null move is good enough.
    NullMove,
    /// The child is to show that a move is no better than `alpha`, at less than its due depth.
    Reduced,
    /// The child is to show that a move is no better than `alpha`.
    Scout,
    /// A move's score within the whole window.
    Full,
}

pub(super) struct Frame<N> {
    pub(super) node: N,
    /// The plies that are left. From 0 down it is the quiescence search.
    pub(super) depth: i32,
    pub(super) alpha: i32,
    pub(super) beta: i32,
    /// The code of the move that led here, or 0 for a null move.
    pub(super) after: u16,
    /// How many plies back a repetition may lie.
    pub(super) reach: u32,

    pub(super) table_key: u64,
    pub(super) table_move: u16,
    pub(super) evaluation: i32,
    /// How much of the evaluation comes from the correction history.
    pub(super) correction: i32,
    pub(super) is_principal: bool,
    pub(super) is_forced: bool,
    /// Whether the mover stands better than on their move before.
    pub(super) is_improving: bool,

    /// Where its moves begin in the tree's list, and where those begin that are not yet tried.
    pub(super) first: usize,
    pub(super) next: usize,
    pub(super) is_rated: bool,
    pub(super) searched: i32,
    pub(super) probe: Probe,
    /// The depth that is due to the move at hand.
    pub(super) due: i32,

    pub(super) best: i32,
    /// The code of the last move that raised `alpha`, or 0.
    pub(super) best_move: u16,
}

impl<N> Frame<N> {
    #[inline(always)]
    pub(super) fn new(node: N, depth: i32, alpha: i32, beta: i32) -> Self {
        Self {
            node,
            depth,
            alpha,
            beta,
            after: 0,
            reach: 0,
            table_key: 0,
            table_move: 0,
            evaluation: 0,
            correction: 0,
            is_principal: beta > alpha + 1,
            is_forced: false,
            is_improving: false,
            first: 0,
            next: 0,
            is_rated: false,
            searched: 0,
            probe: Probe::Full,
            due: 0,
            best: -INFINITY,
            best_move: 0,
        }
    }
}
