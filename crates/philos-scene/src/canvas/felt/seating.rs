//! Where the seats of a card table are.

use alloc::{vec, vec::Vec};

use crate::{canvas::context::Layout, picture::geometry::Rect};

const GAP: f32 = 12.0;

/// The width of a plate in the wide layout.
const PLATE: f32 = 216.0;

/// One player's part of the table.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(super) struct Seat {
    pub(super) plate: Rect,
    pub(super) hand: Rect,
    /// Whether the hand keeps close to its plate, since another's follows it.
    pub(super) is_flush: bool,
}

pub(super) struct Seating {
    /// Clockwise from the bottom.
    pub(super) seats: Vec<Seat>,
    pub(super) middle: Rect,
    pub(super) corner: Rect,
    pub(super) notes: Rect,
}

impl Seating {
    /// Seats the bottom player and so many `others` on the `cloth`. Once the hands `are_shown`,
    /// they are of more equal size, and the middle is wide enough for a score sheet.
    pub(super) fn new(cloth: Rect, layout: Layout, others: usize, are_shown: bool) -> Self {
        let mut seating = match layout {
            Layout::Wide => Self::wide(cloth, others, are_shown),
            Layout::Tall => Self::tall(cloth, others, are_shown),
        };
        let has_flanks = layout.pick(others >= 3 && !are_shown, others >= 4) && others <= 5;
        let top = seating.top(layout, others - if has_flanks { 2 } else { 0 }, are_shown);
        let flanks = has_flanks.then(|| seating.flanks(layout));
        seating.seats.extend(flanks.map(|[left, _]| left));
        seating.seats.extend(top);
        seating.seats.extend(flanks.map(|[_, right]| right));
        seating
    }

    fn wide(cloth: Rect, others: usize, are_shown: bool) -> Self {
        let height = match (are_shown, others) {
            (false, _) => 180.0,
            (true, 1) => 160.0,
            (true, _) => 132.0,
        };
        let (middle, band) = cloth.split_top(cloth.height - height);
        let (left, rest) = band.split_left(PLATE);
        let (hand, corner) = rest.split_left(rest.width - PLATE);
        let (notes, plate) = left.split_top(height - 72.0);
        let seats = vec![Seat { plate, hand: narrowed(hand), is_flush: false }];
        Self { seats, middle: shortened(middle), corner, notes: shortened(notes) }
    }

    fn tall(cloth: Rect, others: usize, are_shown: bool) -> Self {
        let height = match (are_shown, others) {
            (false, _) => 244.0,
            (true, 1) => 150.0,
            (true, _) => 104.0,
        };
        let (above, strip) = cloth.split_top(cloth.height - 84.0);
        let (middle, hand) = shortened(above).split_top(above.height - GAP - height);
        let (plate, rest) = strip.split_left(244.0);
        let (notes, corner) = rest.split_left(214.0);
        let seats = vec![Seat { plate, hand, is_flush: false }];
        Self { seats, middle: shortened(middle), corner, notes: narrowed(notes) }
    }

    /// Takes `count` seats from the top of the middle.
    fn top(&mut self, layout: Layout, count: usize, are_shown: bool) -> Vec<Seat> {
        if count == 0 {
            return Vec::new();
        }
        let rows = count.div_ceil(layout.pick(5, 3));
        let columns = count.div_ceil(rows);
        let is_beside = layout.pick(columns <= 3, columns == 1 && !are_shown);
        let height = match (is_beside, count) {
            (true, 1) if are_shown => 150.0,
            (true, _) if are_shown => 100.0,
            (true, _) => 92.0,
            (false, 1) => 236.0,
            (false, _) => layout.pick(156.0, if are_shown { 152.0 } else { 140.0 }),
        };
        let band = self.take((rows as f32 * height).min(0.6 * self.middle.height));
        let band = band.resized(band.width + GAP, band.height);
        let seat = |index| {
            let cell = band.cell(index % columns, columns, index / columns, rows);
            let cell = cell.resized(cell.width - GAP, cell.height);
            if !is_beside {
                return stacked(cell, layout);
            }
            let (plate, hand) = cell.split_left(layout.pick(PLATE.min(0.5 * cell.width), 244.0));
            // A lone hand lies straight across from the bottom one.
            let spare = if count == 1 { layout.pick(PLATE, 0.0) } else { 0.0 };
            let plate = plate.resized(plate.width, plate.height.min(layout.pick(72.0, 84.0)));
            let hand = narrowed(hand.split_left(hand.width - spare).0);
            Seat { plate, hand, is_flush: count > 1 }
        };
        (0..count).map(seat).collect()
    }

    /// Takes the seats at the bottom player's left and right from the middle.
    fn flanks(&mut self, layout: Layout) -> [Seat; 2] {
        let (band, width) = match layout {
            Layout::Wide => {
                let whole = self.middle;
                self.middle = whole.resized(whole.width - 2.0 * (PLATE + GAP), whole.height);
                (whole.resized(whole.width, 230.0), PLATE)
            }
            Layout::Tall => (self.take(140.0), 300.0),
        };
        [band.split_left(width).0, band.split_left(band.width - width).1]
            .map(|cell| stacked(cell, layout))
    }

    /// Takes a band of this `height` from the top of the middle.
    fn take(&mut self, height: f32) -> Rect {
        let band;
        (band, self.middle) = self.middle.split_top(height + GAP);
        shortened(band)
    }
}

/// A seat with its hand under its plate.
fn stacked(cell: Rect, layout: Layout) -> Seat {
    let (plate, hand) = cell.split_top(layout.pick(68.0f32, 76.0).min(0.6 * cell.height));
    let plate = plate.resized(plate.width.min(300.0), plate.height);
    Seat { plate, hand: hand.split_top(6.0).1, is_flush: false }
}

fn narrowed(rect: Rect) -> Rect {
    rect.resized(rect.width - 2.0 * GAP, rect.height)
}

fn shortened(rect: Rect) -> Rect {
    rect.split_top(rect.height - GAP).0
}
