use core::fmt;

use philos_core::{
    List, PerPlayer, Player,
    cards::{Card, CardSet, Held},
    declarations::Dropouts,
    rounds::{Ending, Tally},
};

use crate::{FinalTable, MAX_MELDS, MOST_PLAYERS, Meld, PACK_SIZE, Phase, RoundResult, Rules};

/// A game of rummy as one viewer knows it. `Display` draws the table.
///
/// ```text
/// round 2   turn 5   stock 28   pile 3   top 9h
///   meld 0  2c 2d 2h
///   meld 1  Js Qs Ks
/// > player 0    31  3h 4c 5d 7c 8d 8h Ts Jc   (took Ts; to discard)
///   player 1     0  3s ?? ?? ?? ?? ?? ??
/// last hand of player 1: Jd Qd Kh As
/// last round: player 0 went out; points 31 0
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
    /// Each player's cards. Of another player's, those in `shown` are known.
    pub hands: PerPlayer<Held, MOST_PLAYERS>,
    /// The cards that were taken from the pile and are still in a hand. Everyone knows them.
    pub shown: CardSet,
    /// The face-down cards, which only the host knows.
    pub stock: Held,
    /// The discards from the bottom up: the last one may be taken.
    pub pile: List<Card, PACK_SIZE>,
    /// The melds on the table, by their numbers.
    pub melds: List<Meld, MAX_MELDS>,
    /// Whose turn it is; during the deal, who gets the next card.
    pub player: Player,
    /// How far that turn has got.
    pub phase: Phase,
    /// The card that was taken from the pile in this turn, while it is in the hand.
    pub taken: Option<Card>,
    /// Whether a meld was put down in this turn.
    pub melded: bool,
    /// How many turns of this round are finished.
    pub turns: u32,
    /// The rounds that are finished, and the totals.
    pub tally: Tally<MOST_PLAYERS>,
    /// How the last finished round came out.
    pub last_round: Option<RoundResult>,
    /// Why the game ended, once it has.
    pub ending: Option<Ending>,
    /// The table and the hands that gave `last_round`, until the next round ends. A game that was
    /// set up or saved without them has none. `imagine` drops a table that does not give that result.
    #[cfg_attr(feature = "serde", serde(default))]
    pub last_table: Option<FinalTable>,
    /// Who has left while the others played on, with `leaving=drop-out`. Such a player's cards stay
    /// in `hands` until the round ends. `imagine` drops an entry that the other fields rule out.
    #[cfg_attr(feature = "serde", serde(default))]
    pub dropouts: Dropouts<MOST_PLAYERS>,
}

impl View {
    fn write_task(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("   (")?;
        self.taken.map_or(Ok(()), |card| write!(f, "took {card}; "))?;
        f.write_str(if self.melded { "melded; " } else { "" })?;
        f.write_str(match self.phase {
            Phase::Draw => "to draw)",
            Phase::Drawing => "drawing)",
            _ => "to discard)",
        })
    }
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [round, turn] = [self.tally.rounds, self.turns].map(|done| u64::from(done) + 1);
        match (self.ending, self.phase) {
            (Some(ending), _) => write!(f, "game over: {ending}")?,
            (None, Phase::Deal) => write!(f, "round {round}   dealing")?,
            (None, _) => write!(f, "round {round}   turn {turn}")?,
        }
        write!(f, "   stock {}   pile {}", self.stock.len(), self.pile.len())?;
        self.pile.last().map_or(Ok(()), |top| write!(f, "   top {top}"))?;
        for (number, meld) in self.melds.iter().enumerate() {
            write!(f, "\n  meld {number:<2} {meld}")?;
        }

        let to_move = (self.ending.is_none() && self.phase != Phase::Deal).then_some(self.player);
        for ((player, hand), total) in self.hands.entries().zip(self.tally.totals.iter()) {
            let mark = if Some(player) == to_move { '>' } else { ' ' };
            write!(f, "\n{mark} player {player} {total:>5}  {hand}")?;
            if Some(player) == to_move {
                self.write_task(f)?;
            } else if self.dropouts.contains(player) {
                f.write_str("   (has left)")?;
            }
        }
        for (player, hand) in self.last_table.iter().flat_map(FinalTable::cards_left) {
            write!(f, "\nlast hand of player {player}: {hand}")?;
        }
        self.last_round.map_or(Ok(()), |result| write!(f, "\nlast round: {result}"))
    }
}
