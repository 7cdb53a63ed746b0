//! What a turn did.

use alloc::vec::Vec;

use philos_core::Event;
use philos_scene::{Action, Arg, Change, Chequerboard, Happening, Id, Motion, message};

use super::{art::piece, draw::lost};
use crate::{Carbomorphozis, Chance, Effect, Form, Square, View, setup};

pub(super) fn report(change: &Change<'_, Carbomorphozis>, told: &mut Vec<Happening>) {
    let (player, mv) = match *change.seen {
        Event::Move(mv) => (change.before.player, mv),
        Event::Chance(Chance(turns)) => {
            let message = message!("carbomorphozis-turned", turns = Arg::text(turns));
            return told.push(Happening::new(None, Action::Other, message));
        }
        _ => return,
    };
    let Some(effect) = change.game().and_then(|game| game.effect(mv).ok()) else { return };
    let message = match mv.action() {
        crate::Action::Gap(file) => {
            let square = Square::new(file, setup::home_rank(player));
            message!("carbomorphozis-left-gap", player, square)
        }
        crate::Action::Place(square) => message!("carbomorphozis-placed", player, square),
        _ => return played(change.before, &effect, told),
    };
    let mut placed = Happening::new(player, Action::Moved, message);
    let appear = |square| Motion::appear(piece(player, Form::Coal), Id::new(square));
    placed.motions.extend(effect.placed.iter().map(appear));
    told.push(placed);
}

/// The piece goes its whole way in one motion, and then its victim leaves the board.
fn played(before: &View, effect: &Effect, told: &mut Vec<Happening>) {
    let (player, victim) = (before.player, before.player.left(2));
    let (&[(from, form), .., (end, _)], first) = (&effect.route[..], told.len()) else { return };
    let stops = &effect.route[1..effect.route.len() - 1];
    let via = stops.iter().map(|(square, _)| Id::new(square));
    let motion = Motion::new(piece(player, form), Id::new(from), Id::new(end)).via(via);

    for (&(from, form), &(to, after)) in effect.route.iter().zip(&effect.route[1..]) {
        let capture = effect.capture.filter(|&(square, _)| square == to);
        if capture.is_none() || stops.is_empty() {
            let message = message!("carbomorphozis-moved", player, form, from, to);
            told.push(Happening::new(player, Action::Moved, message));
        }
        if let Some((square, form)) = capture {
            let tray = Chequerboard::taken(player, lost(before, victim));
            let message = message!("carbomorphozis-captured", player, form, square);
            let taken = Motion::new(piece(victim, form), Id::new(square), tray);
            told.push(Happening::new(player, Action::Captured(victim), message).moving(taken));
        }
        if after != form {
            let message = message!("carbomorphozis-changed", form, after, square = to);
            told.push(Happening::new(player, Action::Promoted, message));
        }
    }
    told[first].motions.push(motion);
}
