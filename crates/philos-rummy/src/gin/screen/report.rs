//! What each event did.

use alloc::vec::Vec;

use philos_core::Event;
use philos_scene::{Change, Happening, message};

use super::count;
use crate::{
    gin::{Gin, Move, Phase},
    screen::common,
};

pub(super) fn report(change: &Change<'_, Gin>, told: &mut Vec<Happening>) {
    let Change { before, after, .. } = *change;
    let (player, held) = (before.player, before.hands[before.player]);
    told.extend(match *change.seen {
        Event::Chance(dealt) => {
            Some(Happening::from_stock(dealt, &after.hands, before.phase != Phase::Deal))
        }
        Event::Move(Move::Stock) => Some(common::went_to_stock(player)),
        Event::Move(Move::Take) => before.pile.last().map(|&card| common::took(player, card)),
        Event::Move(Move::Pass) => Some(Happening::passed(player)),
        Event::Move(Move::Discard(card)) => {
            Some(common::discarded(player, held, card, message!("discarded", player, card)))
        }
        Event::Move(Move::Knock(card)) => {
            Some(common::discarded(player, held, card, message!("gin-knocked", player, card)))
        }
        Event::Declaration(_) => None,
    });
    if let Some(result) = after.last_round.filter(|_| after.tally.rounds != before.tally.rounds) {
        told.extend(after.last_table.iter().flat_map(|table| count::steps(&result, table)));
        told.extend(Happening::round_ended(result.winner, count::outcome(&result), &result.points));
    }
}
