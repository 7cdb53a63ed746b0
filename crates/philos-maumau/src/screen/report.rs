//! What each event did.

use alloc::vec::Vec;

use philos_core::{Event, PerPlayer, Player, cards::Card};
use philos_scene::{Action, Change, Felt, Happening, Message, Motion, Spread, message};

use crate::{Declaration, Demand, MOST_PLAYERS, MauMau, Move, Phase, Scoring, View};

pub(super) fn report(change: &Change<'_, MauMau>, told: &mut Vec<Happening>) {
    let Change { before, after, .. } = *change;
    let player = before.player;
    match (*change.seen, before.demand) {
        (Event::Chance(dealt), _) => {
            told.push(Happening::from_stock(dealt, &after.hands, before.phase != Phase::Deal));
        }
        (Event::Move(Move::Play { card, call, .. }), _) => {
            let from = Spread::place_of(player, before.hands[player], Some(card));
            let laid = Happening::new(player, Action::Laid, laid(player, card, before, after));
            told.push(laid.moving(Motion::new(card, from, Felt::PILE)));
            let called = || message!("maumau-called", player);
            told.extend(call.then(|| Happening::new(player, Action::Declared, called())));
        }
        (Event::Move(Move::Draw), Some(Demand::Draw(cards))) => {
            let message = message!("maumau-took-penalty", player, cards);
            told.push(Happening::new(player, Action::Other, message));
        }
        (Event::Move(Move::Draw), _) => {
            told.push(Happening::new(player, Action::Other, message!("went-to-stock", player)));
        }
        (Event::Move(Move::Pass), Some(Demand::Skip)) => {
            told.push(Happening::new(player, Action::Passed, message!("maumau-skipped", player)));
        }
        (Event::Move(Move::Pass), _) => told.push(Happening::passed(player)),
        (Event::Declaration(Declaration::Catch(player)), _) => {
            told.extend(before.uncalled.map(|offender| {
                Happening::new(
                    player,
                    Action::Declared,
                    message!("maumau-caught", player, offender),
                )
            }));
        }
        (Event::Declaration(Declaration::Forfeit(_)), _) => {}
    }
    if after.tally.rounds != before.tally.rounds {
        let hands = after.last_table.iter().flat_map(|table| table.hands.entries());
        told.extend(hands.filter_map(|(player, hand)| Happening::left_with(player, hand)));
        let winner = after.last_round.map(|result| result.winner);
        told.extend(Happening::round_ended(winner, outcome(after), &points(after)));
    } else if after.pile.is_empty() && !before.pile.is_empty() {
        told.push(Happening::restocked());
    }
}

/// The message that `player` laid `card`, and what that asks of the others.
fn laid(player: Player, card: Card, before: &View, after: &View) -> Message {
    let (next, goes_on) = (after.player, after.tally.rounds == before.tally.rounds);
    match after.demand.filter(|_| goes_on) {
        Some(Demand::Draw(cards)) => message!("maumau-laid-draw", player, card, next, cards),
        Some(Demand::Skip) => message!("maumau-laid-skip", player, card, next),
        Some(Demand::Wish(suit)) => message!("maumau-laid-wish", player, card, suit),
        None if goes_on && after.reversed != before.reversed => {
            message!("maumau-laid-reverse", player, card)
        }
        None => message!("maumau-laid", player, card),
    }
}

/// How the last round came out.
pub(super) fn outcome(view: &View) -> Message {
    match view.last_round.map(|result| (result.winner, result.last_card)) {
        Some((player, card)) if is_doubled(view) => message!("maumau-doubled", player, card),
        Some((player, _)) => message!("went-out", player),
        None => message!("maumau-void"),
    }
}

/// Whether the penalties of the last round count twice.
pub(super) fn is_doubled(view: &View) -> bool {
    let is_wild = view.last_round.is_some_and(|result| view.rules.wild.contains(result.last_card));
    is_wild && view.rules.scoring == Scoring::Penalty
}

/// What each player scored in the last round.
pub(super) fn points(view: &View) -> PerPlayer<i64, MOST_PLAYERS> {
    view.last_round.map_or(PerPlayer::from_fn(view.rules.players, |_| 0), |result| result.points)
}
