//! Drawing the table.

use philos_core::{
    cards::{Card, CardSet},
    rounds::Ending,
};
use philos_scene::{Button, Canvas, Felt, Label, Message, NamePlate, Paint, Rect, Spread, message};

use super::{KNOCK, PASS, best_knock, count, deadwood_without};
use crate::{
    gin::{Move, Phase, View, arrange},
    screen::common::{self, Choosing, DISCARD},
};

/// `moves` are the viewer's, and none if it is not their turn.
pub(super) fn draw(view: &View, chosen: Option<Card>, moves: &[Move], canvas: &mut Canvas<'_>) {
    let mut felt = Felt::new(canvas);
    let is_counted = canvas.shows_result() && !matches!(view.ending, Some(Ending::Forfeit(_)));
    let result = view.last_round.filter(|_| is_counted);
    let round = u64::from(view.tally.rounds) + u64::from(result.is_none());
    let limit = view.knock_limit().filter(|_| result.is_none());
    felt.notes(canvas, round, view.rules.limits(), limit.map(|limit| message!("gin-limit", limit)));

    for player in canvas.seats() {
        let mut plate = NamePlate::new(player).score(view.tally.totals[player]);
        let hand = if let Some(result) = &result {
            let counted = view.last_table.as_ref().map(|table| count::hand(player, result, table));
            plate = plate.note((result.knocker == Some(player)).then(|| message!("gin-knocker")));
            counted.unwrap_or_else(|| Spread::hand(player))
        } else {
            let (cards, hidden) = (view.hands[player].known.distinct(), view.hands[player].hidden);
            let arrangement = if hidden == 0 { arrange(cards) } else { common::unarranged(cards) };
            if hidden == 0 && player == canvas.bottom() && view.phase != Phase::Deal {
                let figure =
                    chosen.map_or(arrangement.deadwood, |card| deadwood_without(view, card));
                deadwood(figure, chosen.is_some(), felt.corner, canvas);
            }
            let hand = common::hand(player, &arrangement, hidden, choosing(chosen, moves));
            plate = plate.holding(&hand);
            hand
        };
        felt.seat(canvas, plate, hand);
    }

    if let Some(result) = &result {
        return count::draw(view, result, &mut felt, canvas);
    } else if canvas.shows_result() {
        felt.totals(canvas, &view.tally.totals);
    }
    let (room, top) = (felt.middle.inset(8.0), view.pile.last().copied());
    let piles = felt.stock_and_pile(canvas, room, view.stock.len(), view.pile.len(), top);
    if canvas.can_move() {
        let prompt = match (view.phase, top) {
            (Phase::Discard, _) => discarding(view, chosen, moves, piles[1], canvas),
            (_, Some(top)) => drawing(top, moves, piles, canvas),
            (_, None) => return,
        };
        canvas.prompt(prompt);
    }
}

fn choosing(chosen: Option<Card>, moves: &[Move]) -> Choosing {
    let discard = |&mv| if let Move::Discard(card) = mv { Some(card) } else { None };
    let clickable = moves.iter().filter_map(discard).collect();
    Choosing { chosen: chosen.map_or(CardSet::EMPTY, CardSet::of), clickable }
}

/// Adds the targets for a draw, and returns the prompt.
fn drawing(
    card: Card,
    moves: &[Move],
    [stock, pile]: [Rect; 2],
    canvas: &mut Canvas<'_>,
) -> Message {
    if moves.contains(&Move::Stock) {
        canvas.target(Felt::STOCK, stock, message!("draw-from-stock"));
    }
    if !moves.contains(&Move::Take) {
        return message!("gin-both-passed");
    }
    canvas.target(Felt::PILE, pile, message!("take-card", card));
    if !moves.contains(&Move::Pass) {
        return message!("prompt-draw-or-take", card);
    }
    canvas.button(Button::new(PASS, message!("button-pass")));
    message!("gin-prompt-offer", card)
}

/// Adds the targets for a discard or a knock, and returns the prompt.
fn discarding(
    view: &View,
    chosen: Option<Card>,
    moves: &[Move],
    pile: Rect,
    canvas: &mut Canvas<'_>,
) -> Message {
    let Some(card) = chosen else {
        if best_knock(view, moves).is_none() {
            return message!("prompt-discard");
        }
        canvas.button(Button::new(KNOCK, message!("gin-button-prepare")));
        return message!("gin-prompt-may-knock");
    };
    let can_knock = moves.contains(&Move::Knock(card));
    canvas.target(Felt::PILE, pile, message!("discard-card", card));
    canvas.button(Button::new(DISCARD, message!("button-discard")).main(!can_knock));
    if !can_knock {
        return message!("prompt-discard-this", card);
    }
    let deadwood = deadwood_without(view, card);
    canvas.button(Button::new(KNOCK, message!("gin-button-knock", deadwood)).main(true));
    message!("gin-prompt-knock", card, deadwood)
}

/// Writes the bottom player's deadwood, which may be that `after` the chosen discard.
fn deadwood(figure: u16, after: bool, room: Rect, canvas: &mut Canvas<'_>) {
    let (above, below) = room.resized(room.width - 12.0, 80.0).split_top(32.0);
    let caption = Label::new(message!("gin-deadwood", after), canvas.layout().pick(19.0, 22.0));
    canvas.put(caption.paint(Paint::OnFelt), above);
    canvas.put(Label::new(Message::plain(figure), 42.0).bold().paint(Paint::OnFelt), below);
}
