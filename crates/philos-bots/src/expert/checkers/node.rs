//! A position of checkers as the search sees it, and what it is worth.

use alloc::vec::Vec;

use philos_checkers::{Checkers, Color, Move, Position, Role, Square};
use philos_core::{Game, Viewer};

use crate::{
    alphabeta::{Ending, Node, Searched, Selectivity, Skill, key_of},
    expert::diagonals::{self, Board, count, each, place, ranks},
};

/// Forty moves by each side without a capture or a move of a man are a draw.
const MAX_IDLE_PLIES: u32 = 80;

const SQUARES: u64 = ranks(8, [0, 8]);
const FAR_ROW: u64 = ranks(8, [7, 8]);

const MAN: i32 = 100;
const KING: i32 = 135;
const SAFE_STEP: i32 = 3;
const RUNAWAY: i32 = 16;
/// For each man of the back row, from the single corner, while the enemy has men to crown.
const GUARDS: [i32; 4] = [1, 11, 6, 10];
/// For each step between a king of the side that is ahead and its nearest prey.
const CHASE: i32 = 4;

#[derive(Clone)]
pub(crate) struct CheckersNode {
    position: Position,
    /// The pieces as White sees them.
    board: Board,
    idle_plies: u32,
    auto_draws: bool,
}

fn bit(square: Square) -> u8 {
    const BY_NUMBER: [u8; 33] = {
        let (mut bits, mut index) = ([0; 33], 0);
        while index < 32 {
            let square = Square::ALL[index].coordinates();
            bits[index + 1] = diagonals::bit(square.file() as u8, square.rank() as u8);
            index += 1;
        }
        bits
    };
    BY_NUMBER[usize::from(square.number())]
}

fn ends(mv: Move) -> [u8; 2] {
    [bit(mv.from()), bit(mv.to())]
}

impl Node for CheckersNode {
    type Move = Move;

    const SELECTIVITY: Selectivity =
        Selectivity { margin: 45, prunes_late_moves: false, extends_checks: false };
    const NODES_PER_WORK: u64 = 18;

    fn key(&self) -> u64 {
        key_of((self.board, self.position.turn() == Color::White))
    }

    fn ending(&self) -> Option<Ending> {
        (self.position.count_moves() == 0).then_some(Ending::Loss)
    }

    fn idle_plies(&self) -> u32 {
        self.idle_plies
    }

    fn plies_left(&self) -> u32 {
        if self.auto_draws { MAX_IDLE_PLIES.saturating_sub(self.idle_plies) } else { u32::MAX }
    }

    fn is_forced(&self) -> bool {
        self.position.forced_capture() && self.position.can_capture()
    }

    fn moves(&self, each: impl FnMut(Move)) {
        self.position.moves().iter().copied().for_each(each);
    }

    fn gaining_moves(&self, each: impl FnMut(Move)) {
        if self.position.can_capture() {
            self.position.moves().iter().copied().filter(|mv| mv.is_capture()).for_each(each);
        }
    }

    fn after(&self, mv: Move) -> Self {
        let position = self.position.after(mv);
        let captured = mv.captured().iter().fold(0, |set, square| set | 1 << bit(square));
        let is_idle = !mv.is_capture() && self.position.by_role(Role::King).contains(mv.from());
        Self {
            position,
            board: self.board.after(
                ends(mv),
                position.by_role(Role::King).contains(mv.to()),
                captured,
            ),
            idle_plies: if is_idle { self.idle_plies.saturating_add(1) } else { 0 },
            ..*self
        }
    }

    fn evaluate(&self) -> i32 {
        let (white, black) = (self.board, self.board.turned(8));
        let material = |side: Board| MAN * count(side.men()) + KING * count(side.own_kings());
        let pieces = count(white.own | white.enemy);
        let ahead = diagonals::material_lead(material(white), material(black), 500);
        let chase = match count(white.own) - count(black.own) {
            0 => 0,
            1.. => -chase(white),
            _ => chase(black),
        };
        let lead = ahead + chase + placement(white, pieces) - placement(black, pieces);
        if self.position.turn() == Color::White { lead } else { -lead }
    }

    fn gain(&self, mv: Move) -> i32 {
        if !mv.is_capture() {
            return 0;
        }
        let kings = mv.captured() & self.position.by_role(Role::King);
        // The evaluation counts a piece for more than its face value.
        2 * (MAN * mv.captured().len() as i32 + (KING - MAN) * kings.len() as i32)
    }

    fn code(mv: Move) -> u16 {
        u16::from(mv.from().number()) << 6 | u16::from(mv.to().number())
    }
}

/// How well one side's pieces stand, with so many `pieces` on the board.
fn placement(side: Board, pieces: i32) -> i32 {
    let inward = |line: i32| line.min(7 - line);
    let has_men_to_stop = side.enemy & !side.kings != 0;
    let man = |(file, rank): (i32, i32)| match rank {
        0 if has_men_to_stop => GUARDS[file as usize / 2],
        // To be advanced is to run out of moves first on a full board, and to crown on an empty one.
        _ => rank * (18 - pieces) / 4 + [0, 3, 5, 6][inward(file) as usize],
    };
    let king = |(file, rank): (i32, i32)| 3 * (inward(file).min(2) + inward(rank).min(2));
    each(side.men()).map(place).map(man).sum::<i32>()
        + each(side.own_kings()).map(place).map(king).sum::<i32>()
        + SAFE_STEP * side.safe_steps(SQUARES, side.enemy & side.kings)
        + RUNAWAY * count(side.runaways(SQUARES, FAR_ROW))
}

/// What it costs the `hunter` that its kings are still away from the enemy.
fn chase(hunter: Board) -> i32 {
    let nearest = |(file, rank): (i32, i32)| {
        let steps = |(x, y): (i32, i32)| (x - file).abs().max((y - rank).abs());
        each(hunter.enemy).map(place).map(steps).min().map_or(0, |steps| steps.max(2) - 2)
    };
    CHASE * each(hunter.own_kings()).map(place).map(nearest).sum::<i32>()
}

impl Searched for Checkers {
    type Node = CheckersNode;

    const SKILL: Skill = Skill { beginner_depth: 1, casual_depth: 4, strong_work: 1500, proof: 0 };

    fn node(&self) -> CheckersNode {
        let pieces = self.board().pieces();
        CheckersNode {
            position: *self.board(),
            board: Board::new(pieces.map(|(square, piece)| {
                (bit(square), piece.color == Color::White, piece.role == Role::King)
            })),
            idle_plies: self.view(Viewer::All).history.len() as u32,
            auto_draws: self.rules().auto_draws,
        }
    }

    /// The win with one king more is long, and a player who passes it by may not get back to it
    /// without repeating a position.
    fn effort(&self) -> u64 {
        let [own, enemy] = Color::ALL.map(|color| self.board().by_color(color).len());
        if own + enemy <= 5 && own != enemy { 400 } else { 100 }
    }

    fn earlier(&self) -> Vec<u64> {
        let steps = self.view(Viewer::All).history;
        let is_whites_turn = self.board().turn() == Color::White;
        diagonals::earlier(self.node().board, is_whites_turn, steps.iter().copied().map(ends))
    }

    fn may_be_stale(&self) -> bool {
        !self.rules().auto_draws && self.node().board.both_have_kings()
    }
}
