//! Where everything is. The other seats form a horseshoe that is open towards the bottom one.

use alloc::{vec, vec::Vec};

use philos_core::Player;
use philos_scene::{Canvas, Layout, Rect};

use crate::Rules;

const GAP: f32 = 10.0;

/// By the number of other players, how many sit at the top, and how many on each side.
const WIDE: [(usize, usize); 10] =
    [(0, 0), (1, 0), (2, 0), (1, 1), (2, 1), (3, 1), (4, 1), (3, 2), (4, 2), (5, 2)];
const TALL: [(usize, usize); 10] =
    [(0, 0), (1, 0), (2, 0), (3, 0), (2, 1), (3, 1), (2, 2), (3, 2), (2, 3), (3, 3)];

/// One player's part of the table.
#[derive(Clone, Copy)]
pub(super) struct Seat {
    pub(super) plate: Rect,
    pub(super) hand: Rect,
    pub(super) bet: Rect,
    /// Room for the name of the hand.
    pub(super) caption: Option<Rect>,
}

pub(super) struct Plan {
    /// Clockwise from the bottom.
    seats: Vec<Seat>,
    pub(super) board: Rect,
    /// Room for the pots, or for the sheet that says who won them.
    pub(super) pots: Rect,
    /// Room for the stakes, and for choosing the size of a bet. On a phone they take turns.
    pub(super) notes: Rect,
    pub(super) sizing: Rect,
}

/// What a plan must have room for.
#[derive(Clone, Copy)]
struct Needs {
    others: usize,
    cards: usize,
    /// Whether hands have names instead of bets.
    are_shown: bool,
    /// The rows of the sheet, if there is one.
    sheet: Option<usize>,
}

impl Plan {
    pub(super) fn in_play(canvas: &Canvas<'_>, rules: &Rules, are_shown: bool) -> Self {
        Self::new(canvas, rules, are_shown, None)
    }

    pub(super) fn with_sheet(canvas: &Canvas<'_>, rules: &Rules, rows: usize) -> Self {
        Self::new(canvas, rules, true, Some(rows))
    }

    fn new(canvas: &Canvas<'_>, rules: &Rules, are_shown: bool, sheet: Option<usize>) -> Self {
        let (others, cards) = (usize::from(rules.players) - 1, rules.variant.hand_size());
        let needs = Needs { others, cards, are_shown, sheet };
        match canvas.layout() {
            Layout::Wide => Self::wide(canvas.stage().inset(24.0), needs),
            _ => Self::tall(canvas.stage().inset(22.0), needs),
        }
    }

    /// Each player, with their seat.
    pub(super) fn seats(
        &self,
        canvas: &Canvas<'_>,
    ) -> impl Iterator<Item = (Player, &Seat)> + use<'_> {
        canvas.seats().zip(&self.seats)
    }

    fn wide(room: Rect, needs: Needs) -> Self {
        let (above, band) = cut_bottom(room, 170.0);
        let (left, rest) = band.split_left(396.0);
        let (cards, sizing) = rest.split_left(rest.width - 396.0);
        let (notes, strip) = cut_bottom(left, 68.0);
        let (plate, bet) = strip.split_left(280.0);
        let own = own_seat(
            plate,
            cards.resized(cards.width - 2.0 * GAP, cards.height),
            bet.split_left(6.0).1,
            28.0,
        );

        let (top, flank) = WIDE[needs.others];
        let height = if needs.are_shown && flank < 2 && needs.cards > 2 { 176.0 } else { 154.0 };
        let (row, below) = cut_top(above, height);
        let seats = horseshoe(own, (row, top), (below, flank), 240.0, |cell| {
            needs.seat(cell.resized(cell.width, cell.height.min(height)), 60.0)
        });
        let middle = below.resized(below.width - 2.0 * (240.0 + 2.0 * GAP), below.height);
        let (board, pots) = match needs.sheet {
            Some(4..) => (sizing, middle),
            Some(_) => {
                let (board, sheet) = cut_top(middle, 122.0);
                (board.inset(6.0), sheet)
            }
            None => {
                let (pots, board) = cut_bottom(middle, 150.0);
                (board.split_top(130.0).0, pots)
            }
        };
        Self { seats, board, pots, notes, sizing }
    }

    fn tall(room: Rect, needs: Needs) -> Self {
        let (rest, sizing) = cut_bottom(room, if needs.sheet.is_some() { 0.0 } else { 164.0 });
        let (above, band) = cut_bottom(rest, 172.0);
        let (left, cards) = band.split_left(236.0);
        let (bet, plate) = cut_bottom(left, 80.0);
        let own = own_seat(plate, cards.split_left(GAP).1.split_top(GAP).1, bet, 32.0);

        // With two seats on each side there is room between them, for the pots or else the board.
        let (top, flank) = TALL[needs.others];
        let wanted = match needs.sheet {
            Some(rows) => 44.0 * (rows as f32 + 3.4) + if flank < 2 { 150.0 } else { 0.0 },
            None if flank < 2 => 320.0,
            None => 140.0,
        };
        let pitch = ((above.height - wanted) / (1 + flank) as f32).clamp(138.0, 220.0);
        let (row, below) = above.split_top(pitch);
        let (sides, across) = below.split_top(pitch * flank as f32);
        let seats = horseshoe(own, (row, top), (sides, flank), 216.0, |cell| {
            needs.seat(cell.split_top(cell.height - GAP).0, 68.0)
        });
        let between =
            sides.resized(sides.width - 2.0 * (216.0 + GAP), (sides.height - GAP).max(0.0));
        let (board, pots) = match (needs.sheet, flank) {
            (Some(_), 2..) => (between.inset(6.0), across),
            (None, 2..) => (across, between),
            (Some(_), _) => cut_top(across, (0.35 * across.height).max(130.0)),
            (None, _) => {
                let (pots, board) = cut_bottom(across, 0.5 * across.height);
                (board, pots)
            }
        };
        Self { seats, board, pots, notes: sizing, sizing }
    }
}

