//! Drawing the table.

use philos_core::{
    PerPlayer,
    cards::{Card, CardSet, Held, Suit},
    rounds::Ending,
};
use philos_scene::{
    Button, Canvas, Choice, Felt, Mark, Message, NamePlate, Rect, Spread, Thing, id, message,
};

use super::{CALL, DRAW, Input, PASS, WISH, is_called, report, signs};
use crate::{Call, Demand, MOST_PLAYERS, Move, Phase, Scoring, View};

/// The order of a hand, in which the colours alternate.
const SUITS: [Suit; 4] = [Suit::Clubs, Suit::Diamonds, Suit::Spades, Suit::Hearts];

/// `moves` are the viewer's, and none if it is not their turn.
pub(super) fn draw(view: &View, input: Input, moves: &[Move], canvas: &mut Canvas<'_>) {
    let mut felt = Felt::new(canvas);
    let is_counted = canvas.shows_result() && !matches!(view.ending, Some(Ending::Forfeit(_)));
    let round = u64::from(view.tally.rounds) + u64::from(!is_counted);
    felt.notes(canvas, round, view.rules.limits(), None);
    signs::legend(&view.rules, felt.corner, canvas);

    let layable = moves.iter().filter_map(|mv| match *mv {
        Move::Play { card, .. } => Some(card),
        _ => None,
    });
    let layable: CardSet = layable.collect();
    for player in canvas.seats() {
        let counted = || view.last_table.and_then(|table| table.hands.get(player.index()).copied());
        let held =
            if is_counted { counted().unwrap_or_default().into() } else { view.hands[player] };
        let layable = if player == view.player { layable } else { CardSet::EMPTY };
        let hand = hand(Spread::hand(player), held, layable, input.wild);
        let mut plate = NamePlate::new(player).score(view.tally.totals[player]).holding(&hand);
        if view.uncalled == Some(player) && !canvas.shows_result() {
            plate = plate.note(message!("maumau-uncalled"));
        }
        felt.seat(canvas, plate.left(view.dropouts.contains(player)), hand);
    }

    if is_counted {
        return result(view, &mut felt, canvas);
    } else if canvas.shows_result() {
        felt.totals(canvas, &view.tally.totals);
    }
    let room = felt.middle.resized(felt.middle.width.min(760.0), felt.middle.height - 16.0);
    let (left, rest) = room.split_left(0.22 * room.width);
    let (piles, right) = rest.split_left(rest.width - left.width);
    let pile = view.pile.len() + usize::from(view.top.is_some());
    let [stock, _] = felt.stock_and_pile(canvas, piles, view.stock.len(), pile, view.top);
    if view.rules.reverse.rank().is_some() {
        signs::direction(view.reversed, left, canvas);
    }
    if let Some(asked) = view.demand {
        signs::demand(asked, right, canvas);
    }
    if let Some(top) = view.top.filter(|_| canvas.can_move()) {
        canvas.prompt(prompt(view, top, moves, layable));
        controls(view, input, moves, stock, canvas);
    }
}

fn hand(mut hand: Spread, held: Held, layable: CardSet, mut wild: Option<Card>) -> Spread {
    let of_suit = |suit| held.known.iter().filter(move |card| card.suit() == Some(suit));
    for card in SUITS.into_iter().flat_map(of_suit) {
        let label = layable.contains(card).then(|| message!("maumau-lay", card));
        let is_chosen = wild.take_if(|wild| *wild == card).is_some();
        let is_dimmed = !layable.is_empty() && label.is_none();
        hand.add(card).mark(Mark::Selected, is_chosen).mark(Mark::Dimmed, is_dimmed).target(label);
    }
    hand.add_all((0..held.hidden).map(|_| Thing::CardBack));
    hand
}

fn controls(view: &View, input: Input, moves: &[Move], stock: Rect, canvas: &mut Canvas<'_>) {
    if let Some(card) = input.wild {
        let choice = |suit| {
            Choice::new(id!("{WISH}{suit}"), Thing::Suit(suit), message!("maumau-wish", suit))
        };
        return canvas.choose(message!("maumau-prompt-wish", card), SUITS.map(choice));
    }
    if view.rules.call == Call::SecondLast && moves.iter().any(is_called) {
        canvas.button(Button::new(CALL, message!("maumau-button-call")).main(input.call));
        if input.call {
            canvas.prompt(message!("maumau-prompt-called"));
        }
    }
    let is_forced = moves.len() == 1;
    if moves.contains(&Move::Draw) {
        let (label, text) = match view.demand {
            Some(Demand::Draw(cards)) => {
                (message!("maumau-draw-penalty", cards), message!("maumau-draw-penalty", cards))
            }
            _ => (message!("draw-from-stock"), message!("button-draw")),
        };
        canvas.target(Felt::STOCK, stock, label);
        canvas.button(Button::new(DRAW, text).main(is_forced));
    } else if moves.contains(&Move::Pass) {
        canvas.button(Button::new(PASS, message!("button-pass")).main(is_forced));
    }
}

fn prompt(view: &View, top: Card, moves: &[Move], layable: CardSet) -> Message {
    let can_draw = moves.contains(&Move::Draw);
    match (view.demand, view.phase, layable.first()) {
        (Some(Demand::Draw(cards)), ..) => message!("maumau-answer-or-draw", top, cards),
        (Some(Demand::Skip), ..) => message!("maumau-answer-or-pass", top),
        (.., None) if can_draw => message!("maumau-prompt-draw"),
        (.., None) => message!("maumau-prompt-pass"),
        (_, Phase::Drawn, Some(card)) => message!("maumau-prompt-drawn", card),
        (_, Phase::Penalised, _) => message!("maumau-prompt-lay-or-pass"),
        _ if can_draw => message!("maumau-prompt-lay-or-draw"),
        _ => message!("maumau-prompt-lay"),
    }
}

/// The score sheet, and the card that ended the round.
fn result(view: &View, felt: &mut Felt, canvas: &mut Canvas<'_>) {
    let (points, factor) = (report::points(view), if report::is_doubled(view) { 2 } else { 1 });
    let cards = |index| view.last_table.and_then(|table| table.hands.get(index).copied());
    let left = PerPlayer::<i64, MOST_PLAYERS>::from_fn(view.rules.players, |player| {
        match view.rules.scoring {
            Scoring::Penalty => -(points[player] / factor),
            Scoring::Cards => cards(player.index()).unwrap_or_default().len() as i64,
        }
    });
    let columns = [
        (message!("sheet-left"), &left[..]),
        (message!("sheet-points"), &points[..]),
        (message!("sheet-total"), &view.tally.totals[..]),
    ];
    let has_won = |player| view.last_round.is_some_and(|result| result.winner == player);
    felt.scores(canvas, report::outcome(view), &columns, has_won);
    if let Some(result) = view.last_round {
        let height = (felt.middle.height - 24.0).clamp(0.0, 210.0);
        let rect = felt.middle.resized(height / 1.4, height);
        canvas.put(result.last_card, rect).id(Felt::PILE).mark(Mark::Winning, true);
    }
}
