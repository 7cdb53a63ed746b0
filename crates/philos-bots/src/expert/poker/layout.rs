//! How a variant deals its cards, street by street.

use philos_poker::{Exchange, Rules, Variant};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Family {
    /// Hold'em and Omaha.
    Community,
    /// Each player starts with so many cards face down and one face up.
    Stud {
        down: usize,
    },
    Draw,
}

#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub(super) family: Family,
    /// How many betting rounds there are.
    pub(super) streets: u8,
    /// How many cards a player holds at the showdown.
    pub(super) hand_size: usize,
}

impl Layout {
    pub(super) fn of(rules: &Rules) -> Self {
        let hand_size = rules.variant.hand_size();
        let (family, streets) = match rules.variant {
            variant if variant.board_size() > 0 => (Family::Community, 4),
            _ if hand_size == 7 => (Family::Stud { down: 2 }, 5),
            Variant::Stud => (Family::Stud { down: 1 }, 4),
            Variant::TripleDraw | Variant::Badugi => (Family::Draw, 4),
            _ if rules.exchange == Exchange::None => (Family::Draw, 1),
            _ => (Family::Draw, 2),
        };
        Self { family, streets, hand_size }
    }

    /// How many betting rounds come after that of `street`.
    pub(super) fn streets_after(self, street: u8) -> u8 {
        (self.streets - 1).saturating_sub(street)
    }

    /// How many draws come after the betting round of `street`.
    pub(super) fn draws_after(self, street: u8) -> u8 {
        if self.family == Family::Draw { self.streets_after(street) } else { 0 }
    }

    /// Whether the big bet applies on `street`.
    pub(super) fn is_late(self, street: u8) -> bool {
        street >= (self.streets / 2).max(1)
    }

    /// How many cards are shared by all on `street` of hold'em or Omaha.
    pub(super) fn board_on(street: u8) -> usize {
        if street == 0 { 0 } else { usize::from(street) + 2 }
    }
}
