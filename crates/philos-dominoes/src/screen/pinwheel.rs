//! Fitting the tiles on the table into a rectangle, as large as they can be.
//!
//! Up to four arms leave a hub tile. Each runs to the edge, turns clockwise, and winds to and fro in
//! the quarter between itself and the next arm, so that no two arms meet. Past the tip of that
//! next arm it has the whole width. Whole lengths are in quarters of a tile's length.

use alloc::vec::Vec;
use core::iter;

use philos_scene::{Point, Rect};

use crate::Oriented;

const LENGTH: i32 = 4;
const WIDTH: i32 = 2;
/// From one row of an arm to the next.
const PITCH: i32 = 4;
/// How far the rows keep from the axis of the next arm.
const CLEARANCE: i32 = 3;
/// Where the hub may lie, in sixteenths of the room from its middle, from the best.
const SHIFTS: [i32; 15] = [0, -1, 1, -2, 2, -3, 3, -4, 4, -5, 5, -6, 6, -7, 7];

/// The tiles of one arm from the hub outwards, each with its inner half first. A last `None` is the
/// place for one more.
pub(super) type Tiles = Vec<Option<Oriented>>;

/// Where the tiles lie. Each rectangle is turned so that its width points away from the hub, unless
/// it is a double that lies crosswise.
pub(super) struct Pinwheel {
    pub(super) hub: Rect,
    /// Right, down, left and up.
    pub(super) arms: [Vec<Rect>; 4],
}

/// An arm, seen as if it left the hub to the right.
struct Arm<'a> {
    tiles: &'a [Option<Oriented>],
    /// The edge of the hub.
    start: i32,
    /// The first row that passes the tip of the next arm.
    free_row: i32,
}

/// A tile of an [`Arm`]: its centre, and by how many right angles it is turned.
#[derive(Clone, Copy)]
struct Step {
    along: i32,
    aside: i32,
    turns: u8,
}

impl Pinwheel {
    /// Lays out these `arms` in `room`, with tiles that are at most `widest` wide. There is no way
    /// to if the room is next to nothing.
    pub(super) fn fit(hub: Oriented, arms: &[Tiles; 4], room: Rect, widest: f32) -> Option<Self> {
        let is_crosswise = hub.tile().is_double();
        let start = |index: usize| if is_crosswise == index.is_multiple_of(2) { 1 } else { 2 };
        let arms: [Arm<'_>; 4] = core::array::from_fn(|index| {
            let next = &arms[(index + 1) % 4];
            let tip = start(index + 1) + LENGTH * next.len() as i32;
            let free_row = if next.is_empty() { 0 } else { tip + CLEARANCE };
            Arm { tiles: &arms[index], start: start(index), free_row }
        });
        // A tile and the gap beside it take at least so much.
        let least_area = 12 * arms.iter().map(|arm| arm.tiles.len() as i32).sum::<i32>();

        let units = iter::successors(Some(widest / WIDTH as f32), |unit| Some(0.94 * unit));
        let (unit, reaches) = units.take_while(|&unit| unit > 1.0).find_map(|unit| {
            let [width, height] = [room.width, room.height].map(|side| (side / unit) as i32);
            let reaches = (width * height >= least_area).then(|| reaches(&arms, width, height));
            reaches.flatten().map(|reaches| (unit, reaches))
        })?;

        let [right, down, left, up] = reaches.map(|reach| reach as f32);
        let origin = room.center() + Point::new(left - right, up - down) * (unit / 2.0);
        let rect = |x: i32, y: i32, turns: u8| {
            let center = origin + Point::new(x as f32, y as f32) * unit;
            let upright = Rect::around(center, LENGTH as f32 * unit, WIDTH as f32 * unit);
            upright.turned(90.0 * f32::from(turns % 4))
        };
        let arms = core::array::from_fn(|index| {
            let mut rects = Vec::with_capacity(arms[index].tiles.len());
            arms[index].walk(reaches[index], reaches[(index + 2) % 4], |step| {
                let Step { along, aside, turns } = step;
                let (x, y) = (0..index).fold((along, aside), |(x, y), _| (-y, x));
                rects.push(rect(x, y, turns + index as u8));
            });
            rects
        });
        Some(Self { hub: rect(0, 0, is_crosswise.into()), arms })
    }
}

/// How far each edge of a room is from the hub, when that is as near to the middle as the `arms` allow.
fn reaches(arms: &[Arm<'_>; 4], width: i32, height: i32) -> Option<[i32; 4]> {
    // Two opposite arms share a side: how far each may reach, and how far aside it then gets.
    let share = |first: usize, side: i32| {
        SHIFTS.map(|shift| {
            let reach = side / 2 + shift * side / 16;
            let depths = [
                arms[first].walk(reach, side - reach, |_| ())?,
                arms[first + 2].walk(side - reach, reach, |_| ())?,
            ];
            Some((shift.abs(), [reach, side - reach], depths))
        })
    };
    let (across, upright) = (share(0, width), share(1, height));
    let pairs = across.iter().flatten().flat_map(|x| upright.iter().flatten().map(move |y| (x, y)));
    let fitting =
        pairs.filter_map(|(&(x, [right, left], [below, above]), &(y, [down, up], aside))| {
            let fits = below <= down && above <= up && aside[0] <= left && aside[1] <= right;
            fits.then_some((x + y, [right, down, left, up]))
        });
    fitting.min_by_key(|&(shift, _)| shift).map(|(_, reaches)| reaches)
}

impl Arm<'_> {
    /// Visits each tile, within `reach` of the hub ahead and `back` behind. It returns how far aside
    /// the arm gets, or `None` if it has no room to turn.
    fn walk(&self, reach: i32, back: i32, mut visit: impl FnMut(Step)) -> Option<i32> {
        let (mut head, mut row, mut sign, mut depth) = (self.start, 0, 1, WIDTH);
        let mut has_turned = false;
        for (index, tile) in self.tiles.iter().enumerate() {
            let behind = if row >= self.free_row { back } else { -CLEARANCE };
            let room = if sign > 0 { reach - head } else { behind + head };
            // The first tile of a row goes straight on, and any other if it leaves room for a corner.
            let is_straight = index == 0 || has_turned || room >= LENGTH + WIDTH;
            if room < if is_straight { LENGTH } else { WIDTH } {
                return None;
            }
            if is_straight {
                let is_crosswise = !has_turned && tile.is_some_and(|laid| laid.tile().is_double());
                let length = if is_crosswise { WIDTH } else { LENGTH };
                let turns = if is_crosswise { 1 } else { (1 - sign) as u8 };
                visit(Step { along: head + sign * length / 2, aside: row, turns });
                (head, depth) = (head + sign * length, row + WIDTH);
            } else {
                visit(Step { along: head + sign * WIDTH / 2, aside: row + 1, turns: 1 });
                (head, depth) = (head + sign * WIDTH, row + LENGTH - 1);
                (row, sign) = (row + PITCH, -sign);
            }
            has_turned = !is_straight;
        }
        Some(depth)
    }
}
