//! The order of each variant's round. A new variant is a list of streets.

use crate::{Exchange, Place, Rules, Variant};

/// A deal, perhaps an exchange, and a betting round. The numbers are of all the cards that are
/// out once the deal is done.
#[derive(Clone, Copy)]
pub(crate) struct Street {
    /// Each player's face-down cards, which come before the others.
    pub(crate) down: usize,
    /// Each player's cards, face down or up.
    pub(crate) held: usize,
    pub(crate) board: usize,
    pub(crate) exchange: bool,
    /// Whether the best showing hand opens the betting.
    pub(crate) best_opens: bool,
}

const fn closed(held: usize, board: usize) -> Street {
    Street { down: held, held, board, exchange: false, best_opens: false }
}

const fn exchange(board: usize) -> Street {
    Street { exchange: true, ..closed(5, board) }
}

const fn stud(up: usize) -> Street {
    Street { held: 1 + up, best_opens: true, ..closed(1, 0) }
}

impl Street {
    pub(crate) const NOTHING_DEALT: Self = closed(0, 0);

    /// Where the next card goes, if the player in turn and the board have so many.
    #[inline]
    pub(crate) fn place(&self, held: usize, board: usize) -> Option<Place> {
        if held < self.held {
            Some(if held < self.down { Place::Down } else { Place::Up })
        } else {
            (board < self.board).then_some(Place::Board)
        }
    }
}

impl Rules {
    #[inline]
    pub(crate) fn streets(&self) -> &'static [Street] {
        match (self.variant, self.exchange) {
            (Variant::Draw, Exchange::None) => const { &[closed(5, 0)] },
            (Variant::Draw, Exchange::Open) => const { &[closed(5, 0), exchange(5)] },
            (Variant::Draw, _) => const { &[closed(5, 0), exchange(0)] },
            (Variant::Stud, _) => const { &[stud(1), stud(2), stud(3), stud(4)] },
            (Variant::Holdem, _) => {
                const { &[closed(2, 0), closed(2, 3), closed(2, 4), closed(2, 5)] }
            }
        }
    }

    /// Whether the board's cards are part of every hand.
    #[inline]
    pub(crate) fn shares_board(&self) -> bool {
        self.variant == Variant::Holdem
    }

    /// How many cards the pack must have.
    pub(crate) fn cards_needed(&self) -> u8 {
        let last = self.streets().last().unwrap_or(&Street::NOTHING_DEALT);
        let spare = if self.variant == Variant::Draw { 5 } else { last.board };
        last.held as u8 * self.players + spare as u8
    }
}
