//! What a turn did.

use alloc::vec::Vec;

use philos_core::Event;
use philos_scene::{Action, Change, Happening, Id, Motion, id, message};

use super::men::{self, man};
use crate::Morris;

pub(super) fn report(change: &Change<'_, Morris>, happenings: &mut Vec<Happening>) {
    let Event::Move(mv) = *change.seen else { return };
    let (before, after) = (&change.before.position, &change.after.position);
    let (color, effect, to) = (before.turn(), before.effect(mv), mv.to());
    let (player, victim) = (color.player(), (!color).player());

    let message = match mv.from() {
        None => message!("morris-placed", player, to),
        Some(from) if effect.flies => message!("morris-flew", player, from, to),
        Some(from) => message!("morris-moved", player, from, to),
    };
    let mut motion = Motion::appear(man(color), Id::new(to));
    motion.from = mv.from().map(Id::new).or_else(|| men::next_in_hand(before, color));
    happenings.push(Happening::new(player, Action::Moved, message).moving(motion));

    if let Some(point) = effect.removed {
        let groove = id!("taken{player}.{}", men::taken_by(before, color));
        let taken = Motion::new(man(!color), Id::new(point), groove);
        let message = message!("morris-took", player, point);
        happenings.push(Happening::new(player, Action::Captured(victim), message).moving(taken));
    } else if !effect.mill.is_empty() {
        let message = message!("morris-took-none", player);
        happenings.push(Happening::new(player, Action::Other, message));
    }
    for side in [color, !color] {
        if men::flies(after, side) && !men::flies(before, side) && change.after.ending.is_none() {
            let message = message!("morris-may-fly", player = side.player());
            happenings.push(Happening::new(side.player(), Action::Other, message));
        }
    }
}
