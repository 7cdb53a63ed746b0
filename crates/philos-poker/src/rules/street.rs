//! One stage of a round: a deal, perhaps an exchange, and a betting round.

use philos_core::cards::CardBag;

use crate::chance::Place;

/// A street. The numbers are of all the cards that are out once its deal is done.
#[derive(Clone, Copy)]
pub(crate) struct Street {
    /// Each player's first cards, which are face down.
    pub(crate) down: usize,
    /// The face-up cards that follow those. Any further ones are face down again.
    pub(crate) up: usize,
    /// All of a player's cards.
    pub(crate) held: usize,
    pub(crate) board: usize,
    pub(crate) draw: Draw,
    pub(crate) opener: Opener,
    /// Whether the big bet applies.
    pub(crate) is_late: bool,
    /// Whether one shared card takes the place of the players' own, if the deck runs short.
    pub(crate) may_share: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Draw {
    None,
    /// Each player gets new cards before the next one discards.
    InTurn,
    /// All discard, and then all get their cards.
    Together,
}

/// Who acts first, where no blinds decide that.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Opener {
    DealersLeft,
    /// The lowest up-card, with the ace high.
    LowCard,
    /// The highest up-card, with the ace low.
    HighCard,
    HighHand,
    LowHand,
}

pub(super) const fn closed(held: usize, board: usize) -> Street {
    let (draw, opener) = (Draw::None, Opener::DealersLeft);
    Street { down: held, up: 0, held, board, draw, opener, is_late: false, may_share: false }
}

pub(super) const fn drawing(held: usize, draw: Draw) -> Street {
    Street { draw, ..closed(held, 0) }
}

pub(super) const fn stud(down: usize, up: usize, opener: Opener) -> Street {
    Street { up, held: down + up, opener, ..closed(down, 0) }
}

impl Street {
    pub(crate) const NOTHING_DEALT: Self = closed(0, 0);

    pub(super) const fn late(self) -> Self {
        Self { is_late: true, ..self }
    }

    /// This street with a shared card in place of each player's last.
    pub(crate) const fn shared(self) -> Self {
        Self { held: self.held - 1, board: 1, ..self }
    }

    /// Where the next card goes, with this `board`, if the player in turn holds so many.
    #[inline]
    pub(crate) fn place(&self, held: usize, board: CardBag) -> Option<Place> {
        if held < self.held {
            Some(if held.wrapping_sub(self.down) < self.up { Place::Up } else { Place::Down })
        } else {
            (self.board > 0 && board.len() < self.board).then_some(Place::Board)
        }
    }

    /// How many of a player's first `held` cards are face up.
    pub(crate) fn face_up(&self, held: usize) -> usize {
        held.saturating_sub(self.down).min(self.up)
    }
}
