//! The board of chess, checkers and draughts.

use alloc::vec::Vec;
use core::fmt::Display;

use philos_core::{Player, Viewer};

use super::{Canvas, DuelLayout, NamePlate};
use crate::{
    id, message, path,
    picture::{
        geometry::{Point, Rect},
        happening::{Action, Happening},
        id::Id,
        label::{Align, Label},
        marks::Mark,
        paint::{Paint, PlayerColor},
        scene::Item,
        shape::{Segment, Shape},
        thing::Thing,
    },
    words::message::Message,
};

/// A chequered board for White and Black, with a plate and a tray of captured pieces for each.
///
/// Each square in play is a place whose id is its name. Squares that are named by numbers show them,
/// and any others have their files and ranks on the frame. The latest move is marked. The viewer
/// sits at the bottom, and for a spectator White does.
///
/// ```
/// use philos_scene::{Canvas, Chequerboard, Thing, PlayerColor, message};
///
/// fn draw(canvas: &mut Canvas<'_>) {
///     let name = |file, rank| Some(format!("{}{}", char::from(b'a' + file), rank + 1));
///     let board = Chequerboard::new(canvas, 6, name);
///     board.piece(canvas, "b2", Thing::Man(PlayerColor::White));
///     board.destination(canvas, "b3", message!("board-step", square = "b3"));
/// }
/// ```
#[derive(Clone, PartialEq, Debug)]
pub struct Chequerboard {
    layout: DuelLayout,
    squares: Vec<(Id, Rect)>,
    is_numbered: bool,
    /// Where the pieces of the latest move ended.
    arrivals: Vec<Id>,
}

impl Chequerboard {
    /// The place under the squares that are not in play.
    pub const UNUSED: &str = "unused";

    /// Draws an empty board of `size` by `size` squares. `name` gives the name of the square at a
    /// file and a rank, which count from 0 at White's left corner; or `None` if it is not in play.
    pub fn new<S: Display>(
        canvas: &mut Canvas<'_>,
        size: u8,
        name: impl Fn(u8, u8) -> Option<S>,
    ) -> Self {
        let mut layout = canvas.duel_layout();
        let is_white =
            |player: Player| canvas.player_colors.get(player.index()) == Some(&PlayerColor::White);
        let is_seated = canvas.context.side.is_some() || matches!(canvas.viewer, Viewer::Player(_));
        if !is_seated && is_white(layout.players[1]) {
            layout.players.reverse();
        }
        let is_turned = is_white(layout.players[1]);
        let turned = |line: u8| if is_turned { size - 1 - line } else { line };

        let is_number = |name: S| Id::new(name).as_str().starts_with(|c: char| c.is_ascii_digit());
        let is_numbered = name(0, 0).is_some_and(is_number);
        let grid = layout.board.inset(if is_numbered { 12.0 } else { 28.0 });
        let lines = usize::from(size);
        let cell = |file: u8, rank: u8| {
            grid.cell(turned(file).into(), lines, (size - 1 - turned(rank)).into(), lines)
        };
        canvas.put(Shape::rect(12.0).fill(Paint::Frame), layout.board);
        canvas.put(Shape::rect(0.0).fill(Paint::Board), grid);
        canvas.put(Shape::path(dark_squares(size)).fill(Paint::DarkSquare), grid);

        let all = (0..size).flat_map(|rank| (0..size).map(move |file| (file, rank)));
        let named = |(file, rank)| Some((Id::new(name(file, rank)?), cell(file, rank)));
        let squares: Vec<_> = all.filter_map(named).collect();
        if squares.len() < lines * lines {
            canvas.place(Self::UNUSED, grid);
        }
        squares.iter().for_each(|&(id, rect)| canvas.place(id, rect));

        let mut board = Self { layout, squares, is_numbered, arrivals: Vec::new() };
        let washed = board.mark_last_move(canvas);
        if is_numbered {
            for &(id, rect) in &board.squares {
                number(
                    canvas,
                    id,
                    rect,
                    if washed.contains(&id) { Paint::Ink } else { Paint::Text },
                );
            }
            return board;
        }
        for (line, letter) in (0..size).zip('a'..='z') {
            let center = cell(line, line).center();
            let below = Point::new(center.x, grid.bottom() + 13.0);
            let beside = Point::new(grid.x - 14.0, center.y);
            for (text, at) in [(Message::plain(letter), below), (Message::plain(line + 1), beside)]
            {
                let label = Label::new(text, canvas.layout().pick(18.0, 21.0));
                canvas.put(label.paint(Paint::OnFelt), Rect::around(at, 28.0, 26.0));
            }
        }
        board
    }

    /// Where a `square` is. One that the board lacks has no size.
    pub fn rect(&self, square: impl Display) -> Rect {
        self.find(Id::new(square)).unwrap_or_default()
    }

    fn find(&self, id: Id) -> Option<Rect> {
        self.squares.iter().find(|square| square.0 == id).map(|square| square.1)
    }

    /// Washes the squares of the move, and crosses out those on which it captured without landing.
    /// It returns the washed ones.
    fn mark_last_move(&mut self, canvas: &mut Canvas<'_>) -> Vec<Id> {
        let latest = canvas.latest();
        let motions = |is_wanted: fn(&Happening) -> bool| {
            latest.iter().filter(move |told| is_wanted(told)).flat_map(|told| &told.motions)
        };
        let moved = motions(|told| told.action == Action::Moved);
        self.arrivals.extend(moved.clone().filter_map(|motion| motion.to));
        let mut touched: Vec<_> = moved
            .flat_map(|motion| motion.from.iter().chain(&motion.via).chain(&motion.to))
            .copied()
            .collect();
        touched.sort();
        touched.dedup();
        for rect in touched.iter().filter_map(|&id| self.find(id)) {
            canvas.put(Shape::rect(0.0).fill(Paint::LastMove), rect);
        }
        let captured = motions(|told| matches!(told.action, Action::Captured(_)));
        let emptied = captured.filter_map(|motion| motion.from).filter(|id| !touched.contains(id));
        for rect in emptied.filter_map(|id| self.find(id)) {
            let cross = Shape::path(path![M -15 -15 L 15 15 M 15 -15 L -15 15]);
            canvas.put(cross.stroke(Paint::Shadow, 0.1 * rect.width), rect);
        }
        touched
    }

