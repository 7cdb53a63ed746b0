//! Playouts in which heavy tiles, doubles and tiles that score go first.

use philos_core::{Game, Player, Viewer};
use philos_dominoes::{Declaration, Dominoes, Leaving, Move, Scoring};

use crate::{Evaluation, Prospects, Stance};

/// A total so low that whoever has it is behind everyone.
const LEFT: f32 = -1e6;

#[derive(Default, Debug)]
pub struct Advice;

impl Evaluation<Dominoes> for Advice {
    /// Partners share their total, so each plays for the team.
    fn evaluate(&self, game: &Dominoes) -> Prospects {
        let may_leave = game.rules().leaving == Leaving::DropOut;
        let dropouts = may_leave.then(|| game.view(Viewer::Public).dropouts);
        let scores = game.scores();
        let total = |player: Player| {
            if dropouts.is_some_and(|left| left.contains(player)) {
                LEFT
            } else {
                scores[player] as f32
            }
        };
        Prospects::from_points(game.players(), 25.0, total)
    }

    fn horizon(&self) -> u32 {
        200
    }

    fn weigh(&self, game: &Dominoes, moves: &[Move], weights: &mut [f32]) {
        for (&mv, weight) in moves.iter().zip(weights) {
            let Some(tile) = mv.tile() else { continue };
            *weight = 4.0 + f32::from(tile.pips()) + if tile.is_double() { 8.0 } else { 0.0 };
            if game.rules().scoring == Scoring::Fives {
                *weight += game.effect(mv).map_or(0.0, |effect| 4.0 * f32::from(effect.points));
            }
        }
    }

    /// A team that gives up shares its place, which a search would take for something gained.
    fn stance(&self, _: &Dominoes, _: Declaration) -> Stance {
        Stance::Against
    }
}
