//! The probabilities of the ways in which a game can end.

use core::array;

use philos_backgammon::{Point, Position, Roll, Side};

/// The probability of a `roll`.
pub fn probability(roll: Roll) -> f32 {
    roll.odds().ways() as f32 / 36.0
}

/// The probabilities that the player on roll wins a single game, a gammon and a backgammon, and
/// then that they lose each, if the game is played to its end.
#[derive(Clone, Copy, Default, PartialEq, Debug)]
pub struct Outcomes(pub [f32; 6]);

impl Outcomes {
    /// The points that each outcome brings with the cube at 1.
    pub const POINTS: [f32; 6] = [1.0, 2.0, 3.0, -1.0, -2.0, -3.0];

    /// The outcome of a game that is over.
    #[inline]
    pub fn certain(position: &Position) -> Option<Self> {
        let first = if position.mover() == Side::FINISHED { 0 } else { 3 };
        let outcome = first + usize::from(position.win()?.points()) - 1;
        Some(Self(array::from_fn(|index| f32::from(index == outcome))))
    }

    /// Which outcomes the rules still allow.
    #[inline]
    pub fn possible(position: &Position) -> [bool; 6] {
        let losses = |loser: Side| {
            let gammon = loser.count(Point::OFF) == 0;
            [true, gammon, gammon && (position.has_contact() || loser.highest().number() > 18)]
        };
        let (won, lost) = (losses(position.opponent()), losses(position.mover()));
        [won[0], won[1], won[2], lost[0], lost[1], lost[2]]
    }

    /// These probabilities as the other player sees them.
    #[must_use]
    pub fn swapped(self) -> Self {
        Self(array::from_fn(|index| self.0[(index + 3) % 6]))
    }

    /// The points to expect without the cube.
    #[inline]
    pub fn equity(self) -> f32 {
        self.0.iter().zip(Self::POINTS).map(|(probability, points)| probability * points).sum()
    }

    /// Adds `other`, which comes about with this `probability`.
    pub fn add(&mut self, probability: f32, other: Self) {
        self.0.iter_mut().zip(other.0).for_each(|(sum, term)| *sum += probability * term);
    }
}
