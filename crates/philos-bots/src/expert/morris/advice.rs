//! Men and room to move, once the mills that can be closed at once are.

use philos_morris::{Color, Declaration, Morris, Move, Point, Position};

use crate::{Evaluation, Prospects, Stance, expert::duel};

const WIN: i32 = 20_000;

#[derive(Default, Debug)]
pub struct Advice;

impl Evaluation<Morris> for Advice {
    fn evaluate(&self, game: &Morris) -> Prospects {
        duel::prospects(game.board().turn().player(), settled(game.board(), 2, -WIN, WIN))
    }

    fn weigh(&self, _: &Morris, moves: &[Move], weights: &mut [f32]) {
        for (mv, weight) in moves.iter().zip(weights) {
            *weight += f32::from(mv.removed().is_some());
        }
    }

    fn stance(&self, game: &Morris, declaration: Declaration) -> Stance {
        let Declaration::Draw(draw) = declaration else { return Stance::Against };
        let position = game.board();
        duel::stance(draw, position.turn().player(), position.quiet_plies().into(), lead(position))
    }
}

/// The mover's lead after up to so many `plies` of removals.
fn settled(position: &Position, plies: u8, alpha: i32, beta: i32) -> i32 {
    let moves = position.moves();
    if moves.is_empty() {
        return -WIN;
    }
    let mut alpha = alpha.max(lead(position));
    for mv in moves.into_iter().filter(|mv| plies > 0 && mv.removed().is_some()) {
        if alpha < beta {
            alpha = alpha.max(-settled(&position.after(mv), plies - 1, -beta, -alpha));
        }
    }
    alpha
}

fn lead(position: &Position) -> i32 {
    let standing = |color: Color| {
        let own =
            || Point::ALL.into_iter().filter(|&point| position.piece_at(point) == Some(color));
        let steps = own().flat_map(Point::neighbours).filter(|&to| position.piece_at(to).is_none());
        let men = own().count() + usize::from(position.in_hand(color));
        // A man in hand will have about two steps when it is placed.
        let room = steps.count() + 2 * usize::from(position.in_hand(color));
        (100 * men + 5 * room) as i32 + 6 * position.mills(color).len() as i32
    };
    standing(position.turn()) - standing(!position.turn())
}
