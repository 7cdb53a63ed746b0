use philos_core::{List, PerPlayer, Player, declarations::Dropouts};

use crate::{Ending, MOST_PLAYERS, Phase, Rules, TOKENS};

/// A game of Ludo, of which nothing is hidden. `Display` draws the board.
///
/// A token is its owner's number. `*` is a start square, `+` a garden path, `#` the house and `o`
/// an empty place in a yard. With `stars=on`, `^` is a safe square, and `&` stands for two or more
/// further tokens.
///
/// ```text
///              .  .  *
///     0  0     .  +  .
///     o  o     .  +  .
///              .  +  .
///  *  .  .  0  .  +  .  .  .  .  .
///  .  +  0  +  +  #  +  +  +  +  .
///  .  .  .  .  .  +  .  .  .  .  1
///              .  +  .
///              .  +  .     o  o
///              .  +  .     1  1
///              *  .  .
/// > player 0  yard 2  house 0  out 3 41   (die 4)
///   player 1  yard 2  house 1  out 0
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
    /// The options, which also say where each square lies.
    pub rules: Rules,
    /// Each player's tokens. Those that a dropout had out count as being in the yard.
    pub tokens: PerPlayer<Tokens, MOST_PLAYERS>,
    /// Who is to roll or to move.
    pub player: Player,
    /// How far that turn has got, with the dice.
    pub phase: Phase,
    /// Why the game ended, once it has.
    pub ending: Option<Ending>,
    /// With `three-sixes=forfeit`, how many sixes in a row this turn has had. The third is passed.
    #[cfg_attr(feature = "serde", serde(default))]
    pub sixes: u8,
    /// With more than one of `tries`, how many of them the player has used without a six.
    #[cfg_attr(feature = "serde", serde(default))]
    pub misses: u8,
    /// With `finish=all`, the players who have all four tokens in the house, from the first.
    #[cfg_attr(feature = "serde", serde(default))]
    pub finished: List<Player, MOST_PLAYERS>,
    /// With `leaving=drop-out`, the players who have left while the others played on.
    #[cfg_attr(feature = "serde", serde(default))]
    pub dropouts: Dropouts<MOST_PLAYERS>,
}

impl View {
    /// Whose tokens `player` moves: their own, or with `teams=on` their partner's once they have
    /// finished. A move names the token by that owner's progress.
    pub fn moving_for(&self) -> Player {
        let is_home = self.tokens.get(self.player.index()).is_some_and(|its| its.house == TOKENS);
        self.rules.partner(self.player).filter(|_| is_home).unwrap_or(self.player)
    }
}

/// Where one player's four tokens are.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Tokens {
    /// How many wait in the yard.
    pub yard: u8,
    /// The progress of each that is on the track or the garden path, from the least.
    pub out: List<u8, 4>,
    /// How many have reached the house.
    pub house: u8,
}
