//! The end of a round: both hands are arranged, the defender lays off, and the points are counted.

use core::{cmp::Reverse, fmt};

use philos_core::{
    List, PerPlayer, Player,
    cards::{Card, CardSet},
};

use super::{
    HAND_SIZE, PLAYERS,
    deadwood::{SCORING, arrange, deadwood, in_runs, with_sets},
};
use crate::{Arrangement, Meld, PACK_SIZE, arrangement::choices_of_set, ladder};

/// For gin, and for an undercut.
const BONUS: u16 = 25;

/// What ends a round.
#[derive(Clone, Copy)]
pub(super) enum End {
    Knock(Player),
    StockSpent,
    TurnLimit,
}

/// The ways in which a round can come out.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Outcome {
    /// The knocker had less deadwood than the defender.
    Knock,
    /// The knocker had no deadwood.
    Gin,
    /// The defender had no more deadwood than the knocker, and won.
    Undercut,
    /// The round is void, as a discard left two cards in the stock.
    StockSpent,
    /// The round is void, as it reached the turn limit.
    TurnLimit,
}

/// How a round came out. The winner's points are the difference in deadwood, plus the bonus.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct RoundResult {
    /// How it was won, or why it is void.
    pub outcome: Outcome,
    /// Who knocked; `None` if the round is void.
    pub knocker: Option<Player>,
    /// Who scored; `None` if the round is void.
    pub winner: Option<Player>,
    /// The part of the winner's points that is for gin or an undercut.
    pub bonus: u16,
    /// What each player scored.
    pub points: PerPlayer<i64, { PLAYERS as usize }>,
}

/// A card of the defender's that went on a meld of the knocker's.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct LayOff {
    /// The card.
    pub card: Card,
    /// The place of the meld among the knocker's, from 0.
    pub meld: u8,
}

/// The table at the end of a round, which explains its score. Everyone may see all of it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct FinalTable {
    /// Each player's ten cards.
    pub hands: PerPlayer<CardSet, { PLAYERS as usize }>,
    /// The discards from the bottom up. After a knock, the last is the knocker's.
    pub pile: List<Card, PACK_SIZE>,
    /// Each player's own melds and deadwood. The cards that were laid off are in neither.
    pub arrangements: PerPlayer<Arrangement, { PLAYERS as usize }>,
    /// The defender's lay-offs, in an order in which each one fits.
    pub lay_offs: List<LayOff, HAND_SIZE>,
}

/// The table and the result of a round that ends so, with ten cards in each of the `hands`.
pub(super) fn showdown(
    hands: [CardSet; PLAYERS as usize],
    pile: List<Card, PACK_SIZE>,
    end: End,
) -> (FinalTable, RoundResult) {
    let hands = PerPlayer::from_fn(PLAYERS, |player| hands[player.index()]);
    let arrangements = PerPlayer::from_fn(PLAYERS, |player| arrange(hands[player]));
    let mut table = FinalTable { hands, pile, arrangements, lay_offs: List::new() };
    let void = |outcome| {
        let points = PerPlayer::from_fn(PLAYERS, |_| 0);
        RoundResult { outcome, knocker: None, winner: None, bonus: 0, points }
    };
    let result = match end {
        End::Knock(knocker) => {
            if table.arrangements[knocker].deadwood > 0 {
                table.lay_off(knocker);
            }
            table.count(knocker)
        }
        End::StockSpent => void(Outcome::StockSpent),
        End::TurnLimit => void(Outcome::TurnLimit),
    };
    (table, result)
}

impl FinalTable {
    /// Arranges both hands anew for a knock without gin, and makes the lay-offs.
    fn lay_off(&mut self, knocker: Player) {
        let defender = knocker.left(PLAYERS);
        let (hand, least) = (self.hands[knocker], deadwood(self.hands[knocker]));
        let (sets, _) = best_sets(hand, |sets| {
            let spread = with_sets(hand, sets);
            let (own, laid_off) = defence(self.hands[defender], &spread.melds);
            (spread.deadwood > least, laid_off.len(), Reverse(own.deadwood))
        });
        let spread = with_sets(hand, sets);
        let (own, laid_off) = defence(self.hands[defender], &spread.melds);
        (self.arrangements[knocker], self.arrangements[defender]) = (spread, own);
        self.lay_offs = in_order(laid_off, &spread.melds);
    }

