//! Games that are played in rounds, until so many are over or someone's total reaches a target.

use core::fmt;

use crate::{
    Invalid, MOST_PLAYERS, PerPlayer, Places, Player, RulesError, Scores, declarations::Forfeit,
    options::Given,
};

/// The options `rounds` and `target`. 0 is no limit.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Limits {
    /// The game ends after this many rounds.
    pub rounds: u16,
    /// The game ends after the round in which some total, or penalty, reaches this.
    pub target: u16,
}

impl Limits {
    /// The limits in force, where these were read and `book` holds the defaults: giving one
    /// limit turns the other off.
    #[must_use]
    pub fn or_default(self, given: Given, book: Self) -> Self {
        match (given.has("rounds"), given.has("target")) {
            (true, true) => self,
            (true, false) => Self { target: 0, ..self },
            (false, true) => Self { rounds: 0, ..self },
            (false, false) => book,
        }
    }

    /// Checks that the game has an end.
    ///
    /// # Errors
    /// If both limits are off.
    pub fn check(self) -> Result<(), RulesError> {
        RulesError::unless(
            self.rounds > 0 || self.target > 0,
            "rounds",
            "it and `target` cannot both be 0",
        )
    }
}

/// Why a game of rounds ended.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Ending {
    /// Some total reached the target.
    Target,
    /// The last round was played.
    Rounds,
    /// A player left. The round in play is not scored.
    Forfeit(Forfeit),
}

impl Ending {
    /// The places of a game that ended so, with these `scores`.
    pub fn places(self, scores: &Scores) -> Places {
        scores.places(if let Self::Forfeit(forfeit) = self { Some(forfeit.player()) } else { None })
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Target => f.write_str("the target is reached"),
            Self::Rounds => f.write_str("the last round is played"),
            Self::Forfeit(forfeit) => forfeit.described().fmt(f),
        }
    }
}

/// The score sheet of a game for up to `N` players.
///
/// ```
/// use philos_core::rounds::{Ending, Limits, Tally};
///
/// let mut tally: Tally = Tally::new(2);
/// tally.add_round(&[0, -60]);
/// tally.add_round(&[-7, -40]);
/// assert_eq!(tally.ending(Limits { rounds: 0, target: 100 }), Some(Ending::Target));
/// assert_eq!(tally.scores()[..], [-7, -100]);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Tally<const N: usize = MOST_PLAYERS> {
    /// How many rounds are finished.
    pub rounds: u32,
    /// Each player's total. Penalties are negative.
    pub totals: PerPlayer<i64, N>,
}

impl<const N: usize> Tally<N> {
    /// The sheet before the first round.
    pub fn new(players: u8) -> Self {
        Self { rounds: 0, totals: PerPlayer::from_fn(players, |_| 0) }
    }

    /// Ends a round in which the players scored these `points`.
    pub fn add_round(&mut self, points: &[i64]) {
        self.rounds = self.rounds.saturating_add(1);
        for (total, &points) in self.totals.iter_mut().zip(points) {
            *total = total.saturating_add(points);
        }
    }

    /// The totals.
    #[inline]
    pub fn scores(&self) -> Scores {
        Scores::from_fn(self.totals.len() as u8, |player| self.totals[player])
    }

    /// The player who begins the next round, where player 0 begins the first and that passes to the left.
    #[inline]
    pub fn starter(&self) -> Player {
        Player(self.rounds.checked_rem(self.totals.len() as u32).unwrap_or(0) as u8)
    }

    /// The limit that is reached, if one is.
    pub fn ending(&self, limits: Limits) -> Option<Ending> {
        let reaches = |total: &i64| total.unsigned_abs() >= u64::from(limits.target);
        if limits.target > 0 && self.totals.iter().any(reaches) {
            Some(Ending::Target)
        } else {
            (limits.rounds > 0 && self.rounds >= u32::from(limits.rounds)).then_some(Ending::Rounds)
        }
    }

    /// Checks the sheet and the `ending` that a view holds.
    ///
    /// # Errors
    /// If the sheet is for another number of players, or the ending does not follow from it.
    pub fn check(
        &self,
        players: u8,
        limits: Limits,
        ending: Option<Ending>,
    ) -> Result<(), Invalid> {
        Invalid::unless(
            self.totals.len() == usize::from(players),
            "totals: there is not one for each player",
        )?;
        let by_limit = match ending {
            Some(Ending::Forfeit(forfeit)) => {
                let named = |refusal| Invalid::new(format_args!("ending: {refusal}"));
                forfeit.player().among(players).map(|_| None).map_err(named)?
            }
            other => other,
        };
        Invalid::unless(
            by_limit == self.ending(limits),
            "ending: it does not follow from the rounds and totals",
        )
    }
}
