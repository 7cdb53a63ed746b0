//! The hidden places that the sampler moves cards between.

use alloc::vec::Vec;

use super::{
    history::Trail,
    math::FastRng,
    model::{Model, Unseen},
    seats::MAX_SEATS,
};

/// The time at which a card that is still hidden is given up.
pub(super) const NEVER: u32 = u32::MAX;
/// The owner of the places in the stock.
pub(super) const STOCK: usize = MAX_SEATS;

/// Where a hidden card is, or was until it was played.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub(super) owner: usize,
    /// The time of the owner's first action with it.
    pub(super) from: u32,
    /// The cards that may be here.
    pub(super) source: u64,
    pub(super) card: u8,
    /// The time of the action that gave the card up.
    pub(super) until: u32,
}

impl Place {
    /// Whether the card that is in `other` could be here.
    pub(super) fn admits(&self, other: &Self) -> bool {
        self.source >> other.card & 1 == 1
            && (other.until == NEVER || self.owner == other.owner && self.from <= other.until)
    }
}

/// Adds the places of `trail`, with each revealed card in the last one that it can have come from.
pub(super) fn add_places<M: Model>(places: &mut Vec<Place>, owner: usize, trail: &Trail<M>) {
    let first = places.len();
    let empty = Place { owner, from: 0, source: 0, card: 0, until: NEVER };
    places.extend(trail.slots.iter().map(|slot| Place {
        from: slot.from,
        source: slot.source,
        ..empty
    }));
    for &(card, until) in &trail.revealed {
        let revealed = Place { card, until, ..empty };
        let free = places[first..].iter_mut().filter(|place| place.until == NEVER);
        if let Some(place) = free.max_by_key(|place| (place.from <= until, place.admits(&revealed)))
        {
            (place.card, place.until) = (card, until);
        }
    }
}

/// Deals the `unseen` cards to the free `places`, beginning with those that have the least choice.
pub(super) fn fill(places: &mut [Place], unseen: &Unseen, rng: &mut FastRng) {
    let mut cards: Vec<u8> = unseen.cards.iter().collect();
    rng.shuffle(&mut cards);
    let mut free: Vec<_> = places.iter_mut().filter(|place| place.until == NEVER).collect();
    free.sort_by_key(|place| {
        (place.owner != STOCK, (place.source & unseen.cards.set).count_ones())
    });
    for place in free.into_iter().take(cards.len()) {
        let fitting = cards.iter().position(|card| place.source >> card & 1 == 1);
        place.card = cards.swap_remove(fitting.unwrap_or(0));
    }
}
