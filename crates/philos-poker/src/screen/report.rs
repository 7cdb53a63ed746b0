//! What each event did.

use alloc::vec::Vec;

use philos_core::{
    Event, Player, Secret,
    cards::{Card, Held},
};
use philos_scene::{Action, Arg, Change, Felt, Happening, Motion, Spread, Thing, message};

use super::{hands, ids, outcome};
use crate::{Chance, Move, Phase, Poker, View, stakes::Stakes};

pub(super) fn report(change: &Change<'_, Poker>, told: &mut Vec<Happening>) {
    let (before, after) = (change.before, change.after);
    let mut cost = 0;
    match *change.seen {
        Event::Chance(chance) => {
            if before.street == 0 && before.stock.len() == before.rules.pack().cards().len() {
                forced_bets(before, told);
            }
            told.push(dealt(chance, before, after));
        }
        Event::Move(mv) => {
            let happening = moved(mv, before, after);
            cost = if let Action::Bet(chips) = happening.action { chips } else { 0 };
            told.push(happening);
        }
        Event::Declaration(_) if after.rounds == before.rounds && after.ending.is_some() => return,
        Event::Declaration(_) => {}
    }

    let result = after.last_round.as_ref().filter(|_| after.rounds != before.rounds);
    if let Some(last) = told.last_mut()
        && (result.is_some() || after.seats.iter().all(|seat| seat.bet == 0))
    {
        gather(before, last);
    }
    for (player, seat) in after.seats.entries() {
        let kept = before.seats[player].stack - if player == before.player { cost } else { 0 };
        let now = result.map_or(seat.stack, |result| seat.chips() - result.payouts[player]);
        if let Some(chips @ 1..) = now.checked_sub(kept) {
            told.push(Happening::new(
                player,
                Action::Other,
                message!("poker-uncalled", player, chips),
            ));
        }
    }
    if let Some(result) = result {
        outcome::report(&after.rules, result, told);
        news_of_the_table(before, after, told);
    }
}

/// The antes and the blinds lie there before the first card, with which they are told.
fn forced_bets(view: &View, told: &mut Vec<Happening>) {
    let chips: u64 = view.seats.iter().map(|seat| seat.staked + seat.dead).sum();
    if chips > 0 {
        told.push(Happening::new(None, Action::Bet(chips), message!("poker-antes", chips)));
    }
    for player in Stakes::of(&view.rules, view.rounds).order(&view.seats, view.dealer) {
        if let chips @ 1.. = view.seats[player].bet {
            let message = message!("poker-posts", player, chips);
            told.push(Happening::new(player, Action::Bet(chips), message));
        }
    }
}

fn dealt(chance: Chance<Secret<Card>>, before: &View, after: &View) -> Happening {
    let to_hand = |player: Player, card: Secret<Card>| {
        Motion::new(card, Felt::STOCK, ids::held(player, &after.hands[player], card.0))
    };
    let is_drawn = matches!(before.phase, Phase::Drawing(_));
    match chance {
        Chance::Down(player, card) if is_drawn => Happening::drew(player, to_hand(player, card)),
        Chance::Down(player, card) => Happening::dealt(player, to_hand(player, card)),
        Chance::Up(player, card) => {
            let message = message!("poker-dealt-up", player, cards = Arg::list([card]));
            let action = if is_drawn { Action::Drew } else { Action::Dealt };
            Happening::new(player, action, message).moving(to_hand(player, Secret(Some(card))))
        }
        Chance::Board(card) => {
            let cards = Arg::list([card]);
            let message = match (before.rules.variant.board_size(), before.board.len()) {
                (0, _) => message!("poker-turned-up", cards),
                (_, 0..3) => message!("poker-flop", cards),
                (_, 3) => message!("poker-turn", cards),
                _ => message!("poker-river", cards),
            };
            let motion = Motion::new(card, Felt::STOCK, ids::on_board(after.board, card));
            Happening::new(None, Action::Dealt, message).moving(motion)
        }
    }
}

