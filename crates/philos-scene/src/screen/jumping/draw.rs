//! The picture of the board, with the move that is being entered.

use alloc::vec::Vec;

use philos_core::Player;

use super::{
    Jumping,
    entry::{Meaning, meanings},
    forces, jumped, route, squares, thing,
};
use crate::{
    canvas::{Canvas, Chequerboard, NamePlate},
    message,
    picture::{
        geometry::Rect,
        marks::Mark,
        paint::{Paint, PlayerColor},
        shape::Shape,
    },
    words::message::{Arg, Message},
};

pub(super) fn draw<G: Jumping>(
    game: &G,
    entered: &[G::Click],
    canvas: &mut Canvas<'_>,
    note: impl Fn(Player) -> Option<Message>,
) {
    let board = Chequerboard::new(canvas, game.size(), |file, rank| game.square(file, rank));
    for player in Player::all(2) {
        let (count, opponent) = (forces(game, player).0, player.left(2));
        let note = note(player).unwrap_or_else(|| message!("board-piece-count", count));
        let man = |index| (Chequerboard::taken(player, index), thing(game, (opponent, false)));
        let taken = (0..forces(game, opponent).1).map(man).collect();
        board.side(canvas, NamePlate::new(player).note(note), taken);
    }
    if canvas.can_move() {
        let moves = game.moves();
        pieces(game, &board, &moves, entered, canvas);
        targets(game, &board, &moves, entered, canvas);
    } else {
        pieces(game, &board, &[], &[], canvas);
    }
}

/// The piece that is picked stands where it has got to, and those that it has jumped are dimmed.
fn pieces<G: Jumping>(
    game: &G,
    board: &Chequerboard,
    moves: &[G::Move],
    entered: &[G::Click],
    canvas: &mut Canvas<'_>,
) {
    entered.iter().for_each(|square| board.wash(canvas, square, PlayerColor::Blue));
    for leg in entered.windows(2) {
        let [from, to] = [leg[0], leg[1]].map(|square| board.rect(square).center());
        canvas.put(Shape::rect(4.0).fill(Paint::Accent), Rect::between(from, to, 8.0));
    }
    let jumped = jumped(game, entered);
    for square in squares(game).filter(|square| entered.first() != Some(square)) {
        if let Some(piece) = game.piece(square) {
            board
                .piece(canvas, square, thing(game, piece))
                .mark(Mark::Dimmed, jumped.contains(&square));
        }
    }
    if let (Some(&from), Some(at)) = (entered.first(), entered.last())
        && let Some((owner, is_king)) = game.piece(from)
    {
        let crowned_on = game.moves_by(entered, moves).first().and_then(|&mv| game.crowned_on(mv));
        let is_crowned = crowned_on.is_some_and(|square| entered[1..].contains(&square));
        board
            .piece(canvas, at, thing(game, (owner, is_king || is_crowned)))
            .mark(Mark::Selected, true);
    }
}

fn targets<G: Jumping>(
    game: &G,
    board: &Chequerboard,
    moves: &[G::Move],
    entered: &[G::Click],
    canvas: &mut Canvas<'_>,
) {
    for (at, meaning) in meanings(game, moves, entered) {
        let square = Arg::text(at);
        match meaning {
            Meaning::Pick => {
                // Few of a side's pieces can move, and when it must capture, often only one.
                if entered.is_empty() {
                    let ring = board.rect(at).inset(0.12 * board.rect(at).width);
                    canvas.put(Shape::ellipse().stroke(Paint::Accent, 0.08 * ring.width), ring);
                }
                board.target(canvas, at, message!("board-pick", square));
            }
            Meaning::Drop => board.target(canvas, at, message!("board-drop", square)),
            Meaning::Land | Meaning::Finish(_) => {
                let label = match jumped(game, &[entered, &[at]].concat()).last() {
                    Some(over) => message!("board-jump", square, over = Arg::text(over)),
                    None => message!("board-step", square),
                };
                board.destination(canvas, at, label);
            }
            Meaning::Shortcut(mv) => {
                let rect = board.rect(at).inset(0.3 * board.rect(at).width);
                canvas.put(Shape::ellipse().stroke(Paint::Paper, 8.0), rect);
                canvas.put(Shape::ellipse().stroke(Paint::Accent, 4.5), rect);
                board.target(canvas, at, message!("board-shortcut", notation = Arg::text(mv)));
            }
            Meaning::Ambiguous(..) => {}
        }
    }
    let captures =
        |&mv: &G::Move| !jumped(game, &route(game, mv).take(2).collect::<Vec<_>>()).is_empty();
    match entered.len() {
        0 if moves.iter().all(captures) => canvas.prompt(message!("board-prompt-capture")),
        0 => {}
        1 => canvas.prompt(message!("board-prompt-destination")),
        _ => canvas.prompt(message!("board-prompt-go-on")),
    }
}