    fn count(&self, knocker: Player) -> RoundResult {
        let defender = knocker.left(PLAYERS);
        let [own, other] = [knocker, defender].map(|player| self.arrangements[player].deadwood);
        let (outcome, winner, bonus) = match own {
            0 => (Outcome::Gin, knocker, BONUS),
            _ if own < other => (Outcome::Knock, knocker, 0),
            _ => (Outcome::Undercut, defender, BONUS),
        };
        let won = i64::from(own.abs_diff(other) + bonus);
        let points = PerPlayer::from_fn(PLAYERS, |player| if player == winner { won } else { 0 });
        RoundResult { outcome, knocker: Some(knocker), winner: Some(winner), bonus, points }
    }
}

/// Tries every choice of sets from `hand`, and gives the first with the lowest `cost`, and that
/// cost. Ten cards allow at most 36 choices.
fn best_sets<K: Ord>(hand: CardSet, cost: impl Fn(CardSet) -> K) -> (CardSet, K) {
    fn complete<K: Ord>(
        sets: CardSet,
        open: CardSet,
        cost: &impl Fn(CardSet) -> K,
    ) -> (CardSet, K) {
        let best = ladder::ranks(open).next().and_then(|of_rank| {
            let each =
                choices_of_set(of_rank).map(|set| complete(sets | set, open - of_rank, cost));
            each.min_by(|one, other| one.1.cmp(&other.1))
        });
        best.unwrap_or_else(|| (sets, cost(sets)))
    }
    complete(CardSet::EMPTY, ladder::in_sets(hand), &cost)
}

/// The defender's arrangement of `hand` against the knocker's `melds`, and the cards that it lays
/// off: for the least deadwood, and then the fewest lay-offs.
fn defence(hand: CardSet, melds: &[Meld]) -> (Arrangement, CardSet) {
    let (mut runs, mut fourths) = (CardSet::EMPTY, CardSet::EMPTY);
    for meld in melds {
        if meld.is_run() { runs |= meld.cards() } else { fourths |= meld.extensions() }
    }
    let split = |sets: CardSet| {
        let loose = hand - sets - in_runs(hand - sets);
        let laid_off = loose & (in_runs(loose | runs) | fourths);
        (loose - laid_off, laid_off)
    };
    let (sets, _) = best_sets(hand, |sets| {
        let (unmelded, laid_off) = split(sets);
        (SCORING.count(unmelded), laid_off.len())
    });
    let (_, laid_off) = split(sets);
    (with_sets(hand - laid_off, sets), laid_off)
}

/// Lays `cards` off on `melds` one by one. The runs come first, as a card that a set would take too
/// may lead on to the next card of a run.
fn in_order(mut cards: CardSet, melds: &[Meld]) -> List<LayOff, HAND_SIZE> {
    let mut lay_offs = List::new();
    for (number, mut meld) in melds.iter().copied().enumerate().rev() {
        while let Some((card, longer)) = cards.iter().find_map(|card| {
            // A run with an ace after its king is no meld here, and so has deadwood.
            let longer = meld.with(card).filter(|longer| deadwood(longer.cards()) == 0);
            longer.map(|longer| (card, longer))
        }) {
            lay_offs.push(LayOff { card, meld: number as u8 });
            (cards, meld) = (cards - card.into(), longer);
        }
    }
    lay_offs
}

impl fmt::Display for RoundResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.knocker {
            Some(knocker) => write!(f, "player {knocker} ")?,
            None => f.write_str("void, as ")?,
        }
        f.write_str(match self.outcome {
            Outcome::Knock => "knocked",
            Outcome::Gin => "went gin",
            Outcome::Undercut => "knocked and was undercut",
            Outcome::StockSpent => "two cards were left in the stock",
            Outcome::TurnLimit => "the turn limit was reached",
        })?;
        if self.bonus > 0 {
            write!(f, " (bonus {})", self.bonus)?;
        }
        write!(f, "; points {}", self.points)
    }
}

/// A line for each player: `player 1 held [4c 4d 4s] 9d Kh (deadwood 19), and laid off 4h 5h`.
impl fmt::Display for FinalTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let laid_off: CardSet = self.lay_offs.iter().map(|lay_off| lay_off.card).collect();
        for ((player, own), &hand) in self.arrangements.entries().zip(self.hands.iter()) {
            f.write_str(if player.0 > 0 { "\n" } else { "" })?;
            write!(f, "player {player} held {own} (deadwood {})", own.deadwood)?;
            if hand.intersects(laid_off) {
                write!(f, ", and laid off {laid_off}")?;
            }
        }
        Ok(())
    }
}
