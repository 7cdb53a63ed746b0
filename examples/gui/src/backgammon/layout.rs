//! Where each part of the board is on the screen. Your home is at the lower right.

use macroquad::math::{Rect, Vec2};
use philos::{Player, backgammon::Point};

use crate::{duel::YOU, ui::around};

pub(super) const RADIUS: f32 = 22.5;
const COLUMN: f32 = 50.0;
const TOP: f32 = 46.0;
const HEIGHT: f32 = 568.0;
/// How far a point reaches into the board.
const REACH: f32 = 232.0;

pub(super) const CUBE_TRAY: Rect = Rect::new(30.0, TOP, 46.0, HEIGHT);
pub(super) const LEFT: Rect = Rect::new(86.0, TOP, 6.0 * COLUMN, HEIGHT);
pub(super) const BAR: Rect = Rect::new(386.0, TOP, COLUMN, HEIGHT);
pub(super) const RIGHT: Rect = Rect::new(436.0, TOP, 6.0 * COLUMN, HEIGHT);
const TRAY: Rect = Rect::new(746.0, TOP, 46.0, HEIGHT);

/// The room for the checkers that `player` has on `point`, in that player's own numbering.
pub(super) fn area(player: Player, point: Point) -> Rect {
    let (left, width, far_for_you) = match point.coordinates() {
        Some((column, row)) => {
            let gap = if column < 6 { 0.0 } else { BAR.w };
            (LEFT.x + f32::from(column) * COLUMN + gap, COLUMN, row == 1)
        }
        None if point == Point::BAR => (BAR.x, BAR.w, true),
        None => (TRAY.x, TRAY.w, false),
    };
    // The players sit opposite each other, with their homes on the same side.
    let far = far_for_you == (player == YOU);
    Rect::new(left, if far { TOP } else { TOP + HEIGHT - REACH }, width, REACH)
}

/// The middle of an area's edge at the rim of the board, and the direction from there inwards.
pub(super) fn base(area: Rect) -> (Vec2, Vec2) {
    let inwards = if area.y == TOP { Vec2::Y } else { Vec2::NEG_Y };
    (area.center() - inwards * area.h / 2.0, inwards)
}

/// The centre of checker number `index`, from 0, in a stack of `count`. A tall stack overlaps.
pub(super) fn spot(player: Player, point: Point, index: u8, count: u8) -> Vec2 {
    let ((rim, inwards), index) = (base(area(player, point)), f32::from(index));
    let pitch = ((REACH - 2.0 * RADIUS - 2.0) / f32::from(count.max(2) - 1)).min(2.0 * RADIUS);
    let depth = match point {
        Point::OFF => 11.0 + 15.0 * index,
        Point::BAR => REACH - RADIUS - 1.0 - pitch * index,
        _ => RADIUS + 1.0 + pitch * index,
    };
    rim + inwards * depth
}

/// Where the cube lies: on the side of its `owner`, or in the middle.
pub(super) fn cube(owner: Option<Player>) -> Rect {
    let towards = owner.map_or(0.0, |owner| if owner == YOU { 1.0 } else { -1.0 });
    around(CUBE_TRAY.center() + Vec2::Y * towards * (HEIGHT / 2.0 - 24.0), 40.0, 40.0)
}

/// The place that a click means, in your numbering.
pub(super) fn point_at(click: Vec2) -> Option<Point> {
    Point::all().chain([Point::BAR, Point::OFF]).find(|&point| area(YOU, point).contains(click))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::duel::BOT;

    #[test]
    fn a_click_on_any_checker_of_any_stack_finds_its_place() {
        for point in (0..=25).filter_map(Point::new) {
            for (index, count) in (1..=15).flat_map(|count| (0..count).map(move |i| (i, count))) {
                assert_eq!(point_at(spot(YOU, point, index, count)), Some(point));
            }
        }
    }

    #[test]
    fn the_points_run_clockwise_from_the_lower_right() {
        let corners = [(730.0, 610.0), (90.0, 610.0), (90.0, 50.0), (730.0, 50.0)];
        let numbers = corners.map(|corner| point_at(corner.into()).map(Point::number));
        assert_eq!(numbers, [1, 12, 13, 24].map(Some));
    }

    #[test]
    fn the_players_share_the_points_but_not_the_bar_or_the_tray() {
        for point in (0..=25).filter_map(Point::new) {
            assert_eq!(point_at(spot(BOT, point, 0, 1)), point.for_opponent());
        }
    }

    #[test]
    fn the_dice_the_cube_and_the_frame_are_no_place() {
        for click in [LEFT.center(), RIGHT.center(), CUBE_TRAY.center(), Vec2::new(200.0, 30.0)] {
            assert_eq!(point_at(click), None);
        }
    }
}
