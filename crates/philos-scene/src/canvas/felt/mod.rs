//! The table of a game of cards or tiles.

mod news;
mod rows;
mod seating;
mod spread;

use alloc::vec::Vec;

use philos_core::{Player, cards::Card, rounds::Limits};

pub use self::spread::Spread;
use self::{
    rows::Style,
    seating::{Seat, Seating},
};
use super::{Canvas, Layout, NamePlate, ScoreSheet};
use crate::{
    message,
    picture::{
        geometry::Rect, happening::Action, id::Id, label::Label, marks::Mark, paint::Paint,
        shape::Shape, thing::Thing,
    },
    words::{message::Message, shared},
};

/// A cloth table with a seat for each player around it, for a game of cards or tiles. It reads well
/// with up to six players. What the last move brought to one of its places is marked so.
///
/// ```
/// use philos_core::cards::{Card, Held};
/// use philos_scene::{Canvas, Felt, NamePlate, Spread, Thing};
///
/// fn draw(hands: &[Held], stock: usize, pile: &[Card], canvas: &mut Canvas<'_>) {
///     let felt = Felt::new(canvas);
///     felt.stock_and_pile(canvas, felt.middle, stock, pile.len(), pile.last().copied());
///     for player in canvas.seats() {
///         let (held, mut hand) = (hands[player.index()], Spread::hand(player));
///         hand.add_all(held.known).add_all(vec![Thing::CardBack; held.hidden.into()]);
///         felt.seat(canvas, NamePlate::new(player).holding(&hand), hand);
///     }
/// }
/// ```
#[derive(Clone, PartialEq, Debug)]
pub struct Felt {
    /// The room between the seats.
    pub middle: Rect,
    /// A little room at the bottom right, for the game's own use.
    pub corner: Rect,
    notes: Rect,
    /// Clockwise from the bottom.
    seats: Vec<Seat>,
    /// The places that the last move brought something to.
    arrivals: Vec<Id>,
}

impl Felt {
    /// The place of the face-down cards.
    pub const STOCK: &str = "stock";
    /// The place of the top card of the face-up pile.
    pub const PILE: &str = "pile";

    /// Covers the stage with the cloth.
    pub fn new(canvas: &mut Canvas<'_>) -> Self {
        let (stage, layout, shows_result) =
            (canvas.stage(), canvas.layout(), canvas.shows_result());
        let cloth = Shape::rect(24.0).fill(Paint::Felt).stroke(Paint::FeltEdge, 6.0);
        canvas.put(cloth, stage.inset(6.0));
        let (room, others) = (stage.inset(layout.pick(22.0, 20.0)), canvas.seats().skip(1).count());
        let Seating { seats, middle, corner, notes } =
            Seating::new(room, layout, others, shows_result);

        // The latest happenings may reach back into the last round.
        let mut rounds =
            canvas.latest().rsplit(|told| matches!(told.action, Action::RoundEnded(_)));
        let shown = rounds.nth(shows_result.into()).unwrap_or_default().iter();
        let motions =
            shown.filter(|told| told.action != Action::Dealt).flat_map(|told| &told.motions);
        let arrivals = motions.filter_map(|motion| motion.to).collect();
        Self { middle, corner, notes, seats, arrivals }
    }

    /// Whether the last move brought something to the place `id`.
    pub fn is_last_move(&self, id: Id) -> bool {
        self.arrivals.contains(&id)
    }

    /// Draws a player's `plate` and `hand` at their seat.
    pub fn seat(&self, canvas: &mut Canvas<'_>, plate: NamePlate, hand: Spread) {
        let index = canvas.seats().position(|player| player == plate.player);
        let Some(seat) = index.and_then(|index| self.seats.get(index)) else { return };
        let style = match index {
            _ if canvas.shows_result() => Style::plain(150.0),
            // A finger needs more of a card than a pointer does.
            Some(0) => Style {
                uncovered: canvas.layout().pick(0.36, 0.68),
                lift: 0.12,
                ..Style::plain(190.0)
            },
            _ => Style::plain(96.0),
        };
        canvas.name_plate(plate, seat.plate);
        self.lay(canvas, hand, seat.hand, Style { is_flush: seat.is_flush, ..style });
    }

    /// Draws a `spread` in the middle of `room`, as large as that allows.
    pub fn spread(&self, canvas: &mut Canvas<'_>, spread: Spread, room: Rect) {
        self.lay(canvas, spread, room, Style::plain(room.height));
    }

    /// Draws a [`spread`](Self::spread) to choose from, in which the selected pieces stand out.
    pub fn spread_to_choose(&self, canvas: &mut Canvas<'_>, spread: Spread, room: Rect) {
        self.lay(canvas, spread, room, Style { lift: 0.12, ..Style::plain(room.height) });
    }

    fn lay(&self, canvas: &mut Canvas<'_>, spread: Spread, room: Rect, style: Style) {
        let (rects, has_tiles) = (rows::lay_out(&spread, room, style), spread.has_tiles());
        canvas.place(spread.place, room);
        for (piece, (rect, uncovered)) in spread.pieces.into_iter().zip(rects) {
            let turned = rect.resized(rect.height, rect.width).turned(90.0);
            let item = canvas.put(piece.thing, if has_tiles { turned } else { rect });
            item.marks = piece.marks;
            item.id(piece.id).mark(Mark::LastMove, self.is_last_move(piece.id));
            if let Some(label) = piece.label {
                canvas.target(piece.id, uncovered, label);
            }
        }
    }

