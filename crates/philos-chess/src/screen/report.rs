//! What a move or a claim did.

use alloc::vec::Vec;

use philos_core::Player;
use philos_scene::{Action, Arg, Happening, Id, Motion, message};

use super::{taken, thing, words};
use crate::{Castling, Move, Piece, Position, Role, Square};

/// Adds what `mv` does in `position`: the move, and then any capture, promotion and check.
pub(super) fn moved(position: &Position, mv: Move, happenings: &mut Vec<Happening>) {
    let (effect, color, after) = (position.effect(mv), position.turn(), position.after(mv));
    let (player, opponent, from, to) = (color.player(), (!color).player(), mv.from(), mv.to());
    let (mover, notation) = (effect.piece, Arg::text(position.san(mv)));
    happenings.push(match effect.castling {
        Some(Castling { wing, king_to, rook_from, rook_to }) => {
            let message = message!("chess-castled", player, notation, wing = words::wing(wing));
            let mut castled = Happening::new(player, Action::Moved, message);
            // In Chess960 either may stay where it is.
            let both = [(mover, from, king_to), (Role::Rook.of(color), rook_from, rook_to)];
            let moving = both.into_iter().filter(|(_, from, to)| from != to);
            castled.motions.extend(moving.map(|(piece, from, to)| motion(piece, from, to)));
            castled
        }
        None => {
            let message =
                message!("chess-moved", player, notation, piece = mover.role.name(), from, to);
            Happening::new(player, Action::Moved, message).moving(motion(mover, from, to))
        }
    });
    if let Some((role, square)) = effect.capture {
        let (victim, piece) = (role.of(!color), role.name());
        let message = match square == to {
            true => message!("chess-captured", player, piece, square),
            false => message!("chess-captured-en-passant", player, square),
        };
        let tray = taken::place(victim, taken::missing(position, victim));
        let motion = Motion::new(thing(victim), Id::new(square), tray);
        happenings.push(Happening::new(player, Action::Captured(opponent), message).moving(motion));
    }
    if let Some(role) = mv.promotion().map(|promotion| promotion.role()) {
        let message = message!("chess-promoted", player, piece = role.name(), square = to);
        let mut promoted = Happening::new(player, Action::Promoted, message);
        let (old, new, at) = (thing(mover), thing(role.of(color)), Id::new(to));
        promoted.motions.extend([Motion::vanish(old, at), Motion::appear(new, at)]);
        happenings.push(promoted);
    }
    if let Some(square) = after.checkers().first() {
        let message = match after.checkers().len() {
            1 => message!("chess-checked", player, piece = after.role_on(square).name(), square),
            _ => message!("chess-double-checked", player),
        };
        happenings.push(Happening::new(player, Action::Checked, message));
    }
}

fn motion(piece: Piece, from: Square, to: Square) -> Motion {
    Motion::new(thing(piece), Id::new(from), Id::new(to))
}

pub(super) fn claimed(position: &Position, player: Player, mv: Option<Move>) -> Happening {
    let message = match mv {
        Some(mv) => message!("chess-claimed-with", player, notation = Arg::text(position.san(mv))),
        None => message!("chess-claimed", player),
    };
    Happening::new(player, Action::Declared, message)
}
