//! What a throw, an attempt and its outcome did.

use alloc::vec::Vec;

use philos_core::Event;
use philos_scene::{Action, Change, Happening, Motion, message};

use super::{
    messages,
    sticks::{figure, in_pile, in_tray},
};
use crate::{Attempt, Chance, Mikado, Move, Stick, View};

pub(super) fn report(change: &Change<'_, Mikado>, told: &mut Vec<Happening>) {
    let (before, after, player) = (change.before, change.after, change.before.player);
    match (*change.seen, before.attempt) {
        (Event::Chance(Chance::Land(lying)), _) => {
            let landed = Happening::new(None, Action::Dealt, message!("mikado-landed", count = 1));
            told.push(landed.moving(Motion::appear(figure(lying.stick), in_pile(lying.stick))));
        }
        (Event::Move(Move::Rethrow), _) => {
            let mut gathered =
                Happening::new(player, Action::Other, message!("mikado-rethrew", player));
            let sticks = before.pile.iter().map(|lying| lying.stick);
            gathered
                .motions
                .extend(sticks.map(|stick| Motion::vanish(figure(stick), in_pile(stick))));
            told.push(gathered);
        }
        (Event::Move(Move::Attempt(Attempt { technique, stick })), _) => {
            told.extend(after.odds.first().map(|&odds| {
                let chance = messages::chance(odds);
                let message = message!("mikado-tried", player, technique, stick, chance);
                Happening::new(player, Action::Other, message)
            }));
        }
        (Event::Chance(Chance::Slip), Some(Attempt { stick, .. })) => {
            let slipped =
                Happening::new(player, Action::Other, message!("mikado-slipped", player, stick));
            told.push(slipped.moving(Motion::new(figure(stick), in_pile(stick), in_pile(stick))));
        }
        (Event::Chance(Chance::Steady), Some(attempt)) => won(before, attempt.stick, after, told),
        _ => {}
    }
}

fn won(before: &View, stick: Stick, after: &View, told: &mut Vec<Happening>) {
    let (player, tool) = (before.player, before.rules.tool);
    let message = message!(
        "mikado-won",
        player,
        stick,
        kind = messages::kind(stick),
        points = stick.points()
    );
    let motion = Motion::new(figure(stick), in_pile(stick), in_tray(player, stick));
    told.push(Happening::new(player, Action::Moved, message).moving(motion));

    if let Some(result) = after.last_round.filter(|_| after.tally.rounds != before.tally.rounds) {
        let best = result.points.iter().copied().max();
        let mut leaders = result.points.entries().filter(|&(_, points)| Some(points) == best);
        let winner = leaders.next().filter(|_| leaders.next().is_none()).map(|(player, _)| player);
        let message = message!("mikado-round-over", round = after.tally.rounds);
        told.extend(Happening::round_ended(winner, message, &result.points));
    } else if tool.held_in(after.won[player]) && !tool.held_in(before.won[player]) {
        told.push(Happening::new(player, Action::Other, message!("mikado-may-flick", player)));
    }
}
