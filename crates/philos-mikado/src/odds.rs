//! The hand: how likely an attempt is to succeed. The numbers are frozen: seeded games depend on them.
//!
//! Skill gives a hand its *calm*, and the surroundings give a technique its *trouble*. The chance
//! of success is calm ÷ (calm + trouble).

use philos_core::List;

use crate::{Attempt, STICKS, Surroundings, Technique};

/// How likely an attempt is to succeed.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Odds {
    /// The stick and the technique.
    pub attempt: Attempt,
    /// How many of the 1000 outcomes are `steady`: 1 to 999.
    pub steady: u16,
}

/// The odds of every attempt that is open: at most each technique on each stick.
pub type OddsList = List<Odds, { STICKS * Technique::ALL.len() }>;

/// How many equally likely outcomes an attempt has.
pub(crate) const OUTCOMES: u32 = 1000;

/// The trouble of `technique`, if it suits. That of lifting never grows as sticks are taken away.
#[inline]
fn trouble(technique: Technique, around: &Surroundings) -> Option<u32> {
    let [above, propped, below, close] =
        [around.above, around.propped, around.below, around.close].map(|set| set.len() as u32);
    let has_grip = around.free_tips.contains(&true);
    match technique {
        // At least 49 times the greatest calm, for at most 2%.
        Technique::Lift if above > 0 => Some(40_000 * above),
        // At most a nineteenth of the least calm, for at least 95%.
        Technique::Lift if below == 0 => Some(2 + 2 * close.min(4)),
        Technique::Lift => Some(10 + 30 * below + 15 * close),
        Technique::Press => (has_grip && below == 0).then(|| 1 + 3000 * above),
        Technique::Slide => has_grip
            .then(|| 60 + 30 * below + 15 * close + 400 * propped + 1200 * (above - propped)),
        Technique::Flick => (above == 0 && below > 0).then(|| 50 + 12 * below + 3 * close),
    }
}

/// How many outcomes are `steady`.
#[inline]
pub(crate) fn steady(technique: Technique, around: &Surroundings, skill: u8) -> u16 {
    let calm = 200 + 6 * u32::from(skill);
    trouble(technique, around)
        .map_or(1, |trouble| (OUTCOMES * calm / (calm + trouble)).max(1) as u16)
}
