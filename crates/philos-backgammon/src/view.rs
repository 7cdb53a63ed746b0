use philos_core::{
    Player,
    rounds::{Ending, Tally},
};

use crate::{Concession, Cube, Phase, Position, RoundResult, Rules, Side, Win};

/// A match as everyone sees it. `Display` draws the board with player 0's home at the lower
/// right, and numbers the points for the player on roll.
///
/// ```text
/// match to 7   game 1   cube 1
///  13 14 15 16 17 18   19 20 21 22 23 24
///   X  .  .  .  O  . |  O  .  .  .  .  X
///   X           O    |  O              X
///   X           O    |  O
///   X                |  O
///   X                |  O
///                    |
///   O                |  X
///   O                |  X
///   O           X    |  X
///   O           X    |  X              O
///   O  .  .  .  X  . |  X  .  .  .  .  O
///  12 11 10  9  8  7    6  5  4  3  2  1
/// X player 0   score 0   pips 167   bar 0   off 0
/// O player 1   score 0   pips 167   bar 0   off 0
/// player 0 plays 3 1
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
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
    /// The checkers, with `player` as the mover.
    pub position: Position,
    /// The player on roll, also while the other answers a double. 0 before the opening roll.
    pub player: Player,
    /// How far that player's turn has got.
    pub phase: Phase,
    /// The cube.
    pub cube: Cube,
    /// Whether this is the Crawford game.
    pub crawford: bool,
    /// The offer that waits for its answer. The phase waits with it.
    pub concession: Option<Concession>,
    /// The highest offer that was rejected since play last went on.
    pub rejected: Option<Win>,
    /// The games that are finished, and the points won.
    pub tally: Tally<2>,
    /// How the last finished game came out.
    pub last_round: Option<RoundResult>,
    /// Why the match ended, once it has.
    pub ending: Option<Ending>,
}

impl View {
    pub(crate) fn new(rules: Rules) -> Self {
        Self {
            rules,
            position: rules.start.position(),
            player: Player(0),
            phase: Phase::Opening,
            cube: Cube::START,
            crawford: false,
            concession: None,
            rejected: None,
            tally: Tally::new(2),
            last_round: None,
            ending: None,
        }
    }

    /// The checkers of player 0 and of player 1, each in their own numbering.
    pub fn sides(&self) -> [Side; 2] {
        let position = if self.player.0 == 0 { self.position } else { self.position.swapped() };
        [position.mover(), position.opponent()]
    }
}
