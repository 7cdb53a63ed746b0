//! Tables to test from.

use philos_core::{Game, Rng, Viewer, cards::CardBag};
use philos_maumau::{MauMau, Phase, View};
use philos_testkit::start;

/// Player 0 is to move. `hands` are separated by `|`, and the other cards are the stock.
pub(crate) fn view(rules: &str, top: &str, hands: &str) -> View {
    let hands: Vec<CardBag> = hands.split('|').map(|hand| hand.parse().unwrap()).collect();
    let mut view = start::<MauMau>(&format!("players={} {rules}", hands.len())).view(Viewer::All);
    (view.top, view.phase) = (Some(top.parse().unwrap()), Phase::Play);
    view.stock.known.remove(top.parse().unwrap());
    for (place, hand) in view.hands.iter_mut().zip(hands) {
        place.known = hand;
        view.stock.known = view.stock.known.checked_sub(hand).unwrap();
    }
    view
}

pub(crate) fn imagined(view: &View) -> MauMau {
    MauMau::imagine(view, &mut Rng::new(0)).unwrap()
}

pub(crate) fn table(rules: &str, top: &str, hands: &str) -> MauMau {
    imagined(&view(rules, top, hands))
}

/// A game with player 0 to move, and only these cards in the stock and the pile. The last player
/// holds the rest.
pub(crate) fn short_table(top: &str, hands: &str, stock: &str, pile: &str) -> MauMau {
    let mut view = view("", top, hands);
    let (stock, pile) = (stock.parse().unwrap(), pile.parse().unwrap());
    let rest = view.stock.known.checked_sub(stock).unwrap().checked_sub(pile).unwrap();
    let last = view.hands.last_mut().unwrap();
    (last.known, view.stock.known, view.pile) =
        (last.known.checked_add(rest).unwrap(), stock, pile);
    imagined(&view)
}
