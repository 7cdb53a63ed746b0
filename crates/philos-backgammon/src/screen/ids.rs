//! The names of the places. A checker's is in its owner's numbering, so all viewers share it.

use philos_core::Player;
use philos_scene::{Id, PlayerColor, id};

use crate::Point;

const SIDES: [&str; 2] = ["white", "black"];

pub(super) fn player_color(player: Player) -> PlayerColor {
    if player.0 == 0 { PlayerColor::White } else { PlayerColor::Black }
}

/// Where the checkers of `owner` on `point` are: `white.13`.
pub(super) fn stack(owner: Player, point: Point) -> Id {
    id!("{}.{point}", SIDES[owner.index()])
}

/// The place in that stack which has `index` checkers under it: `white.13.0`.
pub(super) fn checker(owner: Player, point: Point, index: u8) -> Id {
    id!("{}.{point}.{index}", SIDES[owner.index()])
}

/// The owner, the point and the index that the id of a stack or of a checker names.
pub(super) fn read(id: Id) -> Option<(Player, Point, u8)> {
    let mut parts = id.as_str().split('.');
    let side = parts.next()?;
    let owner = SIDES.iter().position(|&name| name == side)?;
    let point = parts.next()?.parse().ok()?;
    Some((Player(owner as u8), point, parts.next().map_or(Some(0), |index| index.parse().ok())?))
}

/// The point that `id` is on, in the numbering of `mover`.
pub(super) fn point(id: Id, mover: Player) -> Option<Point> {
    match read(id) {
        Some((owner, point, _)) if owner == mover => Some(point),
        Some((_, point, _)) => point.for_opponent(),
        None => id.after(""),
    }
}
