//! What each event did.

use alloc::vec::Vec;

use philos_core::{Event, cards::Card};
use philos_scene::{Action, Arg, Change, Happening, Message, Motion, Spread, id, message};

use super::{common, melds};
use crate::{Move, Phase, RoundResult, Rummy};

pub(super) fn report(change: &Change<'_, Rummy>, told: &mut Vec<Happening>) {
    let Change { before, after, .. } = *change;
    let (player, held) = (before.player, before.hands[before.player]);
    let lay = |card: Card, meld: usize| {
        let from = Spread::place_of(player, held, Some(card));
        Motion::new(card, from, id!("{}.{card}", melds::place_of(meld)))
    };
    match *change.seen {
        Event::Chance(dealt) => {
            told.push(Happening::from_stock(dealt, &after.hands, before.phase != Phase::Deal));
        }
        Event::Move(Move::Stock) => {
            told.push(common::went_to_stock(player));
            told.extend(before.stock.is_empty().then(Happening::restocked));
        }
        Event::Move(Move::Take) => {
            told.extend(before.pile.last().map(|&card| common::took(player, card)));
        }
        Event::Move(Move::Meld(meld)) => {
            let message = message!("rummy-melded", player, cards = Arg::list(meld.iter()));
            let motions = meld.iter().map(|card| lay(card, before.melds.len()));
            told.push(
                motions.fold(Happening::new(player, Action::Laid, message), Happening::moving),
            );
        }
        Event::Move(Move::LayOff { card, meld }) => {
            let on = before.melds.get(usize::from(meld)).into_iter().flat_map(|meld| meld.iter());
            let message = message!("rummy-laid-off", player, card, cards = Arg::list(on));
            told.push(Happening::new(player, Action::Laid, message).moving(lay(card, meld.into())));
        }
        Event::Move(Move::Discard(card)) => {
            told.push(common::discarded(player, held, card, message!("discarded", player, card)));
        }
        Event::Declaration(_) => {}
    }
    if let Some(result) = after.last_round.filter(|_| after.tally.rounds != before.tally.rounds) {
        let hands = after.last_table.iter().flat_map(|table| table.hands.entries());
        told.extend(hands.filter_map(|(player, hand)| Happening::left_with(player, hand)));
        told.extend(Happening::round_ended(result.winner, outcome(&result), &result.points));
    }
}

/// How a round came out.
pub(super) fn outcome(result: &RoundResult) -> Message {
    result.winner.map_or(message!("rummy-nobody-out"), |player| message!("went-out", player))
}
