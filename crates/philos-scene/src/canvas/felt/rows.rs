//! Fitting a spread into its room. Lengths without a unit are in widths of a piece.

use alloc::vec::Vec;

use super::spread::{Piece, Spread};
use crate::picture::{geometry::Rect, marks::Mark, thing::Thing};

/// A further row is opened only if the pieces get so much larger by it.
const WORTH_A_ROW: f32 = 1.12;

/// How a spread may be laid out.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// The greatest height of a piece, in the scene's units.
    pub(super) highest: f32,
    /// How much of a card's face stays uncovered at the least.
    pub(super) uncovered: f32,
    /// By what share of its height a selected piece stands out.
    pub(super) lift: f32,
    /// Whether the rows begin at the left of the room. Otherwise they are centred.
    pub(super) is_flush: bool,
}

impl Style {
    /// For pieces that are only looked at.
    pub(super) const fn plain(highest: f32) -> Self {
        Self { highest, uncovered: 0.36, lift: 0.0, is_flush: false }
    }

    /// The least and the greatest step from each piece of `row` to the next.
    fn steps(self, row: &[Piece], has_groups: bool) -> impl Iterator<Item = (f32, f32)> {
        row.iter().take(row.len().saturating_sub(1)).map(move |piece| match piece.thing {
            _ if piece.ends_group => (1.16, 1.3),
            Thing::Card(_) => (self.uncovered, if has_groups { 0.72 } else { 1.06 }),
            // The outline of a card that is still to come.
            Thing::Shape(_) => (1.06, 1.06),
            Thing::CardBack => (0.08, 0.36),
            Thing::TileBack => (0.45, 1.1),
            _ => (1.1, 1.16),
        })
    }

    /// The least and the greatest length of `row`.
    fn lengths(self, row: &[Piece], has_groups: bool) -> (f32, f32) {
        self.steps(row, has_groups).fold((1.0, 1.0), |sum, step| (sum.0 + step.0, sum.1 + step.1))
    }
}

/// Where each piece of `spread` stands in `room`, upright and as large as it can be; and the part
/// of it that no other covers.
pub(super) fn lay_out(spread: &Spread, room: Rect, style: Style) -> Vec<(Rect, Rect)> {
    let pieces = &spread.pieces[..];
    let has_groups = pieces.iter().rev().skip(1).any(|piece| piece.ends_group);
    // A row of cards covers the lower half of the one behind it.
    let (shape, pitch) = if spread.has_tiles() { (2.0, 1.06) } else { (1.4, 0.52) };
    let depth = |rows: usize| shape * (1.0 + style.lift + (rows - 1) as f32 * pitch);

    let (mut count, mut width) = (1, 0.0);
    for rows in 1..=pieces.len() {
        let most = (style.highest / shape).min(room.height / depth(rows));
        if most <= WORTH_A_ROW * width {
            break;
        }
        let lengths = split(pieces, rows).map(|row| style.lengths(row, has_groups).0);
        let fitting = most.min(room.width / lengths.fold(1.0, f32::max));
        if fitting > WORTH_A_ROW * width {
            (count, width) = (rows, fitting);
        }
    }

    let (mut rects, height) = (Vec::with_capacity(pieces.len()), shape * width);
    let mut y = room.center().y - depth(count) * width / 2.0 + style.lift * height;
    for (index, row) in split(pieces, count).enumerate() {
        let showing = if index + 1 < count { pitch.min(1.0) } else { 1.0 };
        let (least, most) = style.lengths(row, has_groups);
        let slack = ((room.width / width - least) / (most - least).max(0.01)).clamp(0.0, 1.0);
        let length = (least + slack * (most - least)) * width;
        let mut x = if style.is_flush { room.x } else { room.center().x - length / 2.0 };
        for (piece, (least, most)) in
            row.iter().zip(style.steps(row, has_groups).chain([(1.0, 1.0)]))
        {
            let lift = if piece.marks.contains(Mark::Selected) { style.lift } else { 0.0 };
            let (top, step) = (y - lift * height, (least + slack * (most - least)) * width);
            let uncovered = Rect::new(x, top, step.min(width), (showing + lift).min(1.0) * height);
            rects.push((Rect::new(x, top, width, height), uncovered));
            x += step;
        }
        y += pitch * height;
    }
    rects
}

/// `pieces` in so many `rows` of about equal length. A row ends with a group if one ends nearby.
fn split(mut pieces: &[Piece], rows: usize) -> impl Iterator<Item = &[Piece]> {
    (1..=rows).rev().map(move |left| {
        let even = pieces.len().div_ceil(left);
        let ends_group =
            |&end: &usize| (1..pieces.len()).contains(&end) && pieces[end - 1].ends_group;
        let mut near = [0, -1, 1, -2, 2].map(|by| even.saturating_add_signed(by)).into_iter();
        let row;
        (row, pieces) = pieces.split_at(near.find(ends_group).filter(|_| left > 1).unwrap_or(even));
        row
    })
}
