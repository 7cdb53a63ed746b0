use core::fmt;

use philos_core::{
    List, PerPlayer, Player,
    cards::{Card, CardSet, Held},
    rounds::{Ending, Tally},
};

use super::{FinalTable, PLAYERS, Phase, RoundResult, Rules, deadwood::arrange};
use crate::PACK_SIZE;

/// A game of gin rummy as one viewer knows it. `Display` draws the table, with each hand that is
/// known sorted into its best melds.
///
/// ```text
/// round 1   turn 5   stock 28   pile 3   top 9h   knock 10
/// > player 0     0  [7c 7d 7s] [Ah 2h 3h] 4c 5d 8d Ts Jc   (took 7s; to discard)
///                   deadwood 37
///   player 1     0  3s ?? ?? ?? ?? ?? ?? ?? ?? ??
/// ```
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct View {
    /// The options.
    pub rules: Rules,
    /// Each player's cards. Of the opponent's, those in `shown` are known.
    pub hands: PerPlayer<Held, { PLAYERS as usize }>,
    /// The cards that were taken from the pile and are still in a hand. Everyone knows them.
    pub shown: CardSet,
    /// The face-down cards, which only the host knows.
    pub stock: Held,
    /// The discards from the bottom up: the last one may be taken.
    pub pile: List<Card, PACK_SIZE>,
    /// The card that was turned up after this round's deal, wherever it is now.
    pub upcard: Option<Card>,
    /// Whose turn it is; during the deal, who gets the next card.
    pub player: Player,
    /// How far that turn has got.
    pub phase: Phase,
    /// The card that was taken from the pile in this turn.
    pub taken: Option<Card>,
    /// How many turns of this round are finished. A pass is no turn.
    pub turns: u32,
    /// The rounds that are finished, and the totals. Its `starter` is the non-dealer.
    pub tally: Tally<{ PLAYERS as usize }>,
    /// How the last finished round came out.
    pub last_round: Option<RoundResult>,
    /// The hands, melds and lay-offs that gave `last_round`, until the next round ends.
    pub last_table: Option<FinalTable>,
    /// Why the game ended, once it has.
    pub ending: Option<Ending>,
}

impl View {
    /// The most deadwood with which a player may knock in this round; `None` during the deal.
    pub fn knock_limit(&self) -> Option<u8> {
        self.upcard.map(|upcard| self.rules.knock.limit(upcard))
    }

    fn write_heading(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [round, turn] = [self.tally.rounds, self.turns].map(|done| u64::from(done) + 1);
        match self.ending {
            Some(ending) => write!(f, "game over: {ending}")?,
            None if self.phase == Phase::Deal => write!(f, "round {round}   dealing")?,
            None => write!(f, "round {round}   turn {turn}")?,
        }
        write!(f, "   stock {}   pile {}", self.stock.len(), self.pile.len())?;
        self.pile.last().map_or(Ok(()), |top| write!(f, "   top {top}"))?;
        match self.knock_limit() {
            Some(0) => f.write_str("   gin only"),
            Some(limit) => write!(f, "   knock {limit}"),
            None => Ok(()),
        }
    }

    fn write_task(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let task = match self.phase {
            Phase::FirstOffer | Phase::SecondOffer => "to take or pass",
            Phase::Passed => "to draw from the stock",
            Phase::Draw => "to draw",
            Phase::Drawing => "drawing",
            Phase::Discard => "to discard",
            Phase::Deal | Phase::Over => return Ok(()),
        };
        match self.taken {
            Some(card) => write!(f, "   (took {card}; {task})"),
            None => write!(f, "   ({task})"),
        }
    }
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_heading(f)?;
        let is_playing = self.ending.is_none() && self.phase != Phase::Deal;
        for ((player, hand), total) in self.hands.entries().zip(self.tally.totals.iter()) {
            let is_to_move = is_playing && player == self.player;
            write!(f, "\n{} player {player} {total:>5}  ", if is_to_move { '>' } else { ' ' })?;
            let best = (is_playing && hand.hidden == 0).then(|| arrange(hand.known.distinct()));
            match best {
                Some(best) => best.fmt(f)?,
                None => hand.fmt(f)?,
            }
            if is_to_move {
                self.write_task(f)?;
            }
            best.map_or(Ok(()), |best| write!(f, "\n{:18}deadwood {}", "", best.deadwood))?;
        }
        self.last_round.map_or(Ok(()), |result| write!(f, "\nlast round: {result}"))?;
        self.last_table.map_or(Ok(()), |table| write!(f, "\n{table}"))
    }
}
