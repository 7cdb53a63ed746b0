//! Games of rummy that are set up from text.

use philos_core::{Game, Rng, Viewer};
use philos_rummy::{CardSet, Phase, Rummy, View};
use philos_testkit::{Play, start};

/// Player 0 is to draw. `hands` and `melds` are separated by `|`; the other cards are the stock.
pub(crate) fn view(rules: &str, pile: &str, hands: &str, melds: &str) -> View {
    let players = hands.split('|').count();
    let mut view = start::<Rummy>(&format!("players={players} {rules}")).view(Viewer::All);
    (view.pile, view.phase) = (pile.parse().unwrap(), Phase::Draw);
    view.melds = melds.split_terminator('|').map(|meld| meld.parse().unwrap()).collect();
    for (place, hand) in view.hands.iter_mut().zip(hands.split('|')) {
        place.known = hand.parse().unwrap();
    }
    let out: CardSet = format!("{pile} {hands} {melds}").replace('|', " ").parse().unwrap();
    view.stock.known = (CardSet::STANDARD - out).into();
    view
}

pub(crate) fn table(rules: &str, pile: &str, hands: &str, melds: &str) -> Rummy {
    Rummy::imagine(&view(rules, pile, hands, melds), &mut Rng::new(0)).unwrap()
}

/// The stock is empty: player 1 holds all that is not in the `pile` or in player 0's `hand`.
pub(crate) fn without_stock(pile: &str, hand: &str) -> Rummy {
    let rest = CardSet::STANDARD - format!("{pile} {hand}").parse().unwrap();
    table("", pile, &format!("{hand} | {rest}"), "")
}

pub(crate) fn dealt_out(game: Rummy) -> Rummy {
    game.chance(0).map_or(game.clone(), |dealt| dealt_out(game.then(&dealt.to_string())))
}
