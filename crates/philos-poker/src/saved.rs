//! The views of older formats, and how they become today's.

use philos_core::{
    PerPlayer, Player,
    cards::{CardBag, Held},
};
use serde::Deserialize;

use crate::{
    Betting, Cards, Choices, Ending, MOST_PLAYERS, Phase, Poker, Pots, RoundResult, Rules, Seat,
    Shown, View,
};

philos_core::serde_as_view!(Poker, older: [ViewV1]);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ViewV1 {
    rules: Rules,
    seats: PerPlayer<Seat, MOST_PLAYERS>,
    hands: PerPlayer<CardsV1, MOST_PLAYERS>,
    board: CardBag,
    stock: Held,
    dealer: Player,
    street: u8,
    phase: Phase,
    player: Player,
    betting: Betting,
    choices: Option<Choices>,
    pots: Pots,
    rounds: u32,
    last_round: Option<RoundResultV1>,
    ending: Option<Ending>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
struct CardsV1 {
    down: Held,
    up: CardBag,
    discards: Held,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RoundResultV1 {
    board: CardBag,
    shown: PerPlayer<Option<Shown>, MOST_PLAYERS>,
    pots: Pots,
    payouts: PerPlayer<u64, MOST_PLAYERS>,
    points: PerPlayer<i64, MOST_PLAYERS>,
}

impl From<ViewV1> for View {
    fn from(old: ViewV1) -> Self {
        let ViewV1 { rules, seats, board, stock, dealer, street, phase, player, betting, .. } = old;
        Self {
            rules,
            seats,
            hands: PerPlayer::from_fn(old.hands.len() as u8, |owner| old.hands[owner].into()),
            board,
            stock,
            dealer,
            street,
            phase,
            player,
            betting,
            choices: old.choices,
            pots: old.pots,
            rounds: old.rounds,
            last_round: old.last_round.map(Into::into),
            ending: old.ending,
            board_order: Default::default(),
        }
    }
}

impl From<CardsV1> for Cards {
    fn from(CardsV1 { down, up, discards }: CardsV1) -> Self {
        Self { down, up, discards, up_order: Default::default() }
    }
}

impl From<RoundResultV1> for RoundResult {
    fn from(RoundResultV1 { board, shown, pots, payouts, points }: RoundResultV1) -> Self {
        Self { board, shown, pots, payouts, points, board_order: Default::default() }
    }
}
