use core::{fmt, str::FromStr};

use philos_core::{
    Player, SyntaxError,
    declarations::{Decline, Draw, Forfeit},
    text::Words,
};

use crate::Move;

/// What may be said besides moving.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Declaration {
    /// `resign 0` or `flag 0`.
    Forfeit(Forfeit),
    /// `offer 0` or `accept 1`.
    Draw(Draw),
    /// `claim 0`: the player to move claims a draw by repetition or by fifty moves. `claim 0 e2e4`
    /// claims it on the position that the move would bring about; the move is not played.
    Claim(Player, Option<Move>),
    /// `decline 1`.
    Decline(Decline),
}

impl From<Forfeit> for Declaration {
    fn from(forfeit: Forfeit) -> Self {
        Self::Forfeit(forfeit)
    }
}

impl From<Draw> for Declaration {
    fn from(draw: Draw) -> Self {
        Self::Draw(draw)
    }
}

impl From<Decline> for Declaration {
    fn from(decline: Decline) -> Self {
        Self::Decline(decline)
    }
}

impl fmt::Display for Declaration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Forfeit(forfeit) => forfeit.fmt(f),
            Self::Draw(draw) => draw.fmt(f),
            Self::Decline(decline) => decline.fmt(f),
            Self::Claim(player, None) => write!(f, "claim {player}"),
            Self::Claim(player, Some(mv)) => write!(f, "claim {player} {mv}"),
        }
    }
}

impl FromStr for Declaration {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        let mut words = Words::new(text);
        let unknown = words.expected("`resign`, `flag`, `offer`, `accept`, `decline` or `claim`");
        if words.accept("claim") {
            let player = words.parse()?;
            return Ok(Self::Claim(
                player,
                if words.is_empty() { None } else { Some(words.parse_rest()?) },
            ));
        }
        match (text.parse(), text.parse(), text.parse()) {
            (Ok(forfeit), ..) => Ok(Self::Forfeit(forfeit)),
            (_, Ok(draw), _) => Ok(Self::Draw(draw)),
            (.., Ok(decline)) => Ok(Self::Decline(decline)),
            (Err(first), Err(second), Err(third)) => {
                Err(unknown.or_further(first).or_further(second).or_further(third))
            }
        }
    }
}

philos_core::serde_as_text!(Declaration);
