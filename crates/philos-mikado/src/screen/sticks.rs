//! The sticks as things, and the ids of their places.

use alloc::vec::Vec;

use philos_core::Player;
use philos_scene::{Id, Paint, PlayerColor, Point, Segment, Shape, Thing, id, path};

use crate::{Band, Stick};

const BODY: &[Segment] = path![M -50 0 L -45 -50 L 45 -50 L 50 0 L 45 50 L -45 50 Z];

/// The places of the rings, from the outermost. Each ring is painted at both ends, as the middle of
/// a stick is often covered.
static RINGS: [[Segment; 10]; 5] = {
    let (mut rings, mut index) = ([[Segment::Close; 10]; 5], 0);
    while index < 10 {
        let (ring, end) = (index / 2, index % 2);
        let sign = 2.0 * end as f32 - 1.0;
        let (outer, inner) = (sign * (41.0 - 6.5 * ring as f32), sign * (36.0 - 6.5 * ring as f32));
        rings[ring][5 * end] = Segment::Move(Point::new(outer, -44.0));
        rings[ring][5 * end + 1] = Segment::Line(Point::new(inner, -44.0));
        rings[ring][5 * end + 2] = Segment::Line(Point::new(inner, 44.0));
        rings[ring][5 * end + 3] = Segment::Line(Point::new(outer, 44.0));
        index += 1;
    }
    rings
};

/// The turns of the Mikado's spiral that face up.
static SPIRAL: [Segment; 50] = {
    let (mut spiral, mut turn) = ([Segment::Close; 50], 0);
    while turn < 10 {
        let x = 8.4 * turn as f32 - 42.0;
        spiral[5 * turn] = Segment::Move(Point::new(x, 44.0));
        spiral[5 * turn + 1] = Segment::Line(Point::new(x + 4.2, 44.0));
        spiral[5 * turn + 2] = Segment::Line(Point::new(x + 8.4, -44.0));
        spiral[5 * turn + 3] = Segment::Line(Point::new(x + 4.2, -44.0));
        turn += 1;
    }
    spiral
};

/// A stick that lies along the width of its rectangle. Its dark edge shows which of two is on top.
pub(super) fn figure(stick: Stick) -> Thing {
    let kind = stick.kind();
    let mut shapes = Vec::with_capacity(1 + kind.bands().len());
    shapes.push(Shape::path(BODY).fill(Paint::Paper).stroke(Paint::Ink, 1.2));
    shapes.extend(kind.bands().iter().zip(&RINGS).map(|(band, ring)| {
        let (outline, player_color): (&'static [Segment], _) = match band {
            Band::Blue => (ring, PlayerColor::Blue),
            Band::Red => (ring, PlayerColor::Red),
            Band::Yellow => (ring, PlayerColor::Yellow),
            Band::BlueSpiral => (&SPIRAL, PlayerColor::Blue),
        };
        Shape::path(outline).fill(Paint::Solid(player_color))
    }));
    Thing::Figure(kind.name().into(), shapes)
}

/// The place of a `stick` on the table.
pub(super) fn in_pile(stick: Stick) -> Id {
    id!("pile.{stick}")
}

/// The place of a `stick` that `player` has won.
pub(super) fn in_tray(player: Player, stick: Stick) -> Id {
    id!("won{player}.{stick}")
}
