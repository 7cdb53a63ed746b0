//! The face-down cards of a rollout.

use super::{math::FastRng, model::Model};

/// Two packs.
const MAX_CARDS: usize = 104;

/// A shuffled stock. The even seats draw from its top and the odd ones from its bottom, so when a
/// move changes how often one player draws, the next still gets the same cards.
#[derive(Clone, Copy)]
pub(crate) struct Stock {
    cards: [u8; MAX_CARDS],
    top: usize,
    bottom: usize,
    rng: FastRng,
}

impl Stock {
    pub(crate) fn shuffled(cards: impl Iterator<Item = u8>, rng: &mut FastRng) -> Self {
        let mut stock =
            Self { cards: [0; MAX_CARDS], top: 0, bottom: 0, rng: FastRng::new(rng.next()) };
        for (place, card) in stock.cards.iter_mut().zip(cards) {
            (*place, stock.bottom) = (card, stock.bottom + 1);
        }
        rng.shuffle(&mut stock.cards[..stock.bottom]);
        stock
    }

    /// Plays `action` in `model`, and deals the cards that it calls for.
    #[inline]
    pub(crate) fn advance<M: Model>(&mut self, model: &mut M, action: M::Action) {
        model.play(action);
        if model.seats().owed.1 > 0 {
            self.deal(model);
        }
    }

    fn deal<M: Model>(&mut self, model: &mut M) {
        let (seat, count) = core::mem::take(&mut model.seats_mut().owed);
        for _ in 0..count {
            if self.top == self.bottom {
                *self = Self::shuffled(model.restock().iter(), &mut self.rng);
            }
            let Some(card) = self.draw(seat) else { break };
            model.seats_mut().receive(seat, 1 << card);
            model.drew(1 << card);
        }
        model.seats_mut().stock = (self.bottom - self.top) as u8;
    }

    fn draw(&mut self, seat: usize) -> Option<u8> {
        let rest = &self.cards[self.top..self.bottom];
        let card = *if seat.is_multiple_of(2) { rest.first() } else { rest.last() }?;
        if seat.is_multiple_of(2) {
            self.top += 1
        } else {
            self.bottom -= 1
        }
        Some(card)
    }
}
