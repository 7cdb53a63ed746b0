//! Drawing the tiles on the table, and the open ends.

use alloc::{format, vec::Vec};

use philos_core::tiles::Tile;
use philos_scene::{
    Canvas, Felt, Id, Label, Mark, Message, Paint, PlayerColor, Point, Rect, Shape, id,
};

use super::{
    Side,
    pinwheel::{Pinwheel, Tiles},
};
use crate::{Oriented, Spinner};

/// The place of the line. Each tile on the table is a part of it.
pub(super) const LINE: &str = "line";

/// The least size of an end's target, for a finger.
const FINGER: f32 = 88.0;

pub(super) fn place_of(tile: Tile) -> Id {
    id!("{LINE}.{tile}")
}

/// The tiles on the table.
pub(super) struct Laid<'a> {
    pub(super) line: &'a [Oriented],
    pub(super) lead: u8,
    pub(super) spinner: Option<&'a Spinner>,
}

/// An open end that takes the chosen tile, and what the tile scores there.
pub(super) struct Offer {
    pub(super) side: Side,
    pub(super) label: Message,
    pub(super) points: u8,
}

impl Laid<'_> {
    /// Draws the tiles in the middle of the `felt`; and with `offers`, the open ends.
    pub(super) fn draw(&self, felt: &Felt, offers: Option<&[Offer]>, canvas: &mut Canvas<'_>) {
        let (room, widest) = (felt.middle, canvas.layout().pick(58.0, 62.0));
        canvas.place(LINE, room);
        let Some((hub, arms)) = self.arms(offers.is_some()) else {
            return slot(room.resized(2.0 * widest, widest), false, canvas);
        };
        let Some(pinwheel) = Pinwheel::fit(hub, &arms, room, widest) else { return };

        let mut tiles = Vec::with_capacity(self.line.len());
        tiles.push((hub, pinwheel.hub));
        for ((side, arm), rects) in Side::CLOCKWISE.into_iter().zip(&arms).zip(&pinwheel.arms) {
            let mut shows = if side == Side::CLOCKWISE[0] { hub.second() } else { hub.first() };
            for (&tile, &rect) in arm.iter().zip(rects) {
                if let Some(laid) = tile {
                    tiles.push((laid, rect));
                    shows = laid.second();
                } else {
                    let offer = offers.into_iter().flatten().find(|offer| offer.side == side);
                    open_end(side, shows, offer, rect, canvas);
                }
            }
        }
        part_doubles(&mut tiles);
        // The glow of the last move lies over its neighbours.
        tiles.sort_by_cached_key(|(laid, _)| felt.is_last_move(place_of(laid.tile())));
        for (laid, rect) in tiles {
            let (tile, id) = (laid.tile(), place_of(laid.tile()));
            let rect = rect.inset(0.02 * rect.height);
            let turn = if laid.first() == tile.high() { 0.0 } else { -180.0 };
            canvas.put(tile, rect.turned(turn)).id(id).mark(Mark::LastMove, felt.is_last_move(id));
            if self.spinner.is_some_and(|spinner| spinner.tile == tile) {
                let pin = Shape::ellipse()
                    .fill(Paint::Solid(PlayerColor::Yellow))
                    .stroke(Paint::Ink, 1.5);
                canvas.put(pin, rect.resized(0.26 * rect.height, 0.26 * rect.height));
            }
        }
    }

    /// The hub and its arms, each with room for one more tile if it `is_open`. The hub is the
    /// spinner once that has its arms, and until then the lead.
    fn arms(&self, is_open: bool) -> Option<(Oriented, [Tiles; 4])> {
        let spinner = self.spinner.and_then(|spinner| {
            let at = self.line.iter().position(|laid| laid.tile() == spinner.tile)?;
            (0 < at && at + 1 < self.line.len()).then_some((at, spinner))
        });
        let (left, rest) =
            self.line.split_at_checked(spinner.map_or(self.lead.into(), |(at, _)| at))?;
        let (&hub, right) = rest.split_first()?;
        let arm = |tiles: &mut dyn Iterator<Item = Oriented>| -> Tiles {
            tiles.map(Some).chain(is_open.then_some(None)).collect()
        };
        let [down, up] = spinner.map_or_else(Default::default, |(_, spinner)| {
            [&spinner.down, &spinner.up].map(|tiles| arm(&mut tiles.iter().copied()))
        });
        let left = arm(&mut left.iter().rev().map(|laid| laid.reversed()));
        Some((hub, [arm(&mut right.iter().copied()), down, left, up]))
    }
}

/// Two crosswise doubles in neighbouring rows may touch, and would then seem to be joined.
fn part_doubles(tiles: &mut [(Oriented, Rect)]) {
    let doubles: Vec<_> =
        tiles.iter().filter(|(laid, _)| laid.tile().is_double()).copied().collect();
    for (laid, rect) in tiles.iter_mut().filter(|(laid, _)| laid.tile().is_double()) {
        let (center, mut away) = (rect.center(), 0.0);
        for (_, other) in doubles.iter().filter(|(other, _)| other != laid) {
            let local = (center - other.center()).turned(-rect.angle);
            if local.x.abs() < 1.05 * rect.width && local.y.abs() < 1.05 * rect.height {
                away += local.x.signum();
            }
        }
        let by = Point::new(0.17 * rect.height * away, 0.0).turned(rect.angle);
        *rect = rect.moved(by.x, by.y);
    }
}

/// Draws the place for the next tile, with the number that it `shows`.
fn open_end(side: Side, shows: u8, offer: Option<&Offer>, rect: Rect, canvas: &mut Canvas<'_>) {
    slot(rect, offer.is_some(), canvas);
    canvas.place(side.name(), rect);
    let (text, share) = match offer.map_or(0, |offer| offer.points) {
        0 => (Message::plain(shows), 0.6),
        points => (format!("+{points}").into(), 0.34),
    };
    let ink = if offer.is_some() { Paint::Ink } else { Paint::OnFelt };
    let label = Label::new(text, share * rect.height).bold().paint(ink);
    canvas.put(label, Rect::around(rect.center(), rect.height, rect.height));
    if let Some(offer) = offer {
        let area = rect.resized(rect.width.max(FINGER), rect.height.max(FINGER));
        canvas.target(side.name(), area, offer.label.clone());
    }
}

fn slot(rect: Rect, is_offered: bool, canvas: &mut Canvas<'_>) {
    let shape = Shape::rect(0.14 * rect.height);
    let shape = if is_offered {
        shape.fill(Paint::Pale(PlayerColor::Blue)).stroke(Paint::Accent, 4.0)
    } else {
        shape.fill(Paint::FeltEdge)
    };
    canvas.put(shape, rect.inset(0.06 * rect.height));
}
