//! How a beginner judges.

use libm::{expf, sqrtf};
use philos_backgammon::{Play, Point, Position, Side};

use super::outcomes::Outcomes;

/// How a beginner likes a `play`: it hits and bears off whenever it can, likes two checkers
/// together wherever they stand, and hurries its back checkers. It never counts a shot.
pub(super) fn temptation(position: &Position, play: Play) -> f32 {
    let after = position.after(play);
    let (own, other) = (after.opponent(), after.mover());
    let blots = own.stacks().filter(|&(_, count)| count == 1 && after.has_contact()).count();
    let outside = |(point, count): (Point, u8)| {
        u16::from(point.number().saturating_sub(6)) * u16::from(count)
    };
    let way_home: u16 = own.stacks().map(outside).sum();
    10.0 * f32::from(other.count(Point::BAR) + own.count(Point::OFF))
        - 2.0 * blots as f32
        - 0.5 * f32::from(way_home)
        - 0.2 * f32::from(own.highest().number())
}

/// A beginner's idea of the `outcomes`: the pip count weighs as much as all else, and there are no
/// gammons.
pub(super) fn impression(position: &Position, Outcomes(outcomes): Outcomes) -> Outcomes {
    let pips = |side: Side| f32::from(side.pips());
    let (own, other) = (pips(position.mover()), pips(position.opponent()));
    let race = 1.0 / (1.0 + expf((own - other - 4.0) / sqrtf(own + other)));
    let wins = race.midpoint(outcomes[..3].iter().sum());
    Outcomes([wins, 0.0, 0.0, 1.0 - wins, 0.0, 0.0])
}
