//! The pieces and the marks. Coal is a lump, graphite a hexagonal plate, and a diamond a cut gem.

use alloc::vec;

use philos_core::Player;
use philos_scene::{Canvas, Paint, PlayerColor, Rect, Segment, Shape, Thing, id, path};

use crate::{Form, Mark};

pub(super) fn player_color(player: Player) -> PlayerColor {
    if player == Player(0) { PlayerColor::White } else { PlayerColor::Black }
}

fn outline(form: Form) -> &'static [Segment] {
    match form {
        Form::Coal => path![
            M -24 -34 Q -8 -48 10 -38 Q 32 -40 36 -18 Q 50 -2 40 14 Q 38 38 14 38 Q -2 48 -18 38
            Q -42 34 -40 10 Q -50 -16 -24 -34 Z
        ],
        Form::Graphite => path![M -50 0 L -25 -44 L 25 -44 L 50 0 L 25 44 L -25 44 Z],
        Form::Diamond => path![M -28 -42 L 28 -42 L 52 -12 L 0 50 L -52 -12 Z],
    }
}

/// The lines on a piece. Those of coal and graphite point the ways that it moves.
fn lines(form: Form) -> &'static [Segment] {
    match form {
        Form::Coal => path![M -17 0 L 17 0 M 0 -17 L 0 17],
        Form::Graphite => path![
            M -38 0 L -19 -33 L 19 -33 L 38 0 L 19 33 L -19 33 Z M -15 -15 L 15 15 M 15 -15 L -15 15
        ],
        Form::Diamond => path![
            M -49 -12 L 49 -12 M -27 -40 L -19 -12 L 0 -40 L 19 -12 L 27 -40 M -19 -12 L 0 46 L 19 -12
        ],
    }
}

pub(super) fn piece(owner: Player, form: Form) -> Thing {
    let (name, ink) = match player_color(owner) {
        PlayerColor::White => ("white", Paint::Ink),
        _ => ("black", Paint::Paper),
    };
    let body =
        Shape::path(outline(form)).fill(Paint::Solid(player_color(owner))).stroke(Paint::Ink, 2.0);
    Thing::Figure(id!("{name}-{form}"), vec![body, Shape::path(lines(form)).stroke(ink, 1.8)])
}

/// Draws a tile on a `square`, which shows the form that its `mark` changes, and what that becomes.
pub(super) fn mark(
    mark: Mark,
    square: Rect,
    is_covered: bool,
    is_on_last_route: bool,
    canvas: &mut Canvas<'_>,
) {
    let (from, player_color) = match mark {
        Mark::CoalToGraphite => (Form::Coal, PlayerColor::Green),
        Mark::GraphiteToDiamond => (Form::Graphite, PlayerColor::Blue),
        Mark::GraphiteToCoal => (Form::Graphite, PlayerColor::Red),
        Mark::DiamondToGraphite => (Form::Diamond, PlayerColor::Orange),
    };
    // A smaller tile lets the wash of the last move show around it.
    let tile = square.inset(if is_on_last_route { 10.0 } else { 5.0 });
    let face =
        Shape::rect(8.0).fill(Paint::Pale(player_color)).stroke(Paint::Solid(player_color), 1.5);
    canvas.put(face, tile);
    let mut sign = |shape: Shape, (across, down), size| {
        canvas.put(shape, Rect::around(tile.at(across, down), size, size));
    };
    let made = Shape::path(outline(mark.change(from)))
        .fill(Paint::Solid(player_color))
        .stroke(Paint::Ink, 1.2);
    if is_covered {
        return sign(made, (0.9, 0.9), 18.0);
    }
    // At this size a lump and a hexagon are told apart by their lines.
    sign(Shape::path(outline(from)).fill(Paint::Paper).stroke(Paint::Ink, 1.2), (0.25, 0.25), 25.0);
    sign(Shape::path(lines(from)).stroke(Paint::Ink, 1.0), (0.25, 0.25), 25.0);
    let arrow = path![M -50 -50 L 50 50 M -20 50 L 50 50 L 50 -20];
    sign(Shape::path(arrow).stroke(Paint::Ink, 1.5), (0.48, 0.48), 8.0);
    sign(made, (0.75, 0.75), 26.0);
}
