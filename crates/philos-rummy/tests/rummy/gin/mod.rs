//! Gin rummy.

mod play;
mod scene;
mod scoring;
mod views;

use philos_core::{Game, Rng, Viewer};
use philos_rummy::{
    CardSet, Gin,
    gin::{Phase, View},
};
use philos_testkit::start;

/// This hand can take a five of clubs and knock with 5 deadwood, by discarding the king.
const NEARLY: &str = "2c 3c 4c 9c 9d 9h Ad As 3s Ks";
/// A hand with no meld, which lays nothing off on `NEARLY`. It counts 81.
const POOR: &str = "3h 5d 7h 8s 8h Td Jc Qh Qd Kc";

/// Player 0 is to draw. The `pile` begins with the upcard, and the other cards are the stock.
fn view(rules: &str, pile: &str, hands: [&str; 2]) -> View {
    let mut view = start::<Gin>(rules).view(Viewer::All);
    (view.pile, view.phase) = (pile.parse().unwrap(), Phase::Draw);
    view.upcard = view.pile.first().copied();
    [view.hands[0].known, view.hands[1].known] = hands.map(|hand| hand.parse().unwrap());
    let out: CardSet = format!("{pile} {}", hands.join(" ")).parse().unwrap();
    view.stock.known = (CardSet::STANDARD - out).into();
    view
}

fn table(rules: &str, pile: &str, hands: [&str; 2]) -> Gin {
    Gin::imagine(&view(rules, pile, hands), &mut Rng::new(0)).unwrap()
}
