//! What each level takes into account, and how much work it does.

use crate::Level;

#[derive(Clone, Copy)]
pub(super) struct Skill {
    /// How many hands are sampled for each player's range, in a small pot.
    pub(super) holdings: usize,
    /// On so many runouts each of those hands is scored.
    pub(super) scorings: usize,
    /// On so many runouts its own hand meets the ranges.
    pub(super) runouts: usize,
    /// How often each move's tree is walked where it is too large to walk whole.
    pub(super) passes: usize,
    /// How far it trusts what a bet or a draw says about a hand, from 0 to 1.
    pub(super) reading: f32,
    /// How far it expects that only the better hands will call or raise it, from 0 to 1.
    pub(super) foresight: f32,
    /// By what part of its cost it overrates a call in play. Below 0 it is wary.
    pub(super) hope: f32,
    /// By what part of its cost it underrates a bet in play. Some caution pays, as the pots in which
    /// a model errs are the ones that grow.
    pub(super) caution: f32,
    /// The factor on the odds that it sees of winning the pot with a bet.
    pub(super) nerve: f32,
    /// Whether it counts later bets and position, remembers folded cards and works out its draws.
    pub(super) plans: bool,
    /// Whether it learns each player's habits.
    pub(super) adapts: bool,
    /// How far a habit may depart from the usual before it is noticed, in log-odds.
    pub(super) oversight: f32,
    /// The bets that it considers, as parts of the pot.
    pub(super) sizes: &'static [f32],
}

const STRONG: Skill = Skill {
    holdings: 64,
    scorings: 12,
    runouts: 96,
    passes: 2,
    reading: 0.985,
    foresight: 1.0,
    hope: -0.04,
    caution: 0.04,
    nerve: 1.0,
    plans: true,
    adapts: true,
    oversight: 0.9,
    sizes: &[0.5, 1.0],
};
const EXPERT: Skill = Skill {
    holdings: 256,
    scorings: 32,
    runouts: 960,
    passes: 12,
    caution: 0.08,
    oversight: 0.0,
    ..STRONG
};
const CASUAL: Skill = Skill {
    holdings: 32,
    scorings: 6,
    runouts: 32,
    passes: 1,
    reading: 0.35,
    hope: 0.28,
    caution: 0.2,
    nerve: 0.7,
    plans: false,
    adapts: false,
    sizes: &[0.6],
    ..STRONG
};
const BEGINNER: Skill = Skill {
    runouts: 16,
    reading: 0.0,
    foresight: 0.5,
    hope: 0.6,
    caution: 0.5,
    nerve: 0.3,
    sizes: &[0.35],
    ..CASUAL
};

impl Skill {
    pub(super) const fn of(level: Level) -> Self {
        level.pick([BEGINNER, CASUAL, STRONG, EXPERT])
    }

    /// This skill with so many `times` the samples.
    pub(super) const fn scaled(self, times: usize) -> Self {
        Self { holdings: self.holdings * times, runouts: self.runouts * times, ..self }
    }
}
