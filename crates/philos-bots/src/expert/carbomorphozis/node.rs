//! A game of Carbomorphozis as the search sees it, and what it is worth. The game has no engine
//! tier, so a node holds its whole state.

use philos_carbomorphozis::{Action, Army, Carbomorphozis, Form, Mark, Move, Square};
use philos_core::{
    Event, Game, Player, Turn, Viewer,
    board::{Bitboard, Direction},
};

use crate::alphabeta::{Ending, Node, Searched, Selectivity, Skill, key_of};

/// For coal that is one step from a mark that makes it graphite, and for coal two steps from one.
const NEARLY_GRAPHITE: [i32; 2] = [24, 10];
/// For graphite that has a clear way to a mark that makes it a diamond.
const NEARLY_DIAMOND: i32 = 28;
/// For a piece next to one of its own side, which may avenge it.
const ESCORTED: i32 = 6;
/// For each step between a piece of the side that is ahead and its nearest prey.
const CHASE: i32 = 2;

const fn worth(form: Form) -> i32 {
    match form {
        Form::Coal => 100,
        Form::Graphite => 160,
        Form::Diamond => 260,
    }
}

#[derive(Clone)]
pub(crate) struct CarbomorphozisNode {
    game: Carbomorphozis,
    mover: Player,
    key: u64,
    idle_plies: u32,
    /// The squares one step from a mark that makes graphite, and those two steps from one.
    near_graphite: [Bitboard; 2],
    diamond_marks: Bitboard,
}

fn key(game: &Carbomorphozis, mover: Player) -> u64 {
    let [first, second] = game.armies();
    key_of((first, second, mover.0))
}

fn shifted<const N: usize>(squares: Bitboard, directions: [Direction; N]) -> Bitboard {
    directions.iter().fold(Bitboard::EMPTY, |all, &direction| all | squares.shift(direction))
}

fn material(army: &Army) -> i32 {
    worth(Form::Coal) * army.coal.len() as i32
        + worth(Form::Graphite) * army.graphite.len() as i32
        + worth(Form::Diamond) * army.diamond.len() as i32
}

/// What it costs the `hunters` that they are still away from their `prey`.
fn chase(hunters: Bitboard, prey: Bitboard) -> i32 {
    let (mut near, mut steps) = (prey, 0);
    while !hunters.is_subset(near) && !near.is_empty() {
        near |= shifted(near, Direction::ALL);
        steps += (hunters - near).len() as i32;
    }
    CHASE * steps
}

impl Node for CarbomorphozisNode {
    type Move = Move;

    const SELECTIVITY: Selectivity =
        Selectivity { margin: 90, prunes_late_moves: true, extends_checks: false };
    const NODES_PER_WORK: u64 = 12;

    fn key(&self) -> u64 {
        self.key
    }

    fn ending(&self) -> Option<Ending> {
        let is_lost = || self.game.scores()[self.mover] < self.game.scores()[self.mover.left(2)];
        (self.game.turn() == Turn::Over)
            .then(|| if is_lost() { Ending::Loss } else { Ending::Draw })
    }

    fn idle_plies(&self) -> u32 {
        self.idle_plies
    }

    fn plies_left(&self) -> u32 {
        match self.game.rules().quiet_limit {
            0 => u32::MAX,
            turns => (2 * u32::from(turns)).saturating_sub(self.idle_plies),
        }
    }

    fn moves(&self, each: impl FnMut(Move)) {
        self.game.moves().iter().copied().for_each(each);
    }

    fn gaining_moves(&self, each: impl FnMut(Move)) {
        self.game.moves().iter().copied().filter(|mv| mv.is_capture()).for_each(each);
    }

    fn after(&self, mv: Move) -> Self {
        let mut next = self.clone();
        next.game.advance(Event::Move(mv));
        next.mover = self.mover.left(2);
        next.key = key(&next.game, next.mover);
        let is_idle = matches!(mv.action(), Action::Move { .. });
        next.idle_plies = if is_idle { self.idle_plies.saturating_add(1) } else { 0 };
        next
    }

    fn evaluate(&self) -> i32 {
        let armies = self.game.armies();
        let [own, enemy] = [self.mover, self.mover.left(2)].map(|player| &armies[player.index()]);
        let occupied = own.squares() | enemy.squares();
        let marks = self.diamond_marks - occupied;
        let in_line = (Direction::DIAGONAL.iter())
            .fold(Bitboard::EMPTY, |all, &direction| all | marks.slide(direction, occupied));
        let prospects = |army: &Army| {
            NEARLY_GRAPHITE[0] * (army.coal & self.near_graphite[0]).len() as i32
                + NEARLY_GRAPHITE[1] * (army.coal & self.near_graphite[1]).len() as i32
                + NEARLY_DIAMOND * (army.graphite & in_line).len() as i32
                + ESCORTED * (army.squares() & shifted(army.squares(), Direction::ALL)).len() as i32
        };
        let (ours, theirs) = (material(own), material(enemy));
        // A lead counts for more as the board empties, so the side that is ahead exchanges.
        let lead = (ours - theirs) + (ours - theirs) * 500 / (ours + theirs + 300);
        let chase = match own.squares().len() as i32 - enemy.squares().len() as i32 {
            0 => 0,
            1.. => -chase(own.squares(), enemy.squares()),
            _ => chase(enemy.squares(), own.squares()),
        };
        lead + chase + prospects(own) - prospects(enemy)
    }

    fn gain(&self, mv: Move) -> i32 {
        let (Action::Capture { victim, .. } | Action::MoveAndCapture { victim, .. }) = mv.action()
        else {
            return 0;
        };
        // The evaluation counts a piece for more than its face value.
        self.game.piece_at(victim).map_or(0, |piece| worth(piece.form) * 3 / 2)
    }

    fn stake(&self, mv: Move) -> i32 {
        let (Action::Capture { from, .. } | Action::MoveAndCapture { from, .. }) = mv.action()
        else {
            return 0;
        };
        self.game.piece_at(from).map_or(0, |piece| worth(piece.form))
    }

    fn code(mv: Move) -> u16 {
        let between = |from: Square, to: Square| (from as u16) << 6 | to as u16;
        match mv.action() {
            Action::Move { from, to } | Action::Capture { from, victim: to } => between(from, to),
            Action::MoveAndCapture { from, to, victim } => {
                (to as u16 % 15 + 1) << 12 | between(from, victim)
            }
            Action::Place(square) => 1 << 12 | between(square, square),
            Action::Gap(file) => 2 << 12 | file as u16,
            _ => u16::MAX,
        }
    }
}

impl Searched for Carbomorphozis {
    type Node = CarbomorphozisNode;

    const SKILL: Skill = Skill { beginner_depth: 1, casual_depth: 2, strong_work: 1500, proof: 0 };

    fn node(&self) -> CarbomorphozisNode {
        let view = self.view(Viewer::All);
        let marked = |mark| -> Bitboard {
            Square::ALL.into_iter().filter(|&at| view.marks.mark_at(at) == Some(mark)).collect()
        };
        let one_step = shifted(marked(Mark::CoalToGraphite), Direction::ORTHOGONAL);
        CarbomorphozisNode {
            game: self.clone(),
            mover: view.player,
            key: key(self, view.player),
            idle_plies: view.quiet_plies.into(),
            near_graphite: [one_step, shifted(one_step, Direction::ORTHOGONAL) - one_step],
            diamond_marks: marked(Mark::GraphiteToDiamond),
        }
    }
}
