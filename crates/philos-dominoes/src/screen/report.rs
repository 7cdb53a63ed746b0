//! What each event did.

use alloc::vec::Vec;

use philos_core::{Event, Player, tiles::Tile};
use philos_scene::{Action, Change, Happening, Id, Message, Motion, id, message};

use super::{BONEYARD, Side, line};
use crate::{Chance, Dominoes, Move, Phase, RoundResult, View};

pub(super) fn report(change: &Change<'_, Dominoes>, told: &mut Vec<Happening>) {
    let Change { before, after, .. } = *change;
    let player = before.player;
    match *change.seen {
        Event::Chance(Chance::Lot(player, tile)) => {
            let lot = Happening::new(player, Action::Drew, message!("dominoes-lot", player, tile));
            told.push(lot.moving(Motion::new(tile, BONEYARD, id!("hand{player}.{tile}"))));
        }
        Event::Chance(Chance::Deal(player, tile)) => {
            let motion = Motion::new(tile, BONEYARD, place_in_hand(after, player, tile.0));
            let tell = if before.phase == Phase::Deal { Happening::dealt } else { Happening::drew };
            told.push(tell(player, motion));
        }
        Event::Move(Move::Draw) => {
            let message = message!("dominoes-went-to-boneyard", player);
            told.push(Happening::new(player, Action::Other, message));
        }
        Event::Move(mv) => match mv.tile() {
            Some(tile) => laid(change, mv, tile, told),
            None => told.push(Happening::passed(player)),
        },
        Event::Declaration(_) => {}
    }
    if before.phase == Phase::Lots && after.phase != Phase::Lots {
        let player = after.starter;
        told.push(Happening::new(player, Action::Other, message!("dominoes-won-lot", player)));
    }
    if let Some(result) = after.last_round.filter(|_| after.tally.rounds != before.tally.rounds) {
        let hands = after.last_table.iter().flat_map(|table| table.hands.entries());
        told.extend(hands.filter_map(|(player, hand)| Happening::left_with(player, hand)));
        told.extend(Happening::round_ended(result.winner, outcome(&result), &result.points));
    }
}

fn laid(change: &Change<'_, Dominoes>, mv: Move, tile: Tile, told: &mut Vec<Happening>) {
    let (before, player) = (change.before, change.before.player);
    let message = match Side::of(mv) {
        Some(side) => message!("dominoes-laid", player, tile, side = side.name()),
        None => message!("dominoes-led", player, tile),
    };
    let motion = Motion::new(tile, place_in_hand(before, player, Some(tile)), line::place_of(tile));
    told.push(Happening::new(player, Action::Laid, message).moving(motion));

    let after = change.after;
    let ended = after.last_round.filter(|_| after.tally.rounds != before.tally.rounds);
    for (player, total) in after.tally.totals.entries() {
        let gained = total.saturating_sub(before.tally.totals[player]);
        let points = gained.saturating_sub(ended.map_or(0, |result| result.points[player]));
        if points > 0 {
            let message = message!("dominoes-scored-ends", player, points);
            told.push(Happening::new(player, Action::Scored(points), message));
        }
    }
}

/// A tile that the viewer does not know to be in the hand is the last of the hidden ones.
fn place_in_hand(view: &View, player: Player, tile: Option<Tile>) -> Id {
    let held = view.hands[player];
    match tile.filter(|&tile| held.known.contains(tile)) {
        Some(tile) => id!("hand{player}.{tile}"),
        None => id!("hand{player}.{}", held.hidden.saturating_sub(1)),
    }
}

/// How a round came out.
pub(super) fn outcome(result: &RoundResult) -> Message {
    match result.winner {
        Some(player) if !result.blocked => message!("went-out", player),
        Some(player) => message!("dominoes-blocked", player, teams = result.teams),
        None => message!("dominoes-tied"),
    }
}
