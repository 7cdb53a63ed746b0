use core::{fmt, str::FromStr};

use philos_core::{Player, SyntaxError, declarations::Forfeit, text::Words};

use crate::Win;

/// What may be said out of turn.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Declaration {
    /// `resign 0` or `flag 0`, which ends the whole match.
    Forfeit(Forfeit),
    /// `concede 0 2`: player 0 offers to lose the game in play as a gammon.
    Concede(Concession),
}

/// An offer to lose the game in play, which the opponent accepts or rejects.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Concession {
    /// Who would lose.
    pub by: Player,
    /// What the opponent would win, before the cube multiplies it.
    pub win: Win,
}

impl From<Forfeit> for Declaration {
    fn from(forfeit: Forfeit) -> Self {
        Self::Forfeit(forfeit)
    }
}

impl fmt::Display for Declaration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Forfeit(forfeit) => forfeit.fmt(f),
            Self::Concede(Concession { by, win }) => write!(f, "concede {by} {}", win.points()),
        }
    }
}

impl FromStr for Declaration {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        let mut words = Words::new(text);
        if !words.accept("concede") {
            let unknown = words.expected("`concede`, `resign` or `flag`");
            return text.parse().map(Self::Forfeit).map_err(|error| unknown.or_further(error));
        }
        let by = words.parse()?;
        let names = [["1", "single"], ["2", "gammon"], ["3", "backgammon"]];
        let (win, _) = (Win::ALL.into_iter().zip(names))
            .find(|(_, names)| names.iter().any(|name| words.accept(name)))
            .ok_or_else(|| words.expected("1, 2 for a gammon, or 3 for a backgammon"))?;
        words.finish(Self::Concede(Concession { by, win }))
    }
}

philos_core::serde_as_text!(Declaration);