    /// Colours a `square`. Do so before its piece is put on it.
    pub fn wash(&self, canvas: &mut Canvas<'_>, square: impl Display, color: PlayerColor) {
        let (id, rect) = (Id::new(&square), self.rect(square));
        canvas.put(Shape::rect(0.0).fill(Paint::Pale(color)), rect);
        if self.is_numbered {
            number(canvas, id, rect, Paint::Ink);
        }
    }

    /// Puts a piece on a `square`.
    pub fn piece<'c>(
        &self,
        canvas: &'c mut Canvas<'_>,
        square: impl Display,
        piece: Thing,
    ) -> &'c mut Item {
        let id = Id::new(square);
        let rect = self.find(id).unwrap_or_default();
        // A round piece leaves room for the number in the corner.
        let margin = if matches!(piece, Thing::Chessman(..)) { 0.0 } else { 0.13 * rect.width };
        canvas
            .put(piece, rect.inset(margin))
            .id(id)
            .mark(Mark::LastMove, self.arrivals.contains(&id))
    }

    /// Makes a `square` a target.
    pub fn target(&self, canvas: &mut Canvas<'_>, square: impl Display, label: Message) {
        let id = Id::new(square);
        canvas.target(id, self.find(id).unwrap_or_default(), label);
    }

    /// Makes a `square` a target on which a move may end. It shows a dot, or if a piece has been put
    /// there, four corners.
    pub fn destination(&self, canvas: &mut Canvas<'_>, square: impl Display, label: Message) {
        let (id, rect) = (Id::new(&square), self.rect(square));
        let corners = path![
            M -50 -50 L -22 -50 L -50 -22 Z M 50 -50 L 50 -22 L 22 -50 Z
            M 50 50 L 22 50 L 50 22 Z M -50 50 L -50 22 L -22 50 Z
        ];
        match canvas.scene.item(id) {
            Some(_) => canvas.put(Shape::path(corners).fill(Paint::Accent), rect),
            None => canvas.put(Thing::Spot, rect),
        };
        canvas.target(id, rect, label);
    }

    /// The place of a captured piece in the tray of the `player` who took it. `name` tells it from
    /// the others there.
    pub fn taken(player: Player, name: impl Display) -> Id {
        id!("taken{player}.{name}")
    }

    /// Draws a player's `plate`, and in their tray the pieces that they have [`taken`](Self::taken).
    pub fn side(&self, canvas: &mut Canvas<'_>, plate: NamePlate, taken: Vec<(Id, Thing)>) {
        let (player, layout) = (plate.player, canvas.layout());
        let side = usize::from(player != self.layout.players[0]);
        canvas.name_plate(plate, self.layout.plates[side]);

        let tray = self.layout.trays[side].inset(1.0);
        // Pieces of both colours stand out on the board's own wood, in any theme.
        canvas.put(Shape::rect(12.0).fill(Paint::Board).stroke(Paint::DarkSquare, 2.0), tray);
        canvas.place(id!("taken{player}"), tray);
        if taken.is_empty() {
            let label = Label::new(message!("board-no-captures"), 0.82 * canvas.font_size());
            canvas.put(label.paint(Paint::Line), tray.inset(8.0));
        }
        let (room, rows) = (tray.inset(12.0), layout.pick(3, 1));
        let piece = if matches!(taken[..], [(_, Thing::Chessman(..)), ..]) { 64.0 } else { 47.0 };
        let columns = taken.len().div_ceil(rows).max((room.width / piece) as usize);
        let step = (room.width - piece) / (columns - 1) as f32;
        for (index, (id, thing)) in taken.into_iter().enumerate() {
            let row = room.cell(0, 1, index / columns, rows);
            let center =
                row.at(0.0, 0.5) + Point::new(piece / 2.0 + (index % columns) as f32 * step, 0.0);
            canvas.put(thing, Rect::around(center, piece, piece)).id(id);
        }
    }
}

/// Writes the number of a square in its corner.
fn number(canvas: &mut Canvas<'_>, id: Id, rect: Rect, paint: Paint) {
    let size = 0.19 * rect.width;
    let label = Label::new(id.as_str(), size).align(Align::Start).paint(paint);
    canvas.put(label, Rect::new(rect.x + 1.0, rect.y + 0.5, 2.0 * size, size));
}

/// All dark squares as one path. The corner at each player's left is one of them.
fn dark_squares(size: u8) -> Vec<Segment> {
    let along = |line: u8| 100.0 * f32::from(line) / f32::from(size) - 50.0;
    let square = |(file, rank): (u8, u8)| {
        let at = |right, up| Point::new(along(file + right), -along(rank + up));
        let [a, b, c] = [at(1, 0), at(1, 1), at(0, 1)].map(Segment::Line);
        [Segment::Move(at(0, 0)), a, b, c, Segment::Close]
    };
    let dark = (0..size).flat_map(|rank| (rank % 2..size).step_by(2).map(move |file| (file, rank)));
    dark.flat_map(square).collect()
}
