//! The bot: what each level searches, what it remembers, and when it takes a draw.

use alloc::vec::Vec;
use core::task::Poll;

use philos_core::{Event, EventOf, Game, Player, Rng, Seed, declarations::Draw, table::Actor};

use super::{
    deepening::{Deepening, Plan, Step},
    node::Node,
    tree::Bias,
};
use crate::{
    Level, Ranked, Value,
    method::{self, Boxed, Method, Purpose, Question},
};

/// The work of a decision of a level that is limited by its depth.
const SHALLOW_WORK: u64 = 1000;
/// The plies by which an offer that comes out of turn is judged. An odd number flatters the mover.
const OFFER_DEPTH: u32 = 4;

/// After so many idle plies a draw is welcome in a level game.
const STALE_PLIES: u32 = 60;
/// After so many idle plies a draw is welcome in any game but one that is seen to be won.
const DEAD_PLIES: u32 = 200;
const PLIES_BETWEEN_OFFERS: u32 = 20;
/// A game is level within so many pawns or men.
const LEVEL: f32 = 0.4;

/// How far the levels look in one game.
pub(crate) struct Skill {
    /// The plies that `beginner` looks ahead, before the captures.
    pub(crate) beginner_depth: u32,
    /// The plies that `casual` looks ahead, before the captures.
    pub(crate) casual_depth: u32,
    /// The work of an average decision of `strong`.
    pub(crate) strong_work: u64,
    /// `strong` and `expert` find every win in up to so many moves.
    pub(crate) proof: u32,
}

/// A game that alpha-beta plays.
pub(crate) trait Searched: Game<Seen = EventOf<Self>, Declaration: From<Draw>> {
    type Node: Node<Move = Self::Move>;

    const SKILL: Skill;
    /// Whether `strong` and `expert` save work on clear choices, and spend it on the others.
    const IS_PACED: bool = false;

    fn node(&self) -> Self::Node;

    /// The percentage of their usual work that `strong` and `expert` do in this position.
    fn effort(&self) -> u64 {
        100
    }

    /// The keys of the earlier positions that count for a draw by repetition, the oldest first.
    fn earlier(&self) -> Vec<u64> {
        Vec::new()
    }

    /// Whether the game may have stood still for long, under options with which it does not count.
    fn may_be_stale(&self) -> bool {
        false
    }

    /// A claim of a draw that is open to `seat`.
    fn claim(&self, seat: Player) -> Option<Self::Declaration> {
        let _ = seat;
        None
    }
}

pub(crate) fn bot<G: Searched>(level: Level, seed: Seed) -> Boxed<G> {
    method::bot(AlphaBeta::<G> { level, told: None }, seed)
}

struct AlphaBeta<G: Searched> {
    level: Level,
    told: Option<ObservedGame<G>>,
}

/// The game as the bot was told it. That has the repetitions and the idle plies even under options
/// with which a view has not.
struct ObservedGame<G: Searched> {
    game: G,
    node: G::Node,
    earlier: Vec<u64>,
    plies_since_offer: u32,
}

impl<G: Searched> ObservedGame<G> {
    fn new(game: G) -> Self {
        let (node, earlier) = (game.node(), game.earlier());
        Self { game, node, earlier, plies_since_offer: PLIES_BETWEEN_OFFERS }
    }

    fn after(mut self, event: EventOf<G>) -> Option<Self> {
        self.game = self.game.apply(event).ok()?;
        match event {
            Event::Move(mv) => {
                self.earlier.push(self.node.key());
                self.node = self.node.after(mv);
                let kept = self.node.idle_plies().min(DEAD_PLIES) as usize;
                self.earlier.drain(..self.earlier.len().saturating_sub(kept));
                self.plies_since_offer = self.plies_since_offer.saturating_add(1);
            }
            Event::Chance(_) => return Some(Self::new(self.game)),
            Event::Declaration(_) => self.plies_since_offer = 0,
        }
        Some(self)
    }
}

impl<G: Searched> AlphaBeta<G> {
    fn told(&self, game: &G) -> Option<&ObservedGame<G>> {
        self.told.as_ref().filter(|told| told.game == *game)
    }

    /// An honest search at this level, of about so much `work`.
    fn plan(&self, work: u64) -> Plan {
        let (Skill { beginner_depth, casual_depth, proof, .. }, nodes) =
            (G::SKILL, work * G::Node::NODES_PER_WORK);
        Plan {
            proof: self.level.pick([0, 0, proof, proof]),
            is_proof_free: true,
            depth: self.level.pick([beginner_depth, casual_depth, u32::MAX, u32::MAX]),
            enough_nodes: nodes * 7 / 10,
            is_paced: false,
            most_nodes: 2 * nodes,
            values_all: false,
            bias: Bias::default(),
        }
    }

