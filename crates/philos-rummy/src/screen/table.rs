//! Drawing the table.

use alloc::vec::Vec;

use philos_core::rounds::Ending;
use philos_scene::{Button, Canvas, Felt, Message, NamePlate, Rect, message};

use super::{
    MELD,
    common::{self, Choosing, DISCARD},
    melds,
    plays::Plays,
    report,
};
use crate::{Move, Phase, RoundResult, View};

/// Melds are picked out in a hand of so many cards. Only one that was set up has more.
const MAX_ARRANGED: usize = 11;

pub(super) fn draw(view: &View, plays: Plays<'_>, canvas: &mut Canvas<'_>) {
    let mut felt = Felt::new(canvas);
    let is_counted = canvas.shows_result() && !matches!(view.ending, Some(Ending::Forfeit(_)));
    let result = view.last_round.filter(|_| is_counted);
    let round = u64::from(view.tally.rounds) + u64::from(result.is_none());
    felt.notes(canvas, round, view.rules.limits(), None);

    for player in canvas.seats() {
        let (cards, hidden) = match (result, &view.last_table) {
            (None, _) => (view.hands[player].known.distinct(), view.hands[player].hidden),
            (_, Some(table)) => (table.hands[player], 0),
            _ => Default::default(),
        };
        // What is left at the end counts in full, melds and all.
        let arrangement = if result.is_none() && hidden == 0 && cards.len() <= MAX_ARRANGED {
            view.rules.scoring.arrange(cards)
        } else {
            common::unarranged(cards)
        };
        let is_mover = player == view.player && canvas.can_move();
        let choosing = if is_mover { plays.choosing() } else { Choosing::default() };
        let hand = common::hand(player, &arrangement, hidden, choosing);
        let plate = NamePlate::new(player).score(view.tally.totals[player]).holding(&hand);
        felt.seat(canvas, plate.left(view.dropouts.contains(player)), hand);
    }

    if let Some(result) = result {
        scores(view, &result, &mut felt, canvas);
        if let Some(table) = &view.last_table {
            melds::draw(&felt, &table.melds, plays, felt.middle, canvas);
        }
        return;
    } else if canvas.shows_result() {
        felt.totals(canvas, &view.tally.totals);
        return melds::draw(&felt, &view.melds, plays, felt.middle, canvas);
    }
    let middle = felt.middle;
    let (piles, mat) = if middle.width > 1.4 * middle.height {
        middle.split_left((0.26 * middle.width).max(236.0))
    } else {
        middle.split_top(0.38 * middle.height)
    };
    let top = view.pile.last().copied();
    let piles =
        felt.stock_and_pile(canvas, piles.inset(6.0), view.stock.len(), view.pile.len(), top);
    melds::draw(&felt, &view.melds, plays, mat, canvas);
    if canvas.can_move() {
        controls(view, plays, piles, canvas);
        canvas.prompt(prompt(view, plays));
    }
}

fn controls(view: &View, plays: Plays<'_>, [stock, pile]: [Rect; 2], canvas: &mut Canvas<'_>) {
    if plays.moves.contains(&Move::Stock) {
        canvas.target(Felt::STOCK, stock, message!("draw-from-stock"));
    }
    if let Some(&card) = view.pile.last().filter(|_| plays.moves.contains(&Move::Take)) {
        canvas.target(Felt::PILE, pile, message!("take-card", card));
    }
    if let Some(card) = plays.discard() {
        canvas.target(Felt::PILE, pile, message!("discard-card", card));
        canvas.button(Button::new(DISCARD, message!("button-discard")).main(true));
    }
    if plays.meld().is_some() {
        canvas.button(Button::new(MELD, message!("rummy-button-meld")).main(true));
    }
}

fn prompt(view: &View, plays: Plays<'_>) -> Message {
    let fits = (0..view.melds.len()).any(|meld| plays.lay_off(meld as u8).is_some());
    let can = |is_wanted: fn(&Move) -> bool| plays.moves.iter().any(is_wanted);
    match (view.phase, view.pile.last(), plays.card()) {
        (Phase::Draw, None, _) => message!("rummy-refused-no-pile"),
        (Phase::Draw, Some(&card), _) if plays.moves.len() == 1 => message!("take-card", card),
        (Phase::Draw, Some(&card), _) => message!("prompt-draw-or-take", card),
        _ if plays.chosen.is_empty() && can(|mv| matches!(mv, Move::Meld(_))) => {
            message!("rummy-prompt-choose-meld")
        }
        _ if plays.chosen.is_empty() && can(|mv| matches!(mv, Move::LayOff { .. })) => {
            message!("rummy-prompt-choose-lay-off")
        }
        _ if plays.chosen.is_empty() => message!("prompt-discard"),
        _ if plays.meld().is_some() => message!("rummy-prompt-meld"),
        (.., Some(card)) if fits => message!("rummy-prompt-lay-off", card),
        (.., Some(card)) if !plays.can_grow() => message!("prompt-discard-this", card),
        (.., Some(card)) if plays.discard().is_some() => {
            message!("rummy-prompt-more-or-discard", card)
        }
        _ => message!("rummy-prompt-more"),
    }
}

fn scores(view: &View, result: &RoundResult, felt: &mut Felt, canvas: &mut Canvas<'_>) {
    let hands = view.last_table.iter().flat_map(|table| table.hands.iter());
    let left: Vec<_> = hands.map(|&hand| i64::from(view.rules.scoring.count(hand))).collect();
    let columns = [
        (message!("sheet-left"), &left[..]),
        (message!("sheet-points"), &result.points[..]),
        (message!("sheet-total"), &view.tally.totals[..]),
    ];
    felt.scores(canvas, report::outcome(result), &columns, |player| result.winner == Some(player));
}
