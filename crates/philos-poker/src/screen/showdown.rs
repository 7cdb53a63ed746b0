//! The table at the end of a round: the hands that were shown, and who won each pot.

use alloc::{format, vec::Vec};

use philos_core::Player;
use philos_scene::{
    Arg, Canvas, Felt, Layout, Mark, Message, NamePlate, Paint, ScoreSheet, Shape, Spread, message,
};

use super::{
    hands, ids,
    layout::Plan,
    middle,
    outcome::{self, Share},
    seats::{self, short},
};
use crate::{DealingOrder, MOST_PLAYERS, RoundResult, View};

/// The sheet has room for so many rows. Only split pots can need more.
const MAX_ROWS: usize = MOST_PLAYERS;

pub(super) fn draw(canvas: &mut Canvas<'_>, felt: &Felt, view: &View, result: &RoundResult) {
    let shares: Vec<_> = outcome::shares(result).collect();
    let is_long = shares.len() > MAX_ROWS;
    let rows = if is_long { result.pots.len() } else { shares.len() };
    let plan = Plan::with_sheet(canvas, &view.rules, rows);
    let board = ids::in_order(result.board, result.board_order);
    let mut board_bits = 0;
    for (player, seat) in plan.seats(canvas) {
        canvas.name_plate(plate(view, result, player), seat.plate);
        let Some(shown) = result.shown[player] else { continue };
        let own = ids::in_order(shown.cards, DealingOrder::new());
        // Only the cards that won the main pot stand out.
        let won = shares.iter().filter(|share| share.pot == 0 && share.winners.contains(&player));
        let bits = won
            .fold(0, |bits, share| bits | hands::playing(&view.rules, &own, &board, !share.is_low));
        board_bits |= bits >> own.len();
        felt.spread(canvas, marked(Spread::hand(player), &own, bits), seat.hand);
        if let Some(name) = hands::shown(result, player) {
            seats::caption(canvas, seat, name, result.payouts[player] > 0);
        }
    }
    let row = marked(Spread::new(ids::BOARD), &board, board_bits);
    let mut room = middle::board_room(plan.board);
    if plan.board == plan.sizing && !board.is_empty() {
        // It must not be taken for a part of the hand beside it.
        canvas.put(Shape::rect(14.0).fill(Paint::FeltEdge), plan.board);
        room = room.inset(12.0);
    }
    felt.spread(canvas, row, room);
    canvas.place(ids::POT, plan.pots.resized(56.0, 56.0));
    let sheet = match is_long {
        true => by_pots(view.rounds, result),
        false => by_shares(canvas.layout(), view.rounds, result, &shares),
    };
    canvas.score_sheet(sheet, plan.pots);
    if canvas.layout() == Layout::Wide {
        middle::notes(canvas, plan.notes, &view.rules, view.rounds.saturating_sub(1));
    }
}

fn marked(mut row: Spread, cards: &DealingOrder, bits: u16) -> Spread {
    for (index, &card) in cards.iter().enumerate() {
        row.add(card).mark(Mark::Winning, bits >> index & 1 != 0);
    }
    row
}

/// The chips that `player` has after the round, and what it brought them.
fn plate(view: &View, result: &RoundResult, player: Player) -> NamePlate {
    let points = result.points[player];
    let note = match (points, short(points.unsigned_abs())) {
        (0, _) => seats::absence(view, player),
        (1.., chips) => Some(format!("+{chips}").into()),
        (_, chips) => Some(format!("−{chips}").into()),
    };
    let is_out = result.shown[player].is_none() && result.payouts[player] == 0;
    NamePlate::new(player).score(short(view.seats[player].chips())).note(note).out(is_out)
}

fn named(players: &[Player]) -> Message {
    message!("poker-line", parts = Arg::list(players.iter().copied()))
}

/// A row for each pot, with the winners of both its halves.
fn by_pots(round: u32, result: &RoundResult) -> ScoreSheet {
    let columns = [
        (message!("poker-sheet-pot"), 2.0),
        (message!("poker-sheet-high"), 3.0),
        (message!("poker-sheet-low"), 3.0),
        (message!("poker-sheet-chips"), 1.4),
    ];
    let mut sheet = ScoreSheet::new(message!("poker-sheet-title", round), columns);
    for (index, pot) in result.pots.iter().enumerate() {
        let (name, chips) =
            (middle::pot_name(index, result.pots.len()), Message::plain(pot.amount));
        sheet.row([name, named(&pot.winners), named(&pot.low_winners), chips], false);
    }
    sheet
}

/// A row for each of the `shares`. On a phone the hands are named only at the seats.
fn by_shares(layout: Layout, round: u32, result: &RoundResult, shares: &[Share<'_>]) -> ScoreSheet {
    let names_hands = layout == Layout::Wide && result.shown.iter().any(Option::is_some);
    let columns = [
        Some((message!("poker-sheet-pot"), 2.4)),
        Some((message!("poker-sheet-winner"), 2.4)),
        names_hands.then(|| (message!("poker-sheet-hand"), 4.2)),
        Some((message!("poker-sheet-chips"), 1.2)),
    ];
    let title = match shares {
        [] => message!("poker-nothing-bet"),
        _ => message!("poker-sheet-title", round),
    };
    let mut sheet = ScoreSheet::new(title, columns.into_iter().flatten());
    for share in shares {
        let cells = [
            Some(share.name(result)),
            Some(named(share.winners)),
            names_hands.then(|| share.hand(result).unwrap_or_else(|| "".into())),
            Some(Message::plain(share.chips)),
        ];
        sheet.row(cells.into_iter().flatten(), false);
    }
    sheet
}
