use philos_core::{Game, Player};

use crate::Prospects;

/// What a [`Search`](crate::Search) is told of a game beyond its rules.
///
/// The states that it is asked about are imagined from the bot's view, so it may look at all of
/// them. A closure that gives one player's [`Prospects`] is an evaluation too:
///
/// ```
/// use philos_bots::Search;
/// use philos_core::{Game, Player};
///
/// fn greedy<G: Game>() -> Search<G, impl Fn(&G, Player) -> f32> {
///     Search::with_evaluation(7, |game: &G, player: Player| game.scores()[player] as f32 / 100.0)
/// }
/// ```
#[doc(alias("Heuristic", "Evaluator"))]
pub trait Evaluation<G: Game> {
    /// How the players stand in a game that is not over. Chance may be to act.
    fn evaluate(&self, game: &G) -> Prospects;

    /// How many events are played at random before a state is evaluated. Such a playout also stops
    /// at the end of the round.
    ///
    /// With 0, in a game that hides nothing, the search trusts the evaluation: each player is taken
    /// to make their best move, and chance is weighed exactly. Otherwise it takes averages.
    #[doc(alias = "rollout_depth")]
    fn horizon(&self) -> u32 {
        0
    }

    /// Says how plausible each of the `moves` is, by changing its weight from 1. Heavier moves are
    /// tried first, and played more often in playouts. One of weight 0 is left out, unless all are.
    #[doc(alias("prior", "rollout_policy"))]
    fn weigh(&self, game: &G, moves: &[G::Move], weights: &mut [f32]) {
        let _ = (game, moves, weights);
    }

    /// What to think of a `declaration` that is open to the bot.
    fn stance(&self, game: &G, declaration: G::Declaration) -> Stance {
        let _ = (game, declaration);
        Stance::Neutral
    }
}

impl<G: Game, F: Fn(&G, Player) -> f32> Evaluation<G> for F {
    fn evaluate(&self, game: &G) -> Prospects {
        Prospects::from_fn(game.players(), |player| self(game, player))
    }
}

/// What a bot thinks of a declaration before it has searched.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Stance {
    /// It never makes it.
    Against,
    /// It makes it if that is clearly better than keeping quiet.
    Neutral,
    /// It makes it, unless that ends a game in which it stands clearly better.
    For,
}

/// The evaluation that needs to know nothing: it plays at random to the end of the game or of the
/// round, for at most 1,000 events, and then looks at the scores.
#[derive(Clone, Copy, Default, Debug)]
#[doc(alias = "Rollouts")]
pub struct Playouts;

impl<G: Game> Evaluation<G> for Playouts {
    fn evaluate(&self, game: &G) -> Prospects {
        by_scores(game, 10.0)
    }

    fn horizon(&self) -> u32 {
        1000
    }
}

/// The prospects by the scores alone, where a lead of `scale` is worth three to one.
pub(crate) fn by_scores<G: Game>(game: &G, scale: f32) -> Prospects {
    let scores = game.scores();
    Prospects::from_points(game.players(), scale, |player| scores[player] as f32)
}
