use philos_core::Player;

use crate::{Position, Win};

/// How a game came to its end.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Finish {
    /// The winner bore off the last checker.
    BorneOff,
    /// The loser dropped a double.
    Dropped,
    /// The winner accepted a concession.
    Conceded,
}

/// How one game came out.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct RoundResult {
    /// Who won it.
    pub winner: Player,
    /// The kind of win that was paid, which the Jacoby rule may have made a single game.
    pub win: Win,
    /// The points that were won: the value of the kind of win, times the cube.
    pub points: u16,
    /// How it ended.
    pub finish: Finish,
    /// The checkers at its end, with the winner as the [`mover`](Position::mover).
    pub position: Position,
}
