//! Equity with the doubling cube, from the probabilities without it.
//!
//! The model is Janowski's. A cube that is never turned is *dead*. One that is always turned just
//! at the opponent's take point is *live*, and makes equity piecewise linear in the chance to win.
//! A real cube lies between the two, by its *efficiency*.

use core::array;

use super::outcomes::Outcomes;

/// How many values of the cube are followed: the present one, and each double of it.
pub(super) const LEVELS: usize = 7;

/// How many states of the cube there are: at each level, either side owns it or it is centred.
pub(super) const STATES: usize = 3 * LEVELS;

/// The cube's efficiency while there is contact.
pub(super) const EFFICIENCY: f32 = 0.68;

/// Side 0's equity in each state of the cube; see [`state`].
pub(super) type Equities = [f32; STATES];

/// The index in [`Equities`] of the cube after so many doubles, with this `owner`.
pub(super) fn state(level: usize, owner: Option<usize>) -> usize {
    3 * level + owner.unwrap_or(2)
}

/// What a game between the sides 0 and 1 is played for.
#[derive(Clone, Copy)]
pub(super) struct Stakes {
    /// At each level, what each of the [`Outcomes`] is worth to side 0.
    pub(super) payoffs: [[f32; 6]; LEVELS],
    /// For each side, at how many levels it may double and can gain by that. It is below `LEVELS`.
    pub(super) live: [usize; 2],
    /// Whether gammons count only once the cube is turned.
    pub(super) jacoby: bool,
}

/// A chance that side 0 wins, and its equity there.
type Vertex = (f32, f32);

/// The equity at this `chance`, on a line through `vertices`.
fn along(vertices: [Vertex; 4], chance: f32) -> f32 {
    let next = (1..3).find(|&next| chance < vertices[next].0).unwrap_or(3);
    let ((from, low), (to, high)) = (vertices[next - 1], vertices[next]);
    if to > from { low + (high - low) * (chance - from) / (to - from) } else { low }
}

/// The chance at which the line between two vertices reaches `equity`, or the nearer end.
fn reaching(equity: f32, (from, low): Vertex, (to, high): Vertex) -> Vertex {
    let share = if high > low { ((equity - low) / (high - low)).clamp(0.0, 1.0) } else { 0.5 };
    (from + (to - from) * share, equity)
}

impl Stakes {
    /// The stakes of money play, in units of the present cube.
    pub(super) fn money(live: usize, jacoby: bool) -> Self {
        let payoffs =
            array::from_fn(|level| Outcomes::POINTS.map(|points| points * (1 << level) as f32));
        Self { payoffs, live: [live; 2], jacoby }
    }

    /// These stakes with the sides exchanged.
    pub(super) fn swapped(self) -> Self {
        let payoffs =
            self.payoffs.map(|payoffs| Outcomes(payoffs).swapped().0.map(|payoff| -payoff));
        Self { payoffs, live: [self.live[1], self.live[0]], ..self }
    }

    /// These stakes on the scale on which a single game at the present cube is worth 1 or -1.
    pub(super) fn normalized(self) -> Self {
        let [won, _, _, lost, ..] = self.payoffs[0];
        let payoffs = self
            .payoffs
            .map(|payoffs| payoffs.map(|payoff| 2.0 * (payoff - lost) / (won - lost) - 1.0));
        Self { payoffs, ..self }
    }

    /// Side 0's equity if the cube stays at its present value.
    pub(super) fn cubeless(&self, outcomes: Outcomes) -> f32 {
        outcomes
            .0
            .iter()
            .zip(self.payoffs[0])
            .map(|(probability, payoff)| probability * payoff)
            .sum()
    }

    /// The equities that follow from side 0's `outcomes`, if nobody doubles before the next roll.
    pub(super) fn equities(&self, Outcomes(outcomes): Outcomes, efficiency: f32) -> Equities {
        let chance: f32 = outcomes[..3].iter().sum();
        let mut equities = [0.0; STATES];
        // One level higher: the line of a cube that side 0 owns, and of one that side 1 owns.
        let mut owned = [[(0.0, 0.0); 2]; 2];
        for (level, payoffs) in self.payoffs.iter().enumerate().rev() {
            let mean = |first: usize| {
                let (sum, total) = (first..first + 3).fold((0.0, 0.0), |(sum, total), n| {
                    (sum + outcomes[n] * payoffs[n], total + outcomes[n])
                });
                if total > 0.0 { sum / total } else { payoffs[first] }
            };
            let (lost, won) = ((0.0, mean(3)), (1.0, mean(0)));
            // Each side cashes where the other is indifferent between taking and dropping.
            let cash =
                (level < self.live[0]).then(|| reaching(payoffs[0], owned[1][0], owned[1][1]));
            let drop =
                (level < self.live[1]).then(|| reaching(payoffs[3], owned[0][0], owned[0][1]));
            let (least, most) =
                if self.jacoby { ((0.0, payoffs[3]), (1.0, payoffs[0])) } else { (lost, won) };
            let centred = [least, drop.unwrap_or(least), cash.unwrap_or(most), most];
            let (cash, drop) = (cash.unwrap_or(won), drop.unwrap_or(lost));
            for (index, line) in
                [[lost, lost, cash, won], [lost, drop, won, won], centred].into_iter().enumerate()
            {
                let dead = line[0].1 + (line[3].1 - line[0].1) * chance;
                equities[3 * level + index] = dead + efficiency * (along(line, chance) - dead);
            }
            owned = [[lost, cash], [drop, won]];
        }
        equities
    }

    /// Lets `side`, which is about to roll, double in each state in which that gains.
    pub(super) fn allow_double(&self, side: usize, equities: &mut Equities) {
        let sign = if side == 0 { 1.0 } else { -1.0 };
        for level in 0..self.live[side] {
            let (taken, dropped) =
                (equities[state(level + 1, Some(1 - side))], self.payoffs[level][3 * side]);
            let doubled = f32::min(sign * taken, sign * dropped);
            for owner in [Some(side), None] {
                let equity = &mut equities[state(level, owner)];
                *equity = sign * doubled.max(sign * *equity);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn taken(chance: f32, efficiency: f32) -> f32 {
        let outcomes = Outcomes([chance, 0.0, 0.0, 1.0 - chance, 0.0, 0.0]);
        Stakes::money(LEVELS - 1, false).equities(outcomes, efficiency)[state(1, Some(0))]
    }

    #[test]
    fn the_take_point_is_a_quarter_with_a_dead_cube_and_a_fifth_with_a_live_one() {
        assert!((taken(0.25, 0.0) + 1.0).abs() < 1e-3);
        assert!((taken(0.2, 1.0) + 1.0).abs() < 1e-3);
    }
}
