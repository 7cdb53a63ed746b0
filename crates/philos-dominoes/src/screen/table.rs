//! Drawing the table around the line.

use alloc::vec::Vec;

use philos_core::{
    Game, PerPlayer, Player,
    rounds::Ending,
    tiles::{Tile, TileSet},
};
use philos_scene::{
    Button, Canvas, Felt, Label, Mark, NamePlate, Paint, Rect, Shape, Spread, Thing, message,
};

use super::{
    BONEYARD, DRAW, PASS, Side,
    line::{Laid, Offer},
    report,
};
use crate::{Dominoes, Held, MOST_PLAYERS, Move, Moves, Phase, RoundResult, Scoring, View};

pub(super) fn draw(game: &Dominoes, view: &View, chosen: Option<Tile>, canvas: &mut Canvas<'_>) {
    let mut felt = Felt::new(canvas);
    let moves = if canvas.can_move() { game.moves() } else { Moves::new() };
    let result = view.last_round.filter(|_| canvas.shows_result() && !is_broken_off(view));
    let last_table = result.and(view.last_table.as_ref());
    let count = (view.rules.scoring == Scoring::Fives && result.is_none()).then(|| view.count());
    let remark = count.flatten().map(|count| message!("dominoes-count", count));
    let round = u64::from(view.tally.rounds) + u64::from(result.is_none());
    felt.notes(canvas, round, view.rules.limits(), remark);

    let layable: TileSet = moves.iter().filter_map(|mv| mv.tile()).collect();
    for player in canvas.seats() {
        let counted = last_table.and_then(|table| table.hands.get(player.index()).copied());
        let held =
            if result.is_some() { counted.unwrap_or_default().into() } else { held(view, player) };
        let mut hand = Spread::hand(player);
        for tile in held.known {
            let label = layable.contains(tile).then(|| match chosen == Some(tile) {
                true => message!("dominoes-put-back", tile),
                false => message!("dominoes-lay", tile),
            });
            hand.add(tile).mark(Mark::Selected, chosen == Some(tile));
            hand.mark(Mark::Dimmed, !layable.is_empty() && label.is_none()).target(label);
        }
        hand.add_all((0..held.hidden).map(|_| Thing::TileBack));
        let plate = NamePlate::new(player).score(view.tally.totals[player]).holding(&hand);
        felt.seat(canvas, plate.left(view.dropouts.contains(player)), hand);
    }

    if let Some(result) = result {
        scores(view, &result, &mut felt, canvas);
        if let Some(table) = last_table {
            let laid =
                Laid { line: &table.line, lead: table.lead, spinner: table.spinner.as_ref() };
            laid.draw(&felt, None, canvas);
        }
        return;
    } else if canvas.shows_result() {
        felt.totals(canvas, &view.tally.totals);
    }
    boneyard(view.boneyard.len(), moves.contains(&Move::Draw), felt.corner, canvas);
    let offer = |mv: &Move| {
        let (tile, side) = (mv.tile().filter(|&tile| Some(tile) == chosen)?, Side::of(*mv)?);
        let points = game.effect(*mv).ok()?.points;
        let label = message!("dominoes-lay-at", tile, side = side.name(), points);
        Some(Offer { side, label, points })
    };
    let offers: Vec<_> = moves.iter().filter_map(offer).collect();
    let laid = Laid { line: &view.line, lead: view.lead, spinner: view.spinner.as_ref() };
    laid.draw(&felt, (!canvas.shows_result()).then_some(&offers), canvas);

    let prompt = match (moves.first(), chosen) {
        (None, _) => return,
        (_, Some(tile)) => message!("dominoes-prompt-end", tile),
        (Some(Move::Lead(_)), _) => message!("dominoes-prompt-lead"),
        (Some(Move::Draw), _) => {
            canvas.button(Button::new(DRAW, message!("button-draw")).main(true));
            message!("dominoes-prompt-draw")
        }
        (Some(Move::Pass), _) => {
            canvas.button(Button::new(PASS, message!("button-pass")).main(true));
            message!("dominoes-prompt-pass")
        }
        _ => message!("dominoes-prompt-lay"),
    };
    canvas.prompt(prompt);
}

/// Whether the game ended in the middle of a round: by a forfeit, or with a tile that scored at once.
/// A last round that was counted stays on the table.
fn is_broken_off(view: &View) -> bool {
    match (view.ending, &view.last_table) {
        (Some(Ending::Forfeit(_)), _) => true,
        (Some(_), Some(table)) => table.line != view.line || table.spinner != view.spinner,
        _ => false,
    }
}

/// The hand of `player`, or their lot while lots are drawn.
fn held(view: &View, player: Player) -> Held {
    if view.phase != Phase::Lots {
        return view.hands[player];
    }
    let playing = Player::all(view.rules.players).filter(|&other| !view.dropouts.contains(other));
    let lot = playing.zip(view.lots).filter(|&(owner, _)| owner == player);
    lot.map(|(_, tile)| tile).collect::<TileSet>().into()
}

fn scores(view: &View, result: &RoundResult, felt: &mut Felt, canvas: &mut Canvas<'_>) {
    let pips = PerPlayer::<i64, MOST_PLAYERS>::from_fn(view.rules.players, |player| {
        let hand = view.last_table.as_ref().and_then(|table| table.hands.get(player.index()));
        hand.map_or(result.pips[player].into(), |hand| hand.pips().into())
    });
    let columns = [
        (message!("dominoes-sheet-pips"), &pips[..]),
        (message!("sheet-points"), &result.points[..]),
        (message!("sheet-total"), &view.tally.totals[..]),
    ];
    let has_won = |player| result.winner.is_some_and(|one| view.rules.are_allied(one, player));
    felt.scores(canvas, report::outcome(result), &columns, has_won);
}

/// Draws a heap of `count` tiles in `room`, beside or above that number.
fn boneyard(count: usize, is_target: bool, room: Rect, canvas: &mut Canvas<'_>) {
    let (heap, caption) = canvas.layout().pick(room.split_top(132.0), room.split_left(100.0));
    let width = canvas.layout().pick(124.0, 88.0);
    let rect = heap.resized(width, width / 2.0);
    let label = Label::new(message!("dominoes-boneyard", count), canvas.layout().pick(19.0, 22.0));
    canvas.put(label.paint(Paint::OnFelt), caption);
    canvas.put(Shape::rect(0.06 * width).fill(Paint::FeltEdge), rect);
    for depth in (1..count.min(3)).rev() {
        canvas.put(Thing::TileBack, rect.turned(if depth == 1 { 14.0 } else { -16.0 }));
    }
    match count {
        0 => canvas.place(BONEYARD, rect),
        _ => _ = canvas.put(Thing::TileBack, rect).id(BONEYARD),
    }
    if is_target {
        canvas.target(BONEYARD, room, message!("dominoes-draw"));
    }
}
