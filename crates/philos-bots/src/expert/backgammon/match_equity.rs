//! The chance to win a match from each score, and from that the stakes of a game.
//!
//! The table is worked out from the end of the match backwards. Each entry is the cubeful equity of
//! an even game, whose payoffs are the entries for the scores that it can lead to.

use alloc::{vec, vec::Vec};
use core::array;

use philos_backgammon::{Rules, View};

use super::{
    cube::{EFFICIENCY, LEVELS, Stakes, state},
    outcomes::Outcomes,
};

/// The stakes of the game in a `view`, with the player on roll as side 0. `start` gives the
/// outcomes of the starting position, from which a match takes its share of gammons.
pub(super) fn stakes(view: &View, start: impl FnOnce() -> Outcomes) -> Stakes {
    let (rules, cube) = (&view.rules, view.cube.value);
    let doubles = if view.crawford { 0 } else { doubles_left(rules, cube) };
    if rules.length == 0 {
        return Stakes::money(doubles, rules.jacoby);
    }
    let away = [view.player, view.player.left(2)]
        .map(|player| (i64::from(rules.length) - view.tally.totals[player]).max(1) as usize);
    // The trailer's chances are taken, as a float can tell small ones apart but not those near 1.
    let (more, fewer) = (away[0].max(away[1]), away[0].min(away[1]));
    let table = Table::new(rules, start(), more, fewer);
    let stakes = table.stakes([more, fewer], cube.into(), doubles).normalized();
    if away[0] == more { stakes } else { stakes.swapped() }
}

/// How often the rules let a `cube` of this value be doubled, as far as that is followed.
fn doubles_left(rules: &Rules, cube: u16) -> usize {
    let doubles = if rules.cube { (rules.cube_limit / cube).max(1).ilog2() } else { 0 };
    (doubles as usize).min(LEVELS - 1)
}

/// The chances of a player at the start of a game, by the points that each still needs.
struct Table {
    /// By the player's need and the opponent's. A need of 1 has just been reached.
    reached: Vec<Vec<f32>>,
    /// By the player's need, if the opponent has needed 1 for more than a game.
    post_crawford: Vec<f32>,
}

impl Table {
    /// The table for needs up to `more` for the player and `fewer` for the opponent.
    fn new(rules: &Rules, start: Outcomes, more: usize, fewer: usize) -> Self {
        let mut even = Outcomes::default();
        for (first, half) in [0, 3].into_iter().zip(start.0.chunks(3)) {
            let scale = 0.25 / half.iter().sum::<f32>();
            let outcomes = Outcomes(array::from_fn(|n| start.0[first + n % 3]));
            even.add(scale, outcomes);
        }
        let chance = |stakes: Stakes| {
            let mut equities = stakes.equities(even, EFFICIENCY);
            // After the Crawford game the trailer doubles at once.
            stakes.allow_double(0, &mut equities);
            equities[state(0, None)]
        };
        let mut table = Self {
            reached: vec![vec![0.5; fewer + 1]; more + 1],
            post_crawford: vec![0.5; more + 1],
        };
        let doubles = doubles_left(rules, 1);
        for own in 2..=more {
            table.post_crawford[own] = chance(table.stakes([own, 1], 1, doubles));
            for other in 1..own.min(fewer + 1) {
                let doubles = if other == 1 && rules.crawford { 0 } else { doubles };
                table.reached[own][other] = chance(table.stakes([own, other], 1, doubles));
            }
        }
        table
    }

    /// The chance of a player who needs `own` points against `other`, after a game in which
    /// somebody `was_at_match_point` or not.
    fn chance(&self, own: usize, other: usize, was_at_match_point: bool) -> f32 {
        match (own, other) {
            (_, 0) => 0.0,
            _ if own < other => 1.0 - self.chance(other, own, was_at_match_point),
            _ if was_at_match_point => self.post_crawford[own],
            _ => self.reached[own][other],
        }
    }

    /// The stakes of a game in chances to win the match, for sides that are so far `away` from it,
    /// with a `cube` that the rules allow so many more `doubles`.
    fn stakes(&self, away: [usize; 2], cube: usize, doubles: usize) -> Stakes {
        let payoff = |level: usize, outcome: usize| {
            let mut next = away;
            next[outcome / 3] =
                next[outcome / 3].saturating_sub((cube << level) * (1 + outcome % 3));
            self.chance(next[0], next[1], away.contains(&1))
        };
        let payoffs = array::from_fn(|level| array::from_fn(|outcome| payoff(level, outcome)));
        let live = away.map(|need| (0..doubles).take_while(|level| cube << level < need).count());
        Stakes { payoffs, live, jacoby: false }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn table(options: &str) -> Table {
        Table::new(&options.parse().unwrap(), Outcomes([0.36, 0.14, 0.0, 0.36, 0.14, 0.0]), 99, 99)
    }

    #[test]
    fn two_away_in_the_crawford_game_needs_a_gammon_or_two_wins() {
        let table = table("length=99");
        assert!((table.chance(2, 1, false) - (0.14 + 0.36 * 0.5)).abs() < 1e-5);
        assert!((table.chance(2, 1, true) - 0.5).abs() < 1e-5);
        assert!((table.chance(3, 1, true) - 0.32).abs() < 1e-5);
    }

    #[test]
    fn a_point_is_always_worth_having() {
        for options in
            ["length=99", "length=99 crawford=off", "length=99 cube=off", "length=99 cube-limit=2"]
        {
            let table = table(options);
            for (own, other) in (2..=99).flat_map(|own| (1..own).map(move |other| (own, other))) {
                let stakes = table.stakes([own, other], 1, 0).payoffs[0];
                assert!(stakes[0] > stakes[3], "{options}: {own} away against {other}");
            }
        }
    }
}
