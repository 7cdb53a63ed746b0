//! Looking for a short forced win before the tree is grown, whose averages may drown one.

use alloc::vec::Vec;
use core::cmp::Reverse;

use philos_core::{Event, Game, Player, Turn};

use crate::Prospects;

/// No win is looked for that takes more of the seat's own moves.
const MAX_MOVES: u32 = 3;
/// This many moves are tried in the time of one iteration.
const TRIES_PER_ITERATION: u32 = 32;
/// This many moves may be tried however small the budget, which is enough for most wins in two.
const MIN_TRIES: u32 = 4096;
/// A line of more events than this is given up, as the others might move for ever.
const MAX_EVENTS: usize = 16;

/// A search of a state that hides nothing, for a first place that no opponent and no chance can
/// prevent. It tries one move of the seat's own, then two, and then three.
#[derive(Clone)]
pub(super) struct ForcedWin<G: Game> {
    seat: Player,
    root: G,
    /// The moves of its own that the seat may take in this pass.
    moves: u32,
    tries_left: u32,
    stack: Vec<Frame<G>>,
    found: Option<G::Move>,
}

#[derive(Clone)]
struct Frame<G: Game> {
    game: G,
    /// Whether one winning move is enough here. If not, all must win.
    is_ours: bool,
    own_moves_left: u32,
    /// The moves that are not settled. The last is the one at hand.
    open: Vec<G::Move>,
}

/// Whether `game` is over, with `seat` ahead of every opponent.
pub(super) fn is_won<G: Game>(game: &G, seat: Player) -> bool {
    Prospects::at_the_end(game).is_some_and(|prospects| prospects[seat] == 1.0)
}

impl<G: Game> ForcedWin<G> {
    /// Begins with the wins on the spot, of which the one with the highest score is taken. The rest
    /// takes at most half as long as the `budget` of iterations.
    pub(super) fn new(game: &G, seat: Player, budget: u32) -> Self {
        let score_of_win = |mv| {
            let after = played(game, mv);
            is_won(&after, seat).then(|| (mv, after.scores()[seat]))
        };
        let wins = game.moves().into_iter().filter_map(score_of_win);
        Self {
            seat,
            root: game.clone(),
            moves: 1,
            tries_left: budget.saturating_mul(TRIES_PER_ITERATION / 2).max(MIN_TRIES),
            stack: Vec::new(),
            found: wins.min_by_key(|&(_, score)| Reverse(score)).map(|(mv, _)| mv),
        }
    }

    pub(super) fn found(&self) -> Option<G::Move> {
        self.found
    }

    pub(super) fn is_done(&self) -> bool {
        let is_exhausted = self.stack.is_empty() && self.moves == MAX_MOVES;
        self.found.is_some() || self.tries_left == 0 || is_exhausted
    }

    /// Does the work of one iteration.
    pub(super) fn step(&mut self) {
        for _ in 0..TRIES_PER_ITERATION {
            if self.is_done() {
                return;
            }
            self.tries_left -= 1;
            let verdict = match self.stack.last() {
                None => {
                    self.moves += 1;
                    self.enter(self.root.clone(), self.moves)
                }
                Some(frame) => match frame.open.last() {
                    Some(&mv) => {
                        let left = frame.own_moves_left - u32::from(frame.is_ours);
                        self.enter(played(&frame.game, mv), left)
                    }
                    None => self.stack.pop().map(|frame| !frame.is_ours),
                },
            };
            if let Some(wins) = verdict {
                self.back_up(wins);
            }
        }
    }

    /// Says whether `game` is won, or else pushes it.
    fn enter(&mut self, game: G, own_moves_left: u32) -> Option<bool> {
        match game.turn() {
            Turn::Player(mover) if own_moves_left > 0 && self.stack.len() < MAX_EVENTS => {
                let open = game.moves().to_vec();
                self.stack.push(Frame { game, is_ours: mover == self.seat, own_moves_left, open });
                None
            }
            Turn::Over => Some(is_won(&game, self.seat)),
            _ => Some(false),
        }
    }

    /// Takes note of whether the move at hand `wins`, in every frame that this settles.
    fn back_up(&mut self, wins: bool) {
        while let Some(frame) = self.stack.last_mut() {
            let mv = frame.open.pop();
            if wins != frame.is_ours {
                return;
            }
            self.stack.pop();
            if self.stack.is_empty() {
                self.found = mv;
            }
        }
    }
}

fn played<G: Game>(game: &G, mv: G::Move) -> G {
    let mut after = game.clone();
    after.advance(Event::Move(mv));
    after
}
