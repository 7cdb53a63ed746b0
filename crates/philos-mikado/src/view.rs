use philos_core::{
    List, PerPlayer, Player,
    declarations::Dropouts,
    rounds::{Ending, Tally},
};

use crate::{Attempt, Lying, MOST_PLAYERS, OddsList, RoundResult, Rules, STICKS, Sticks};

/// A game of Mikado, in which nothing is hidden. `Display` draws the pile from above, with each
/// stick's number at its outer tip, and lists the attempts with the best odds.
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
    /// The sticks on the table from the bottom up, which is the order to draw them in. Those that
    /// are neither here nor won are still to land.
    pub pile: List<Lying, STICKS>,
    /// The sticks that each player has won in this round. Those of a player who has dropped out
    /// will not be scored.
    pub won: PerPlayer<Sticks, MOST_PLAYERS>,
    /// Whose turn it is; during the throw, the starter.
    pub player: Player,
    /// The attempt that waits for its outcome.
    pub attempt: Option<Attempt>,
    /// Whether the starter may still throw again, once all sticks are down.
    pub rethrow: bool,
    /// The odds of each attempt that is open, or of the one under way. They follow from the other
    /// fields, so clear them when you edit those.
    pub odds: OddsList,
    /// The rounds that are finished, and the totals.
    pub tally: Tally<MOST_PLAYERS>,
    /// How the last finished round came out.
    pub last_round: Option<RoundResult>,
    /// Why the game ended, once it has.
    pub ending: Option<Ending>,
    /// The players who have left while the game went on, with `leaving=drop-out`.
    #[cfg_attr(feature = "serde", serde(default))]
    pub dropouts: Dropouts<MOST_PLAYERS>,
    /// Who began this round, once a player has dropped out. Until then it is `None`, and
    /// [`Tally::starter`] tells.
    #[cfg_attr(feature = "serde", serde(default))]
    pub starter: Option<Player>,
}
