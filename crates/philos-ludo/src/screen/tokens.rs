//! The tokens on the board, the trail of the last move, and where the next may end.

use alloc::vec::Vec;

use philos_core::Player;
use philos_scene::{Action, Canvas, Id, Mark, Paint, PlayerColor, Rect, Shape, Thing};

use super::{
    clicks::{Input, Offer, Plan, Step},
    grid::Grid,
    places::Place,
};
use crate::View;

pub(super) fn token(owner: Player) -> Thing {
    Thing::Token(PlayerColor::of(owner))
}

/// Whether the latest moves brought a token to the place `id`.
pub(super) fn has_arrived(canvas: &Canvas<'_>, id: Id) -> bool {
    canvas.latest().iter().flat_map(|told| &told.motions).any(|motion| motion.to == Some(id))
}

/// The one or two tokens of a player on a square.
struct Group {
    owner: Player,
    progress: u8,
    count: u8,
    square: Place,
}

pub(super) fn draw(
    view: &View,
    grid: &Grid,
    input: &Input,
    offers: &[Offer],
    canvas: &mut Canvas<'_>,
) {
    let is_offered = |place| offers.iter().any(|offer| offer.place == place);
    let plans = || {
        let plans = offers.iter().filter_map(|offer| match &offer.step {
            Step::Play(plan) => Some(plan),
            Step::Hold(_) => None,
        });
        plans.filter(|plan| input.held.is_none() || plan.from == input.held)
    };
    trail(grid, canvas);
    goals(view, grid, offers, plans(), canvas);

    let mut groups = Vec::new();
    for (owner, tokens) in
        view.tokens.entries().filter(|&(owner, _)| !view.dropouts.contains(owner))
    {
        let yard = Place::Yard(owner);
        for (index, slot) in (0..tokens.yard).zip(grid.waiting(view.rules.arm(owner))) {
            let (id, is_next) = (yard.token(index), index + 1 == tokens.yard);
            let is_new = has_arrived(canvas, id);
            if is_next && is_offered(yard) {
                beacon(slot, canvas);
            }
            (canvas.put(token(owner), slot.inset(3.0)).id(id))
                .mark(Mark::Clickable, is_next && is_offered(yard))
                .mark(Mark::LastMove, is_new);
        }
        groups.extend(tokens.out.chunk_by(|one, other| one == other).map(|alike| {
            let (progress, count) = (alike[0], alike.len() as u8);
            Group { owner, progress, count, square: Place::square(&view.rules, owner, progress) }
        }));
    }

    for (index, &Group { owner, progress, count, square }) in groups.iter().enumerate() {
        let (place, Some(cell)) = (Place::Token(owner, progress), grid.locate(square)) else {
            continue;
        };
        let here = |groups: &[Group]| groups.iter().filter(|other| other.square == square).count();
        let is_held = owner == view.moving_for() && input.held == Some(progress);
        let is_threatened = plans()
            .flat_map(|plan| [plan.effect.capture, plan.effect.second_capture])
            .any(|capture| capture.is_some_and(|it| (it.owner, it.progress) == (owner, progress)));
        if is_offered(place) {
            let spot = standing(cell, (here(&groups[..index]), here(&groups)), (0, 1));
            beacon(spot.inset(-2.0), canvas);
        }
        for second in 0..count {
            let rect = standing(cell, (here(&groups[..index]), here(&groups)), (second, count));
            let (id, is_top) = (place.token(second), second + 1 == count);
            let is_new = has_arrived(canvas, id);
            (canvas.put(token(owner), rect).id(id))
                .mark(Mark::Clickable, is_offered(place))
                .mark(Mark::Selected, is_held && is_top)
                .mark(Mark::Alert, is_threatened)
                .mark(Mark::LastMove, is_new);
        }
    }
}

/// The disc under a token that can be moved.
fn beacon(rect: Rect, canvas: &mut Canvas<'_>) {
    canvas.put(Shape::ellipse().fill(Paint::Accent).stroke(Paint::Paper, 2.0), rect);
}

/// Where a token stands in its `cell`. It is of one `group` out of so many `groups` there, and has
/// an `index` among the `count` tokens of that. Colours share the corners, and a pair overlaps.
fn standing(cell: Rect, (group, groups): (usize, usize), (index, count): (u8, u8)) -> Rect {
    const CORNERS: [(f32, f32); 4] = [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)];
    let (size, apart, (x, y)) = match groups {
        1 if count == 1 => (1.04, 0.0, (0.0, 0.0)),
        1 => (0.92, 0.4, (0.0, 0.0)),
        2 => (0.76, 0.18, CORNERS[3 * group]),
        _ => (0.62, 0.17, CORNERS[group % 4]),
    };
    let (unit, aside) = (cell.width, f32::from(index) - f32::from(count - 1) / 2.0);
    cell.resized(size * unit, size * unit).moved((0.22 * x + apart * aside) * unit, 0.2 * y * unit)
}

/// Marks the squares that the latest moves went over.
fn trail(grid: &Grid, canvas: &mut Canvas<'_>) {
    let moves = canvas.latest().iter().filter(|told| told.action == Action::Moved);
    for motion in moves.flat_map(|told| &told.motions) {
        let squares = motion.from.iter().chain(&motion.via).chain(&motion.to);
        let places = squares.filter_map(|&id| Place::of(id));
        let on_track = places.filter(|place| !matches!(place, Place::Yard(_) | Place::House(_)));
        for cell in on_track.filter_map(|place| grid.locate(place)) {
            canvas.put(Shape::ellipse().fill(Paint::LastMove), cell.inset(0.16 * cell.width));
        }
    }
}

/// Dots the routes of these `plans`, and rings the squares that can be clicked.
fn goals<'a>(
    view: &View,
    grid: &Grid,
    offers: &[Offer],
    plans: impl Iterator<Item = &'a Plan>,
    canvas: &mut Canvas<'_>,
) {
    let mut dotted = 0_u64;
    for &progress in plans.flat_map(|plan| plan.effect.route.iter()) {
        let cell = grid.locate(Place::square(&view.rules, view.moving_for(), progress));
        if let Some(cell) = cell.filter(|_| dotted >> progress & 1 == 0) {
            canvas.put(Shape::ellipse().fill(Paint::Accent), cell.resized(8.0, 8.0));
        }
        dotted |= 1 << progress;
    }
    let is_square =
        |place: &Place| matches!(place, Place::Ring(_) | Place::Garden(..) | Place::House(_));
    let squares = offers.iter().map(|offer| offer.place).filter(is_square);
    for cell in squares.filter_map(|place| grid.locate(place)) {
        canvas.put(Shape::ellipse().stroke(Paint::Accent, 4.0), cell.inset(3.0));
        canvas.put(Thing::Spot, cell.inset(-4.0));
    }
}