impl Needs {
    /// Another player's seat, with a plate of this `height` over the cards.
    fn seat(self, cell: Rect, height: f32) -> Seat {
        let (plate, below) = cell.split_top(height);
        let (plate, below) =
            (plate.resized(plate.width.min(280.0), height), below.split_top(6.0).1);
        if !self.are_shown {
            let below =
                below.resized(plate.width, below.height).split_top(below.height.min(110.0)).0;
            let (hand, bet) =
                below.split_left(below.width - if below.height < 64.0 { 104.0 } else { 68.0 });
            return Seat { plate, hand, bet, caption: None };
        }
        let (hand, caption) = if below.height < 84.0 || self.cards == 2 && below.height < 130.0 {
            let (hand, caption) =
                below.resized(plate.width, below.height).split_left(0.42 * plate.width);
            (hand, caption.split_left(6.0).1)
        } else {
            let (hand, caption) = below.split_top(0.64 * below.height);
            (hand.split_top(hand.height - 3.0).0, caption)
        };
        Seat { plate, hand, bet: caption, caption: Some(caption) }
    }
}

fn own_seat(plate: Rect, cards: Rect, bet: Rect, caption: f32) -> Seat {
    let (hand, caption) = cards.split_top(cards.height - caption);
    let hand = hand.split_top(hand.height - 3.0).0;
    Seat { plate, hand, bet, caption: Some(caption) }
}

/// The bottom seat, and then the others clockwise: so many on each of the `sides`, which are of this
/// `width`, and so many in the top `row`.
fn horseshoe(
    own: Seat,
    (row, top): (Rect, usize),
    (sides, flank): (Rect, usize),
    width: f32,
    seat: impl Fn(Rect) -> Seat,
) -> Vec<Seat> {
    let (left, right) = (sides.split_left(width).0, sides.split_left(sides.width - width).1);
    let row = row.resized(row.width + 1.4 * GAP, row.height);
    let narrowed = |cell: Rect| cell.resized((cell.width - 1.4 * GAP).min(400.0), cell.height);
    let mut seats = vec![own];
    seats.extend((0..flank).rev().map(|index| seat(left.cell(0, 1, index, flank))));
    seats.extend((0..top).map(|index| seat(narrowed(row.cell(index, top, 0, 1)))));
    seats.extend((0..flank).map(|index| seat(right.cell(0, 1, index, flank))));
    seats
}

/// The top of `room`, of this `height`, and the rest after a gap.
fn cut_top(room: Rect, height: f32) -> (Rect, Rect) {
    (room.split_top(height).0, room.split_top(height + GAP).1)
}

/// The rest of `room` before a gap, and its bottom of this `height`.
fn cut_bottom(room: Rect, height: f32) -> (Rect, Rect) {
    cut_top(room, room.height - height - GAP)
}
