//! The board, the plates and the targets.

use philos_core::Player;
use philos_scene::{Button, Canvas, Chequerboard, Mark, Message, NamePlate, message};

use super::{
    art,
    clicks::{DONE, Input},
};
use crate::{Bitboard, Carbomorphozis, Form, Phase, Piece, Setup, Square, View, setup};

/// A draw by the limit is announced from so many turns of each side before it.
const WARNING: u16 = 10;

pub(super) fn draw(game: &Carbomorphozis, view: &View, input: &Input, canvas: &mut Canvas<'_>) {
    let square = |file, rank| Square::ALL.get(usize::from(8 * rank + file)).copied();
    let board = Chequerboard::new(canvas, 8, square);
    // A piece that may still capture is shown where it has moved to, in its new form.
    let (source, held) = (input.source(), input.stop().or(input.source()));
    let form = source.and_then(|from| game.board.form_at(from));
    let form = form.map(|form| input.stop().map_or(form, |stop| game.board.changed(form, stop)));
    let last = last_route(canvas);
    for square in Square::ALL {
        let piece = match form {
            Some(form) if held == Some(square) => Some(Piece { owner: view.player, form }),
            _ => view.piece_at(square).filter(|_| source != Some(square)),
        };
        if let Some(mark) = view.marks.mark_at(square).filter(|_| view.turns.is_some()) {
            art::mark(mark, board.rect(square), piece.is_some(), last.contains(square), canvas);
        }
        if let Some(Piece { owner, form }) = piece {
            let item = board.piece(canvas, square, art::piece(owner, form));
            item.mark(Mark::Selected, held == Some(square));
        }
    }
    for player in Player::all(2) {
        let enemy = player.left(2);
        let taken = (0..lost(view, enemy))
            .map(|index| (Chequerboard::taken(player, index), art::piece(enemy, Form::Coal)));
        board.side(canvas, NamePlate::new(player).note(note(view, player)), taken.collect());
    }
    if canvas.can_move() {
        targets(game, input, form, &board, canvas);
    }
}

/// The squares on which the latest move began, stopped or ended.
fn last_route(canvas: &Canvas<'_>) -> Bitboard {
    let motions = canvas.latest().iter().flat_map(|told| &told.motions);
    let places = motions.flat_map(|it| it.from.iter().chain(&it.via).chain(&it.to));
    places.filter_map(|id| id.after::<Square>("")).collect()
}

/// How many pieces of `player` have been captured. They lie in the tray as coal again.
pub(super) fn lost(view: &View, player: Player) -> usize {
    let set_up = match view.rules.setup {
        _ if view.phase != Phase::Play => 0,
        Setup::Full => 8,
        Setup::Shifted | Setup::Tactical => 7,
        Setup::Free => setup::PLACED_PIECES,
    };
    set_up.saturating_sub(view.armies[player.index()].squares().len())
}

fn note(view: &View, player: Player) -> Message {
    let left = (2 * u16::from(view.rules.quiet_limit)).saturating_sub(view.quiet_plies).div_ceil(2);
    let is_near = view.quiet_plies > 0 && (1..=WARNING).contains(&left);
    let count = view.armies[player.index()].squares().len();
    match view.ending {
        None if view.offer == Some(player) => message!("board-offers-draw"),
        None if is_near && view.player == player => {
            message!("carbomorphozis-draw-in", count = left)
        }
        _ => message!("board-piece-count", count),
    }
}

/// `held` is the form of the piece that is picked up.
fn targets(
    game: &Carbomorphozis,
    input: &Input,
    held: Option<Form>,
    board: &Chequerboard,
    canvas: &mut Canvas<'_>,
) {
    let [first, next] = input.choices(game);
    if game.phase != Phase::Play {
        return set_up(game.phase, first, board, canvas);
    }
    if let Some(stop) = input.stop() {
        board.target(canvas, stop, message!("carbomorphozis-button-done"));
        canvas.button(Button::new(DONE, message!("carbomorphozis-button-done")).main(true));
    } else {
        for square in first {
            let label = match input.source() == Some(square) {
                true => message!("board-drop", square),
                false => message!("board-pick", square),
            };
            board.target(canvas, square, label);
        }
    }
    let Some(form) = held else { return canvas.prompt(message!("carbomorphozis-prompt-pick")) };
    for square in next {
        let label = match (game.board.form_at(square), game.board.changed(form, square)) {
            (Some(form), _) => message!("carbomorphozis-target-capture", form, square),
            (None, same) if same == form => message!("board-step", square),
            (None, form) => message!("carbomorphozis-target-change", form, square),
        };
        board.destination(canvas, square, label);
    }
    canvas.prompt(match input.stop() {
        Some(_) => message!("carbomorphozis-prompt-capture"),
        None => message!("carbomorphozis-prompt-move", form),
    });
}

fn set_up(phase: Phase, squares: Bitboard, board: &Chequerboard, canvas: &mut Canvas<'_>) {
    for square in squares {
        let label = match phase {
            Phase::Gap => message!("carbomorphozis-target-gap", square),
            _ => message!("carbomorphozis-target-place", square),
        };
        board.destination(canvas, square, label);
    }
    canvas.prompt(match phase {
        Phase::Gap => message!("carbomorphozis-prompt-gap"),
        _ => message!("carbomorphozis-prompt-place"),
    });
}
