//! The tree of what one seat may come to see.

use alloc::vec::Vec;

use libm::{logf, sqrtf};
use philos_core::{Event, EventOf, Game, Player, Rng, Turn, Viewer, explore};

use super::{
    forced_win::is_won,
    playout::{Playout, fraction},
};
use crate::{Evaluation, Prospects};

/// The tree ends where chance has more outcomes than this, as it would never meet one twice.
const MAX_OUTCOMES: u64 = 1024;
/// The exploration constant of UCB1, in standard deviations of the value.
const EXPLORATION: f32 = 1.0;
/// How much a value fades with each event, so that a win is hurried and a loss put off.
const DISCOUNT_RATE: f32 = 0.0001;
/// A move that has won on the spot in so many imagined states, and in all, is taken to be a win.
const SURE_VISITS: u32 = 8;
/// The weight in a ranking of a move that the evaluation would leave out.
const LEAST_WEIGHT: f32 = 0.001;

/// In an `exact` tree nothing is hidden and nothing is played out. A node is then one state, and its
/// value is that of its best move, or the mean over its chance. In any other tree a node is all the
/// states that look the same to the seat, and its value is the mean of what was found below it.
#[derive(Clone)]
pub(super) struct Tree<G: Game> {
    seat: Player,
    exact: bool,
    /// For a ranking: how often each move of the root is visited before any is preferred. Else 0.
    least_visits: u32,
    nodes: Vec<Node<G>>,
    path: Vec<usize>,
    /// The edges of the node at hand that are open in the state at hand.
    open: Vec<usize>,
}

#[derive(Clone)]
struct Node<G: Game> {
    mover: Option<Player>,
    edges: Vec<Edge<G>>,
    visits: u32,
    /// Whether every visit has found the game over and won.
    is_won: bool,
    /// What the first visit found.
    guess: Prospects,
    value: Prospects,
    /// The mean of what the visits found for the mover, and the sum of its squared deviations.
    mean: f32,
    deviations: f32,
}

#[derive(Clone)]
struct Edge<G: Game> {
    seen: G::Seen,
    /// The latest event that looked so.
    event: EventOf<G>,
    weight: f32,
    /// The availability count of ISMCTS: how often this edge could have been taken.
    availability: u32,
    child: Option<usize>,
}

impl<G: Game> Node<G> {
    /// The index of the edge for `event`, which is added if it is new. Moves are mostly listed as
    /// they were the last time, so it is looked for at `likely` first.
    fn edge(&mut self, seen: G::Seen, event: EventOf<G>, weight: f32, likely: usize) -> usize {
        let mut order = (likely..self.edges.len()).chain(0..likely);
        let Some(index) = order.find(|&index| self.edges[index].seen == seen) else {
            self.edges.push(Edge { seen, event, weight, availability: 0, child: None });
            return self.edges.len() - 1;
        };
        (self.edges[index].event, self.edges[index].weight) = (event, weight);
        index
    }

    /// How much values differ here, which is the unit in which moves are compared. So it does not
    /// matter whether an evaluation speaks in tenths or in thousandths.
    fn spread(&self) -> f32 {
        sqrtf(self.deviations / self.visits as f32).max(DISCOUNT_RATE)
    }
}

impl<G: Game> Tree<G> {
    pub(super) fn new(seat: Player, exact: bool, least_visits: u32) -> Self {
        Self { seat, exact, least_visits, nodes: Vec::new(), path: Vec::new(), open: Vec::new() }
    }

    /// One iteration, from a `game` that has the seat's view.
    pub(super) fn grow(
        &mut self,
        mut game: G,
        playout: &mut Playout,
        evaluation: &impl Evaluation<G>,
        rng: &mut Rng,
    ) {
        self.path.clear();
        let mut at = (!self.nodes.is_empty()).then_some(0);
        while let Some(node) = at {
            self.path.push(node);
            let edge = match game.turn() {
                _ if playout.stops_at(&game) => None,
                Turn::Player(mover) => {
                    self.list_moves(node, &game, mover, playout, evaluation);
                    self.select(node, mover, rng)
                }
                Turn::Chance { outcomes: ..=MAX_OUTCOMES } => self.roll(node, &game, rng),
                _ => None,
            };
            let Some(edge) = edge else { break };
            let next = self.nodes.len();
            let edge = &mut self.nodes[node].edges[edge];
            game.advance(edge.event);
            at = edge.child;
            edge.child.get_or_insert(next);
        }
        let (mover, mut is_won) = (game.turn().player(), is_won(&game, self.seat));
        let found = playout.value(game, evaluation, rng);
        if at.is_none() {
            self.path.push(self.nodes.len());
            let (guess, value, edges) = (found, found, Vec::new());
            self.nodes.push(Node {
                mover,
                edges,
                visits: 0,
                is_won,
                guess,
                value,
                mean: 0.0,
                deviations: 0.0,
            });
        }
        while let Some(node) = self.path.pop() {
            self.nodes[node].is_won &= core::mem::take(&mut is_won);
            self.update(node, &found);
        }
    }

