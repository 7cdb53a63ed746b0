use philos::{
    Options, Player, Rng, Seed, Viewer, backgammon,
    board::{Bitboard, Square},
    carbomorphozis,
    cards::{Card, CardBag, CardSet, Deck, Pack},
    checkers, chess,
    clock::TimeControl,
    dice::{Die, Odds, Roll},
    dominoes, explore, mikado, morris, poker, rummy,
    table::Cursor,
    tiles::{Tile, TileSet},
};
use philos_subjects::{Subject, for_each_game};

use crate::{
    checks::{plays_on, reads},
    input,
};

/// Enough for any deal, and some moves after it.
const OPENING_EVENTS: usize = 80;

/// A game's number, and its options. The number after the last game's stands for the small texts:
/// cards, tiles, dice, squares, time controls and their like.
pub fn options(input: &[u8]) {
    let games: &[fn(&[u8])] = &for_each_game!(of_game);
    input::dispatch(&[games, &[parts]].concat(), input);
}

fn of_game<G: Subject>(input: &[u8]) {
    let Some(rules) = reads::<G::Rules>(&String::from_utf8_lossy(input)) else { return };
    let each = G::Rules::list().iter().map(|option| option.name());
    let spelt_out: String =
        each.map(|name| format!("{name}={} ", rules.value(name).unwrap())).collect();
    assert_eq!(spelt_out.parse().as_ref(), Ok(&rules), "{spelt_out}");

    let (mut game, mut rng) = (G::new(rules).unwrap(), Rng::new(0));
    for _ in 0..OPENING_EVENTS {
        let Some(event) = explore::random_event(&game, &mut rng) else { break };
        game.advance(event);
    }
    plays_on(&game);
}

fn parts(input: &[u8]) {
    let text = String::from_utf8_lossy(input);
    macro_rules! read_as {
        ($($part:ty),+) => {$(reads::<$part>(&text);)+};
    }
    read_as!(Card, CardBag, CardSet, Deck, Pack, Tile, TileSet, Die, Roll, Odds, Square, Bitboard);
    read_as!(TimeControl, Seed, Cursor, Player, Viewer, philos::bots::Kind);
    read_as!(chess::Piece, chess::Role, chess::Color, checkers::Square, morris::Point);
    read_as!(backgammon::Play, backgammon::Side, backgammon::Step, backgammon::Point);
    read_as!(carbomorphozis::Layout, carbomorphozis::Turns, dominoes::Oriented, rummy::Meld);
    read_as!(poker::Hand, mikado::Stick, mikado::Sticks);
}
