//! The board and the checkers.

use philos_core::{Player, Viewer};
use philos_scene::{
    Action, Canvas, Id, Label, Mark, Message, Paint, PlayerColor, Shape, Thing, path,
};

use super::{controls::Offer, ids, layout::Plan};
use crate::{Point, Side};

/// Draws the empty board, and names its places.
pub(super) fn furniture(canvas: &mut Canvas<'_>, plan: &Plan) {
    canvas.board(plan.frame);
    canvas.put(Shape::rect(14.0).fill(Paint::Frame), plan.frame);
    let half = plan.bar().x - plan.field.x;
    let halves = [plan.field.split_left(half).0, plan.field.split_left(plan.field.width - half).1];
    for half in halves {
        canvas.put(Shape::rect(4.0).fill(Paint::Felt), half);
    }
    for tray in plan.trays {
        canvas.put(Shape::rect(8.0).fill(Paint::FeltEdge), tray);
    }

    let reader = if let Viewer::Player(seat) = canvas.viewer() { seat } else { plan.bottom };
    let reader = if reader.0 < 2 { reader } else { plan.bottom };
    let size = 0.78 * canvas.font_size();
    for point in Point::all() {
        let stack = plan.stack(reader, point);
        let is_light = plan.stack(plan.bottom, point).rises() == stack.rises();
        let paint =
            if (point.number() % 2 == 0) == is_light { Paint::Board } else { Paint::DarkSquare };
        let (spike, number) = if stack.rises() {
            (path![M -48 50 L 0 -50 L 48 50 Z], stack.area.moved(0.0, 14.0 + 0.5 * plan.length))
        } else {
            (path![M -48 -50 L 0 50 L 48 -50 Z], stack.area.moved(0.0, -14.0 - 0.5 * plan.length))
        };
        canvas.put(Shape::path(spike).fill(paint), stack.area);
        let label = Label::new(Message::plain(point), size).paint(Paint::OnFelt);
        canvas.put(label, number.resized(number.width, 26.0));
    }
    for point in all_places() {
        for owner in Player::all(2) {
            canvas.place(ids::stack(owner, point), plan.stack(owner, point).area);
        }
        canvas.place(Id::new(point), plan.stack(reader, point).area);
    }
}

/// Draws every checker of both `sides`, also those that are off.
pub(super) fn checkers(canvas: &mut Canvas<'_>, plan: &Plan, sides: [Side; 2], offer: &Offer) {
    // What was last played belongs to the last game until a move is made in the next.
    let latest = canvas.latest();
    let has_ended = latest.iter().any(|told| matches!(told.action, Action::RoundEnded(_)));
    let is_fresh = has_ended == canvas.shows_result() && offer.is_untouched;
    let motions = || latest.iter().filter(|_| is_fresh).flat_map(|told| &told.motions);

    for (owner, point, index) in motions().filter_map(|motion| ids::read(motion.from?)) {
        let mine = sides[owner.index()].count(point);
        if mine <= index && index < 5 {
            let slot = plan.stack(owner, point).slot(index, index + 1);
            canvas.put(Shape::ellipse().fill(Paint::LastMove), slot.inset(10.0));
        }
    }
    for (owner, side) in Player::all(2).zip(sides) {
        let (player_color, is_own) =
            (ids::player_color(owner), canvas.viewer() == Viewer::Player(owner));
        for point in all_places() {
            let (stack, count) = (plan.stack(owner, point), side.count(point));
            for index in 0..count {
                let (id, is_top) = (ids::checker(owner, point, index), index + 1 == count);
                let is_held = is_own && is_top && offer.held == Some(point);
                let is_free = is_own && is_top && offer.held.is_none();
                (canvas.put(Thing::Man(player_color), stack.slot(index, count)).id(id))
                    .mark(Mark::LastMove, motions().any(|motion| motion.to == Some(id)))
                    .mark(Mark::Clickable, is_free && offer.sources.contains(&point))
                    .mark(Mark::Selected, is_held);
            }
            if stack.is_crowded(count) {
                let ink =
                    if player_color == PlayerColor::White { Paint::Ink } else { Paint::Paper };
                let label = Label::new(Message::plain(count), canvas.font_size() - 2.0);
                canvas.put(label.paint(ink).bold(), stack.slot(count - 1, count));
            }
        }
    }
}

fn all_places() -> impl Iterator<Item = Point> {
    Point::all().chain([Point::BAR, Point::OFF])
}
