//! What the earlier rounds have shown of how a player chooses.

use super::{
    history::Trail,
    model::Model,
    policy::{Style, likelihood},
};

/// The chance that a player changes their ways between two rounds.
const SWITCH_PROBABILITY: f32 = 0.1;

/// A model of an opponent: a softmax over the scores of a style.
#[derive(Clone, Copy)]
pub(crate) struct Opponent {
    pub(crate) style: Style,
    /// The difference in score that makes an action e times as likely to be chosen.
    pub(crate) temperature: f32,
}

/// Each style, followed loosely or closely.
pub(crate) const OPPONENTS: [Opponent; 4] = [
    Opponent { style: Style::Trained, temperature: 0.012 },
    Opponent { style: Style::Plain, temperature: 0.012 },
    Opponent { style: Style::Trained, temperature: 0.003 },
    Opponent { style: Style::Plain, temperature: 0.003 },
];

/// How likely a player is to be each of the [`OPPONENTS`].
#[derive(Clone, Copy)]
pub(crate) struct Belief(pub(crate) [f32; OPPONENTS.len()]);

impl Belief {
    pub(crate) const EVEN: Self = Self([1.0 / OPPONENTS.len() as f32; OPPONENTS.len()]);

    /// Applies Bayes' rule to the `trail` of a finished round. Each action is compared with those
    /// that the player's later cards prove to have been possible.
    pub(crate) fn update<M: Model>(&mut self, trail: &Trail<M>) {
        for (clue, time) in trail.clues.iter().zip(trail.start..) {
            let next_draw = trail.slots.iter().map(|slot| slot.from).find(|&from| from > time);
            let certain = time..next_draw.unwrap_or(u32::MAX);
            let held = trail.revealed.iter().filter(|(_, until)| certain.contains(until));
            let mut model = clue.model;
            model.suppose(held.fold(0, |all, (card, _)| all | 1 << card), 0);
            for (chance, &opponent) in self.0.iter_mut().zip(&OPPONENTS) {
                *chance *= likelihood(&model, clue.action, opponent);
            }
            let sum: f32 = self.0.iter().sum();
            self.0 = self.0.map(|chance| chance / sum);
        }
        self.0 = self.0.map(|chance| chance + SWITCH_PROBABILITY * (Self::EVEN.0[0] - chance));
    }
}
