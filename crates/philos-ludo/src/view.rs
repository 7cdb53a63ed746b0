use philos_core::{List, PerPlayer, Player};

use crate::{Ending, MOST_PLAYERS, Phase, Rules};

/// A game of Ludo, of which nothing is hidden. `Display` draws the board.
///
/// A token is its owner's number. `*` is a start square, `+` a garden path, `#` the house and `o`
/// an empty place in a yard.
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
#[non_exhaustive]
pub struct View {
    /// The options, which also say where each square lies.
    pub rules: Rules,
    /// Each player's tokens.
    pub tokens: PerPlayer<Tokens, MOST_PLAYERS>,
    /// Who is to roll or to move.
    pub player: Player,
    /// How far that turn has got, with the dice.
    pub phase: Phase,
    /// Why the game ended, once it has.
    pub ending: Option<Ending>,
}

/// Where one player's four tokens are.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub struct Tokens {
    /// How many wait in the yard.
    pub yard: u8,
    /// The progress of each that is on the track or the garden path, from the least.
    pub out: List<u8, 4>,
    /// How many have reached the house.
    pub house: u8,
}
