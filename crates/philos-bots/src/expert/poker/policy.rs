//! The model of a player: how often they fold, call and raise, and with which part of their range.
//!
//! It speaks only of a hand's place within the player's range, so it holds for every variant. The
//! usual frequencies are near those that leave a bluff without profit, and a `Style` shifts them.
//! Any player may instead be a maniac, who raises with any cards, so a long run of raises is doubted.

use libm::{expf, powf, sqrtf};

/// The kinds of spots for which habits are counted apart: in the first betting round and in the
/// later ones, with no bet, against one, and against one after having shown strength.
pub(super) const SITUATIONS: usize = 6;
/// The situation of a player who meets a bet in a later betting round.
pub(super) const FACING_A_BET: usize = 4;
/// How much the log-odds of folding fall with the strength that a player has shown.
const PER_COMMITMENT: f32 = 0.7;
/// The usual bet, as a part of the pot.
pub(super) const USUAL_SIZE: f32 = 0.7;
/// How much the log-odds of betting and of calling rise with a range's lead in equity.
const PER_EDGE: f32 = 5.0;

/// How often a maniac raises, whatever the cards. They never fold.
const MANIAC_RAISES: f32 = 0.9;

/// What a player faces in a betting round.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub(super) is_first: bool,
    pub(super) is_last: bool,
    /// What the bettor risked, over the pot with that in it: how often a bluff must succeed. With
    /// nothing to call it is 0.
    pub(super) pressure: f32,
    /// How many bets and raises there were in this betting round.
    pub(super) raises: u8,
    /// How much strength the player has shown in this round.
    pub(super) commitment: f32,
    pub(super) rivals: f32,
    pub(super) may_raise: bool,
    pub(super) is_limit: bool,
    pub(super) has_position: Option<bool>,
    /// The chance that the player is a maniac.
    pub(super) maniac: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Action {
    Fold,
    /// A call or a check.
    Call,
    /// A bet or a raise, by so many times the pot.
    Raise(f32),
    /// A call or a raise: it is not known which.
    Stay,
}

impl Action {
    /// The size of the raise that a player of this `style` made, or passed up.
    pub(super) fn size(self, style: &Style) -> f32 {
        if let Self::Raise(size) = self { size } else { style.size }
    }
}

/// How a player departs from the usual.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// For each situation, the factor on the odds of folding.
    pub(super) folding: [f32; SITUATIONS],
    /// For each situation, the factor on the odds of raising rather than calling.
    pub(super) aggression: [f32; SITUATIONS],
    /// The factor on the share of bluffs among the bets.
    pub(super) bluffing: f32,
    /// The player's typical bet, as a part of the pot.
    pub(super) size: f32,
    /// The chance that the player is a maniac, before they have acted in this round.
    pub(super) maniac: f32,
    /// The chance that the player is a calling station, before they have acted in this round.
    pub(super) station: f32,
}

impl Style {
    pub(super) const USUAL: Self = Self {
        folding: [1.0; SITUATIONS],
        aggression: [1.0; SITUATIONS],
        bluffing: 1.0,
        size: USUAL_SIZE,
        maniac: 0.01,
        station: 0.2,
    };
}

impl Spot {
    pub(super) fn situation(&self) -> usize {
        let facing = if self.raises == 0 { 0 } else { 1 + usize::from(self.commitment > 0.45) };
        3 * usize::from(!self.is_first) + facing
    }

    /// How often the usual player folds.
    pub(super) fn usual_fold(&self) -> f32 {
        if self.pressure == 0.0 {
            return 0.0;
        }
        // A blind is a bet with any cards, so it is never as frightening as a real one.
        let pressure = if self.raises == 0 { self.pressure.min(0.36) } else { self.pressure };
        // Before the last betting round a bluff has outs, so more hands must give up. In the first,
        // hands run close together, so fewer do.
        let (power, crowding) = match (self.is_first, self.is_last) {
            (true, false) => (1.8, 1.15),
            (false, false) => (0.95, 0.7),
            (_, true) => (1.0, 0.7),
        };
        let sharing = powf(self.rivals, crowding * sqrtf((pressure / 0.36).min(1.0)));
        shifted(0.95 * powf(pressure, power / sharing), expf(-PER_COMMITMENT * self.commitment))
    }

    /// How often the usual player raises when not folding.
    pub(super) fn usual_raise(&self) -> f32 {
        let position = self.has_position.map_or(1.0, |is_last| if is_last { 1.15 } else { 0.85 });
        match (self.may_raise, self.raises) {
            (false, _) => 0.0,
            (_, 0) if self.is_first && self.pressure > 0.0 => 0.5,
            (_, 0) if self.is_first => 0.33 / sqrtf(self.rivals),
            (_, 0) => 0.36 * position / sqrtf(self.rivals),
            _ => 0.15,
        }
    }
}

/// The chance whose odds are `factor` times those of `chance`.
fn shifted(chance: f32, factor: f32) -> f32 {
    chance * factor / (chance * factor + 1.0 - chance)
}

/// How much of the best `top` of a range is chosen, if `part` of it is chosen by strength, with
/// some blur at the boundary. This is Clayton's copula, a smooth minimum.
fn chosen(top: f32, part: f32) -> f32 {
    let (a, b) = (top * top * top * top, part * part * part * part);
    top * part / sqrtf(sqrtf(a + b - a * b + 1e-20))
}

