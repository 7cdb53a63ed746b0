//! What the dice decide: who starts, how far tokens may move, and who rolls next.

use philos_core::{PerPlayer, Player, dice::Die};

use crate::{Chance, Dice, MOST_PLAYERS, Move, Rules};

/// How far the turn has got.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case", deny_unknown_fields)
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Phase {
    /// The players are rolling to see who starts.
    Opening(PerPlayer<OpeningRoll, MOST_PLAYERS>),
    /// The player is to roll.
    Rolling,
    /// The player is to move.
    Play {
        /// The dice that are still unplayed.
        dice: Chance,
        /// Whether this roll has already earned another.
        again: bool,
    },
}

/// Where one player stands in the opening.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum OpeningRoll {
    /// They have yet to roll.
    Due,
    /// They rolled this.
    Rolled(Die),
    /// They were beaten by players who tied, and who now roll again; or they have dropped out.
    Out,
}

pub(crate) type OpeningRolls = PerPlayer<OpeningRoll, MOST_PLAYERS>;

impl Phase {
    /// The phase once the opening has come to these `rolls`, and who rolls next.
    pub(crate) fn of_opening(mut rolls: OpeningRolls) -> (Self, Player) {
        if first_due(&rolls).is_none() {
            let highest =
                Die::ALL.map(OpeningRoll::Rolled).into_iter().rfind(|r| rolls.contains(r));
            for roll in rolls.iter_mut() {
                *roll = if Some(*roll) == highest { OpeningRoll::Due } else { OpeningRoll::Out };
            }
        }
        let contested = rolls.iter().filter(|&&roll| roll != OpeningRoll::Out).count() > 1;
        let next = first_due(&rolls).unwrap_or(Player(0));
        (if contested { Self::Opening(rolls) } else { Self::Rolling }, next)
    }

    /// The phase straight after a player's roll.
    #[inline]
    pub(crate) fn rolled(rules: &Rules, dice: Chance) -> Self {
        Self::Play { dice, again: rules.six_again && dice.shows_six() }
    }
}

pub(crate) fn first_due(rolls: &OpeningRolls) -> Option<Player> {
    rolls.entries().find(|&(_, roll)| roll == OpeningRoll::Due).map(|(player, _)| player)
}

impl Chance {
    /// How far a token may move with these dice, and a shorter distance if there is a choice.
    #[inline]
    pub(crate) fn distances(self, rules: &Rules) -> (u8, Option<u8>) {
        match self {
            Self::Die(die) => (die.pips(), None),
            Self::Dice(roll) if rules.dice == Dice::Sum => (roll.total(), None),
            Self::Dice(roll) => {
                (roll.high().pips(), (!roll.is_double()).then_some(roll.low().pips()))
            }
        }
    }

    /// The die that is still to be played after the legal move `mv`.
    #[inline]
    pub(crate) fn left_after(self, rules: &Rules, mv: Move) -> Option<Die> {
        let (Self::Dice(roll), Dice::Split) = (self, rules.dice) else { return None };
        match mv {
            Move::Pass => None,
            Move::Advance { by, .. } if by == roll.low().pips() => Some(roll.high()),
            Move::Advance { .. } | Move::Enter => Some(roll.low()),
        }
    }
}
