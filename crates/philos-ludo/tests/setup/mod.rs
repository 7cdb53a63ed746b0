//! Positions to test from.

use philos_core::{Game, Rng, Viewer};
use philos_ludo::{Ludo, Phase, Tokens, View};
use philos_testkit::start;

/// Player 0 is to roll. `tokens` gives each player's progress, with `|` between the players and
/// `H` for the house. The others are in the yard.
pub(crate) fn view(rules: &str, tokens: &str) -> View {
    let players = tokens.split('|').count();
    let mut view = start::<Ludo>(&format!("players={players} {rules}")).view(Viewer::All);
    view.phase = Phase::Rolling;
    for (side, text) in view.tokens.iter_mut().zip(tokens.split('|')) {
        let words = text.split_whitespace();
        *side = Tokens {
            yard: 4 - words.clone().count() as u8,
            out: words.filter_map(|word| word.parse().ok()).collect(),
            house: text.matches('H').count() as u8,
        };
    }
    view
}

pub(crate) fn board(rules: &str, tokens: &str) -> Ludo {
    Ludo::imagine(&view(rules, tokens), &mut Rng::new(0)).unwrap()
}
