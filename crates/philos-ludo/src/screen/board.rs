//! The empty board. The small one has round fields on a line, and the large one has squares.

use alloc::vec::Vec;

use philos_core::Player;
use philos_scene::{Canvas, Paint, PlayerColor, Rect, Segment, Shape, path};

use super::{grid::Grid, places::Place};
use crate::Board;

const STAR: &[Segment] =
    path![M 0 -50 L 12 -15 L 48 -14 L 19 8 L 30 42 L 0 22 L -30 42 L -19 8 L -48 -14 L -12 -15 Z];
const ARROW: &[Segment] = path![M -50 -14 L 4 -14 L 4 -42 L 50 0 L 4 42 L 4 14 L -50 14 Z];

pub(super) fn draw(grid: &Grid, canvas: &mut Canvas<'_>) {
    let (rules, board) = (&grid.rules, grid.rules.board);
    canvas.board(grid.frame);
    canvas.put(Shape::rect(16.0).fill(Paint::Frame), grid.frame);
    canvas.put(Shape::rect(8.0).fill(Paint::Board), grid.surface);
    if board == Board::Forty {
        canvas.put(lines(grid), grid.surface);
    }
    for square in 0..board.ring() {
        let Some(cell) = grid.locate(Place::Ring(square)) else { continue };
        canvas.place(Place::Ring(square).id(), cell);
        if square % board.quarter() != 0 {
            field(board, Paint::Paper, cell, canvas);
            if rules.is_star(square) {
                canvas.put(Shape::path(STAR).stroke(Paint::Line, 2.0), cell.inset(7.0));
            }
        }
    }
    for arm in 0..4 {
        let owner = Player::all(rules.players).find(|&player| rules.arm(player) == arm);
        draw_arm(grid, arm, owner, canvas);
    }
}

/// The yard, the start square, the garden path and the side of the house that go with an `arm`.
fn draw_arm(grid: &Grid, arm: u8, owner: Option<Player>, canvas: &mut Canvas<'_>) {
    let (board, player_color, angle) =
        (grid.rules.board, owner.map(PlayerColor::of), grid.angle(arm));
    let (full, pale) = player_color.map_or((Paint::DarkSquare, Paint::Board), |player_color| {
        (Paint::Solid(player_color), Paint::Pale(player_color))
    });

    let yard = grid.yard(arm).inset(12.0);
    canvas.put(Shape::rect(26.0).fill(full).stroke(Paint::Line, 2.0), yard);
    canvas.put(Shape::rect(24.0).fill(pale), yard.resized(172.0, 172.0));
    if let Some(owner) = owner {
        canvas.place(Place::Yard(owner).id(), yard);
        for slot in grid.waiting(arm) {
            canvas.put(Shape::ellipse().fill(Paint::Paper).stroke(full, 2.0), slot);
        }
    }

    if let Some(start) = grid.locate(Place::Ring(arm * board.quarter())) {
        field(board, if owner.is_some() { full } else { Paint::Paper }, start, canvas);
        let sign = if grid.rules.stars { STAR } else { ARROW };
        let rect = start.inset(0.2 * start.width);
        if owner.is_some() || grid.rules.stars {
            let shape = Shape::path(sign).fill(Paint::Paper).stroke(Paint::Line, 1.5);
            canvas.put(shape, if grid.rules.stars { rect } else { rect.turned(angle) });
        }
    }
    for progress in board.garden()..board.house() {
        let cell = grid.cell(board.garden_cell(arm, progress));
        field(board, pale, cell, canvas);
        if let Some(owner) = owner {
            canvas.place(Place::Garden(owner, progress).id(), cell);
            if progress == board.garden() {
                canvas
                    .put(Shape::path(ARROW).fill(full), cell.inset(0.3 * cell.width).turned(angle));
            }
        }
    }

    let side = grid.unit() * if board == Board::Forty { 1.0 } else { 3.0 };
    let wedge = Shape::path(path![M -50 -50 L 0 0 L -50 50 Z]).fill(full).stroke(Paint::Line, 1.5);
    canvas.put(wedge, grid.surface.resized(side, side).turned(angle));
    if let Some(owner) = owner {
        canvas.place(Place::House(owner).id(), grid.cell(board.garden_cell(arm, board.house())));
    }
}

fn field(board: Board, paint: Paint, cell: Rect, canvas: &mut Canvas<'_>) {
    let (shape, margin) =
        if board == Board::Forty { (Shape::ellipse(), 4.0) } else { (Shape::rect(0.0), 0.0) };
    canvas.put(shape.fill(paint).stroke(Paint::Line, 1.5), cell.inset(margin));
}

/// The line that joins the fields of the ring, and those of the garden paths.
fn lines(grid: &Grid) -> Shape {
    let (board, surface) = (grid.rules.board, grid.surface);
    let ring = (0..board.ring()).filter_map(|square| grid.locate(Place::Ring(square)));
    let corners = ring.map(|cell| (cell.center() - surface.center()) * (100.0 / surface.width));
    let mut segments: Vec<_> = corners.map(Segment::Line).collect();
    if let Some(&Segment::Line(first)) = segments.first() {
        segments[0] = Segment::Move(first);
    }
    segments.extend(path![Z M -45 0 L 45 0 M 0 -45 L 0 45]);
    Shape::path(segments).stroke(Paint::Line, 4.0)
}
