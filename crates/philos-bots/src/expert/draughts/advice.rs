//! Men, kings and their places, weighed when no capture is left to make.

use philos_core::{Game, Viewer};
use philos_draughts::{Color, Declaration, Draughts, Piece, Position, Role};

use crate::{Evaluation, Prospects, Stance, expert::duel};

const MAN: i32 = 100;
/// A side's first king is worth far more than its others.
const FIRST_KING: i32 = 300;
const OTHER_KING: i32 = 170;
const LOSS: i32 = -20_000;

/// How many captures in a row the quiescence search follows.
const QUIESCENCE_PLIES: u8 = 10;

#[derive(Default, Debug)]
pub struct Advice;

impl Evaluation<Draughts> for Advice {
    fn evaluate(&self, game: &Draughts) -> Prospects {
        let position = game.board();
        duel::prospects(
            position.turn().player(),
            quiescence(position, QUIESCENCE_PLIES, LOSS, -LOSS),
        )
    }

    fn stance(&self, game: &Draughts, declaration: Declaration) -> Stance {
        match declaration {
            Declaration::Draw(draw) => {
                let (position, king_plies) = (game.board(), game.view(Viewer::All).history.len());
                duel::stance(draw, position.turn().player(), king_plies, advantage(position))
            }
            _ => Stance::Against,
        }
    }
}

/// The advantage of the side to move after the captures that are due. As they are compulsory, no
/// side may stand pat.
fn quiescence(position: &Position, plies: u8, alpha: i32, beta: i32) -> i32 {
    if plies == 0 || !position.can_capture() {
        return if position.count_moves() == 0 { LOSS } else { advantage(position) };
    }
    let mut best = LOSS;
    for &capture in &position.moves() {
        best = best.max(-quiescence(&position.after(capture), plies - 1, -beta, -alpha.max(best)));
        if best >= beta {
            break;
        }
    }
    best
}

/// How much better the side to move stands, in hundredths of a man.
fn advantage(position: &Position) -> i32 {
    let sides = [position.turn(), !position.turn()];
    let [own, enemy] = sides.map(|color| material(position, color));
    let [own_places, enemy_places] = sides.map(|color| placement(position, color));
    // One piece more counts for more as the board empties, so the stronger side exchanges.
    let lead = own - enemy + (own - enemy) * 8 * MAN / (own + enemy + 4 * MAN);
    let score = lead + own_places - enemy_places;

    // A flying king is rarely caught by fewer than four pieces, or by three on the small board.
    let (ahead, behind) = if score > 0 { (sides[0], sides[1]) } else { (sides[1], sides[0]) };
    let hunters_needed = if position.variant().size() == 10 { 4 } else { 3 };
    let is_drawish = position.by_color(ahead).len() < hunters_needed
        && position.by_color(behind).intersects(position.by_role(Role::King));
    if is_drawish { score / 8 } else { score }
}

fn material(position: &Position, color: Color) -> i32 {
    let count = |role| position.by_piece(Piece { color, role }).len() as i32;
    let kings = count(Role::King);
    MAN * count(Role::Man) + OTHER_KING * kings + (FIRST_KING - OTHER_KING) * kings.min(1)
}

/// Men are better in the centre, on guard in their back row, and close to being crowned.
fn placement(position: &Position, color: Color) -> i32 {
    let last = i32::from(position.variant().size()) - 1;
    let men = position.by_piece(Piece { color, role: Role::Man }).iter();
    men.map(|square| {
        let (file, rank) = square.coordinates();
        let (file, rank) = (i32::from(file), i32::from(rank));
        let advance = if color == Color::White { rank } else { last - rank };
        let for_row = match last - advance {
            1 => 40,
            2 => 20,
            _ if advance == 0 => 7,
            _ => advance,
        };
        for_row + 2 * file.min(last - file).min(3)
    })
    .sum()
}
