//! Where everything is.

use philos_core::Player;
use philos_scene::{Layout, Point as Spot, Rect};

use crate::Point;

/// The parts of the stage. Each pair begins with the bottom player's, whose home is at the lower right.
pub(super) struct Plan {
    pub(super) bottom: Player,
    pub(super) frame: Rect,
    /// The four quarters, with the bar between them.
    pub(super) field: Rect,
    pub(super) trays: [Rect; 2],
    pub(super) plates: [Rect; 2],
    /// Room for the state of the match, and for the score sheet.
    pub(super) summary: Rect,
    pub(super) sheet: Rect,
    /// The width of a checker, and the length of a point.
    pub(super) checker: f32,
    pub(super) length: f32,
}

/// The line along which some checkers are stacked.
#[derive(Clone, Copy)]
pub(super) struct Stack {
    pub(super) area: Rect,
    /// The centre of the first checker, and the direction of the others.
    foot: Spot,
    direction: Spot,
    checker: f32,
}

impl Plan {
    pub(super) fn new(layout: Layout, bottom: Player) -> Self {
        let wide = Self {
            bottom,
            frame: Rect::new(14.0, 12.0, 920.0, 688.0),
            field: Rect::new(32.0, 40.0, 806.0, 632.0),
            trays: [366.0, 40.0].map(|y| Rect::new(854.0, y, 64.0, 306.0)),
            plates: [612.0, 12.0].map(|y| Rect::new(954.0, y, 312.0, 88.0)),
            summary: Rect::new(954.0, 116.0, 312.0, 480.0),
            sheet: Rect::new(954.0, 116.0, 312.0, 480.0),
            checker: 55.0,
            length: 275.0,
        };
        let tall = Self {
            bottom,
            frame: Rect::new(4.0, 140.0, 712.0, 854.0),
            field: Rect::new(15.5, 232.0, 689.0, 670.0),
            trays: [934.0, 150.0].map(|y| Rect::new(15.5, y, 689.0, 50.0)),
            plates: [1002.0, 50.0].map(|y| Rect::new(16.0, y, 688.0, 82.0)),
            summary: Rect::new(16.0, 6.0, 688.0, 38.0),
            sheet: Rect::new(110.0, 442.0, 500.0, 250.0),
            checker: 52.0,
            length: 284.0,
        };
        if layout == Layout::Wide { wide } else { tall }
    }

    /// The index of `player` in each pair.
    pub(super) fn end(&self, player: Player) -> usize {
        usize::from(player != self.bottom)
    }

    pub(super) fn bar(&self) -> Rect {
        self.field.cell(6, 13, 0, 1)
    }

    /// The strip between the tips of the points, on the right of `player` or on their left.
    pub(super) fn strip(&self, player: Player, on_the_right: bool) -> Rect {
        let (half, height) = (self.field.width * 6.0 / 13.0, self.field.height - 2.0 * self.length);
        let across = if on_the_right == (player == self.bottom) { 10.0 } else { 3.0 };
        Rect::around(self.field.at(across / 13.0, 0.5), half, height)
    }

    /// Where the cube rests: on the bar, at its owner's end or in the middle.
    pub(super) fn cube(&self, owner: Option<Player>) -> Rect {
        let (bar, side) = (self.bar(), self.checker - 4.0);
        let way = owner.map_or(0.0, |owner| [1.0, -1.0][self.end(owner)]);
        bar.resized(side, side).moved(0.0, way * (bar.height - side) / 2.0)
    }

    /// The stack of `owner` on one of their places.
    pub(super) fn stack(&self, owner: Player, point: Point) -> Stack {
        let end = self.end(owner);
        let from_bottom = if end == 0 { Some(point) } else { point.for_opponent() };
        if let Some((column, row)) = from_bottom.and_then(Point::coordinates) {
            let column = self.field.cell(usize::from(column + column / 6), 13, 0, 1);
            return match row {
                0 => self.upright(column.split_top(column.height - self.length).1, true),
                _ => self.upright(column.split_top(self.length).0, false),
            };
        }
        let tray = self.trays[end];
        if point == Point::BAR {
            // A checker waits in the half where it will enter, clear of the cube's three places.
            let (bar, height) = (self.bar(), self.field.height / 2.0 - 1.8 * self.checker);
            let shift = [-1.0, 1.0][end] * (0.7 * self.checker + height / 2.0);
            self.upright(bar.resized(bar.width, height).moved(0.0, shift), end == 0)
        } else if tray.width < tray.height {
            self.upright(tray.inset(4.0), end == 0)
        } else {
            let (area, checker) = (tray.inset(3.0), tray.height - 6.0);
            let foot = area.at(1.0, 0.5) - Spot::new(checker / 2.0, 0.0);
            Stack { area, foot, direction: Spot::new(-1.0, 0.0), checker }
        }
    }

    fn upright(&self, area: Rect, rises: bool) -> Stack {
        let direction = Spot::new(0.0, if rises { -1.0 } else { 1.0 });
        let foot = area.at(0.5, if rises { 1.0 } else { 0.0 }) + direction * (self.checker / 2.0);
        Stack { area, foot, direction, checker: self.checker }
    }
}

impl Stack {
    /// Whether it grows upwards.
    pub(super) fn rises(self) -> bool {
        self.direction.y < 0.0
    }

    /// Where the checker with this `index` is among `count`. They overlap as far as they must.
    pub(super) fn slot(self, index: u8, count: u8) -> Rect {
        let centre = self.foot + self.direction * (self.step(count) * f32::from(index));
        Rect::around(centre, self.checker, self.checker)
    }

    /// Whether so many checkers are too many to count at a glance.
    pub(super) fn is_crowded(self, count: u8) -> bool {
        count > 5 || self.step(count) < self.checker - 1.0
    }

    fn step(self, count: u8) -> f32 {
        let room = self.area.width.max(self.area.height) - self.checker;
        self.checker.min(room / f32::from(count.max(2) - 1))
    }
}