/// What one player does in one spot.
#[derive(Clone, Copy)]
pub(super) struct Policy {
    /// How often they fold.
    pub(super) fold: f32,
    /// How often they bet or raise.
    pub(super) raise: f32,
    /// The part of the range that is good enough to raise for value.
    strong: f32,
    /// How often such a hand does raise. The others set a trap.
    open: f32,
    /// How often any other hand raises, as a bluff.
    bluff: f32,
    /// The part of the range that is good enough to go on.
    playable: f32,
    /// The chance that the player is a maniac, who follows none of those four.
    maniac: f32,
    /// How often a maniac raises here.
    maniac_raise: f32,
}

impl Policy {
    /// The policy of a player whose range is ahead by `edge` in equity, and whose raise would be
    /// `size` times the pot.
    pub(super) fn new(spot: &Spot, style: &Style, edge: f32, size: f32) -> Self {
        let (situation, boldness) = (spot.situation(), expf(PER_EDGE * edge));
        let aggression = style.aggression[situation];
        let fold = shifted(spot.usual_fold(), style.folding[situation] / boldness);
        let raise = (1.0 - fold) * shifted(spot.usual_raise(), aggression * boldness);
        // A bet that is larger than this player's usual one comes from fewer hands.
        let rarity = ((style.size + 1.0) / (size + 1.0)).clamp(0.2, 1.0);
        let raise = if spot.is_limit { raise } else { shifted(raise, rarity * sqrtf(rarity)) };

        // With bluffs at the caller's pot odds, a call would break even. Most people bluff less.
        let odds = size / (1.0 + 2.0 * size);
        let daring = if spot.is_first && !spot.is_last { 0.35 } else { 0.6 };
        let bluffs = odds * daring * style.bluffing * sqrtf(aggression).clamp(0.3, 1.5);
        let value = raise * (1.0 - bluffs.min(0.6));
        let open = 1.0 - 0.25 * (1.0 - raise / (1.0 - fold));
        let bluff = (raise - value) / (1.0 - value).max(1e-6);
        let playable = (1.0 - fold / (1.0 - bluff).max(1e-6)).max(0.0);
        let (maniac, maniac_raise) =
            (spot.maniac, if spot.may_raise { MANIAC_RAISES } else { 0.0 });
        let (fold, raise) = ((1.0 - maniac) * fold, raise + maniac * (maniac_raise - raise));
        Self { fold, raise, strong: value / open, open, bluff, playable, maniac, maniac_raise }
    }

    /// The chance that the player is a maniac once they have taken `action`, by Bayes' rule.
    pub(super) fn maniac_after(&self, action: Action) -> f32 {
        let likelihood = match action {
            Action::Fold => 0.0,
            Action::Call => 1.0 - self.maniac_raise,
            Action::Raise(_) => self.maniac_raise,
            Action::Stay => 1.0,
        };
        (self.maniac * likelihood / self.share(action, 1.0).max(1e-6)).min(0.95)
    }

    /// How much of the range lies in its best `top`, and takes `action`.
    pub(super) fn share(&self, action: Action, top: f32) -> f32 {
        let folds =
            || (top - chosen(top, self.playable)) * (1.0 - self.bluff) * (1.0 - self.maniac);
        let raises = || {
            let value = self.open * chosen(top, self.strong);
            let sane = value + self.bluff * (top - value);
            sane + self.maniac * (self.maniac_raise * top - sane)
        };
        match action {
            Action::Fold => folds(),
            Action::Call => top - folds() - raises(),
            Action::Raise(_) => raises(),
            Action::Stay => top - folds(),
        }
    }

    /// Multiplies the `weights` of a range's hands, which come from the best and add up to 1, by the
    /// chance of `action`, so that they add up to 1 again. With no `trust` they stay as they are.
    pub(super) fn narrow<'a>(
        &self,
        action: Action,
        trust: f32,
        weights: impl Iterator<Item = &'a mut f32>,
    ) {
        let all = self.share(action, 1.0);
        if all < 1e-4 {
            return;
        }
        let (mut top, mut before) = (0.0, 0.0);
        for weight in weights {
            top = (top + *weight).min(1.0);
            let share = self.share(action, top).clamp(before, all);
            *weight += trust * ((share - before) / all - *weight);
            before = share;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_hands_that_take_an_action_add_up_to_its_frequency() {
        for (pressure, raises) in [(0.0, 0), (0.1, 1), (0.5, 1), (0.95, 3)] {
            for (edge, size) in [(-0.4, 0.1), (0.0, 0.7), (0.4, 30.0)] {
                let spot = Spot {
                    is_first: false,
                    is_last: raises > 1,
                    pressure,
                    raises,
                    commitment: 0.5,
                    rivals: 2.0,
                    may_raise: true,
                    is_limit: false,
                    has_position: None,
                    maniac: 0.2 * f32::from(raises),
                };
                let policy = Policy::new(&spot, &Style::USUAL, edge, size);
                assert!((policy.share(Action::Fold, 1.0) - policy.fold).abs() < 1e-4);
                assert!((policy.share(Action::Raise(size), 1.0) - policy.raise).abs() < 1e-4);

                let mut weights = [0.1; 10];
                policy.narrow(Action::Raise(size), 1.0, weights.iter_mut());
                assert!((weights.iter().sum::<f32>() - 1.0).abs() < 1e-3);
                assert!(weights[0] > weights[9] && weights[9] > 0.0, "{weights:?}");
            }
        }
    }
}
