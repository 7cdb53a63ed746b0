//! Playouts in which cards are laid when they can be, and the call is not forgotten.

use philos_maumau::{Declaration, MauMau, Move, Rank};

use crate::{Evaluation, Prospects, Stance, evaluation::by_scores};

#[derive(Default, Debug)]
pub struct Advice;

impl Evaluation<MauMau> for Advice {
    fn evaluate(&self, game: &MauMau) -> Prospects {
        by_scores(game, 25.0)
    }

    fn horizon(&self) -> u32 {
        400
    }

    fn weigh(&self, _: &MauMau, moves: &[Move], weights: &mut [f32]) {
        let can_call = moves.iter().any(|mv| matches!(mv, Move::Play { call: true, .. }));
        for (mv, weight) in moves.iter().zip(weights) {
            *weight = match *mv {
                Move::Play { call: false, .. } if can_call => 0.0,
                // A jack fits later too.
                Move::Play { card, .. } if card.rank() == Some(Rank::Jack) => 0.3,
                Move::Play { .. } => 1.0,
                _ => 0.02,
            };
        }
    }

    fn stance(&self, _: &MauMau, declaration: Declaration) -> Stance {
        if matches!(declaration, Declaration::Catch(_)) { Stance::For } else { Stance::Against }
    }
}
