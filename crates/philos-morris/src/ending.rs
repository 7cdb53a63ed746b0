use core::fmt;

use philos_core::{
    Player,
    declarations::{DuelEnding, Forfeit},
};

use crate::{Color, Position, Rules, movegen, position::at_most};

/// Why a game of morris ended.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Ending {
    /// This side has fewer than three men, and lost.
    TooFewMen(Color),
    /// This side is to move and cannot, and lost.
    Blocked(Color),
    /// A player resigned or ran out of time, and lost.
    Forfeit(Forfeit),
    /// A draw was offered and accepted.
    Agreement,
    /// The option `endgame-limit` is reached: a draw.
    EndgameLimit,
    /// The option `quiet-limit` is reached: a draw.
    QuietLimit,
}

impl Ending {
    /// The side that won; `None` for a draw.
    pub fn winner(self) -> Option<Color> {
        self.loser().and_then(Color::of).map(|loser| !loser)
    }

    #[inline]
    pub(crate) fn on_the_board(position: &Position, rules: &Rules) -> Option<Self> {
        if !movegen::has_move(position) {
            let lost = if position.is_down_to_two() { Self::TooFewMen } else { Self::Blocked };
            return Some(lost(position.turn));
        }
        let (limit, draw) = Self::limit(position, rules);
        (position.quiet_plies >= 2 * u16::from(limit) && limit > 0 && position.hands == [0; 2])
            .then_some(draw)
    }

    /// The limit of moves without a removal that holds once all men are placed, and its draw.
    #[inline]
    pub(crate) fn limit(position: &Position, rules: &Rules) -> (u8, Self) {
        if at_most(position.us, 3) | at_most(position.them, 3) {
            (rules.endgame_limit, Self::EndgameLimit)
        } else {
            (rules.quiet_limit, Self::QuietLimit)
        }
    }
}

impl DuelEnding for Ending {
    const AGREEMENT: Self = Self::Agreement;

    fn loser(self) -> Option<Player> {
        match self {
            Self::TooFewMen(loser) | Self::Blocked(loser) => Some(loser.player()),
            Self::Forfeit(forfeit) => Some(forfeit.player()),
            Self::Agreement | Self::EndgameLimit | Self::QuietLimit => None,
        }
    }

    fn forfeit(forfeit: Forfeit) -> Self {
        Self::Forfeit(forfeit)
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::TooFewMen(loser) => {
                write!(f, "{} wins: {loser} has fewer than three men", !loser)
            }
            Self::Blocked(loser) => write!(f, "{} wins: {loser} cannot move", !loser),
            Self::Forfeit(forfeit) => forfeit.described().fmt(f),
            Self::Agreement => f.write_str("draw by agreement"),
            Self::EndgameLimit => f.write_str("draw: too many endgame moves without a removal"),
            Self::QuietLimit => f.write_str("draw: too many moves without a removal"),
        }
    }
}
