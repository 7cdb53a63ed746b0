//! The names of the places, and the order in which cards lie in them.

use philos_core::{
    Player,
    cards::{Card, CardBag, Held},
};
use philos_scene::{Id, Spread, id};

use crate::{Cards, DealingOrder, order};

pub(super) const BOARD: &str = "board";
pub(super) const POT: &str = "pot";

pub(super) fn plate(player: Player) -> Id {
    id!("seat{player}")
}

pub(super) fn bet(player: Player) -> Id {
    id!("bet{player}")
}

/// The place of `card` in the `hand` of `owner`, or that of the last hidden card.
pub(super) fn held(owner: Player, hand: &Cards, card: Option<Card>) -> Id {
    let known = hand.down.known.checked_add(hand.up).unwrap_or(hand.up);
    Spread::place_of(owner, Held { known, ..hand.down }, card)
}

/// The place of `card` on a `board`. Of two jokers, it is the second.
pub(super) fn on_board(board: CardBag, card: Card) -> Id {
    match board.count(card) {
        0 | 1 => id!("{BOARD}.{card}"),
        copies => id!("{BOARD}.{card}.{copies}"),
    }
}

/// Face-up `cards` from left to right: in their `order`, or sorted if that is not known.
pub(super) fn in_order(cards: CardBag, order: DealingOrder) -> DealingOrder {
    let order = order::unless_stale(order, cards);
    if order.is_empty() { cards.iter().take(7).collect() } else { order }
}

/// Where in a `row` the card is that `id` names as a part of `place`.
pub(super) fn index(row: &[Card], place: Id, id: Id) -> Option<usize> {
    let prefix = id!("{place}.");
    let (card, earlier) = match id.after::<Card>(prefix.as_str()) {
        Some(card) => (card, 0),
        None => (id.parent()?.after(prefix.as_str())?, 1),
    };
    (0..row.len()).filter(|&index| row[index] == card).nth(earlier)
}
