//! The picture of the board, with the move that is being entered.

use philos_core::{Event, Game};
use philos_scene::{Canvas, Chequerboard, Choice, Mark, Message, NamePlate, PlayerColor, message};

use super::{
    entry::{Entry, destinations},
    taken, thing, words,
};
use crate::{
    Bitboard, Chess, Color, Declaration, File, Move, Position, Promotion, Rank, Role, Square, View,
};

pub(super) fn draw(game: &Chess, view: &View, entry: Entry, canvas: &mut Canvas<'_>) {
    let square = |file: u8, rank: u8| {
        Some(Square::new(File::ALL[usize::from(file)], Rank::ALL[usize::from(rank)]))
    };
    let (board, position) = (Chequerboard::new(canvas, 8, square), &view.position);
    Color::ALL.into_iter().for_each(|color| side(view, &board, color, canvas));

    let entry = if canvas.can_move() { entry } else { Entry::default() };
    let checked = position.is_check().then(|| position.king(position.turn()));
    checked.iter().for_each(|king| board.wash(canvas, king, PlayerColor::Red));
    entry
        .from
        .iter()
        .chain(&entry.promotes_on)
        .for_each(|at| board.wash(canvas, at, PlayerColor::Blue));
    for (square, piece) in position.pieces() {
        let item = board.piece(canvas, square, thing(piece));
        item.mark(Mark::Alert, checked == Some(square))
            .mark(Mark::Selected, entry.from == Some(square));
    }

    if entry.promotes_on.is_some() {
        let choices = Promotion::ALL.map(Promotion::role).map(|role| {
            let label = message!("chess-promote", piece = role.name());
            Choice::new(role.name(), thing(role.of(position.turn())), label)
        });
        canvas.choose(message!("chess-prompt-promotion"), choices);
    } else if canvas.can_move() {
        targets(position, &board, entry.from, canvas);
        let claim = Event::Declaration(Declaration::Claim(position.turn().player(), None));
        match (entry.from, checked) {
            (Some(_), _) => canvas.prompt(message!("board-prompt-destination")),
            _ if game.check(claim).is_ok() => canvas.prompt(message!("chess-prompt-claim")),
            (_, Some(_)) => canvas.prompt(message!("chess-prompt-check")),
            _ => {}
        }
    }
}

fn side(view: &View, board: &Chequerboard, color: Color, canvas: &mut Canvas<'_>) {
    let position = &view.position;
    let note = match view.offer {
        Some(player) if player == color.player() => message!("board-offers-draw"),
        _ => message!("board-piece-count", count = position.by_color(color).len()),
    };
    let mut plate = NamePlate::new(color.player()).note(note);
    if let Some(lead) = taken::lead(position, color) {
        plate = plate.score(format_args!("+{lead}"));
    }
    let taken = Role::ALL.into_iter().rev().map(|role| role.of(!color)).flat_map(|piece| {
        (0..taken::missing(position, piece))
            .map(move |others| (taken::place(piece, others), thing(piece)))
    });
    board.side(canvas, plate, taken.collect());
}

fn targets(
    position: &Position,
    board: &Chequerboard,
    from: Option<Square>,
    canvas: &mut Canvas<'_>,
) {
    let moves = position.moves();
    let mut movers: Bitboard = moves.iter().map(|mv| mv.from()).collect();
    for (to, mv) in from.into_iter().flat_map(|from| destinations(position, &moves, from)) {
        board.destination(canvas, to, label(position, mv));
        movers.remove(to);
    }
    for (square, piece) in position.pieces().filter(|&(square, _)| movers.contains(square)) {
        let label = match from {
            Some(from) if from == square => message!("board-drop", square),
            _ => message!("chess-pick", piece = piece.role.name(), square),
        };
        board.target(canvas, square, label);
    }
}

fn label(position: &Position, mv: Move) -> Message {
    let effect = position.effect(mv);
    match (effect.castling, effect.capture) {
        (Some(castling), _) => message!("chess-castle", wing = words::wing(castling.wing)),
        (_, Some((victim, square))) => message!("chess-capture", piece = victim.name(), square),
        _ => message!("board-step", square = mv.to()),
    }
}