    /// Draws a `stock` and a `pile` of so many cards side by side in `room`, with the pile's `top`
    /// card. It returns where the two are, for their targets.
    pub fn stock_and_pile(
        &self,
        canvas: &mut Canvas<'_>,
        room: Rect,
        stock: usize,
        pile: usize,
        top: Option<Card>,
    ) -> [Rect; 2] {
        let size = 0.8 * canvas.font_size();
        let (caption, half) = (1.7 * size, room.width / 2.0);
        let width = (0.8 * half).min((room.height - caption) / 1.4).clamp(0.0, 150.0);
        let column = half.min((1.35 * width).max(7.0 * size));
        let both = room.resized(2.0 * column, 1.4 * width + caption);
        let stacks = [
            (
                0,
                Self::STOCK,
                stock,
                (stock > 0).then_some(Thing::CardBack),
                message!("stock-count", count = stock),
            ),
            (1, Self::PILE, pile, top.map(Thing::Card), message!("pile-count", count = pile)),
        ];
        stacks.map(|(index, id, count, top, text)| {
            let (above, below) = both.cell(index, 2, 0, 1).split_top(1.4 * width);
            let rect = above.resized(width, above.height);
            canvas.put(Label::new(text, size).paint(Paint::OnFelt), below.split_top(8.0).1);
            canvas.put(Shape::rect(0.08 * width).fill(Paint::FeltEdge), rect);
            for depth in (1..=count.saturating_sub(1).div_ceil(8).min(3)).rev() {
                let edge = Shape::rect(0.08 * width).fill(Paint::Paper).stroke(Paint::Shadow, 1.5);
                canvas.put(edge, rect.moved(2.5 * depth as f32, 2.5 * depth as f32));
            }
            let is_new = id == Self::PILE && self.is_last_move(id.into());
            match top {
                Some(top) => _ = canvas.put(top, rect).id(id).mark(Mark::LastMove, is_new),
                None => canvas.place(id, rect),
            }
            rect
        })
    }

    /// Writes the number of the `round`, the game's `limits` and any `remark` by the bottom seat.
    pub fn notes(
        &self,
        canvas: &mut Canvas<'_>,
        round: u64,
        limits: Limits,
        remark: Option<Message>,
    ) {
        let lines: Vec<_> = shared::progress(round, limits).chain(remark).collect();
        let height = self.notes.height.min(30.0 * lines.len() as f32);
        let (room, count) = (self.notes.resized(self.notes.width, height), lines.len());
        for (index, text) in lines.into_iter().enumerate() {
            let label = Label::new(text, canvas.layout().pick(19.0, 22.0)).paint(Paint::OnFelt);
            canvas
                .put(if index == 0 { label.bold() } else { label }, room.cell(0, 1, index, count));
        }
    }

    /// Draws a score sheet with a row for each player, and takes its room from the
    /// [`middle`](Self::middle). Each of its `columns` has a heading and a figure for each player.
    pub fn scores(
        &mut self,
        canvas: &mut Canvas<'_>,
        title: Message,
        columns: &[(Message, &[i64])],
        has_won: impl Fn(Player) -> bool,
    ) {
        let headings = columns.iter().map(|(heading, _)| (heading.clone(), 1.0));
        let mut sheet =
            ScoreSheet::new(title, [(message!("sheet-player"), 1.3)].into_iter().chain(headings));
        for player in Player::all(self.seats.len() as u8) {
            let figures = columns.iter().map(|(_, figures)| figures.get(player.index()));
            let cells = figures.map(|figure| figure.map_or("".into(), Message::plain));
            sheet.row([canvas.name(player)].into_iter().chain(cells), has_won(player));
        }
        let whole = self.middle;
        let room;
        (self.middle, room) = match canvas.layout() {
            Layout::Wide => {
                whole.split_left(whole.width - 160.0 - 100.0 * columns.len().clamp(3, 6) as f32)
            }
            Layout::Tall => {
                let height = 36.0 * (self.seats.len() as f32 + 2.8) + 32.0;
                whole.split_top(whole.height - height.min(0.65 * whole.height))
            }
        };
        self.middle = self.middle.inset(4.0);
        canvas.score_sheet(sheet, room.inset(4.0));
    }

    /// Draws the [score sheet](Self::scores) of a game that ended in the middle of a round: it has
    /// only the `totals`.
    pub fn totals(&mut self, canvas: &mut Canvas<'_>, totals: &[i64]) {
        let places = canvas.places;
        let has_won = |player| places.is_some_and(|places| places[player] == 1);
        self.scores(
            canvas,
            message!("sheet-totals"),
            &[(message!("sheet-total"), totals)],
            has_won,
        );
    }
}

impl NamePlate {
    /// This plate with the size of the player's `hand` as its note, unless that is empty.
    #[must_use]
    pub fn holding(self, hand: &Spread) -> Self {
        self.note(match hand.pieces.len() {
            0 => None,
            count if hand.has_tiles() => Some(message!("tile-count", count)),
            count => Some(message!("card-count", count)),
        })
    }

    /// This plate, greyed and saying so if the player `has_left` the game.
    #[must_use]
    pub fn left(self, has_left: bool) -> Self {
        if has_left { self.out(true).note(message!("has-left")) } else { self }
    }
}
