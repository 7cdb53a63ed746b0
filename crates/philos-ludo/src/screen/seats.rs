//! What lies beside each yard: the player's plate, their tokens that are home, and their dice.

use philos_core::{Game, List, Player};
use philos_scene::{
    Action, Button, Canvas, Mark, Message, NamePlate, Paint, PlayerColor, Shape, Thing, id, message,
};

use super::{
    grid::Grid,
    places::Place,
    tokens::{has_arrived, token},
};
use crate::{Dice, Die, Finish, Ludo, OpeningRoll, Phase, TOKENS, View};

pub(super) fn draw(game: &Ludo, view: &View, grid: &Grid, canvas: &mut Canvas<'_>) {
    for player in canvas.seats() {
        let (seat, player_color) = (grid.seat(player), PlayerColor::of(player));
        let plate = NamePlate::new(player).note(note(game, view, player));
        canvas.name_plate(plate.left(view.dropouts.contains(player)), seat.plate);

        canvas.put(Shape::rect(14.0).fill(Paint::Pale(player_color)), seat.home);
        canvas.place(id!("home{player}"), seat.home);
        let side = (seat.home.height - 12.0).min(0.29 * seat.home.width);
        for index in 0..TOKENS {
            let slot = seat.home.inset(4.0).cell(index.into(), TOKENS.into(), 0, 1);
            if index < view.tokens[player].house {
                let id = Place::House(player).token(index);
                let is_new = has_arrived(canvas, id);
                canvas
                    .put(token(player), slot.resized(side, side))
                    .id(id)
                    .mark(Mark::LastMove, is_new);
            } else {
                let hollow = Shape::ellipse().stroke(Paint::Solid(player_color), 2.0);
                canvas.put(hollow, slot.resized(0.55 * side, 0.55 * side));
            }
        }
        canvas.place(id!("dice{player}"), seat.dice);
        if view.ending.is_none() {
            dice(view, grid, player, canvas);
        }
    }
}

fn note(game: &Ludo, view: &View, player: Player) -> Message {
    let (rules, acts) = (&view.rules, player == view.player && view.ending.is_none());
    let place = match game.places() {
        Some(places) if rules.finish == Finish::All => Some(places[player].into()),
        _ => view.finished.iter().position(|&home| home == player).map(|ahead| ahead + 1),
    };
    match (place, rules.partner(player)) {
        (Some(place), _) => message!("ludo-place", place),
        _ if acts && view.misses > 0 => {
            let number = view.misses + u8::from(view.phase == Phase::Rolling);
            message!("ludo-try", number, tries = rules.tries)
        }
        _ if acts && view.sixes > 1 => message!("ludo-sixes", count = view.sixes),
        (_, Some(partner)) => message!("ludo-partner", partner),
        _ => message!("ludo-home", count = view.tokens[player].house),
    }
}

fn dice(view: &View, grid: &Grid, player: Player, canvas: &mut Canvas<'_>) {
    let (faces, is_spent): (List<Die, 2>, _) = match view.phase {
        Phase::Play { dice, .. } if player == view.player => (dice.dice(), false),
        _ if player == view.player => return unrolled(view, grid, canvas),
        Phase::Opening(rolls) => match rolls[player] {
            OpeningRoll::Rolled(die) => ([die].into_iter().collect(), false),
            _ => (opening_roll(canvas, player), true),
        },
        _ => (opening_roll(canvas, player), true),
    };
    for (index, &die) in faces.iter().enumerate() {
        let (id, rect) =
            (Place::Die(player, index as u8).id(), grid.die(player, index, faces.len()));
        canvas.put(die, rect).id(id).mark(Mark::Dimmed, is_spent);
    }
}

/// The die that `player` last rolled for the start, until the first move is made.
fn opening_roll(canvas: &Canvas<'_>, player: Player) -> List<Die, 2> {
    let latest = canvas.latest();
    let has_begun = latest.iter().any(|told| matches!(told.action, Action::Moved | Action::Passed));
    let roll = latest.iter().rev().find_map(|told| match &told.action {
        Action::Rolled(dice) if told.player == Some(player) && !has_begun => dice.first(),
        _ => None,
    });
    roll.copied().into_iter().collect()
}

/// The dice of the player who is to roll. The viewer gets a button in their place.
fn unrolled(view: &View, grid: &Grid, canvas: &mut Canvas<'_>) {
    if canvas.can_roll() {
        let room = grid.seat(view.player).dice;
        return canvas.button_at(Button::new("roll", message!("button-roll")).main(true), room);
    }
    let is_one = view.rules.dice == Dice::One || matches!(view.phase, Phase::Opening(_));
    let count = if is_one { 1 } else { 2 };
    for index in 0..count {
        canvas.put(Thing::BlankDie, grid.die(view.player, index, count));
    }
}
