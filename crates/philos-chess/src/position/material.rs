use philos_core::board::Bitboard;

use super::Position;
use crate::{Color, Role};

impl Position {
    /// Whether the material on the board lets `color` give mate, if the other side helps.
    /// Where the men stand is not looked at, apart from the colour of the bishops' squares.
    #[inline]
    pub fn can_mate(&self, color: Color) -> bool {
        let (own, other) = (self.by_color(color), self.by_color(!color));
        let helpers = own & self.all_but_kings();
        if helpers.intersects(self.pawns | self.straight) {
            return true;
        }
        if helpers.intersects(self.knights) {
            // A lone knight needs an enemy to fill the last flight square, and a queen that
            // stood there could always capture the knight.
            return helpers.has_several() || (other - self.by_role(Role::Queen)).has_several();
        }
        // Bishops of one colour need an enemy that fills a flight square of the other colour,
        // and that can neither capture nor step between, as a rook or a queen could.
        let bishops = self.by_role(Role::Bishop);
        let both_colours = bishops.intersects(Bitboard::DARK) && !bishops.is_subset(Bitboard::DARK);
        !helpers.is_empty() && (both_colours || !(self.pawns | self.knights).is_empty())
    }

    /// Whether neither side has the material to give mate: bare kings, one knight, or only
    /// bishops that all stand on one colour.
    #[inline]
    pub fn is_dead_material(&self) -> bool {
        (self.pawns | self.straight).is_empty()
            && !Color::ALL.iter().any(|&color| self.can_mate(color))
    }
}
