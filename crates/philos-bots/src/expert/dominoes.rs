//! Playouts in which heavy tiles and doubles go first.

use philos_dominoes::{Dominoes, Move};

use crate::{Evaluation, Prospects, evaluation::by_scores};

#[derive(Default, Debug)]
pub struct Advice;

impl Evaluation<Dominoes> for Advice {
    fn evaluate(&self, game: &Dominoes) -> Prospects {
        by_scores(game, 25.0)
    }

    fn horizon(&self) -> u32 {
        200
    }

    fn weigh(&self, _: &Dominoes, moves: &[Move], weights: &mut [f32]) {
        for (mv, weight) in moves.iter().zip(weights) {
            let tile = match *mv {
                Move::Lead(tile) => tile,
                Move::Lay(_, oriented) => oriented.tile(),
                _ => continue,
            };
            *weight = 4.0 + f32::from(tile.pips()) + if tile.is_double() { 8.0 } else { 0.0 };
        }
    }
}
