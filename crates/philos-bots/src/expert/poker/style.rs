//! A player's habits: how often they folded and raised, beside how often the usual player would have.

use libm::{expf, logf, powf, sqrtf};

use super::policy::{Action, SITUATIONS, Spot, Style, USUAL_SIZE};

/// The usual player counts for so many observations.
const PRIOR: f32 = 6.0;
/// What an observation in one situation counts for in the others.
const CARRY_OVER: f32 = 0.25;
/// What is left of the old observations with each new one, so that a change of gears is noticed.
const FORGETTING_FACTOR: f32 = 0.985;

#[derive(Clone, Copy, Default)]
struct Tally {
    chances: f32,
    expected: f32,
    taken: f32,
}

impl Tally {
    fn add(&mut self, expected: f32, is_taken: bool) {
        self.chances = FORGETTING_FACTOR * self.chances + 1.0;
        self.expected = FORGETTING_FACTOR * self.expected + expected;
        self.taken = FORGETTING_FACTOR * self.taken + f32::from(is_taken);
    }
}

/// For each situation, the odds of what was seen over the odds of what was expected. What was seen
/// in the other situations counts for `carry_over`.
fn factors(tallies: &[Tally; SITUATIONS], carry_over: f32) -> [f32; SITUATIONS] {
    core::array::from_fn(|situation| {
        let others =
            tallies.iter().map(|tally| tally.chances).sum::<f32>() - tallies[situation].chances;
        // However much is known of the other situations, it counts for no more than the prior.
        let carried = carry_over * PRIOR / (PRIOR + carry_over * others);
        let weights = (0..SITUATIONS).map(|other| if other == situation { 1.0 } else { carried });
        let sum = |part: fn(&Tally) -> f32| -> f32 {
            tallies.iter().zip(weights.clone()).map(|(tally, weight)| weight * part(tally)).sum()
        };
        let chances = sum(|tally| tally.chances);
        if chances == 0.0 {
            return 1.0;
        }
        let usual = (sum(|tally| tally.expected) / chances).clamp(0.01, 0.99);
        let seen = (sum(|tally| tally.taken) + PRIOR * usual) / (chances + PRIOR);
        seen * (1.0 - usual) / (usual * (1.0 - seen))
    })
}

impl Style {
    /// This style to one who overlooks a departure of up to `oversight` in log-odds. One that is
    /// twice as great is seen in full.
    pub(super) fn noticed(self, oversight: f32) -> Self {
        let notice = |factor: f32| {
            let departure = logf(factor);
            let seen = (2.0 * (departure.abs() - oversight)).max(0.0).min(departure.abs());
            expf(seen.copysign(departure))
        };
        Self { folding: self.folding.map(notice), aggression: self.aggression.map(notice), ..self }
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Habits {
    folds: [Tally; SITUATIONS],
    raises: [Tally; SITUATIONS],
    bets: f32,
    /// The sum of the logarithms of the bets' sizes, over the usual size.
    sizes: f32,
}

impl Habits {
    pub(super) fn note(&mut self, spot: &Spot, action: Action) {
        if spot.pressure > 0.0 {
            self.folds[spot.situation()].add(spot.usual_fold(), action == Action::Fold);
        }
        if spot.may_raise && action != Action::Fold {
            self.raises[spot.situation()].add(spot.usual_raise(), action != Action::Call);
        }
        if let Action::Raise(size) = action {
            self.bets = FORGETTING_FACTOR * self.bets + 1.0;
            self.sizes = FORGETTING_FACTOR * self.sizes + logf(size.max(0.1) / USUAL_SIZE);
        }
    }

    pub(super) fn style(&self) -> Style {
        let (mut folding, aggression) =
            (factors(&self.folds, CARRY_OVER), factors(&self.raises, CARRY_OVER));
        // Whoever folds much and bets little has a good hand when they do play, and holds on to it.
        let alone = factors(&self.folds, 0.0);
        for committed in [2, 5] {
            let shyness = sqrtf(aggression[committed - 2].min(1.0));
            let doubt = PRIOR / (PRIOR + self.folds[committed].chances);
            folding[committed] = folding[committed].min(alone[committed] * powf(shyness, doubt));
        }
        // A maniac seldom passes up a raise.
        let passes = self.raises.iter().map(|tally| tally.chances - tally.taken);
        let passes = passes.chain(self.folds.iter().map(|tally| tally.taken)).sum();
        // A calling station seldom folds or raises.
        let moves = self.folds.iter().chain(&self.raises).map(|tally| tally.taken).sum();
        Style {
            folding,
            aggression,
            size: USUAL_SIZE * expf(self.sizes / (self.bets + 0.25 * PRIOR)),
            maniac: Style::USUAL.maniac * powf(0.5, passes),
            station: Style::USUAL.station * powf(0.5, moves),
            ..Style::USUAL
        }
    }
}
