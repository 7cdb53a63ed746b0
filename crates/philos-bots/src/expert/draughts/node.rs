//! A position of draughts as the search sees it, and what it is worth.

use alloc::vec::Vec;

use philos_core::{Game, Viewer};
use philos_draughts::{Color, Draughts, EndgamePlies, Move, Position, Role, Square};

use crate::{
    alphabeta::{Ending, Node, Searched, Selectivity, Skill, key_of},
    expert::diagonals::{self, Board, count, each, place, ranks},
};

const MAN: i32 = 100;
/// A side's first king is worth more than its others.
const FIRST_KING: i32 = 310;
const OTHER_KING: i32 = 200;

const SAFE_STEP: i32 = 3;
const RUNAWAY: i32 = 60;
/// For three men in a row on a diagonal, which can exchange at will.
const COLUMN: i32 = 3;
/// For a man that has no neighbour of its own side.
const ISOLATED: i32 = -5;
/// For each man that one wing has more than the other, past the first.
const IMBALANCE: i32 = -4;

/// What depends on the size of the board.
struct Geometry {
    size: u8,
    squares: u64,
    far_row: u64,
    /// The squares of the left wing, and of the right.
    wings: [u64; 2],
    /// What a man gains by standing on each bit.
    places: [i8; 64],
    /// This many plies in which only kings step are a draw.
    most_idle_plies: u32,
    /// How many pieces it takes to catch a lone king.
    hunters: i32,
}

static SMALL: Geometry = Geometry::new(8, 30, 3);
static LARGE: Geometry = Geometry::new(10, 50, 4);

impl Geometry {
    const fn new(size: u8, most_idle_plies: u32, hunters: i32) -> Self {
        let (squares, last) = (ranks(size, [0, size]), size as i32 - 1);
        let (mut wings, mut places, mut bit) = ([0; 2], [0; 64], 0);
        while bit < 64 {
            let (file, rank) = place(bit);
            let inward = if 2 * file < last { file } else { last - file };
            if inward < 3 {
                wings[(2 * file > last) as usize] |= squares & 1 << bit;
            }
            // Men are better in the centre, on guard in their back row, and close to being crowned.
            places[bit] = match (rank, last - rank) {
                _ if squares >> bit & 1 == 0 => 0,
                (0, _) => [0, 7, 10, 13, 13][inward as usize],
                (_, 1) => 30,
                (_, 2) => 16,
                _ => [0, 2, 4, 6, 7][inward as usize],
            };
            bit += 1;
        }
        let far_row = ranks(size, [size - 1, size]);
        Self { size, squares, far_row, wings, places, most_idle_plies, hunters }
    }

    /// How well one side's men stand. The `emptiness` of the board is from 0 to 16.
    fn placement(&self, side: Board, emptiness: i32) -> i32 {
        let men = side.men();
        let (mut places, mut advance) = (0, 0);
        for bit in each(men) {
            places += i32::from(self.places[bit]);
            advance += place(bit).1;
        }
        let [left, right] = self.wings.map(|wing| count(men & wing));
        let columns = count(men & men << 5 & men << 10) + count(men & men << 6 & men << 12);
        let strays = men & !(men << 5 | men << 6 | men >> 5 | men >> 6);
        places
            + advance * (emptiness - 2) / 5
            + IMBALANCE * ((left - right).abs() - 1).max(0)
            + COLUMN * columns
            + ISOLATED * count(strays)
            + SAFE_STEP * side.safe_steps(self.squares, side.enemy)
            + RUNAWAY * count(side.runaways(self.squares, self.far_row)).min(1)
    }
}

#[derive(Clone)]
pub(crate) struct DraughtsNode {
    position: Position,
    /// The pieces as White sees them.
    board: Board,
    idle_plies: u32,
    /// `None` if there are no automatic draws.
    endgame_plies: Option<EndgamePlies>,
    is_forced: bool,
}

fn bit(square: Square) -> u8 {
    let (file, rank) = square.coordinates();
    diagonals::bit(file, rank)
}

fn ends(mv: Move) -> [u8; 2] {
    [bit(mv.from()), bit(mv.to())]
}

fn material(side: Board) -> i32 {
    let kings = count(side.own_kings());
    MAN * count(side.men()) + OTHER_KING * kings + (FIRST_KING - OTHER_KING) * kings.min(1)
}

