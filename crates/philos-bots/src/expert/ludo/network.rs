//! The evaluation: a small neural network gives each player a strength, and their chances follow.

use core::array;

use libm::expf;
use philos_core::{Event, Game, Player, Viewer};
use philos_ludo::{Finish, Ludo, MOST_PLAYERS, View};

use super::{
    after,
    features::{self, INPUTS, are_allies, racing},
};
use crate::{
    Prospects,
    expectimax::weights::{Weights, add_row},
};

/// The units of the hidden layer.
pub const HIDDEN: usize = 32;

/// For each player, the share of the opponents that they can expect to finish ahead of.
pub type Shares = [f32; MOST_PLAYERS];

/// A perceptron with one hidden layer of rectified units, which is applied to each player.
#[derive(Debug)]
pub struct Network {
    /// A row for each input, and last the row of the output.
    pub weights: Weights,
}

impl Network {
    /// How many weights there are.
    pub const WEIGHTS: usize = (INPUTS + 1) * HIDDEN;

    /// The network that the trainer made.
    pub fn trained() -> Self {
        static STORED: &[u8; Weights::stored_size(Network::WEIGHTS)] =
            include_bytes!("weights.bin");
        Self { weights: Weights::from_bytes(STORED) }
    }

    /// How the players stand in a `game` that is over, or in which someone is about to roll.
    pub fn evaluate(&self, game: &Ludo) -> Shares {
        match Prospects::at_the_end(game) {
            Some(end) => {
                array::from_fn(
                    |n| if n < game.players().into() { end[Player(n as u8)] } else { 0.0 },
                )
            }
            None => self.activate(&game.view(Viewer::All), |_, _, _| ()).1,
        }
    }

    /// The best way to finish what was rolled: its value, and the game when the next roll is due.
    pub fn best_play(&self, game: Ludo) -> (Shares, Ludo) {
        let best = game.turn().player().and_then(|player| {
            let plays =
                game.moves().into_iter().map(|mv| self.best_play(after(&game, Event::Move(mv))));
            plays.max_by(|a, b| a.0[player.index()].total_cmp(&b.0[player.index()]))
        });
        best.unwrap_or_else(|| (self.evaluate(&game), game))
    }

    /// Each player's hidden units, and the shares. It tells `input` each input that is set: whose
    /// it is, its number and its value.
    pub fn activate(
        &self,
        view: &View,
        mut input: impl FnMut(Player, usize, f32),
    ) -> ([[f32; HIDDEN]; MOST_PLAYERS], Shares) {
        let rows = self.weights.as_chunks::<HIDDEN>().0;
        let mut hidden = [[0.0; HIDDEN]; MOST_PLAYERS];
        features::for_each(view, |player, index, value| {
            add_row(&mut hidden[player.index()], &rows[index], value);
            input(player, index, value);
        });
        let mut strengths = [0.0; MOST_PLAYERS];
        for (units, strength) in hidden.iter_mut().zip(&mut strengths).take(view.tokens.len()) {
            units.iter_mut().for_each(|sum| *sum = if *sum > 0.0 { *sum } else { 0.0 });
            *strength = units.iter().zip(rows[INPUTS]).map(|(unit, weight)| unit * weight).sum();
        }
        (hidden, shares(view, strengths))
    }
}

/// The shares that follow if the odds of finishing before another player are the exponential of
/// the difference in strength (the model of Plackett and Luce).
fn shares(view: &View, strengths: [f32; MOST_PLAYERS]) -> Shares {
    let (rules, racing) = (&view.rules, racing(view));
    let (opponents, left) = (f32::from(rules.players - 1), view.dropouts.forfeits().len() as f32);
    let mut shares = [0.0; MOST_PLAYERS];
    for (place, player) in view.finished.iter().enumerate() {
        shares[player.index()] = 1.0 - place as f32 / opponents;
    }
    for &player in &racing {
        let enemies = racing.iter().filter(|&&other| !are_allies(rules, player, other));
        let leads = enemies.map(|enemy| strengths[enemy.index()] - strengths[player.index()]);
        shares[player.index()] = if rules.teams {
            let team = |seat: usize| strengths[seat % 2] + strengths[seat % 2 + 2];
            1.0 / (1.0 + expf(team(player.index() + 1) - team(player.index())))
        } else if rules.finish == Finish::All {
            (left + leads.map(|lead| 1.0 / (1.0 + expf(lead))).sum::<f32>()) / opponents
        } else {
            // All who race and do not win share a place.
            let (wins, losing) = (
                1.0 / (1.0 + leads.map(expf).sum::<f32>()),
                left + (racing.len() as f32 - 2.0) / 2.0,
            );
            wins + (1.0 - wins) * losing / opponents
        };
    }
    shares
}
