//! The dice, the cube, and all that can be clicked.

use philos_core::{Game, List, Player};
use philos_scene::{Button, Canvas, Id, Mark, Message, Rect, Thing, fan, id, message};

use super::{
    clicks::{CUBE, DICE, DONE},
    layout::Plan,
    messages,
};
use crate::{Backgammon, Draft, Move, Phase, Point, Position, View};

/// What the play that is being entered lets the viewer do.
#[derive(Default)]
pub(super) struct Offer {
    /// Whether no step has been made.
    pub(super) is_untouched: bool,
    pub(super) held: Option<Point>,
    /// The places from which a checker can move, and those that the held one can reach.
    pub(super) sources: List<Point, 15>,
    ends: List<Point, 4>,
    board: Option<Position>,
}

impl Offer {
    pub(super) fn new(canvas: &Canvas<'_>, draft: &Draft, held: Option<Point>) -> Self {
        let mut offer = Self { is_untouched: draft.steps().is_empty(), ..Self::default() };
        if canvas.can_move() {
            for from in draft.choices().map(|step| step.from()) {
                if offer.sources.last() != Some(&from) {
                    offer.sources.push(from);
                }
            }
            offer.ends = held.and_then(|from| draft.targets(from).ok()).unwrap_or_default();
            (offer.held, offer.board) = (held, Some(draft.board()));
        }
        offer
    }
}

/// Draws the cube. One that is offered lies on the board, with its new value up.
pub(super) fn cube(canvas: &mut Canvas<'_>, plan: &Plan, view: &View) {
    let (value, rest) = (u32::from(view.cube.value), plan.cube(view.cube.owner));
    if view.phase.is_cube_offered() {
        let asked = if view.phase == Phase::Beavered { view.player } else { view.player.left(2) };
        let rect = plan.strip(asked, true).resized(76.0, 76.0);
        canvas.put(Thing::Cube(2 * value), rect).id(CUBE).mark(Mark::Alert, true);
    } else if view.rules.cube {
        canvas.put(Thing::Cube(value), rest).id(CUBE).mark(Mark::Dimmed, view.crawford);
    }
}

/// Draws the dice on their player's right. A double shows four.
pub(super) fn dice(canvas: &mut Canvas<'_>, plan: &Plan, view: &View, draft: &Draft) {
    let (strip, side) = (plan.strip(view.player, true), canvas.layout().pick(62.0, 70.0));
    canvas.place(DICE, strip.resized(2.4 * side, side));
    match view.phase {
        Phase::Play(roll) => {
            let faces = [roll.high(), roll.low(), roll.low(), roll.low()];
            let (count, left) = (if roll.is_double() { 4 } else { 2 }, draft.dice_left());
            let is_stuck = draft.choices().next().is_none();
            for (index, rect) in fan(strip, count, (side, side), 10.0).enumerate() {
                let is_left = match count {
                    4 => index + left.len() >= count,
                    _ => left.contains(&faces[index]),
                };
                let is_spent = view.concession.is_none() && (is_stuck || !is_left);
                canvas.put(faces[index], rect).id(id!("dice.{index}")).mark(Mark::Dimmed, is_spent);
            }
        }
        Phase::Opening => {
            for player in Player::all(2) {
                let rect = plan.strip(player, true).resized(side, side);
                canvas.put(Thing::BlankDie, rect).id(id!("dice.{player}"));
            }
        }
        Phase::Rolling | Phase::MayDouble => {
            let is_asked = canvas.can_move() && view.concession.is_none();
            if is_asked || canvas.can_roll() {
                let roll = Button::new(Id::new(Move::Roll), message!("button-roll")).main(true);
                canvas.button_at(roll, button_on(strip));
            } else {
                for (index, rect) in fan(strip, 2, (side, side), 10.0).enumerate() {
                    canvas.put(Thing::BlankDie, rect).id(id!("dice.{index}"));
                }
            }
        }
        _ => {}
    }
}

fn button_on(strip: Rect) -> Rect {
    strip.resized(220.0, strip.height - 16.0)
}

/// Adds the targets and the prompt of the player to move.
pub(super) fn targets(
    canvas: &mut Canvas<'_>,
    plan: &Plan,
    game: &Backgammon,
    view: &View,
    offer: &Offer,
) {
    let Some(board) = offer.board else { return };
    let (left, stake) = (button_on(plan.strip(view.player, false)), u32::from(view.cube.value));
    if let Some(concession) = view.concession {
        let (win, points) = (concession.win, stake * u32::from(concession.win.points()));
        canvas.prompt(message!("backgammon-prompt-concession", win = messages::win(win), points));
    } else if view.phase == Phase::MayDouble {
        let double = message!("backgammon-button-double", value = 2 * stake);
        canvas.button_at(Button::new(Id::new(Move::Double), double.clone()), left);
        canvas.target(CUBE, plan.cube(view.cube.owner), double);
        return canvas.prompt(message!("backgammon-prompt-roll"));
    } else if view.phase.is_cube_offered() {
        canvas.prompt(message!("backgammon-prompt-take", value = 2 * stake, points = stake));
    } else if offer.sources.is_empty() {
        let (label, prompt) = if offer.is_untouched {
            (message!("backgammon-button-pass"), message!("backgammon-prompt-pass"))
        } else {
            (message!("backgammon-button-done"), message!("backgammon-prompt-done"))
        };
        canvas.target(DICE, plan.strip(view.player, true), label.clone());
        canvas.button_at(Button::new(DONE, label).main(true), left);
        return canvas.prompt(prompt);
    } else {
        return steps(canvas, plan, view.player, board, offer);
    }
    for &answer in game.moves().iter() {
        let button = Button::new(Id::new(answer), answer_label(answer));
        canvas.button(button.main(matches!(answer, Move::Take | Move::Accept)));
    }
}

fn answer_label(answer: Move) -> Message {
    match answer {
        Move::Take => message!("backgammon-button-take"),
        Move::Drop => message!("backgammon-button-drop"),
        Move::Beaver => message!("backgammon-button-beaver"),
        Move::Raccoon => message!("backgammon-button-raccoon"),
        Move::Accept => message!("backgammon-button-accept"),
        _ => message!("backgammon-button-reject"),
    }
}

fn steps(canvas: &mut Canvas<'_>, plan: &Plan, mover: Player, board: Position, offer: &Offer) {
    for &from in offer.sources.iter().filter(|from| !offer.ends.contains(from)) {
        let label = match offer.held {
            Some(held) if held == from => message!("backgammon-put-down"),
            _ => message!("backgammon-pick-up", point = from.number()),
        };
        canvas.target(Id::new(from), plan.stack(mover, from).area, label);
    }
    for &to in &offer.ends {
        let (stack, count, point) = (plan.stack(mover, to), board.mover().count(to), to.number());
        canvas.put(Thing::Spot, stack.slot(count, count + 1).inset(-8.0));
        let label = match board.opposing(to) {
            0 => message!("backgammon-move-to", point),
            _ => message!("backgammon-hit-on", point),
        };
        // The tray alone is too narrow for a finger.
        let margin = if to == Point::OFF { 20.0 } else { 0.0 };
        canvas.target(Id::new(to), stack.area.inset(-margin), label);
    }
    canvas.prompt(match offer.held {
        Some(_) if offer.ends.contains(&Point::OFF) => message!("backgammon-prompt-bear-off"),
        Some(_) => message!("backgammon-prompt-put"),
        None if offer.sources.contains(&Point::BAR) => message!("backgammon-prompt-enter"),
        None => message!("backgammon-prompt-pick"),
    });
}
