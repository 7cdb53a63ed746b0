//! Poker rule by rule, against other programs' answers, and against a slow, obvious ranking.

mod betting;
mod equity;
mod evaluator;
mod exchange;
mod forced_bets;
mod pots;
mod properties;
mod rankings;
mod rounds;
mod slow;
mod table_rules;
mod variants;
mod vectors;
mod views;

use philos_core::{Game, Player, Viewer};
use philos_poker::{Card, Chance, Poker, RoundResult};
use philos_testkit::{Play, start};

/// Deals for as long as cards are due: the lowest in the stock.
fn dealt(mut game: Poker) -> Poker {
    let round = game.round();
    while let Some(chance) = game.chance(0).filter(|_| game.round() == round) {
        game = game.then(&chance.to_string());
    }
    game
}

/// A game at its first move.
fn table(rules: &str) -> Poker {
    dealt(start(rules))
}

/// Deals these cards, each to where the next one is due.
fn deal(mut game: Poker, cards: &str) -> Poker {
    for card in cards.split_whitespace().map(|card| card.parse::<Card>().unwrap()) {
        let chance = match game.chance(0).expect("a card is due") {
            Chance::Down(player, _) => Chance::Down(player, card),
            Chance::Up(player, _) => Chance::Up(player, card),
            _ => Chance::Board(card),
        };
        game = game.then(&chance.to_string());
    }
    game
}

/// A game whose first deal gives these `hands`, which are separated by `|`.
fn holding(rules: &str, hands: &str) -> Poker {
    let hands: Vec<Vec<_>> =
        hands.split('|').map(|hand| hand.split_whitespace().collect()).collect();
    let cards: Vec<_> =
        (0..hands[0].len()).flat_map(|i| hands.iter().map(move |hand| hand[i])).collect();
    deal(start(&format!("players={} {rules}", hands.len())), &cards.join(" "))
}

fn to_move(game: &Poker) -> u8 {
    game.turn().player().unwrap().0
}

fn stacks(game: &Poker) -> Vec<u64> {
    game.view(Viewer::Public).seats.iter().map(|seat| seat.stack).collect()
}

fn result(game: &Poker) -> RoundResult {
    game.view(Viewer::Public).last_round.unwrap()
}

fn seat(number: u8) -> Viewer {
    Viewer::Player(Player(number))
}
