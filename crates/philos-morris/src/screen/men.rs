//! The men as things, and the places that they have off the board.

use philos_scene::{Id, PlayerColor, Thing, id};

use crate::{Color, Position};

/// How many men a side begins with.
pub(super) const MEN: u8 = Position::START.hands[0];

pub(super) fn player_color(color: Color) -> PlayerColor {
    [PlayerColor::White, PlayerColor::Black][color.index()]
}

pub(super) fn man(color: Color) -> Thing {
    Thing::Man(player_color(color))
}

/// The place of the man that `color` places next, if it has one in hand.
pub(super) fn next_in_hand(position: &Position, color: Color) -> Option<Id> {
    Some(id!("hand{}.{}", color.player(), position.in_hand(color).checked_sub(1)?))
}

/// How many enemy men `color` has taken.
pub(super) fn taken_by(position: &Position, color: Color) -> u8 {
    MEN.saturating_sub(position.men(!color))
}

/// Whether `color` may move a man to any empty point.
pub(super) fn flies(position: &Position, color: Color) -> bool {
    position.flying && position.in_hand(color) == 0 && position.men(color) == 3
}
