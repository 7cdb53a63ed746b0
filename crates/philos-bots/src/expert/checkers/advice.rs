//! Material and progress, once the captures have run their course.

use philos_checkers::{Checkers, Color, Declaration, Position, Role, Square};
use philos_core::{Game, Viewer};

use crate::{Evaluation, Prospects, Stance, expert::duel};

const WIN: i32 = 20_000;

#[derive(Default, Debug)]
pub struct Advice;

impl Evaluation<Checkers> for Advice {
    fn evaluate(&self, game: &Checkers) -> Prospects {
        duel::prospects(game.board().turn().player(), settled(game.board(), 8, -WIN, WIN))
    }

    fn stance(&self, game: &Checkers, declaration: Declaration) -> Stance {
        let Declaration::Draw(draw) = declaration else { return Stance::Against };
        let quiet = game.view(Viewer::All).history.len();
        duel::stance(draw, game.board().turn().player(), quiet, lead(game.board()))
    }
}

/// The mover's lead after up to so many `plies` of captures.
fn settled(position: &Position, plies: u8, mut alpha: i32, beta: i32) -> i32 {
    if position.count_moves() == 0 {
        return -WIN;
    }
    if plies == 0 || !position.can_capture() {
        return lead(position);
    }
    if !position.forced_capture() {
        alpha = alpha.max(lead(position));
    }
    for mv in position.moves().into_iter().filter(|mv| mv.is_capture()) {
        if alpha < beta {
            alpha = alpha.max(-settled(&position.after(mv), plies - 1, -beta, -alpha));
        }
    }
    alpha
}

fn lead(position: &Position) -> i32 {
    let mover = position.turn();
    let (mut material, mut places) = ([0; 2], [0; 2]);
    for (square, piece) in position.pieces() {
        let row = i32::from(square.number() - 1) / 4;
        let rows = if piece.color == Color::Black { row } else { 7 - row };
        let side = usize::from(piece.color != mover);
        material[side] += if piece.role == Role::King { 145 } else { 100 };
        // A man on the back row keeps the enemy from being crowned.
        places[side] += match piece.role {
            Role::Man if rows == 0 => 8,
            Role::Man => 2 * rows,
            _ => 0,
        };
    }
    let ahead = material[0] - material[1];
    // Whoever is ahead gains by each exchange, and must go and find one.
    let exchanges = ahead * 600 / (material[0] + material[1] + 200);
    let hunter = if ahead > 0 { mover } else { !mover };
    ahead + exchanges + places[0] - places[1] - ahead.signum() * 2 * chase(position, hunter)
}

/// How far the `hunter`'s kings are from their nearest prey, together.
fn chase(position: &Position, hunter: Color) -> i32 {
    let distance = |a: Square, b: Square| {
        let (a, b) = (a.coordinates(), b.coordinates());
        a.file().index().abs_diff(b.file().index()).max(a.rank().index().abs_diff(b.rank().index()))
    };
    let prey = position.pieces().filter(|(_, piece)| piece.color != hunter);
    let kings = position.pieces().filter(|(_, p)| p.color == hunter && p.role == Role::King);
    let nearest = |king| prey.clone().map(|(square, _)| distance(king, square).max(2)).min();
    kings.filter_map(|(king, _)| nearest(king)).sum::<usize>() as i32
}
