//! The moves that are no plays: doubles, and the answers to doubles and to concessions.

use alloc::vec::Vec;

use philos_backgammon::{Backgammon, Move, Phase, View};
use philos_core::{Event, Game, Player, Viewer};

use super::cube::{Equities, Stakes, state};
use crate::{Ranked, Value};

/// By how much a move must be better than the plain one, to be preferred. Without it a bot would
/// double a dead cube, or refuse a concession, for a rounding error.
const MARGIN: f32 = 0.001;

/// What is known of a game in which a player must double or not, or answer an offer.
pub(super) struct Offers<'a> {
    pub(super) view: &'a View,
    pub(super) stakes: &'a Stakes,
    /// The equities of the player on roll, if play goes on.
    pub(super) equities: &'a Equities,
}

impl Offers<'_> {
    /// The moves of `seat` in `game`, which has the view, with the best first.
    pub(super) fn rank(&self, game: &Backgammon, seat: Player) -> Vec<Ranked<Move>> {
        let rank = |mv| {
            let equity = self.sign(seat) * self.after(game, mv);
            let is_plain = matches!(mv, Move::Roll | Move::Take | Move::Accept);
            (mv, equity, is_plain)
        };
        let moves: Vec<_> = game.moves().into_iter().map(rank).collect();
        let best = moves.iter().fold(f32::MIN, |best, it| best.max(it.1));
        let mut ranking: Vec<_> = (moves.into_iter())
            .map(|(mv, equity, is_plain)| {
                (mv, if is_plain && equity + MARGIN >= best { best } else { equity }, is_plain)
            })
            .collect();
        ranking.sort_by(|a, b| b.1.total_cmp(&a.1).then(b.2.cmp(&a.2)));
        ranking.into_iter().map(|(mv, equity, _)| Ranked::new(mv, Value::Equity(equity))).collect()
    }

    fn sign(&self, player: Player) -> f32 {
        if player == self.view.player { 1.0 } else { -1.0 }
    }

    /// The equity of the player on roll after `mv`, with the best answers to it. The rules say
    /// which beavers and raccoons there are, and what a drop costs.
    fn after(&self, game: &Backgammon, mv: Move) -> f32 {
        let mut next = game.clone();
        next.advance(Event::Move(mv));
        let (before, view) = (game.view(Viewer::All), next.view(Viewer::All));
        let side = |player| usize::from(player != self.view.player);
        let level = |view: &View| (view.cube.value / self.view.cube.value).ilog2() as usize;
        if let Some(result) = view.last_round.filter(|_| matches!(mv, Move::Drop | Move::Accept)) {
            let outcome = 3 * side(result.winner) + usize::from(result.win.points()) - 1;
            return self.stakes.payoffs[level(&before)][outcome];
        }
        match next.turn().player() {
            Some(player) if view.phase.is_cube_offered() || view.phase == Phase::MayDouble => {
                let sign = self.sign(player);
                sign * next
                    .moves()
                    .into_iter()
                    .map(|mv| sign * self.after(&next, mv))
                    .fold(f32::MIN, f32::max)
            }
            _ => self.equities[state(level(&view), view.cube.owner.map(side))],
        }
    }
}
