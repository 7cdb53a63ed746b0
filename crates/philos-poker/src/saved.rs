//! The views of older formats, and how they become today's.

use philos_core::{
    List, PerPlayer, Player,
    cards::{CardBag, Held},
};
use serde::Deserialize;

use crate::{
    Amounts, Betting, Cards, Choices, Ending, HandValue, MOST_PLAYERS, Phase, Poker, Pot,
    RoundResult, Rules, Seat, Shown, View,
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
    choices: Option<ChoicesV1>,
    pots: List<PotV1, MOST_PLAYERS>,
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
    shown: PerPlayer<Option<ShownV1>, MOST_PLAYERS>,
    pots: List<PotV1, MOST_PLAYERS>,
    payouts: PerPlayer<u64, MOST_PLAYERS>,
    points: PerPlayer<i64, MOST_PLAYERS>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
struct ShownV1 {
    cards: CardBag,
    value: HandValue,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
struct PotV1 {
    amount: u64,
    eligible: List<Player, MOST_PLAYERS>,
    winners: List<Player, MOST_PLAYERS>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ChoicesV1 {
    fold: bool,
    call: u64,
    raise: Option<Amounts>,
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
            choices: old.choices.map(Into::into),
            pots: old.pots.into_iter().map(Into::into).collect(),
            rounds: old.rounds,
            last_round: old.last_round.map(Into::into),
            ending: old.ending,
            board_order: Default::default(),
            first_to_show: None,
            dropouts: Default::default(),
            eliminated: Default::default(),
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
        let shown = PerPlayer::from_fn(shown.len() as u8, |owner| shown[owner].map(Into::into));
        let pots = pots.into_iter().map(Into::into).collect();
        Self { board, shown, pots, payouts, points, board_order: List::new(), is_lowball: false }
    }
}

impl From<ShownV1> for Shown {
    fn from(ShownV1 { cards, value }: ShownV1) -> Self {
        Self { cards, value, low: None }
    }
}

impl From<PotV1> for Pot {
    fn from(PotV1 { amount, eligible, winners }: PotV1) -> Self {
        Self { amount, eligible, winners, low_winners: List::new() }
    }
}

impl From<ChoicesV1> for Choices {
    fn from(ChoicesV1 { fold, call, raise }: ChoicesV1) -> Self {
        Self { fold, call, raise, bring_in: false }
    }
}
