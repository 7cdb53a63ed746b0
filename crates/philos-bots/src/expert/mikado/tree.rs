//! A round of Mikado as expectimax sees it. A value is the points that each player is yet to win.

use alloc::vec::Vec;

use philos_core::{ChanceSource, Event, EventOf, Game, List, Player, Rng, Seed, Turn};
use philos_mikado::{Chance, MOST_PLAYERS, Mikado, Move, Odds};

use super::advice::{chance, urgency};
use crate::expectimax::{Budget, Expansion, Tree};

/// How many of the most urgent attempts are searched, after the first.
const BREADTH: usize = 3;
/// How many throws stand for all that a `rethrow` can bring.
const THROWS: u64 = 12;
/// How many sticks a leaf follows. By then it is all but open whose turn it is.
const HORIZON: usize = 14;

type Points = [f32; MOST_PLAYERS];

/// A game, and what each player has won since the decision.
#[derive(Clone)]
pub(super) struct Node {
    game: Mikado,
    won: Points,
    /// Which of the sampled throws is to fall.
    throw: Option<u64>,
}

impl Node {
    /// The node in which `mv` has just been made in `game`.
    pub(super) fn after(game: &Mikado, mv: Move) -> Self {
        Self { game: game.clone(), won: Points::default(), throw: None }.then(Event::Move(mv))
    }

    fn then(mut self, event: EventOf<Mikado>) -> Self {
        self.game.advance(event);
        self
    }
}

/// Each stick's attempt with the best odds, for the player to move.
pub(super) fn best_on_each_stick(game: &Mikado) -> Vec<Odds> {
    let odds = game.odds();
    let sticks = odds.chunk_by(|a, b| a.attempt.stick == b.attempt.stick);
    sticks.filter_map(|attempts| attempts.iter().max_by_key(|odds| odds.steady).copied()).collect()
}

/// The round that one decision is about.
pub(super) struct Lookahead {
    round: u32,
    /// The players who have not dropped out.
    players: List<Player, MOST_PLAYERS>,
    throws: Seed,
}

impl Lookahead {
    /// The tree of the round in `game`, whose sampled throws follow from `seed`.
    pub(super) fn new(game: &Mikado, seed: u64) -> Self {
        let players =
            Player::all(game.players()).filter(|&player| !game.dropouts().contains(player));
        Self { round: game.round(), players: players.collect(), throws: seed.into() }
    }

    /// The points to expect if the sticks go in the order of their urgency, and each is tried by
    /// one player after another, with the same odds, until someone has it.
    fn estimate(&self, node: &Node, mover: Player, budget: &mut Budget) -> Points {
        let (mut game, mut points, players) = (node.game.clone(), node.won, self.players.len());
        // The probability that it is each player's turn.
        let mut turn: List<f32, MOST_PLAYERS> =
            self.players.iter().map(|&player| f32::from(player == mover)).collect();
        for _ in 0..HORIZON {
            if game.round() != self.round {
                break;
            }
            let odds = game.odds();
            let next = odds.iter().filter(|odds| odds.steady > 1).map(|odds| (urgency(odds), odds));
            let Some((_, odds)) = next.max_by(|a, b| a.0.total_cmp(&b.0)) else { break };
            budget.spend(1);
            let (slip, mut takers) = (1.0 - chance(odds), [0.0; MOST_PLAYERS]);
            let mut reaching = 1.0;
            for slips in 0..players {
                (0..players)
                    .for_each(|first| takers[(first + slips) % players] += turn[first] * reaching);
                reaching *= slip;
            }
            for ((turn, taker), player) in turn.iter_mut().zip(takers).zip(&self.players) {
                *turn = taker * (1.0 - slip) / (1.0 - reaching);
                points[player.index()] += *turn * f32::from(odds.attempt.stick.points());
            }
            game.advance(Event::Move(Move::Attempt(odds.attempt)));
            game.advance(Event::Chance(Chance::Steady));
        }
        points
    }
}

/// The points that each player is yet to win in this round, without a search. They are all 0
/// unless a player is to move.
#[cfg(feature = "train")]
pub fn points_to_come(game: &Mikado) -> [f32; MOST_PLAYERS] {
    let node = Node { game: game.clone(), won: Points::default(), throw: None };
    let estimate = |mover| Lookahead::new(game, 0).estimate(&node, mover, &mut Budget::new(0));
    game.turn().player().map(estimate).unwrap_or_default()
}

impl Tree<MOST_PLAYERS> for Lookahead {
    type Node = Node;

    fn expand(
        &self,
        node: &Node,
        depth: u8,
        branches: &mut Vec<(f32, Node)>,
        budget: &mut Budget,
    ) -> Expansion<MOST_PLAYERS> {
        budget.spend(1);
        let game = &node.game;
        if game.round() != self.round {
            return Expansion::Leaf(node.won);
        }
        if let Some(throw) = node.throw {
            let (mut thrown, mut rng) =
                (Node { throw: None, ..node.clone() }, Rng::new(self.throws.child(throw)));
            while let Turn::Chance { outcomes } = thrown.game.turn()
                && let Some(landing) = thrown.game.chance(rng.below(outcomes))
            {
                thrown.game.advance(Event::Chance(landing));
            }
            budget.spend(30);
            return self.expand(&thrown, depth, branches, budget);
        }
        match (game.turn(), game.chance_source()) {
            (Turn::Player(mover), _) if depth == 0 => {
                Expansion::Leaf(self.estimate(node, mover, budget))
            }
            (Turn::Player(mover), _) => {
                let mut sticks = best_on_each_stick(game);
                sticks.sort_by(|a, b| urgency(b).total_cmp(&urgency(a)));
                let attempts = sticks
                    .iter()
                    .take(BREADTH)
                    .map(|odds| Event::Move(Move::Attempt(odds.attempt)));
                branches.extend(attempts.map(|attempt| (1.0, node.clone().then(attempt))));
                Expansion::Choice(mover)
            }
            (_, ChanceSource::Move(mover)) => {
                for odds in &game.odds() {
                    let mut steady = node.clone().then(Event::Chance(Chance::Steady));
                    steady.won[mover.index()] += f32::from(odds.attempt.stick.points());
                    branches.push((chance(odds), steady));
                    branches
                        .push((1.0 - chance(odds), node.clone().then(Event::Chance(Chance::Slip))));
                }
                Expansion::Chance
            }
            _ => {
                let throws = (0..THROWS).map(|throw| Node { throw: Some(throw), ..node.clone() });
                branches.extend(throws.map(|thrown| (1.0 / THROWS as f32, thrown)));
                Expansion::Chance
            }
        }
    }

    /// The player's points, less the mean of the others'.
    fn utility(&self, player: Player, points: &Points) -> f32 {
        let others = points.iter().sum::<f32>() - points[player.index()];
        points[player.index()] - others / (self.players.len().max(2) - 1) as f32
    }
}
