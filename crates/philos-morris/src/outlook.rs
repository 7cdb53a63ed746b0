//! What the bots ask about a side, at the speed of the move generator.

use crate::{
    Color, Points, Position,
    mills::{self, anticlockwise, clockwise, inward, outward},
    movegen::each_group,
};

/// What a side could do if it were to move.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct Outlook {
    /// How many steps along a line its men on the board have.
    pub steps: u32,
    /// The empty points that would complete a line of its men.
    pub open_mills: Points,
    /// The points on which the side can close a mill at once.
    pub threats: Points,
}

impl Position {
    /// What `color` could do if it were to move.
    #[doc(hidden)]
    #[inline]
    pub fn outlook(&self, color: Color) -> Outlook {
        let [us, them] = [color, !color].map(|color| self.by_color(color).0);
        let hands = [color, !color].map(|color| self.in_hand(color));
        let (mut threats, vacant) = (0, self.vacant());
        each_group(&Self { us, them, hands, turn: color, ..*self }, |_, _, closing| {
            threats |= closing as u32 | (closing >> 32) as u32;
        });
        let arrivals = [clockwise(us), anticlockwise(us), inward(us), outward(us)];
        Outlook {
            steps: arrivals.iter().map(|ends| (ends & vacant).count_ones()).sum(),
            open_mills: Points(mills::closing(us) & vacant),
            threats: Points(threats),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_threat_is_an_open_mill_that_a_man_can_reach_from_outside_it() {
        let position: Position = "a1,b2,d1,d2,g4/a7,b6,c5,d7 b 0 0".parse().unwrap();
        let points = |text: &[&str]| text.iter().map(|point| point.parse().unwrap()).collect();
        let [white, black] = Color::ALL.map(|color| position.outlook(color));
        assert_eq!(
            (white.open_mills, white.threats),
            (points(&["d3", "f2", "g1"]), points(&["g1"]))
        );
        assert_eq!((black.open_mills, black.threats), (points(&["g7"]), Points::EMPTY));
        assert_eq!((white.steps, black.steps as usize), (8, position.count_moves()));
    }
}
