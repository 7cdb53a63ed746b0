//! The order in which face-up cards came. It is either whole or, where it is not known, empty.

use philos_core::{
    List,
    cards::{Card, CardBag},
};

/// Face-up cards, from the first that was dealt.
pub type DealingOrder = List<Card, 7>;

/// Adds `card` to some face-up `cards`, and to their `order`.
#[inline]
pub(crate) fn put(card: Card, cards: &mut CardBag, order: &mut DealingOrder) {
    if cards.is_empty() || !order.is_empty() {
        order.push(card);
    }
    cards.insert(card);
}

/// Takes `card` from some face-up `cards`, and from their `order`.
pub(crate) fn take(card: Card, cards: &mut CardBag, order: &mut DealingOrder) {
    cards.remove(card);
    if let Some(index) = order.iter().position(|&other| other == card) {
        order.remove(index);
    }
}

/// `order` if it is an order of `cards`, and otherwise none.
pub(crate) fn unless_stale(order: DealingOrder, cards: CardBag) -> DealingOrder {
    let fits = order.len() == cards.len() && order.iter().copied().collect::<CardBag>() == cards;
    if fits { order } else { DealingOrder::new() }
}

/// `cards` in their `order`, or sorted if that is not known.
pub(crate) fn arranged(cards: CardBag, order: DealingOrder) -> impl core::fmt::Display {
    use core::fmt::Display;

    let order = unless_stale(order, cards);
    philos_core::text::display(move |f| if order.is_empty() { cards.fmt(f) } else { order.fmt(f) })
}