fn moved(mv: Move<Held>, before: &View, after: &View) -> Happening {
    let (player, seat) = (before.player, &before.seats[before.player]);
    let hand = &before.hands[player];
    let cost = match mv {
        Move::Bet(to) | Move::Raise(to) => to - seat.bet,
        _ => before.choices.map_or(0, |choices| choices.call),
    };
    let (chips, all, paid) = (cost, cost == seat.stack, Action::Bet(cost));
    let (action, message) = match mv {
        Move::Fold => (Action::Folded, message!("poker-folds", player)),
        Move::Muck => (Action::Folded, message!("poker-mucks", player)),
        Move::Check => (Action::Passed, message!("poker-checks", player)),
        Move::Stand => (Action::Passed, message!("poker-stands", player)),
        Move::Call => (paid, message!("poker-calls", player, chips, all)),
        Move::BringIn => (paid, message!("poker-brings-in", player, chips, all)),
        Move::Bet(chips) => (paid, message!("poker-bets", player, chips, all)),
        Move::Raise(chips) => (paid, message!("poker-raises", player, chips, all)),
        Move::Discard { cards: Held { hidden: count @ 1.., .. }, .. } => {
            (Action::Discarded, message!("poker-discards-hidden", player, count))
        }
        Move::Discard { cards, .. } => {
            (Action::Discarded, message!("poker-discards", player, cards = Arg::list(cards.known)))
        }
        Move::Swap { give, take } => {
            let (give, take) = (Arg::list(give), Arg::list(take));
            (Action::Laid, message!("poker-swaps", player, give, take))
        }
        Move::Show(down) => {
            let own = down.checked_add(hand.up).unwrap_or(down);
            let hand = hands::of(&before.rules, own, before.board);
            let hand = hand.unwrap_or_else(|| message!("poker-hand-none"));
            (Action::Showed, message!("poker-shows", player, cards = Arg::list(own), hand))
        }
    };
    let mut happening = Happening::new(player, action, message);
    let motions = &mut happening.motions;
    match mv {
        Move::Fold | Move::Muck => {
            put_down(player, hand.down, hand.down, motions);
            let from = |card| ids::held(player, hand, Some(card));
            motions.extend(hand.up.iter().map(|card| Motion::new(card, from(card), Felt::PILE)));
        }
        Move::Discard { cards, .. } => put_down(player, cards, hand.down, motions),
        Move::Swap { give, take } => {
            motions.extend(give.iter().map(|card| {
                let from = ids::held(player, hand, Some(card));
                Motion::new(card, from, ids::on_board(after.board, card))
            }));
            motions.extend(take.iter().map(|card| {
                let to = ids::held(player, &after.hands[player], Some(card));
                Motion::new(card, ids::on_board(before.board, card), to)
            }));
        }
        Move::Call | Move::BringIn | Move::Bet(_) | Move::Raise(_) => {
            motions.push(Motion::new(Thing::Chips(cost), ids::plate(player), ids::bet(player)));
        }
        Move::Check | Move::Stand | Move::Show(_) => {}
    }
    happening
}

/// Some `cards` of those that `player` has `left` face down go to the pile.
fn put_down(player: Player, cards: Held, mut left: Held, motions: &mut Vec<Motion>) {
    for card in cards.known.iter().map(Some).chain((0..cards.hidden).map(|_| None)) {
        motions.push(Motion::new(Secret(card), Spread::place_of(player, left, card), Felt::PILE));
        match card {
            Some(card) => _ = left.known.remove(card),
            None => left.hidden = left.hidden.saturating_sub(1),
        }
    }
}

/// The bets go to the pot with the `happening` that ends their betting round.
fn gather(before: &View, happening: &mut Happening) {
    if matches!(happening.action, Action::Bet(_)) {
        happening.motions.iter_mut().for_each(|motion| motion.to = Some(ids::POT.into()));
    }
    let bets = before.seats.entries().filter(|(_, seat)| seat.bet > 0);
    let motions =
        bets.map(|(player, seat)| Motion::new(Thing::Chips(seat.bet), ids::bet(player), ids::POT));
    happening.motions.extend(motions);
}

/// Who has lost their last chip in the round, and whether the stakes rise after it.
fn news_of_the_table(before: &View, after: &View, told: &mut Vec<Happening>) {
    for (player, seat) in after.seats.entries() {
        if seat.chips() == 0 && before.seats[player].is_dealt_in() {
            told.push(Happening::new(player, Action::Other, message!("poker-broke", player)));
        }
    }
    let levels = &after.rules.levels;
    if let Some(level) = levels.at(after.rounds).filter(|_| after.ending.is_none())
        && levels.at(before.rounds) != Some(level)
    {
        let message = message!("poker-level", level = Arg::text(level));
        told.push(Happening::new(None, Action::Other, message));
    }
}
