//! Explaining the count at the end of a round.

use alloc::vec::Vec;

use philos_core::{Player, cards::CardSet};
use philos_scene::{
    Action, Align, Arg, Canvas, Felt, Happening, Label, Mark, Message, Motion, Paint, PlayerColor,
    Rect, Shape, Spread, id, message,
};

use crate::{
    gin::{FinalTable, Outcome, PLAYERS, RoundResult, View},
    screen::common::aces_first,
};

/// How a round came out.
pub(super) fn outcome(result: &RoundResult) -> Message {
    match (result.outcome, result.winner) {
        (Outcome::Knock, Some(player)) => message!("gin-won-knock", player),
        (Outcome::Gin, Some(player)) => message!("gin-won-gin", player),
        (Outcome::Undercut, Some(player)) => message!("gin-won-undercut", player),
        (Outcome::TurnLimit, _) => message!("gin-void-turn-limit"),
        _ => message!("gin-void-stock"),
    }
}

/// The steps of the count: the knocker's deadwood, the lay-offs, the defender's deadwood, and the sum.
pub(super) fn steps(result: &RoundResult, table: &FinalTable) -> Vec<Happening> {
    let first = result.knocker.unwrap_or(Player(0));
    let second = first.left(PLAYERS);
    let deadwood = |player: Player| table.arrangements[player].deadwood;
    let showed = |player: Player| {
        let (cards, deadwood) = (aces_first(table.arrangements[player].unmelded), deadwood(player));
        let message = message!("gin-showed", player, deadwood, cards = Arg::list(cards));
        Happening::new(player, Action::Showed, message)
    };
    let laid_off = (!table.lay_offs.is_empty()).then(|| {
        let cards = table.lay_offs.iter().map(|lay_off| lay_off.card);
        let message = message!("gin-laid-off", player = second, cards = Arg::list(cards.clone()));
        let motions = cards
            .map(|card| Motion::new(card, id!("hand{second}.{card}"), id!("hand{first}.{card}")));
        motions.fold(Happening::new(second, Action::Laid, message), Happening::moving)
    });
    let sum = result.winner.map(|winner| {
        let (less, more) = (deadwood(winner), deadwood(winner.left(PLAYERS)));
        let (bonus, points) = (result.bonus, result.points[winner]);
        Happening::new(winner, Action::Other, message!("gin-sum", more, less, bonus, points))
    });
    [Some(showed(first)), laid_off, Some(showed(second)), sum].into_iter().flatten().collect()
}

/// The hand of `owner` as it is counted. The knocker's melds have the cards that were laid off.
pub(super) fn hand(owner: Player, result: &RoundResult, table: &FinalTable) -> Spread {
    let (arrangement, mut hand) = (&table.arrangements[owner], Spread::hand(owner));
    let lay_offs = if result.knocker == Some(owner) { &table.lay_offs[..] } else { &[] };
    for (number, meld) in (0..).zip(&arrangement.melds) {
        let added = lay_offs.iter().filter(|lay_off| lay_off.meld == number);
        let added: CardSet = added.map(|lay_off| lay_off.card).collect();
        for card in aces_first(meld.cards() | added) {
            hand.add(card).mark(Mark::LastMove, added.contains(card));
        }
        hand.gap();
    }
    for card in aces_first(arrangement.unmelded) {
        hand.add(card).mark(Mark::Alert, true);
    }
    hand
}

/// Draws the score sheet, and the steps of the count beside it.
pub(super) fn draw(view: &View, result: &RoundResult, felt: &mut Felt, canvas: &mut Canvas<'_>) {
    let counted = view.last_table.iter().flat_map(|table| table.arrangements.iter());
    let deadwood: Vec<_> = counted.map(|arrangement| i64::from(arrangement.deadwood)).collect();
    let columns = [
        (message!("gin-sheet-deadwood"), &deadwood[..]),
        (message!("sheet-points"), &result.points[..]),
        (message!("sheet-total"), &view.tally.totals[..]),
    ];
    felt.scores(canvas, outcome(result), &columns, |player| result.winner == Some(player));

    let Some(table) = &view.last_table else { return };
    let (steps, size) = (steps(result, table), canvas.font_size());
    let (room, count) = (felt.middle, steps.len());
    let panel = room.resized(room.width - 8.0, room.height.min(2.7 * size * count as f32 + 24.0));
    canvas.panel(panel);
    for (index, step) in steps.into_iter().enumerate() {
        let (key, text) = panel.inset(12.0).cell(0, 1, index, count).split_left(1.8 * size);
        let label = Label::new(step.message, 0.92 * size).align(Align::Start);
        // Each line has the colour that its cards are marked with.
        let paint = match step.action {
            Action::Showed => Paint::Alert,
            Action::Laid => Paint::Solid(PlayerColor::Yellow),
            _ => {
                canvas.put(label.bold(), text);
                continue;
            }
        };
        let swatch = Rect::around(key.center(), 0.7 * size, size);
        canvas.put(Shape::rect(3.0).fill(Paint::Paper).stroke(paint, 4.0), swatch);
        canvas.put(label, text);
    }
}
