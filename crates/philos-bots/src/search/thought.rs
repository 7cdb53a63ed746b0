//! One decision, from the view to the choice.

use alloc::{format, vec::Vec};

use philos_core::{Event, EventOf, Game, Invalid, Player, Rng, Turn};

use super::{
    forced_win::ForcedWin,
    playout::{Playout, chances},
    tree::Tree,
    trial::Trial,
};
use crate::{Evaluation, Ranked, Value};

#[derive(Clone)]
pub(super) struct Thought<G: Game> {
    view: G::View,
    seat: Player,
    /// A state that has the view, and whether it is the only one.
    game: G,
    certain: bool,
    playout: Playout,
    trials: Vec<Trial<G>>,
    /// The seat's most plausible move if it is to move, and whether another is worth a look.
    first_move: Option<G::Move>,
    has_choice: bool,
    /// `None` if something is hidden, or there is no move to choose.
    forced_win: Option<ForcedWin<G>>,
    is_ranking: bool,
    tree: Tree<G>,
    left: u32,
}

impl<G: Game> Thought<G> {
    /// Only the declarations that are `allowed` are thought about.
    pub(super) fn new(
        view: &G::View,
        seat: Player,
        budget: u32,
        evaluation: &impl Evaluation<G>,
        allowed: impl Fn(G::Declaration) -> bool,
        rng: &mut Rng,
    ) -> Result<Self, Invalid> {
        let untouched = rng.clone();
        let game = G::imagine(view, rng)?;
        let certain = *rng == untouched;
        seat.among(game.players())?;

        // Where the others play on, resigning ends nothing, and might by luck look like a gain.
        let resignation = format!("resign {seat}").parse().ok();
        let is_tried = |&declaration: &_| Some(declaration) != resignation && allowed(declaration);
        let trials = (game.declarations(Some(seat)).filter(is_tried))
            .filter_map(|new| Trial::new(&game, new, evaluation.stance(&game, new)))
            .collect();
        let mut playout = Playout::new(&game);
        let (mut first_move, mut has_choice, mut forced_win) = (None, false, None);
        if game.turn() == Turn::Player(seat) {
            let moves = game.moves();
            let weights = playout.weigh(&game, &moves, evaluation);
            first_move = weights.iter().position(|&weight| weight == 1.0).map(|at| moves[at]);
            has_choice = weights.iter().filter(|&&weight| weight > 0.0).count() > 1;
            forced_win = (certain && moves.len() > 1).then(|| ForcedWin::new(&game, seat, budget));
        }
        let tree = Tree::new(seat, certain && evaluation.horizon() == 0, 0);
        let (view, left, is_ranking) = (view.clone(), budget, false);
        Ok(Self {
            view,
            seat,
            game,
            certain,
            playout,
            trials,
            first_move,
            has_choice,
            forced_win,
            is_ranking,
            tree,
            left,
        })
    }

    /// Thinks about every move, and gives each with its chances, the best first. Half of the budget
    /// is shared out evenly, so that the bad moves are valued too.
    pub(super) fn rank(
        mut self,
        evaluation: &impl Evaluation<G>,
        rng: &mut Rng,
    ) -> Vec<Ranked<G::Move>> {
        if self.first_move.is_none() {
            return Vec::new();
        }
        let moves = self.game.moves();
        let least_visits = (self.left / 2 / moves.len() as u32).max(1);
        self.tree = Tree::new(self.seat, self.certain && evaluation.horizon() == 0, least_visits);
        // The first iteration only finds the root.
        (self.left, self.is_ranking) = (self.left.max(moves.len() as u32 + 1), true);
        while !self.run(u32::MAX, evaluation, rng) {}

        let value = |mv| match self.winning_move() {
            Some(winner) if winner == mv => f32::INFINITY,
            _ => self.tree.value_of(mv).unwrap_or(0.0),
        };
        let mut valued: Vec<_> = moves.iter().map(|&mv| (mv, value(mv))).collect();
        valued.sort_by(|a, b| b.1.total_cmp(&a.1));
        let ranked =
            |(mv, value)| Ranked::new(mv, Value::Chances(chances(value, self.game.players())));
        valued.into_iter().map(ranked).collect()
    }

    fn winning_move(&self) -> Option<G::Move> {
        self.forced_win.as_ref()?.found()
    }

    pub(super) fn view(&self) -> &G::View {
        &self.view
    }

    pub(super) fn is_about(&self, view: &G::View, seat: Player) -> bool {
        self.seat == seat && self.view == *view
    }

    /// Does up to so many `iterations`, the declarations first, and says whether that was all.
    pub(super) fn run(
        &mut self,
        iterations: u32,
        evaluation: &impl Evaluation<G>,
        rng: &mut Rng,
    ) -> bool {
        for _ in 0..iterations {
            if self.is_done() {
                break;
            }
            if let Some(search) = self.forced_win.as_mut().filter(|search| !search.is_done()) {
                search.step();
                continue;
            }
            let imagined = (!self.certain).then(|| G::imagine(&self.view, rng).ok()).flatten();
            let game = imagined.unwrap_or_else(|| self.game.clone());
            if let Some(trial) = self.trials.iter_mut().find(|trial| !trial.is_settled()) {
                trial.sample(game, self.seat, &mut self.playout, evaluation, rng);
            } else {
                self.tree.grow(game, &mut self.playout, evaluation, rng);
                self.left -= 1;
            }
        }
        self.is_done()
    }

    fn is_done(&self) -> bool {
        let trials = || self.trials.iter();
        let needs_tree = || self.has_choice || trials().any(|trial| trial.threshold().is_some());
        let is_decided =
            || self.winning_move().is_some() || trials().any(Trial::helps) || !needs_tree();
        self.forced_win.as_ref().is_none_or(ForcedWin::is_done)
            && trials().all(Trial::is_settled)
            && (self.left == 0 || (!self.is_ranking && is_decided()))
    }

    pub(super) fn choice(&self) -> Option<EventOf<G>> {
        if let Some(mv) = self.winning_move() {
            return Some(Event::Move(mv));
        }
        let endings = self.trials.iter().filter_map(|trial| Some((trial, trial.threshold()?)));
        let ending = (endings.max_by(|a, b| a.1.total_cmp(&b.1)))
            .filter(|&(_, threshold)| self.tree.value().is_some_and(|value| value < threshold));
        let helpful = self.trials.iter().find(|trial| trial.helps());
        match helpful.or(ending.map(|(trial, _)| trial)) {
            Some(trial) => Some(Event::Declaration(trial.declaration)),
            None => self.first_move.map(|first| self.tree.best().unwrap_or(Event::Move(first))),
        }
    }
}
