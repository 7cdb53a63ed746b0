//! Tables to test from.

use philos_core::{Game, Rng, Viewer};
use philos_dominoes::{Dominoes, Phase, TileSet, View};
use philos_testkit::start;

/// Player 0 led the leftmost tile of `line`, and is to move. `hands` are separated by `|`, and the
/// other tiles are the boneyard.
pub(crate) fn view(rules: &str, line: &str, hands: &str) -> View {
    let rules = format!("players={} {rules}", hands.split('|').count());
    let mut view = start::<Dominoes>(&rules).view(Viewer::All);
    (view.line, view.phase) = (line.parse().unwrap(), Phase::Play);
    view.boneyard.known -= view.line.iter().map(|laid| laid.tile()).collect::<TileSet>();
    for (hand, text) in view.hands.iter_mut().zip(hands.split('|')) {
        hand.known = text.parse().unwrap();
        view.boneyard.known -= hand.known;
    }
    view
}

pub(crate) fn imagined(view: &View) -> Dominoes {
    Dominoes::imagine(view, &mut Rng::new(0)).unwrap()
}

pub(crate) fn table(rules: &str, line: &str, hands: &str) -> Dominoes {
    imagined(&view(rules, line, hands))
}
