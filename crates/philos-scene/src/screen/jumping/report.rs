//! What a step or a capture did.

use alloc::vec::Vec;

use super::{Jumping, forces, jumped, route, thing};
use crate::{
    canvas::Chequerboard,
    message,
    picture::{
        happening::{Action, Happening, Motion},
        id::Id,
    },
    words::message::Arg,
};

pub(super) fn report<G: Jumping>(game: &G, mv: G::Move, happenings: &mut Vec<Happening>) {
    let route: Vec<_> = route(game, mv).collect();
    let &[from, ref via @ .., to] = &route[..] else { return };
    let Some(piece @ (player, _)) = game.piece(from) else { return };
    let (mover, opponent, end) = (thing(game, piece), player.left(2), Id::new(to));

    let (notation, motion) = (Arg::text(mv), Motion::new(mover.clone(), Id::new(from), end));
    let moved =
        message!("board-moved", player, notation, from = Arg::text(from), to = Arg::text(to));
    let motion = motion.via(via.iter().map(Id::new));
    happenings.push(Happening::new(player, Action::Moved, moved).moving(motion));

    let victims = jumped(game, &route);
    if !victims.is_empty() {
        let (count, squares) = (victims.len(), Arg::list(victims.iter().map(Arg::text)));
        let message = message!("board-captured", player, count, squares);
        let mut captured = Happening::new(player, Action::Captured(opponent), message);
        captured.motions.extend((forces(game, opponent).1..).zip(victims).filter_map(
            |(index, at)| {
                let victim = thing(game, game.piece(at)?);
                Some(Motion::new(victim, Id::new(at), Chequerboard::taken(player, index)))
            },
        ));
        happenings.push(captured);
    }
    if let Some(square) = game.crowned_on(mv) {
        let message = message!("board-crowned", player, square = Arg::text(square));
        let crowned = Happening::new(player, Action::Promoted, message);
        let king = Motion::appear(thing(game, (player, true)), end);
        happenings.push(crowned.moving(Motion::vanish(mover, end)).moving(king));
    }
}
