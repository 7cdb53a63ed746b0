//! The sticks that are won, and those that the player to move can expect before a slip.

use philos_core::{Event, Game, List, Viewer};
use philos_mikado::{Chance, Mikado, Move, Odds};

use crate::{Evaluation, Prospects, expert::keep_heaviest};

/// The points that the first turn after a throw is taken to be worth.
const FRESH_PILE: f32 = 40.0;

/// The points of the first player to drop out: far below any total, and below those who follow.
const FIRST_TO_LEAVE: f32 = -1e8;

#[derive(Default, Debug)]
pub struct Advice;

impl Evaluation<Mikado> for Advice {
    fn evaluate(&self, game: &Mikado) -> Prospects {
        if let Some(places) = game.places() {
            return Prospects::from_places(&places);
        }
        let view = game.view(Viewer::All);
        if let (Some(_), [odds]) = (view.attempt, &view.odds[..]) {
            let [steady, slip] = [Chance::Steady, Chance::Slip].map(|outcome| {
                let mut next = game.clone();
                next.advance(Event::Chance(outcome));
                self.evaluate(&next)
            });
            return slip.towards(&steady, chance(odds));
        }
        let run = if view.odds.is_empty() { FRESH_PILE } else { run(&view.odds) };
        Prospects::from_points(game.players(), 80.0, |player| {
            let mut leavers = view.dropouts.forfeits().iter().zip(1_u8..);
            if let Some((_, order)) = leavers.find(|(forfeit, _)| forfeit.player() == player) {
                return FIRST_TO_LEAVE / f32::from(order);
            }
            let coming = if player == view.player { run } else { 0.0 };
            view.tally.totals[player] as f32 + f32::from(view.won[player].points()) + coming
        })
    }

    fn weigh(&self, game: &Mikado, moves: &[Move], weights: &mut [f32]) {
        let odds = game.odds();
        let mut listed = odds.iter();
        for (mv, weight) in moves.iter().zip(&mut *weights) {
            *weight = match mv {
                Move::Attempt(_) => listed.next().map_or(0.0, urgency),
                _ if run(&odds) < FRESH_PILE / 2.0 => f32::MAX,
                _ => 0.0,
            };
        }
        keep_heaviest(weights, 3);
    }
}

pub(super) fn chance(odds: &Odds) -> f32 {
    f32::from(odds.steady) / 1000.0
}

/// Attempts bring most when they are made in the order of this: the gain over the risk.
pub(super) fn urgency(odds: &Odds) -> f32 {
    f32::from(odds.attempt.stick.points() + 4) * chance(odds) / (1.0 - chance(odds))
}

/// The points to be expected from trying the sticks as they lie, each in its best way, until a slip.
fn run(odds: &[Odds]) -> f32 {
    let mut best = [(0.0, 0.0, 0); 41];
    for odds in odds {
        let stick = odds.attempt.stick;
        if urgency(odds) > best[stick.index()].0 {
            best[stick.index()] = (urgency(odds), chance(odds), stick.points());
        }
    }
    let mut tries: List<_, 41> = best.into_iter().filter(|&(_, chance, _)| chance > 0.05).collect();
    tries.sort_by(|a, b| a.0.total_cmp(&b.0));
    // Each stick that goes uncovers a little more.
    tries.iter().fold(0.0, |later, &(_, chance, points)| chance * (f32::from(points) + 2.0 + later))
}
