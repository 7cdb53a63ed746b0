use core::fmt;

use philos_core::{
    PerPlayer, Player,
    cards::{Card, CardBag, Held},
    declarations::Dropouts,
    rounds::{Ending, Tally},
    text,
};

use crate::{
    Demand, FinalTable, MOST_PLAYERS, Owed, Phase, RoundResult, Rules, round::MAX_STALLS,
    seating::Seating,
};

/// A game of Mau-Mau as one viewer knows it. `Display` draws the table.
///
/// ```text
/// round 2   top 7h (draw 2)   stock 19   pile 3
/// > player 0     0  7c Tc Jd As
///   player 1   -21  ?? ?? ?? ?? ??
/// last round: player 0 went out with Kd; points 0 -21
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
    /// Each player's cards. Those of a player who has dropped out are set aside until the round ends.
    pub hands: PerPlayer<Held, MOST_PLAYERS>,
    /// The face-down cards, which only the host knows.
    pub stock: Held,
    /// The pile that last became the stock, which therefore holds no other cards. Empty until one has.
    pub recycled: CardBag,
    /// The cards under the top one, all of which were laid face up.
    pub pile: CardBag,
    /// The card to follow; `None` during the deal.
    pub top: Option<Card>,
    /// What the top card still asks.
    pub demand: Option<Demand>,
    /// Whose turn it is; during the deal, who gets the next card.
    pub player: Player,
    /// How far that turn has got.
    pub phase: Phase,
    /// The cards that the player to move has drawn in this turn.
    pub drawn: Held,
    /// Cards that are being drawn. Play waits for them.
    pub owed: Option<Owed>,
    /// The player who has left out the call, while they can be caught.
    pub uncalled: Option<Player>,
    /// The rounds that are finished, and the totals.
    pub tally: Tally<MOST_PLAYERS>,
    /// How the last finished round came out; `None` too if it was void.
    pub last_round: Option<RoundResult>,
    /// Why the game ended, once it has.
    pub ending: Option<Ending>,
    /// The cards that were counted for `last_round`, which every viewer sees until the next round
    /// ends. A game that was saved in format 1, or set up from an edited view, may lack them.
    #[cfg_attr(feature = "serde", serde(default))]
    pub last_table: Option<FinalTable>,
    /// Whether the cards that are `owed` are the penalty of a catch, and not of a `draw`.
    #[cfg_attr(feature = "serde", serde(default))]
    pub caught: bool,
    /// Whether play goes to the right, from each player to the number before.
    #[cfg_attr(feature = "serde", serde(default))]
    pub reversed: bool,
    /// The players who have left while the game went on, with `leaving=drop-out`.
    #[cfg_attr(feature = "serde", serde(default))]
    pub dropouts: Dropouts<MOST_PLAYERS>,
    /// Who began this round, once a player has dropped out. Until then it is `None`, and
    /// [`Tally::starter`] tells.
    #[cfg_attr(feature = "serde", serde(default))]
    pub starter: Option<Player>,
    /// How many turns of this round have begun with nothing to draw while a hand was set aside.
    /// The round is void after the twentieth.
    #[cfg_attr(feature = "serde", serde(default))]
    pub stalls: u8,
}

impl View {
    pub(crate) fn seating(&self) -> Seating {
        Seating { dropouts: self.dropouts, starter: self.starter, reversed: self.reversed }
    }

    /// How the last finished round came out, in words, if that is known.
    pub(crate) fn last_outcome(&self) -> Option<impl fmt::Display> {
        let may_be_void = self.tally.rounds > 0 && !self.dropouts.forfeits().is_empty();
        (self.last_round.is_some() || may_be_void).then_some(text::display(|f| {
            match self.last_round {
                Some(result) => write!(f, "{result}"),
                None => f.write_str("void, as nobody went out"),
            }
        }))
    }

    /// The line that names the special ranks, unless they are the book's.
    fn write_ranks(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ranks = self.rules.special_ranks();
        if ranks == Rules::default().special_ranks() {
            return Ok(());
        }
        f.write_str("\nranks:")?;
        ranks.iter().try_for_each(|(option, rank)| write!(f, " {option}={rank}"))
    }
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.ending {
            Some(ending) => write!(f, "game over: {ending}")?,
            None => write!(f, "round {}", u64::from(self.tally.rounds) + 1)?,
        }
        self.top.map_or(Ok(()), |top| write!(f, "   top {top}"))?;
        match self.demand.filter(|_| self.ending.is_none()) {
            Some(Demand::Draw(cards)) => write!(f, " (draw {cards})")?,
            Some(Demand::Skip) => f.write_str(" (miss a turn)")?,
            Some(Demand::Wish(suit)) => write!(f, " (wish: {})", suit.name())?,
            None => {}
        }
        write!(f, "   stock {}   pile {}", self.stock.len(), self.pile.len())?;
        if self.reversed {
            f.write_str("   reversed")?;
        }
        if self.stalls > 0 {
            write!(f, "   stalls {}/{MAX_STALLS}", self.stalls)?;
        }
        self.write_ranks(f)?;

        for ((player, hand), total) in self.hands.entries().zip(self.tally.totals.iter()) {
            let to_move =
                player == self.player && self.phase != Phase::Deal && self.ending.is_none();
            write!(f, "\n{} player {player} {total:>5}  {hand}", if to_move { '>' } else { ' ' })?;
            if to_move && !self.drawn.is_empty() {
                write!(f, "   (drew {})", self.drawn)?;
            }
            if self.uncalled == Some(player) {
                f.write_str("   (did not call)")?;
            }
            if self.dropouts.contains(player) {
                f.write_str("   (has left)")?;
            }
        }
        self.last_outcome().map_or(Ok(()), |outcome| write!(f, "\nlast round: {outcome}"))
    }
}

impl fmt::Display for RoundResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { winner, last_card, points } = self;
        write!(f, "player {winner} went out with {last_card}; points {points}")
    }
}
