//! The board, with its men and its mills.

use philos_core::Player;
use philos_scene::{
    Action, Canvas, Id, Label, Mark, Message, Paint, PlayerColor, Rect, Shape, Thing, message, path,
};

use super::{clicks::Input, men::man};
use crate::{Color, Ending, Morris, Point, Points, View};

const FRAME: f32 = 30.0;
const MAN: f32 = 72.0;

/// A draw by a limit is announced from so many moves of each side before it.
const WARNING: u16 = 13;

/// The points of each line, in their order along it: the sides of the squares, then the spokes.
const LINES: [[Point; 3]; 16] = {
    let (mut lines, mut line) = ([[Point::of_bit(0); 3]; 16], 0);
    while line < 16 {
        let (square, corner) = (line / 4 * 8, line % 4 * 2);
        let [one, two, three] = match line {
            ..12 => [square + corner, square + corner + 1, square + (corner + 2) % 8],
            _ => [corner + 1, corner + 9, corner + 17],
        };
        lines[line as usize] = [Point::of_bit(one), Point::of_bit(two), Point::of_bit(three)];
        line += 1;
    }
    lines
};

/// The seven files and ranks, as the player at the bottom sees them.
#[derive(Clone, Copy)]
struct Grid {
    surface: Rect,
    is_turned: bool,
}

impl Grid {
    fn cell(self, file: usize, rank: usize) -> Rect {
        let (column, row) = if self.is_turned { (6 - file, rank) } else { (file, 6 - rank) };
        self.surface.cell(column, 7, row, 7)
    }

    fn at(self, point: Point) -> Rect {
        let square = point.coordinates();
        self.cell(square.file().index(), square.rank().index())
    }

    /// A band of this `width` along a `line`, which is round about the points at its ends.
    fn band(self, [first, _, last]: [Point; 3], width: f32) -> Rect {
        let band = Rect::between(self.at(first).center(), self.at(last).center(), width);
        band.resized(band.width + width, width)
    }
}

pub(super) fn draw(game: &Morris, view: &View, input: &Input, rect: Rect, canvas: &mut Canvas<'_>) {
    let grid = Grid { surface: rect.inset(FRAME), is_turned: canvas.bottom() != Player(0) };
    let (position, arrival) = (&view.position, input.arrival(&view.position));
    // A man that has closed a mill is shown there while its victim is chosen.
    let shown = arrival.map_or(*position, |mv| position.after(mv));
    let last = if arrival.is_some() { LastMove::default() } else { LastMove::of(canvas) };
    let arrived = arrival.map(|mv| mv.to());

    print(grid, rect, canvas);
    for point in [last.from, last.to].into_iter().flatten() {
        canvas.put(Shape::ellipse().fill(Paint::LastMove), grid.at(point).inset(1.0));
    }
    for color in Color::ALL {
        mills(grid, shown.by_color(color), arrived.or(last.to), canvas);
    }
    if let Some(point) = last.taken {
        let cross = Shape::path(path![M -50 -50 L 50 50 M 50 -50 L -50 50]);
        canvas.put(
            cross.stroke(Paint::Solid(PlayerColor::Red), 7.0),
            grid.at(point).resized(38.0, 38.0),
        );
    }

    let choices = if canvas.can_move() { input.choices(game) } else { Points::default() };
    let selected = arrived.or(input.source(position));
    for point in Point::ALL {
        let (id, cell, is_choice) = (Id::new(point), grid.at(point), choices.contains(point));
        match shown.piece_at(point) {
            Some(color) => {
                (canvas.put(man(color), cell.resized(MAN, MAN)).id(id))
                    .mark(Mark::Selected, selected == Some(point))
                    .mark(Mark::Alert, is_choice && arrival.is_some())
                    .mark(Mark::LastMove, last.to == Some(point));
            }
            None if is_choice => _ = canvas.put(Thing::Spot, cell),
            None => {}
        }
        canvas.place(id, cell);
        if is_choice {
            canvas.target(id, cell, input.label(position, point));
        }
    }

    let (middle, size) = (grid.cell(3, 3).resized(104.0, 104.0), canvas.font_size());
    if arrival.is_some() {
        canvas.put(Label::new(message!("morris-mill"), 32.0).paint(Paint::Line).bold(), middle);
    } else if let Some(count) = moves_to_a_draw(view) {
        let warning = Label::new(message!("morris-draw-in", count), 0.8 * size);
        canvas.put(warning.paint(Paint::Line), middle);
    }
}

/// The empty board.
fn print(grid: Grid, rect: Rect, canvas: &mut Canvas<'_>) {
    canvas.put(Shape::rect(14.0).fill(Paint::Frame), rect);
    canvas.put(Shape::rect(4.0).fill(Paint::Board), grid.surface);
    for line in LINES {
        canvas.put(Shape::rect(0.0).fill(Paint::Line), grid.band(line, 5.0));
    }
    for point in Point::ALL {
        canvas.put(Shape::ellipse().fill(Paint::Line), grid.at(point).resized(20.0, 20.0));
    }
    for (index, (file, rank)) in ('a'..='g').zip(1..).enumerate() {
        let cell = grid.cell(index, index);
        let below = Rect { y: grid.surface.bottom(), height: FRAME, ..cell };
        let beside = Rect { x: rect.x, width: FRAME, ..cell };
        for (text, room) in [(Message::plain(file), below), (Message::plain(rank), beside)] {
            canvas.put(Label::new(text, 21.0).paint(Paint::OnFelt), room);
        }
    }
}

/// A band under each mill of these `men`. Those that the `latest` man has closed stand out.
fn mills(grid: Grid, men: Points, latest: Option<Point>, canvas: &mut Canvas<'_>) {
    for line in LINES.into_iter().filter(|line| line.iter().all(|&point| men.contains(point))) {
        let is_new = latest.is_some_and(|point| line.contains(&point));
        let paint = if is_new { Paint::Felt } else { Paint::Line };
        canvas.put(Shape::rect(41.0).stroke(paint, 4.0), grid.band(line, 82.0));
        canvas.put(Shape::rect(8.0).fill(paint), grid.band(line, 16.0));
    }
}

/// How many more moves each side has before a limit draws the game, if that is near.
fn moves_to_a_draw(view: &View) -> Option<u16> {
    let (limit, _) = Ending::limit(&view.position, &view.rules);
    let played = view.position.quiet_plies();
    let left = (2 * u16::from(limit)).saturating_sub(played).div_ceil(2);
    (view.ending.is_none() && played > 0 && (1..=WARNING).contains(&left)).then_some(left)
}

#[derive(Default)]
struct LastMove {
    from: Option<Point>,
    to: Option<Point>,
    taken: Option<Point>,
}

impl LastMove {
    fn of(canvas: &Canvas<'_>) -> Self {
        let (mut last, point) = (Self::default(), |id: Option<Id>| id?.after(""));
        for happening in canvas.latest() {
            match (&happening.action, happening.motions.first()) {
                (Action::Moved, Some(man)) => {
                    last = Self { from: point(man.from), to: point(man.to), taken: None };
                }
                (Action::Captured(_), Some(man)) => last.taken = point(man.from),
                _ => {}
            }
        }
        last
    }
}
