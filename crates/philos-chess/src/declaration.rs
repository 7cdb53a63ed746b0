use core::{fmt, str::FromStr};

use philos_core::{
    Player, SyntaxError,
    declarations::{Draw, Forfeit},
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

impl fmt::Display for Declaration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Forfeit(forfeit) => forfeit.fmt(f),
            Self::Draw(draw) => draw.fmt(f),
            Self::Claim(player, None) => write!(f, "claim {player}"),
            Self::Claim(player, Some(mv)) => write!(f, "claim {player} {mv}"),
        }
    }
}

impl FromStr for Declaration {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        let mut words = Words::new(text);
        let unknown = words.expected("`resign`, `flag`, `offer`, `accept` or `claim`");
        if words.accept("claim") {
            let player = words.parse()?;
            return Ok(Self::Claim(
                player,
                if words.is_empty() { None } else { Some(words.parse_rest()?) },
            ));
        }
        text.parse().map(Self::Forfeit).or_else(|first| {
            text.parse()
                .map(Self::Draw)
                .map_err(|second| unknown.or_further(first).or_further(second))
        })
    }
}

philos_core::serde_as_text!(Declaration);
