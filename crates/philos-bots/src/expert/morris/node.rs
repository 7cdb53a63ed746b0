//! A position of morris as the search sees it, and what it is worth.

use philos_core::Game;
use philos_morris::{Color, Morris, Move, Point, Position, Rules};

use crate::alphabeta::{Ending, Node, Searched, Selectivity, Skill, key_of};

const MAN: i32 = 100;
/// By the steps that a side has. The last few matter most, as a side without one has lost.
const ROOM: [i32; 8] = [-150, -95, -60, -36, -20, -8, 0, 7];
/// For each step past those.
const STEP: i32 = 6;
/// For each empty point that would complete a mill, and again if a man can come to it at once.
const OPEN_MILL: i32 = 8;
const THREAT: i32 = 14;
/// For two such threats, of which the enemy can block only one.
const DOUBLE_THREAT: i32 = 40;
/// What three men that fly have in place of their room.
const FLIGHT: i32 = 20;

#[derive(Clone)]
pub(crate) struct MorrisNode {
    position: Position,
    rules: Rules,
}

impl MorrisNode {
    fn is_placing(&self) -> bool {
        Color::ALL.iter().any(|&color| self.position.in_hand(color) > 0)
    }

    fn standing(&self, color: Color) -> i32 {
        let (men, in_hand) = (self.position.men(color), self.position.in_hand(color));
        let outlook = self.position.outlook(color);
        // A man in hand will add about one step.
        let steps = outlook.steps as usize + usize::from(in_hand);
        let room = match ROOM.get(steps) {
            _ if self.rules.flying && men == 3 => FLIGHT,
            Some(&room) => room,
            None => ROOM[ROOM.len() - 1] + STEP * (steps + 1 - ROOM.len()) as i32,
        };
        MAN * i32::from(men)
            + room
            + OPEN_MILL * outlook.open_mills.len() as i32
            + THREAT * outlook.threats.len() as i32
            + DOUBLE_THREAT * i32::from(outlook.threats.len() > 1)
    }
}

impl Node for MorrisNode {
    type Move = Move;

    const SELECTIVITY: Selectivity =
        Selectivity { margin: 70, prunes_late_moves: false, extends_checks: false };
    const NODES_PER_WORK: u64 = 24;

    fn key(&self) -> u64 {
        let side = |color| (self.position.by_color(color), self.position.in_hand(color));
        key_of((side(self.position.turn()), side(!self.position.turn()), self.position.turn() as u8))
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
        self.standing(self.position.turn()) - self.standing(!self.position.turn())
    }

    fn gain(&self, mv: Move) -> i32 {
        mv.removed().map_or(0, |_| MAN)
    }

    fn code(mv: Move) -> u16 {
        let number = |point: Option<Point>| {
 point.map_or(0, |point| point.bit() as u16 + 1) };
        number(mv.removed()) << 10 | number(mv.from()) << 5 | number(Some(mv.to()))
    }
}

impl Searched for Morris {
    type Node = MorrisNode;

    const SKILL: Skill = Skill { beginner_depth: 1, casual_depth: 3, strong_work: 4000, proof: 0 };

    fn node(&self) -> MorrisNode {
        MorrisNode { position: *self.board(), rules: *self.rules() }
    }
}