impl DraughtsNode {
    fn geometry(&self) -> &'static Geometry {
        if self.position.variant().size() == SMALL.size { &SMALL } else { &LARGE }
    }
}

impl Node for DraughtsNode {
    type Move = Move;

    const SELECTIVITY: Selectivity =
        Selectivity { margin: 60, prunes_late_moves: false, extends_checks: false };
    const NODES_PER_WORK: u64 = 15;

    fn key(&self) -> u64 {
        key_of((self.board, self.position.turn() == Color::White))
    }

    fn ending(&self) -> Option<Ending> {
        (!self.is_forced && self.position.count_moves() == 0).then_some(Ending::Loss)
    }

    fn idle_plies(&self) -> u32 {
        self.idle_plies
    }

    fn plies_left(&self) -> u32 {
        let Some(counts) = self.endgame_plies else { return u32::MAX };
        let of_kings = self.geometry().most_idle_plies.saturating_sub(self.idle_plies);
        let endgame = self.board.both_have_kings().then(|| counts.nearest_limit(&self.position));
        endgame.flatten().map_or(of_kings, |(_, plies)| of_kings.min(plies.into()))
    }

    fn is_forced(&self) -> bool {
        self.is_forced
    }

    fn moves(&self, each: impl FnMut(Move)) {
        self.position.moves().iter().copied().for_each(each);
    }

    /// Captures are compulsory, so a position that is not forced has none.
    fn gaining_moves(&self, _: impl FnMut(Move)) {}

    fn after(&self, mv: Move) -> Self {
        let (before, position) = (&self.position, self.position.after(mv));
        let victims = before.by_color(position.turn()) - position.by_color(position.turn());
        let captured = victims.iter().fold(0, |set, square| set | 1 << bit(square));
        let is_idle = !mv.is_capture() && before.by_role(Role::King).contains(mv.from());
        Self {
            position,
            board: self.board.after(
                ends(mv),
                position.by_role(Role::King).contains(mv.to()),
                captured,
            ),
            idle_plies: if is_idle { self.idle_plies.saturating_add(1) } else { 0 },
            endgame_plies: self.endgame_plies.map(|counts| counts.advanced(before, &position)),
            is_forced: position.can_capture(),
        }
    }

    fn evaluate(&self) -> i32 {
        let geometry = self.geometry();
        let (white, black) = (self.board, self.board.turned(geometry.size));
        let at_the_start = if geometry.size == SMALL.size { 24 } else { 40 };
        let emptiness = (16 - 16 * count(white.own | white.enemy) / at_the_start).max(0);
        let lead = diagonals::material_lead(material(white), material(black), 300)
            + geometry.placement(white, emptiness)
            - geometry.placement(black, emptiness);

        // A flying king is hard to catch, so exchanges favour the side that is behind and has one.
        let ahead = if lead > 0 { white } else { black };
        let lead = match count(ahead.own) - geometry.hunters {
            _ if ahead.enemy & ahead.kings == 0 => lead,
            ..0 => lead / 12,
            0 if count(ahead.enemy) > 1 => lead / 3,
            _ => lead * 3 / 4,
        };
        if self.position.turn() == Color::White { lead } else { -lead }
    }

    fn gain(&self, mv: Move) -> i32 {
        MAN * mv.capture_count() as i32
    }

    fn code(mv: Move) -> u16 {
        let [from, to] = ends(mv).map(u16::from);
        (mv.capture_count() as u16) << 12 | from << 6 | to
    }
}

impl Searched for Draughts {
    type Node = DraughtsNode;

    const SKILL: Skill = Skill { beginner_depth: 1, casual_depth: 3, strong_work: 1500, proof: 0 };

    fn node(&self) -> DraughtsNode {
        let (view, position) = (self.view(Viewer::All), *self.board());
        DraughtsNode {
            position,
            board: Board::new(position.pieces().map(|(square, piece)| {
                (bit(square), piece.color == Color::White, piece.role == Role::King)
            })),
            idle_plies: view.history.len() as u32,
            endgame_plies: view.rules.auto_draws.then_some(view.endgame_plies),
            is_forced: position.can_capture(),
        }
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
