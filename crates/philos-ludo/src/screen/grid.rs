//! Where things lie, with the board turned so that the viewer's yard is at the bottom left.

use philos_core::Player;
use philos_scene::{Canvas, Layout, Point, Rect};

use super::places::Place;
use crate::{Cell, Rules};

const FRAME: f32 = 10.0;

/// The board's corners clockwise from the top left, as a column and a row.
const CORNERS: [(usize, usize); 4] = [(0, 0), (1, 0), (1, 1), (0, 1)];

pub(super) struct Grid {
    pub(super) rules: Rules,
    /// The board with its frame.
    pub(super) frame: Rect,
    pub(super) surface: Rect,
    layout: Layout,
    /// By how many clockwise quarter turns the board is turned.
    turns: u8,
}

/// What lies beside a player's yard.
pub(super) struct Seat {
    pub(super) plate: Rect,
    /// For the tokens that have reached the house.
    pub(super) home: Rect,
    pub(super) dice: Rect,
}

impl Grid {
    pub(super) fn new(rules: &Rules, canvas: &Canvas<'_>) -> Self {
        let (layout, turns) = (canvas.layout(), 3 - rules.arm(canvas.bottom()));
        let side = layout.pick(692.0, 708.0);
        let frame = canvas.stage().resized(side, side);
        Self { rules: *rules, frame, surface: frame.inset(FRAME), layout, turns }
    }

    /// The width of a square.
    pub(super) fn unit(&self) -> f32 {
        self.surface.width / f32::from(self.rules.board.size())
    }

    /// By how many degrees an `arm` is turned from pointing to the right, towards the house.
    pub(super) fn angle(&self, arm: u8) -> f32 {
        90.0 * f32::from((arm + self.turns) % 4)
    }

    pub(super) fn cell(&self, cell: Cell) -> Rect {
        let Cell { column, row } = self.rules.board.turned(cell, self.turns);
        let size = self.rules.board.size().into();
        self.surface.cell(column.into(), size, row.into(), size)
    }

    fn corner(&self, arm: u8) -> (usize, usize) {
        CORNERS[usize::from((arm + self.turns) % 4)]
    }

    /// The corner of the board between an `arm` and the next one clockwise.
    pub(super) fn yard(&self, arm: u8) -> Rect {
        let (column, row) = self.corner(arm);
        let side = f32::from(self.rules.board.size() / 2 - 1) * self.unit();
        let far = self.surface.width - side;
        Rect { width: side, height: side, ..self.surface }
            .moved(column as f32 * far, row as f32 * far)
    }

    /// The four places in the yard of an `arm`.
    pub(super) fn waiting(&self, arm: u8) -> [Rect; 4] {
        let yard = self.yard(arm).resized(148.0, 148.0);
        [0, 1, 2, 3].map(|index| yard.cell(index % 2, 2, index / 2, 2).inset(3.0))
    }

    pub(super) fn seat(&self, player: Player) -> Seat {
        let (column, row) = self.corner(self.rules.arm(player));
        let [plate, home, dice] = self.layout.pick(
            [(14.0, 80.0), (104.0, 70.0), (188.0, 104.0)]
                .map(|(y, height)| Rect::new(14.0, y, 268.0, height)),
            [
                Rect::new(14.0, 14.0, 338.0, 78.0),
                Rect::new(14.0, 110.0, 168.0, 62.0),
                Rect::new(190.0, 99.0, 162.0, 84.0),
            ],
        );
        // That is the top left seat, and the others mirror it.
        let stage = self.frame.center() * 2.0;
        let mirrored = |rect: Rect| {
            let Point { x, y } = rect.center();
            let center = Point::new([x, stage.x - x][column], [y, stage.y - y][row]);
            Rect::around(center, rect.width, rect.height)
        };
        Seat { plate: mirrored(plate), home: mirrored(home), dice: mirrored(dice) }
    }

    /// The room for the die with this `index`, if there are `count` of them.
    pub(super) fn die(&self, player: Player, index: usize, count: usize) -> Rect {
        let (room, side) = (self.seat(player).dice, self.layout.pick(84.0, 70.0));
        room.resized((side + 8.0) * count as f32, side).cell(index, count, 0, 1).resized(side, side)
    }

    /// Where a `place` lies, if this game has it.
    pub(super) fn locate(&self, place: Place) -> Option<Rect> {
        let rules = &self.rules;
        let cell = match place {
            Place::Ring(square) => rules.board.ring_cell(square),
            Place::Garden(owner, at) | Place::Token(owner, at) => rules.cell(owner, at),
            Place::House(owner) => rules.cell(owner, rules.board.house()),
            Place::Yard(owner) | Place::Die(owner, _) if owner.0 >= rules.players => None,
            Place::Yard(owner) => return Some(self.yard(rules.arm(owner))),
            Place::Die(player, index) => return Some(self.die(player, index.into(), 2)),
        };
        Some(self.cell(cell?))
    }
}
