//! Playouts in which cards are laid when they can be, and the call is not forgotten.

use philos_core::{Game, PerPlayer};
use philos_maumau::{Declaration, MauMau, Move};

use crate::{Evaluation, Prospects, Stance};

/// The points of the first player to drop out: far below any total, and below those who follow.
const FIRST_TO_LEAVE: f32 = -1e8;

#[derive(Default, Debug)]
pub struct Advice;

impl Evaluation<MauMau> for Advice {
    fn evaluate(&self, game: &MauMau) -> Prospects {
        let scores = game.scores();
        let mut points = PerPlayer::<f32>::from_fn(game.players(), |player| scores[player] as f32);
        for (forfeit, order) in game.dropouts().forfeits().iter().zip(1_u8..) {
            points[forfeit.player()] = FIRST_TO_LEAVE / f32::from(order);
        }
        Prospects::from_points(game.players(), 25.0, |player| points[player])
    }

    fn horizon(&self) -> u32 {
        400
    }

    fn weigh(&self, game: &MauMau, moves: &[Move], weights: &mut [f32]) {
        let can_call = moves.iter().any(|mv| matches!(mv, Move::Play { call: true, .. }));
        for (mv, weight) in moves.iter().zip(weights) {
            *weight = match *mv {
                Move::Play { call: false, .. } if can_call => 0.0,
                // A wild card fits later too.
                Move::Play { card, .. } if game.rules().wild.contains(card) => 0.3,
                Move::Play { .. } => 1.0,
                _ => 0.02,
            };
        }
    }

    fn stance(&self, _: &MauMau, declaration: Declaration) -> Stance {
        if matches!(declaration, Declaration::Catch(_)) { Stance::For } else { Stance::Against }
    }
}
