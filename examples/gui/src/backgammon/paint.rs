//! The board, the checkers, the dice and the cube.

use macroquad::prelude::*;
use philos::{
    Player,
    backgammon::{Cube, Die, Point, Side, Step},
};

use super::layout::{self, BAR, CUBE_TRAY, LEFT, RADIUS, RIGHT};
use crate::{
    duel::{BOT, YOU},
    ui::{self, ACCENT, FELT, MARK, TABLE, Ui, WOOD, around, disc, rounded},
};

const WELL: Color = Color::from_hex(0x3a2418);
const POINTS: [Color; 2] = [Color::from_hex(0xc9ab7c), Color::from_hex(0xa5483a)];
const SHADOW: Color = Color::new(0.0, 0.0, 0.0, 0.3);

/// The face and the rim of a player's checkers.
fn colors(player: Player) -> [Color; 2] {
    if player == YOU { [0xf7f0df, 0xcfc2a4] } else { [0x24262d, 0x555a68] }.map(Color::from_hex)
}

pub(super) fn board(ui: &Ui) {
    rounded(TABLE, 14.0, WOOD);
    for half in [LEFT, RIGHT] {
        rounded(around(half.center(), half.w + 6.0, half.h + 6.0), 4.0, WELL);
        draw_rectangle(half.x, half.y, half.w, half.h, FELT);
    }
    for tray in [CUBE_TRAY, layout::area(YOU, Point::OFF), layout::area(BOT, Point::OFF)] {
        rounded(tray, 6.0, WELL);
    }
    for point in Point::all() {
        let area = layout::area(YOU, point);
        let ((rim, inwards), half) = (layout::base(area), vec2(area.w / 2.0 - 1.0, 0.0));
        let color = POINTS[usize::from(point.number() % 2)];
        draw_triangle(rim - half, rim + half, rim + inwards * area.h, color);
        ui.centred(&point.to_string(), rim - inwards * 14.0, 12, POINTS[0]);
    }
}

fn checker(player: Player, at: Vec2) {
    let [face, rim] = colors(player);
    disc(at + vec2(1.0, 2.0), RADIUS, SHADOW);
    for (inset, color) in [(0.0, rim), (1.5, face), (7.0, rim), (8.5, face)] {
        disc(at, RADIUS - inset, color);
    }
}

/// The centre of the top checker on `point`, once `extra` more have come.
fn top(player: Player, side: Side, point: Point, extra: u8) -> Vec2 {
    let count = side.count(point) + extra;
    layout::spot(player, point, count.saturating_sub(1), count)
}

/// One player's checkers. The one that made the `latest` step has come so far, from 0 to 1.
pub(super) fn checkers(player: Player, side: Side, latest: Option<(Step, f32)>) {
    let flying = latest.filter(|&(_, progress)| progress < 1.0);
    for point in Point::all().chain([Point::BAR, Point::OFF]) {
        let count = side.count(point);
        let landed = count - u8::from(flying.is_some_and(|(step, _)| step.to() == point));
        for at in (0..landed).map(|index| layout::spot(player, point, index, count)) {
            if point == Point::OFF {
                rounded(around(at, 40.0, 13.0), 4.0, colors(player)[1]);
                rounded(around(at, 38.0, 11.0), 3.0, colors(player)[0]);
            } else {
                checker(player, at);
            }
        }
    }
    if let Some((step, progress)) = flying {
        let (from, to) = (top(player, side, step.from(), 1), top(player, side, step.to(), 0));
        checker(player, from.lerp(to, progress * (2.0 - progress)));
    }
}

/// Marks your top checker on `point` as one that can move, or as the one in your hand.
pub(super) fn source(side: Side, point: Point, held: bool) {
    let at = top(YOU, side, point, 0);
    draw_poly_lines(at.x, at.y, 40, RADIUS - 1.5, 0.0, 4.0, MARK);
    if held {
        disc(at, RADIUS - 7.0, MARK);
    }
}

/// Marks where the checker in your hand would come to lie on `point`.
pub(super) fn target(side: Side, point: Point) {
    if point == Point::OFF {
        let Rect { x, y, w, h } = layout::area(YOU, point);
        return draw_rectangle_lines(x - 2.0, y - 2.0, w + 4.0, h + 4.0, 7.0, MARK);
    }
    let at = top(YOU, side, point, 1);
    disc(at, RADIUS - 2.0, MARK.with_alpha(0.5));
    draw_poly_lines(at.x, at.y, 40, RADIUS - 3.0, 0.0, 2.5, MARK);
}

/// A row of dice, each with its owner and whether it is still to be played.
pub(super) fn dice(dice: &[(Player, Die, bool)]) {
    for (index, &(player, die, unused)) in dice.iter().enumerate() {
        let at = RIGHT.center() + Vec2::X * 58.0 * (index as f32 - (dice.len() - 1) as f32 / 2.0);
        let fade = if unused { 0.0 } else { 0.65 };
        let faded = |color: Color| Color::from_vec(color.to_vec().lerp(FELT.to_vec(), fade));
        rounded(around(at, 48.0, 48.0), 10.0, faded(colors(player)[1]));
        rounded(around(at, 45.0, 45.0), 9.0, faded(colors(player)[0]));
        // Pips come in opposite pairs, with one in the middle for an odd number.
        let pairs = [vec2(12.0, -12.0), vec2(12.0, 12.0), vec2(12.0, 0.0)];
        let pairs = pairs.into_iter().take(usize::from(die.pips() / 2));
        for pip in pairs.chain((die.pips() % 2 == 1).then_some(Vec2::ZERO)) {
            for at in [at + pip, at - pip] {
                disc(at, 4.5, faded(colors(player.left(2))[0]));
            }
        }
    }
}

/// The cube; or while a double is `offered`, what it would become.
pub(super) fn cube(ui: &Ui, cube: Cube, offered: bool) {
    let (area, value, color) = match offered {
        true => (around(BAR.center(), 40.0, 40.0), 2 * cube.value, ACCENT),
        false => (layout::cube(cube.owner), cube.value, ui::INK),
    };
    rounded(area, 7.0, color);
    ui.centred(&value.to_string(), area.center(), if value < 100 { 22 } else { 14 }, WELL);
}
