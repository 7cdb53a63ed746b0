//! What belongs to nobody: the board, the pots, and the notes on the game.

use alloc::{format, vec::Vec};

use philos_core::Player;
use philos_scene::{
    Align, Arg, Canvas, Felt, Label, Message, Paint, PlayerColor, Rect, Shape, Spread, Thing, fan,
    id, message, shared,
};

use super::{
    clicks::Input,
    hands, ids,
    seats::{self, short},
};
use crate::{Exchange, Phase, Rules, View, stakes::Stakes};

/// Draws the cards in the middle, with an outline for each that is to come; or else the stock.
pub(super) fn board(canvas: &mut Canvas<'_>, felt: &Felt, room: Rect, view: &View, input: &Input) {
    let is_open = view.rules.exchange_in_force() == Exchange::Open;
    let is_choosing = canvas.can_move() && view.phase == Phase::Exchange && is_open;
    let mut row = Spread::new(ids::BOARD);
    for (index, &card) in ids::in_order(view.board, view.board_order).iter().enumerate() {
        row.add(card);
        if is_choosing {
            seats::offer(&mut row, view, card, input.taken, index);
        }
    }
    let due = view.rules.variant.board_size().saturating_sub(view.board.len());
    row.add_all((0..due).map(|_| Shape::rect(8.0).stroke(Paint::FeltEdge, 3.0)));

    let height = room.height.min(120.0);
    let stock = room.resized(height / 1.4, height);
    canvas.place(Felt::PILE, stock);
    if due == 0 && view.board.is_empty() {
        canvas.put(Thing::CardBack, stock.moved(3.0, 3.0));
        canvas.put(Thing::CardBack, stock).id(Felt::STOCK);
    } else {
        canvas.place(Felt::STOCK, stock);
        let lay = if is_choosing { Felt::spread_to_choose } else { Felt::spread };
        lay(felt, canvas, row, board_room(room));
    }
}

/// The part of `room` in which five cards lie side by side, unless it is too narrow for that.
pub(super) fn board_room(room: Rect) -> Rect {
    room.resized(room.width, (room.width / 4.1).clamp(110.0, 150.0).min(room.height))
}

/// What the pot with this `index` is called, among so many.
pub(super) fn pot_name(index: usize, count: usize) -> Message {
    match index {
        0 if count <= 1 => message!("poker-pot"),
        0 => message!("poker-main-pot"),
        number => message!("poker-side-pot", number),
    }
}

/// Draws the pots. If there are several, each has the emblems of those who can win it.
pub(super) fn pots(canvas: &mut Canvas<'_>, room: Rect, view: &View) {
    let count = view.pots.len().max(1);
    let rows = count.div_ceil(((room.width / 220.0) as usize).max(1));
    let columns = count.div_ceil(rows);
    let size = canvas.font_size();
    let (grid, total) = room
        .resized(
            room.width.min(280.0 * columns as f32),
            room.height.min(76.0 * rows as f32 + size + 4.0),
        )
        .split_top((room.height - size - 4.0).min(76.0 * rows as f32));
    for index in 0..count {
        let cell = grid.cell(index % columns, columns, index / columns, rows);
        let cell = cell.resized(cell.width - 6.0, cell.height - 4.0);
        let pot = view.pots.get(index);
        let chips = pot.map_or(0, |pot| pot.amount);
        canvas.put(Shape::rect(14.0).fill(Paint::FeltEdge), cell);
        let side = (cell.height - 8.0).min(0.2 * cell.width);
        let (heap, text) = cell
            .resized(cell.width - 14.0, cell.height - 2.0)
            .split_left(if chips == 0 { 0.0 } else { side + 4.0 });
        let id = if index == 0 { ids::POT.into() } else { id!("{}.{index}", ids::POT) };
        match chips {
            0 => canvas.place(id, cell.resized(side, side)),
            _ => _ = canvas.put(Thing::Chips(chips), heap.resized(side, side)).id(id),
        }

        let name = message!("poker-pot-chips", pot = pot_name(index, count), chips = short(chips));
        let (above, below) = text.split_top(if count == 1 { 1.0 } else { 0.56 } * text.height);
        let label = Label::new(name, if count == 1 { 1.15 } else { 0.85 } * size);
        canvas.put(label.paint(Paint::OnFelt).bold(), above);
        if let Some(pot) = pot.filter(|_| count > 1) {
            emblems(canvas, &pot.eligible, below);
        }
    }
    if view.seats.iter().any(|seat| seat.bet > 0) {
        let chips: u64 = view.seats.iter().map(|seat| seat.put_in()).sum();
        let label = Label::new(message!("poker-with-bets", chips), 0.85 * size);
        canvas.put(label.paint(Paint::OnFelt), total);
    }
}

fn emblems(canvas: &mut Canvas<'_>, players: &[Player], room: Rect) {
    let side = (room.height - 2.0).min(22.0).min(room.width / players.len() as f32);
    for (&player, rect) in players.iter().zip(fan(room, players.len(), (side, side), 2.0)) {
        canvas.put(Thing::Emblem(PlayerColor::of(player)), rect);
    }
}

/// Says which game is played, and for what, in the round after so many `finished` ones.
pub(super) fn notes(canvas: &mut Canvas<'_>, room: Rect, rules: &Rules, finished: u32) {
    let value = |option, word: &dyn core::fmt::Display| {
        shared::option_value("poker", option, &format!("{word}"))
    };
    let (variant, betting) = (value("variant", &rules.variant), value("betting", &rules.betting));

    let (round, stakes) = (u64::from(finished) + 1, Stakes::of(rules, finished));
    let round = match rules.rounds {
        0 => message!("poker-hand-number", round),
        rounds => message!("poker-hand-of", round, rounds),
    };
    let (small, big) = (short(stakes.blinds.small), short(stakes.blinds.big));
    let ante = stakes.antes(rules).values().iter().copied().max().unwrap_or(0);
    let played_for = [
        Some(round),
        (stakes.blinds.big > 0).then(|| message!("poker-blinds", small, big)),
        (ante > 0).then(|| message!("poker-ante", chips = short(ante))),
    ];
    let wilds = rules.wild.0.map(hands::plural).into_iter();
    let wilds: Vec<_> = wilds.chain((rules.jokers > 0).then(|| message!("poker-jokers"))).collect();

    let lines = [
        Some(message!("poker-game", variant, betting)),
        Some(message!("poker-line", parts = Arg::list(played_for.into_iter().flatten()))),
        (!wilds.is_empty()).then(|| message!("poker-wild", cards = Arg::list(wilds))),
    ];
    let (size, count) = (canvas.layout().pick(19.0, 26.0), lines.iter().flatten().count());
    let room = room.resized(room.width, room.height.min(1.5 * size * count as f32));
    for (index, text) in lines.into_iter().flatten().enumerate() {
        let mut label = Label::new(text, size).paint(Paint::OnFelt);
        label.bold = index == 0;
        label.align = canvas.layout().pick(Align::Start, label.align);
        canvas.put(label, room.cell(0, 1, index, count));
    }
}
