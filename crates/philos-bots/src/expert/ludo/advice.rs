//! The progress of the tokens, less what they stand to lose to those behind them.

use philos_core::{Event, Game, Player, Turn, Viewer};
use philos_ludo::{Declaration, Ludo, View};

use crate::{Evaluation, Prospects, Stance};

/// What it is worth to have entered, in squares: a six takes some turns to come.
const ENTERED: f32 = 14.0;
/// What each place that is already won or lost counts for: far more than any lead on the board.
const PLACE: f32 = 1e4;

#[derive(Default, Debug)]
pub struct Advice;

impl Evaluation<Ludo> for Advice {
    fn evaluate(&self, game: &Ludo) -> Prospects {
        let Turn::Player(mover) = game.turn() else { return before_rolling(game) };
        let outcomes = game.moves().into_iter().map(|mv| {
            let mut next = game.clone();
            next.advance(Event::Move(mv));
            Prospects::at_the_end(&next).unwrap_or_else(|| before_rolling(&next))
        });
        outcomes
            .max_by(|a, b| a[mover].total_cmp(&b[mover]))
            .unwrap_or_else(|| before_rolling(game))
    }

    /// A team that gives up shares its place, which a search would take for something gained.
    fn stance(&self, _: &Ludo, _: Declaration) -> Stance {
        Stance::Against
    }
}

fn before_rolling(game: &Ludo) -> Prospects {
    let view = game.view(Viewer::All);
    let mut of_team = [0.0; philos_ludo::MOST_PLAYERS];
    for player in Player::all(game.players()) {
        of_team[usize::from(game.team(player))] += standing(game, &view, player);
    }
    Prospects::from_points(game.players(), 60.0, |player| of_team[usize::from(game.team(player))])
}

fn standing(game: &Ludo, view: &View, player: Player) -> f32 {
    if view.dropouts.contains(player) {
        return -PLACE;
    } else if let Some(since) = view.finished.iter().rev().position(|&home| home == player) {
        return PLACE * (since + 1) as f32;
    }
    let (tokens, board) = (&view.tokens[player], view.rules.board);
    let out = tokens.out.iter().map(|&progress| match view.rules.ring_square(player, progress) {
        Some(square) => {
            (ENTERED + f32::from(progress)) * (0.9 - danger(game, view, player, square))
        }
        // Nothing can reach the garden path, but the house still takes an exact roll.
        None => ENTERED + f32::from(board.ring()),
    });
    let housed = f32::from(tokens.house) * (ENTERED + f32::from(board.house()) + 5.0);
    out.sum::<f32>() + housed + if view.player == player { 3.0 } else { 0.0 }
}

/// Roughly how likely the `owner`'s token on this `square` of the ring is to be captured soon.
fn danger(game: &Ludo, view: &View, owner: Player, square: u8) -> f32 {
    let (rules, ring) = (&view.rules, view.rules.board.ring());
    if rules.is_star(square) {
        return 0.0;
    }
    let threat = |enemy: Player| {
        let chasers = view.tokens[enemy].out.iter().filter_map(|&progress| {
            let gap = (square + ring - rules.ring_square(enemy, progress)?) % ring;
            // It may turn into its garden path first.
            rules.ring_square(enemy, progress + gap).map(|_| match gap {
                1..=6 => 0.18,
                7..=12 => 0.07,
                _ => 0.02,
            })
        });
        let may_enter = view.tokens[enemy].yard > 0;
        let past_start = rules.ring_square(enemy, 0).map(|start| (square + ring - start) % ring);
        chasers.sum::<f32>()
            + match past_start.filter(|_| may_enter) {
                Some(0) => 0.18,
                Some(1..=6) => 0.04,
                _ => 0.0,
            }
    };
    let is_enemy =
        |&other: &Player| game.team(other) != game.team(owner) && !view.dropouts.contains(other);
    let threats: f32 = Player::all(rules.players).filter(is_enemy).map(threat).sum();
    threats.min(0.6) * if view.player == owner { 0.6 } else { 1.0 }
}
