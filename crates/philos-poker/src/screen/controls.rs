//! The buttons, and the choice of a bet's size.

use alloc::vec::Vec;

use philos_core::{Event, Game};
use philos_scene::{Button, Canvas, Message, Rect, Thing, message};

use super::clicks::{self, Input, LESS, MORE, QUICK_SIZES, SLIDER};
use crate::{Amounts, Choices, Exchange, Phase, Poker, View};

/// Adds the controls of the player to move. It returns whether they take up `room`.
pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    room: Rect,
    game: &Poker,
    view: &View,
    input: &Input,
) -> bool {
    let offer = |canvas: &mut Canvas<'_>, id: &str, text: Message, is_main: bool| {
        let mv = input.button(view, id.into(), None);
        if mv.is_some_and(|mv| game.check(Event::Move(mv)).is_ok()) {
            canvas.button(Button::new(id, text).main(is_main));
        }
    };
    offer(canvas, "fold", message!("poker-button-fold"), false);
    if let Some(choices) = view.choices {
        return betting(canvas, room, game, view, choices, *input);
    }
    let count = input.given.count_ones();
    if view.phase == Phase::Showdown {
        offer(canvas, "muck", message!("poker-button-muck"), false);
        offer(canvas, "show", message!("poker-button-show"), true);
    } else if *input == Input::default() {
        offer(canvas, "stand", message!("poker-button-stand"), true);
    } else {
        offer(canvas, "discard-open", message!("poker-button-open"), false);
        offer(canvas, "discard", message!("poker-button-discard", count), true);
        offer(canvas, "swap", message!("poker-button-swap", count), true);
    }
    canvas.prompt(match view.rules.exchange_in_force() {
        _ if view.phase == Phase::Showdown => message!("poker-prompt-show"),
        Exchange::Open => message!("poker-prompt-swap"),
        Exchange::Book => message!("poker-prompt-book"),
        _ => message!("poker-prompt-discard"),
    });
    false
}

fn betting(
    canvas: &mut Canvas<'_>,
    room: Rect,
    game: &Poker,
    view: &View,
    Choices { call: chips, raise, bring_in, .. }: Choices,
    input: Input,
) -> bool {
    let seat = &view.seats[view.player];
    let (id, text, prompt) = match chips {
        0 => ("check", message!("poker-button-check"), message!("poker-prompt-check")),
        _ if bring_in => (
            "bring-in",
            message!("poker-button-bring-in", chips),
            message!("poker-prompt-bring-in"),
        ),
        _ => (
            "call",
            message!("poker-button-call", chips, all = chips == seat.stack),
            message!("poker-prompt-call", chips),
        ),
    };
    canvas.button(Button::new(id, text).main(input == Input::default()));
    canvas.prompt(prompt);
    let Some(amounts) = raise else { return false };

    let (chips, Amounts { least, most, step }) = (input.amount(amounts), amounts);
    let (id, text) = match view.betting.standing {
        0 => ("bet", message!("poker-button-bet", chips)),
        _ => ("raise", message!("poker-button-raise", chips)),
    };
    let text = if chips == seat.reach() { message!("poker-button-all-in", chips) } else { text };
    let mut offered = philos_scene::Amounts::new(least, most, chips);
    offered.step = step;
    canvas.button(Button::new(id, text).amounts(offered).main(input != Input::default()));
    if least < most {
        canvas.panel(room);
        let inner = room.inset(5.0);
        let sizes = clicks::quick_sizes(game, amounts);
        quick_sizes(canvas, inner.cell(0, 1, 0, 2), sizes, chips, seat.reach());
        slider(canvas, inner.cell(0, 1, 1, 2), offered);
    }
    least < most
}

/// Draws a button for each of the `sizes`, but for one that another already offers.
fn quick_sizes(canvas: &mut Canvas<'_>, row: Rect, sizes: [u64; 4], now: u64, all_in: u64) {
    let [least, _, pot, most] = sizes;
    let button = |(index, (id, chips)): (usize, (&str, u64))| {
        let text = match index {
            0 => message!("poker-size-least", chips),
            1 if least < chips && chips < pot => message!("poker-size-half", chips),
            2 if least < chips && chips < most => message!("poker-size-pot", chips),
            3 if chips == all_in => message!("poker-size-all-in", chips),
            // Only the pot limit stops a player short of all-in.
            3 => message!("poker-size-pot", chips),
            _ => return None,
        };
        Some(Button::new(id, text).main(chips == now))
    };
    let buttons: Vec<_> =
        QUICK_SIZES.into_iter().zip(sizes).enumerate().filter_map(button).collect();
    let count = buttons.len();
    for (index, button) in buttons.into_iter().enumerate() {
        canvas.button_at(button, row.cell(index, count, 0, 1).inset(4.0));
    }
}

fn slider(canvas: &mut Canvas<'_>, row: Rect, amounts: philos_scene::Amounts) {
    let (now, side) = (amounts.default, canvas.layout().pick(68.0, 92.0));
    let ends = [
        (
            LESS,
            "−",
            row.split_left(side).0,
            (now > amounts.least).then(|| message!("poker-size-less")),
        ),
        (
            MORE,
            "+",
            row.split_left(row.width - side).1,
            (now < amounts.most).then(|| message!("poker-size-more")),
        ),
    ];
    for (id, sign, cell, label) in ends {
        canvas.put(Thing::Button(sign.into()), cell.inset(4.0)).id(id);
        if let Some(label) = label {
            canvas.target(id, cell, label);
        }
    }
    let track = row.resized(row.width - 2.0 * side - 52.0, row.height);
    canvas.put(Thing::Slider(amounts.share(now)), track.resized(track.width, 64.0)).id(SLIDER);
    let target = canvas.target(SLIDER, track, message!("poker-size-slider"));
    (target.amount, target.slides) = (Some(amounts), true);
}
