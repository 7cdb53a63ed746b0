//! A position of morris as the search sees it, and what it is worth.

use philos_core::Game;
use philos_morris::{Color, Morris, Move, Point, Position, Rules};

use super::network;
use crate::alphabeta::{Ending, Node, Searched, Selectivity, Skill, key_of};

const MAN: i32 = 100;
/// What a casual player sees in each step that a side has, and in each point that would close a mill.
const STEP: i32 = 5;
const OPEN_MILL: i32 = 12;

#[derive(Clone)]
pub(crate) struct MorrisNode {
    position: Position,
    rules: Rules,
}

impl MorrisNode {
    fn is_placing(&self) -> bool {
        Color::ALL.iter().any(|&color| self.position.in_hand(color) > 0)
    }
}

impl Node for MorrisNode {
    type Move = Move;

    const SELECTIVITY: Selectivity =
        Selectivity { margin: 100, prunes_late_moves: false, extends_checks: false };
    const NODES_PER_WORK: u64 = 24;

    fn key(&self) -> u64 {
        let side = |color| (self.position.by_color(color), self.position.in_hand(color));
        key_of((
            side(self.position.turn()),
            side(!self.position.turn()),
            self.position.turn() as u8,
        ))
    }

    fn ending(&self) -> Option<Ending> {
        (self.position.count_moves() == 0).then_some(Ending::Loss)
    }

    fn idle_plies(&self) -> u32 {
        self.position.quiet_plies().into()
    }

    fn plies_left(&self) -> u32 {
        let is_endgame = Color::ALL.iter().any(|&color| self.position.men(color) <= 3);
        match if is_endgame { self.rules.endgame_limit } else { self.rules.quiet_limit } {
            moves if moves == 0 || self.is_placing() => u32::MAX,
            moves => (2 * u32::from(moves)).saturating_sub(self.idle_plies()),
        }
    }

    fn moves(&self, each: impl FnMut(Move)) {
        self.position.moves().iter().copied().for_each(each);
    }

    fn gaining_moves(&self, each: impl FnMut(Move)) {
        if !self.position.outlook(self.position.turn()).threats.is_empty() {
            self.position.moves().iter().copied().filter(|&mv| self.gain(mv) > 0).for_each(each);
        }
    }

    fn after(&self, mv: Move) -> Self {
        Self { position: self.position.after(mv), ..*self }
    }

    fn evaluate(&self) -> i32 {
        network::evaluate(&self.position, &self.rules)
    }

    fn evaluate_naively(&self) -> i32 {
        let prospects = |color| {
            let outlook = self.position.outlook(color);
            STEP * outlook.steps as i32 + OPEN_MILL * outlook.open_mills.len() as i32
        };
        let mover = self.position.turn();
        MAN * network::lead(&self.position) + prospects(mover) - prospects(!mover)
    }

    fn gain(&self, mv: Move) -> i32 {
        mv.removed().map_or(0, |_| MAN)
    }

    fn code(mv: Move) -> u16 {
        let number = |point: Option<Point>| point.map_or(0, |point| point.bit() as u16 + 1);
        number(mv.removed()) << 10 | number(mv.from()) << 5 | number(Some(mv.to()))
    }
}

impl Searched for Morris {
    type Node = MorrisNode;

    const SKILL: Skill = Skill { beginner_depth: 1, casual_depth: 3, strong_work: 1000, proof: 0 };

    fn node(&self) -> MorrisNode {
        MorrisNode { position: *self.board(), rules: *self.rules() }
    }
}
