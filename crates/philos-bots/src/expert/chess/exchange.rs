//! Static exchange evaluation: what the captures on one square come to.

use philos_chess::{Move, Position, Role};

/// What a man is worth in an exchange. A king is never captured, so it risks nothing.
pub(super) const fn worth(role: Role) -> i32 {
    [100, 340, 340, 530, 1000, 0][role.index()]
}

/// The worth of the man that `mv` captures, or 0.
#[inline]
pub(super) fn captured(position: &Position, mv: Move) -> i32 {
    let may_capture = position.by_color(!position.turn()).contains(mv.to())
        || position.en_passant() == Some(mv.to());
    if may_capture { position.effect(mv).capture.map_or(0, |(role, _)| worth(role)) } else { 0 }
}

/// Whether `mv` gains less than `least`, if each side then captures on its square with its cheapest
/// man for as long as that pays. Pins are not looked at.
pub(super) fn is_below(position: &Position, mv: Move, least: i32) -> bool {
    let (square, mover) = (mv.to(), position.turn());
    let mut exposed = position.piece_at(mv.from()).map_or(0, |piece| worth(piece.role));
    // By how much the side that has just captured is past its aim.
    let mut surplus = captured(position, mv) - least;
    if surplus < 0 {
        return mv.promotion().is_none();
    }
    let (mut occupied, mut side) = (position.occupied() - mv.from().into(), mover);
    while surplus < exposed {
        let attackers = position.attackers_through(square, !side, occupied);
        let cheapest = |role| Some((role, (attackers & position.by_role(role)).first()?));
        let Some((role, from)) = Role::ALL.into_iter().find_map(cheapest) else { break };
        occupied.remove(from);
        if role == Role::King && !position.attackers_through(square, side, occupied).is_empty() {
            break;
        }
        (surplus, exposed, side) = (exposed - surplus - 1, worth(role), !side);
    }
    side != mover
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_exchange_comes_to_what_best_play_on_the_square_gives() {
        for (fen, mv, gain) in [
            ("6k1/8/8/3p4/8/8/8/3Q2K1 w", "d1d5", 100),
            ("6k1/8/4p3/3p4/8/8/8/3Q2K1 w", "d1d5", -900),
            // The rook behind joins in.
            ("3r2k1/8/8/3p4/8/8/3R4/3R2K1 w", "d2d5", 100),
            ("3r2k1/3r4/8/3p4/8/8/3R4/3R2K1 w", "d2d5", -430),
            // A king cannot take a man that is guarded.
            ("8/8/4k3/3p4/8/8/3R4/3R2K1 w", "d2d5", 100),
            ("8/8/4k3/3p4/8/8/8/3R2K1 w", "d1d5", -430),
            ("6k1/8/4p3/8/8/2N5/8/3R2K1 w", "c3d5", -240),
        ] {
            let (position, mv) = (fen.parse().unwrap(), mv.parse().unwrap());
            assert!(!is_below(&position, mv, gain) && is_below(&position, mv, gain + 1), "{fen}");
        }
    }
}
