//! Where the sticks are on the screen.

use macroquad::math::{Rect, Vec2, vec2};
use philos::mikado::{Landing, Lying, Stick};

/// The part of the table that the sticks may cover.
const ROOM: Rect = Rect::new(50.0, 46.0, 722.0, 568.0);
/// How near to a stick the mouse must be.
const GRASP: f32 = 10.0;

/// A map from the game's table, on which y goes up, to the screen.
#[derive(Clone, Copy, Default)]
pub(super) struct Frame {
    middle: Vec2,
    scale: f32,
}

fn tips(at: Landing) -> [Vec2; 2] {
    at.tips().map(|(x, y)| vec2(x as f32, -y as f32))
}

impl Frame {
    /// The closest look that takes in the whole `pile`.
    pub(super) fn around(pile: &[Lying]) -> Self {
        let all = pile.iter().flat_map(|lying| tips(lying.at));
        let (least, most) =
            (all.clone().fold(Vec2::MAX, Vec2::min), all.fold(Vec2::MIN, Vec2::max));
        Self { middle: (least + most) / 2.0, scale: (ROOM.size() / (most - least)).min_element() }
    }

    pub(super) fn ends(self, at: Landing) -> [Vec2; 2] {
        tips(at).map(|tip| ROOM.center() + (tip - self.middle) * self.scale)
    }

    /// The stick nearest to the `mouse`, if one is near; the upper one where two cross.
    pub(super) fn stick_at(self, pile: &[Lying], mouse: Vec2) -> Option<Stick> {
        let gaps = pile.iter().rev().map(|lying| {
            let [from, to] = self.ends(lying.at);
            let along = (mouse - from).dot(to - from) / from.distance_squared(to);
            (lying.stick, mouse.distance(from.lerp(to, along.clamp(0.0, 1.0))).max(2.0))
        });
        gaps.filter(|&(_, gap)| gap <= GRASP).min_by(|a, b| a.1.total_cmp(&b.1)).map(|near| near.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Stick 0 from left to right, and stick 1 across it from its middle upwards.
    fn pile() -> [Lying; 2] {
        [(0, 0, 0), (1, 400, 90)].map(|(index, y, angle)| Lying {
            stick: Stick::from_index(index).unwrap(),
            at: Landing { x: 0, y, angle },
        })
    }

    #[test]
    fn the_pile_fills_the_room_and_stands_the_right_way_up() {
        let [foot, head] = Frame::around(&pile()).ends(pile()[1].at);
        assert_eq!((head.y.round(), foot.y.round()), (ROOM.top(), ROOM.bottom()));
    }

    #[test]
    fn the_mouse_finds_the_nearest_stick_and_at_a_crossing_the_upper() {
        let frame = Frame::around(&pile());
        let found = |mouse| frame.stick_at(&pile(), mouse).map(Stick::index);
        let [left, right] = frame.ends(pile()[0].at);
        let crossing = (left + right) / 2.0;
        assert_eq!(found(crossing), Some(1));
        assert_eq!(found(crossing + vec2(6.0, 0.0)), Some(0));
        assert_eq!(found(left + vec2(0.0, 8.0)), Some(0));
        assert_eq!(found(left - vec2(12.0, 0.0)), None);
    }
}