    fn list_moves(
        &mut self,
        node: usize,
        game: &G,
        mover: Player,
        playout: &mut Playout,
        evaluation: &impl Evaluation<G>,
    ) {
        let least = if node == 0 && self.least_visits > 0 { LEAST_WEIGHT } else { 0.0 };
        let node = &mut self.nodes[node];
        self.open.clear();
        if self.exact && !node.edges.is_empty() {
            return self.open.extend(0..node.edges.len());
        }
        let viewer = if self.exact || mover == self.seat { Viewer::All } else { self.seat.into() };
        let (moves, is_first) = (game.moves(), node.edges.is_empty());
        for (&mv, &weight) in moves.iter().zip(playout.weigh(game, &moves, evaluation)) {
            let (event, likely) = (Event::Move(mv), self.open.last().map_or(0, |last| last + 1));
            let weight = weight.max(least);
            if weight == 0.0 {
                continue;
            }
            let seen = game.see(event, viewer);
            if is_first && viewer == Viewer::All {
                node.edges.push(Edge { seen, event, weight, availability: 0, child: None });
                self.open.push(likely);
            } else {
                self.open.push(node.edge(seen, event, weight, likely));
            }
        }
    }

    /// The open edge with the highest upper confidence bound; or first those not yet tried.
    fn select(&mut self, node: usize, mover: Player, rng: &mut Rng) -> Option<usize> {
        self.open.iter().for_each(|&edge| self.nodes[node].edges[edge].availability += 1);
        let least_visits = if node == 0 { self.least_visits } else { 0 };
        let (node, spread) = (&self.nodes[node], self.nodes[node].spread());
        let mut bound = |edge: &Edge<G>| match edge.child.map(|child| &self.nodes[child]) {
            Some(child) if child.visits < least_visits => 8.0 + 1.0 / child.visits as f32,
            Some(child) => {
                let uncertainty =
                    edge.weight * logf(edge.availability as f32) / child.visits as f32;
                child.value[mover] + EXPLORATION * spread * sqrtf(uncertainty)
            }
            None => 16.0 + edge.weight * (1.0 + 0.1 * fraction(rng)),
        };
        highest(self.open.iter().map(|&edge| (edge, bound(&node.edges[edge]))))
    }

    /// An outcome of chance: at random, or in an exact tree the one most behind its share.
    fn roll(&mut self, node: usize, game: &G, rng: &mut Rng) -> Option<usize> {
        if !self.exact {
            let event = explore::random_event(game, rng)?;
            return Some(self.nodes[node].edge(game.see(event, self.seat.into()), event, 1.0, 0));
        }
        if self.nodes[node].edges.is_empty() {
            self.nodes[node].edges.extend(explore::outcomes(game).map(|(chance, weight)| {
                let (event, weight) = (Event::Chance(chance), weight as f32);
                Edge {
                    seen: game.see(event, Viewer::All),
                    event,
                    weight,
                    availability: 0,
                    child: None,
                }
            }));
        }
        let visits = |edge: &Edge<G>| edge.child.map_or(0, |child| self.nodes[child].visits);
        let due = |edge: &Edge<G>| edge.weight / (visits(edge) as f32 + 0.1 + 0.1 * fraction(rng));
        highest(self.nodes[node].edges.iter().map(due).enumerate())
    }

    fn update(&mut self, index: usize, found: &Prospects) {
        let node = &self.nodes[index];
        let value = match self.exact {
            true => self.backed_up(node),
            false => node.value.towards(found, 1.0 / (node.visits + 1) as f32),
        };
        let node = &mut self.nodes[index];
        let sample = found[node.mover.unwrap_or(self.seat)];
        let surprise = sample - node.mean;
        node.value = value;
        node.visits += 1;
        node.mean += surprise / node.visits as f32;
        node.deviations += surprise * (sample - node.mean);
    }

    /// The value of a node of an exact tree. Its own guess stands in for what is not yet tried.
    fn backed_up(&self, node: &Node<G>) -> Prospects {
        let value =
            |edge: &Edge<G>| edge.child.map_or(&node.guess, |child| &self.nodes[child].value);
        let (mut result, mut total) = (node.guess, 0.0);
        if let Some(mover) = node.mover {
            let best = highest(node.edges.iter().map(|edge| (edge, value(edge)[mover])));
            result = best.map_or(result, |edge| *value(edge));
        } else {
            for edge in &node.edges {
                total += edge.weight;
                result = result.towards(value(edge), edge.weight / total);
            }
        }
        result.faded(DISCOUNT_RATE)
    }

    /// The root's edge that is best for its mover, as far as one can be sure.
    fn surest(&self) -> Option<(&Edge<G>, &Node<G>)> {
        let root = self.nodes.first()?;
        let (mover, spread) = (root.mover?, root.spread());
        highest(root.edges.iter().filter_map(|edge| {
            let child = &self.nodes[edge.child?];
            let uncertainty = spread / sqrtf(child.visits as f32);
            let is_sure = child.is_won && child.visits >= SURE_VISITS;
            Some((
                (edge, child),
                child.value[mover] + if is_sure { 1.0 } else { -2.0 * uncertainty },
            ))
        }))
    }

    pub(super) fn best(&self) -> Option<EventOf<G>> {
        self.surest().map(|(edge, _)| edge.event)
    }

    /// The seat's prospects after its move `mv`, if that has been tried.
    pub(super) fn value_of(&self, mv: G::Move) -> Option<f32> {
        let edge = self.nodes.first()?.edges.iter().find(|edge| edge.event == Event::Move(mv))?;
        Some(self.nodes[edge.child?].value[self.seat])
    }

    /// The seat's prospects if the game goes on.
    pub(super) fn value(&self) -> Option<f32> {
        let node = self.surest().map(|(_, child)| child).or(self.nodes.first())?;
        Some(node.value[self.seat])
    }
}

fn highest<T>(scored: impl Iterator<Item = (T, f32)>) -> Option<T> {
    scored.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(item, _)| item)
}
