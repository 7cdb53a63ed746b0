//! The players' plates, cards and bets while a round is played.

use alloc::{
    format,
    string::{String, ToString},
};

use philos_core::{Player, cards::Card};
use philos_scene::{
    Align, Canvas, Felt, Label, Mark, Message, NamePlate, Paint, Rect, Shape, Spread, Thing,
    message,
};

use super::{
    clicks::{self, Input},
    hands, ids,
    layout::{Plan, Seat},
};
use crate::{Phase, Status, View};

pub(super) fn draw(canvas: &mut Canvas<'_>, felt: &Felt, plan: &Plan, view: &View, input: &Input) {
    for (player, seat) in plan.seats(canvas) {
        let (chips, cards) = (&view.seats[player], &view.hands[player]);
        let plate = NamePlate::new(player).score(short(chips.stack)).note(note(view, player));
        canvas.name_plate(plate.out(!chips.is_in()), seat.plate);
        if player == view.dealer && view.ending.is_none() {
            button(canvas, seat.plate);
        }

        let mut hand = Spread::hand(player);
        let is_choosing =
            canvas.can_move() && view.phase == Phase::Exchange && player == view.player;
        for (index, card) in cards.down.known.iter().enumerate() {
            hand.add(card);
            if is_choosing {
                offer(&mut hand, view, card, input.given, index);
            }
        }
        hand.add_all((0..cards.down.hidden).map(|_| Thing::CardBack));
        if !cards.down.known.is_empty() {
            hand.gap();
        }
        hand.add_all(ids::in_order(cards.up, cards.up_order));
        if is_choosing {
            felt.spread_to_choose(canvas, hand, seat.hand);
        } else {
            felt.spread(canvas, hand, seat.hand);
        }

        bet(canvas, felt, player, chips.bet, seat.bet);
        if seat.caption.is_some()
            && let Some(name) = hands::so_far(view, player)
        {
            caption(canvas, seat, name, false);
        }
    }
}

/// Lets the last card of `row` be chosen for the exchange, or put back. It has this `index` in `bits`.
pub(super) fn offer(row: &mut Spread, view: &View, card: Card, bits: u8, index: usize) {
    let is_chosen = bits >> index & 1 != 0;
    row.mark(Mark::Selected, is_chosen).target(match is_chosen {
        true => Some(message!("poker-put-back", card)),
        false => clicks::has_room(view, bits).then(|| message!("poker-choose", card)),
    });
}

/// Why `player` is no longer at the table, if so.
pub(super) fn absence(view: &View, player: Player) -> Option<Message> {
    let out = view.eliminated.iter().find(|out| out.player == player);
    match (out, view.seats[player].status) {
        (Some(out), _) => Some(message!("poker-note-place", place = out.place)),
        (_, Status::Left) => Some(message!("has-left")),
        (_, Status::Out) => Some(message!("poker-note-out")),
        _ => None,
    }
}

fn note(view: &View, player: Player) -> Option<Message> {
    let (seat, count) = (&view.seats[player], view.hands[player].discards.len());
    absence(view, player).or_else(|| match seat.status {
        Status::Folded => Some(message!("poker-note-folded")),
        _ if seat.is_all_in() => Some(message!("poker-note-all-in")),
        _ if seat.acted_at.is_some() && seat.bet == 0 => Some(message!("poker-note-checked")),
        _ => (count > 0).then(|| message!("poker-note-discarded", count)),
    })
}

/// The dealer's button, on the corner of a `plate`.
fn button(canvas: &mut Canvas<'_>, plate: Rect) {
    let side = canvas.layout().pick(28.0, 32.0);
    let rect = Rect::around(plate.at(1.0, 0.0), side, side).moved(-6.0, 3.0);
    canvas.put(Shape::ellipse().fill(Paint::Paper).stroke(Paint::Ink, 2.0), rect).id("dealer");
    canvas.put(Label::new("D", 0.62 * side).paint(Paint::Ink).bold(), rect);
}

fn bet(canvas: &mut Canvas<'_>, felt: &Felt, player: Player, chips: u64, room: Rect) {
    let (size, id) = (canvas.layout().pick(20.0, 24.0), ids::bet(player));
    let (heap, figure, align) = if room.width > 1.6 * room.height {
        let (heap, figure) = room.split_left(0.45 * room.width);
        (heap.split_left((heap.width - 56.0).max(0.0)).1, figure, Align::Start)
    } else {
        let room = room.resized(room.width, room.height.min(78.0));
        let (heap, figure) = room.split_top(room.height - size - 2.0);
        (heap, figure, Align::Middle)
    };
    let side = heap.width.min(heap.height).min(50.0);
    let heap = heap.resized(side, side);
    if chips == 0 {
        return canvas.place(id, heap);
    }
    canvas.put(Thing::Chips(chips), heap).id(id).mark(Mark::LastMove, felt.is_last_move(id));
    canvas.put(Label::new(short(chips), size).paint(Paint::OnFelt).align(align).bold(), figure);
}

/// Writes the `name` of a hand at its seat.
pub(super) fn caption(canvas: &mut Canvas<'_>, seat: &Seat, name: Message, has_won: bool) {
    let Some(room) = seat.caption else { return };
    let label = Label::new(name, canvas.layout().pick(18.0, 22.0)).paint(Paint::OnFelt);
    canvas.put(if has_won { label.bold() } else { label }, room);
}

/// An amount of `chips` in at most five characters, such as `1250k`. It rounds down.
pub(super) fn short(mut chips: u64) -> String {
    if chips < 100_000 {
        return chips.to_string();
    }
    let mut prefixes = "kMGTPE".chars();
    loop {
        chips /= 1000;
        let prefix = prefixes.next().unwrap_or('E');
        if chips < 10_000 {
            return format!("{chips}{prefix}");
        }
    }
}
