//! What the four games without luck have in common.

use philos_core::{Player, declarations::Draw};

use crate::{Prospects, Stance};

/// The prospects where `mover` leads by so many hundredths of a pawn or a man.
pub(super) fn prospects(mover: Player, lead: i32) -> Prospects {
    Prospects::from_points(2, 300.0, |player| if player == mover { lead as f32 } else { 0.0 })
}

/// Once nothing has happened for twenty moves, a draw is welcome. It is offered every ten moves from
/// then on, if the game is level.
pub(super) fn stance(draw: Draw, mover: Player, quiet_plies: usize, lead: i32) -> Stance {
    let is_due = quiet_plies >= 40 && quiet_plies % 20 < 2;
    match draw {
        Draw::Accept(_) if quiet_plies >= 40 => Stance::For,
        Draw::Accept(_) => Stance::Neutral,
        Draw::Offer(by) if by == mover && is_due && lead.abs() < 40 => Stance::For,
        _ => Stance::Against,
    }
}
