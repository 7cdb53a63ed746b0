//! The endgames that the FMJD allows only so many moves.

use philos_core::Invalid;

use crate::{bitboard, position::Position, rules::Variant};

/// An endgame that is drawn after a number of moves by each side. Several may apply at once.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Endgame {
    /// A lone king against a king and at most one more piece: 5 moves.
    TwoAgainstOne,
    /// A lone king that has the long diagonal to itself, against a king and two more pieces: 5 moves.
    LongDiagonal,
    /// On the 10×10 board, a lone king against a king and at most two more pieces: 16 moves. On the
    /// 8×8 board, a lone king against three kings or more: 15 moves without a capture or a crowning.
    ThreeAgainstOne,
    /// On the 8×8 board, kings on both sides, and no capture or crowning: 30 moves with four or five
    /// pieces on the board, and 60 with six or seven.
    SameMaterial,
}

impl Endgame {
    const ALL: [Self; 4] =
        [Self::TwoAgainstOne, Self::LongDiagonal, Self::ThreeAgainstOne, Self::SameMaterial];

    /// How many moves by each side it allows, if `position` is such an endgame.
    pub fn limit(self, position: &Position) -> Option<u8> {
        if !both_have_kings(position) {
            return None;
        }
        let (mut weak, mut strong) = (position.own, position.enemy);
        if weak.count_ones() > strong.count_ones() {
            (weak, strong) = (strong, weak);
        }
        let holds_diagonal =
            || bitboard::long_diagonal(position.variant()) & (weak | strong) == weak;
        match (self, position.variant().size(), weak.count_ones(), strong.count_ones()) {
            (Self::TwoAgainstOne, _, 1, 1..=2) => Some(5),
            (Self::LongDiagonal, _, 1, 3) if holds_diagonal() => Some(5),
            (Self::ThreeAgainstOne, 10, 1, 1..=3) => Some(16),
            (Self::ThreeAgainstOne, 8, 1, _) if (strong & position.kings).count_ones() >= 3 => {
                Some(15)
            }
            (Self::SameMaterial, 8, few, many) if matches!(few + many, 4..=5) => Some(30),
            (Self::SameMaterial, 8, few, many) if matches!(few + many, 6..=7) => Some(60),
            _ => None,
        }
    }

    /// Whether a capture or a crowning begins its count anew.
    fn restarts(self, variant: Variant) -> bool {
        variant.size() == 8 && matches!(self, Self::ThreeAgainstOne | Self::SameMaterial)
    }
}

/// Every limited endgame has this, and most positions do not.
#[inline]
fn both_have_kings(position: &Position) -> bool {
    position.own & position.kings != 0 && position.enemy & position.kings != 0
}

/// For how many plies each [`Endgame`] has stood on the board. A ply is one side's move. The count
/// of an endgame that does not stand is 0.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct EndgamePlies {
    /// The count of [`Endgame::TwoAgainstOne`].
    pub two_against_one: u8,
    /// The count of [`Endgame::LongDiagonal`].
    pub long_diagonal: u8,
    /// The count of [`Endgame::ThreeAgainstOne`].
    pub three_against_one: u8,
    /// The count of [`Endgame::SameMaterial`].
    pub same_material: u8,
}

impl EndgamePlies {
    fn of(self, endgame: Endgame) -> u8 {
        match endgame {
            Endgame::TwoAgainstOne => self.two_against_one,
            Endgame::LongDiagonal => self.long_diagonal,
            Endgame::ThreeAgainstOne => self.three_against_one,
            Endgame::SameMaterial => self.same_material,
        }
    }

    /// The counts after the move that led from `before` to `after`.
    #[doc(hidden)]
    #[inline]
    pub fn advanced(self, before: &Position, after: &Position) -> Self {
        if !both_have_kings(after) {
            return Self::default();
        }
        let material = |at: &Position| [at.own | at.enemy, at.kings].map(u64::count_ones);
        let has_changed = material(before) != material(after);
        let [two_against_one, long_diagonal, three_against_one, same_material] =
            Endgame::ALL.map(|endgame| {
                let stands = endgame.limit(before).and(endgame.limit(after)).is_some();
                let restarts = has_changed && endgame.restarts(after.variant());
                if stands && !restarts { self.of(endgame) + 1 } else { 0 }
            });
        Self { two_against_one, long_diagonal, three_against_one, same_material }
    }

    /// The endgame of `position` that is nearest to its limit, and the plies that it has left.
    #[doc(hidden)]
    #[inline]
    pub fn nearest_limit(self, position: &Position) -> Option<(Endgame, u8)> {
        let left = |endgame: Endgame| {
            Some((endgame, (2 * endgame.limit(position)?).saturating_sub(self.of(endgame))))
        };
        Endgame::ALL.into_iter().filter_map(left).min_by_key(|&(_, plies)| plies)
    }

    /// Checks that no count is past what `position` allows.
    pub(crate) fn check(self, position: &Position) -> Result<(), Invalid> {
        let fits = |endgame: Endgame| self.of(endgame) <= 2 * endgame.limit(position).unwrap_or(0);
        Invalid::unless(
            Endgame::ALL.into_iter().all(fits),
            "endgame_plies: a count is past its limit, or its endgame is not on the board",
        )
    }
}