    /// What the game is worth to the seat that is not to move.
    fn glance(&self, game: &G) -> Option<f32> {
        let plan = Plan { proof: 0, depth: OFFER_DEPTH, ..self.plan(SHALLOW_WORK) };
        let mut search = Deepening::new(game.node(), game.earlier(), &game.moves(), plan);
        while search.step(u64::MAX) != Step::Done {}
        search.lines().first().map(|line| -line.value().number())
    }
}

fn open<G: Searched>(game: &G, draw: Draw) -> Option<G::Declaration> {
    Some(draw.into()).filter(|&declaration| game.check(Event::Declaration(declaration)).is_ok())
}

impl<G: Searched> Method<G> for AlphaBeta<G> {
    type Decision = Deepening<G::Node>;

    fn start(&self, question: &Question<G>, purpose: Purpose, rng: &mut Rng) -> Self::Decision {
        let Question { game, seat, .. } = *question;
        let strong = G::SKILL.strong_work * game.effort() / 100;
        let work = self.level.pick([SHALLOW_WORK, SHALLOW_WORK, strong, 10 * strong]);
        let mut moves = game.moves();
        if purpose == Purpose::Analysis {
            let plan = Plan { values_all: true, ..self.plan(3 * work) };
            return Deepening::new(game.node(), game.earlier(), &moves, plan);
        }
        let bias = Bias {
            salt: rng.next_u64(),
            noise: self.level.pick([60, 20, 3, 2]),
            is_naive: self.level < Level::Strong,
            oversight: self.level.pick([35, 0, 0, 0]),
            shuns_repetition: true,
        };
        let may_draw = || open(game, Draw::Accept(seat)).or_else(|| game.claim(seat)).is_some();
        let plan = match moves.len() {
            1 if !may_draw() => Plan { proof: 0, depth: 0, ..self.plan(0) },
            _ => Plan {
                bias,
                is_paced: G::IS_PACED && self.level >= Level::Strong,
                ..self.plan(work)
            },
        };
        rng.shuffle(&mut moves);
        match self.told(game) {
            Some(told) => Deepening::new(told.node.clone(), told.earlier.clone(), &moves, plan),
            None => Deepening::new(game.node(), game.earlier(), &moves, plan),
        }
    }

    fn step(
        &self,
        search: &mut Self::Decision,
        work: u32,
        _: &mut Rng,
    ) -> Poll<Vec<Ranked<G::Move>>> {
        let until = search.nodes_after(work);
        loop {
            match search.step(until) {
                Step::Paused => return Poll::Pending,
                Step::Deepened => {}
                Step::Done => break,
            }
        }
        let lines = search.lines().iter();
        Poll::Ready(lines.map(|line| Ranked::new(line.variation[0], line.value())).collect())
    }

    fn declare(
        &self,
        question: &Question<G>,
        best: Option<Ranked<G::Move>>,
        rng: &mut Rng,
    ) -> Option<G::Declaration> {
        let Question { game, seat, .. } = *question;
        let acceptance = open(game, Draw::Accept(seat));
        let lead = match best {
            Some(Ranked { value: Value::Mate(1..), .. }) => return None,
            Some(best) => best.value.number(),
            None => acceptance.and_then(|_| self.glance(game))?,
        };
        let told = self.told(game);
        let idle = match told {
            Some(told) => told.node.idle_plies(),
            None if game.may_be_stale() => STALE_PLIES,
            None => game.node().idle_plies(),
        };
        let content_below = match idle {
            ..STALE_PLIES => -LEVEL,
            STALE_PLIES..DEAD_PLIES => LEVEL,
            _ => 100.0,
        };
        if acceptance.is_some() || best.is_none() {
            return acceptance.filter(|_| lead < content_below).or_else(|| claim(game, seat, lead));
        }
        claim(game, seat, lead).or_else(|| {
            // A bot that is told nothing cannot know that it has just offered, so it does so by chance.
            let mut is_due = || match told {
                Some(told) => told.plies_since_offer >= PLIES_BETWEEN_OFFERS,
                None => rng.below((PLIES_BETWEEN_OFFERS / 2).into()) == 0,
            };
            open(game, Draw::Offer(seat)).filter(|_| lead.abs() < content_below && is_due())
        })
    }

    fn begin(&mut self, view: &G::View, _: Player) {
        self.told = G::imagine(view, &mut Rng::new(0)).ok().map(ObservedGame::new);
    }

    fn observe(&mut self, _: Actor, seen: &EventOf<G>) {
        self.told = self.told.take().and_then(|told| told.after(*seen));
    }
}

/// The claim of a seat that has no `lead` to play on for.
fn claim<G: Searched>(game: &G, seat: Player, lead: f32) -> Option<G::Declaration> {
    (lead <= 0.0).then(|| game.claim(seat)).flatten()
}
