//! Checkers for a learner: a stack of planes, and an action for each step or single jump.
//!
//! Each seat sees the board from its own side, so its men go towards the higher ranks.

use alloc::{format, string::String};

use philos_core::{Event, EventOf, Player, board};
use philos_env::{Encode, Mask, Observation, Space};

use crate::{Checkers, Color, Move, Position, Square, Squares, history, moves::Jumps, square::Way};

/// For each side, by a square's bit: its index on the 8×8 board as that side sees it.
static CELLS: [[u8; 32]; 2] = {
    let (mut cells, mut bit) = ([[0; 32]; 2], 0);
    while bit < 32 {
        let cell = Square::at(bit as u32).coordinates().index() as u8;
        cells[Color::White as usize][bit] = cell;
        cells[Color::Black as usize][bit] = 63 - cell;
        bit += 1;
    }
    cells
};

/// The way for each of a side's four directions: ahead left, ahead right, back right, back left.
#[inline]
fn way(color: Color, direction: u32) -> Way {
    Way::at(direction + if color == Color::White { 2 } else { 0 })
}

/// The jumps of a capture that is not finished.
#[derive(Clone, Debug)]
pub struct Entered(Option<Jumps>);

/// The position with the `jumps` so far made, and the same side to move. No man is crowned yet.
#[inline]
fn midway(mut position: Position, jumps: Jumps) -> Position {
    let mv = jumps.finish();
    let moved_king = if position.kings & mv.from().mask() == 0 { 0 } else { mv.ends };
    position.us ^= mv.ends;
    position.them ^= mv.captured;
    position.kings = position.kings & !mv.captured ^ moved_king;
    position
}

impl Encode for Checkers {
    const VERSION: u32 = 1;

    type Memory = ();
    type Draft = Entered;

    fn actions(&self, space: &mut Space) {
        space.add("move", [8, 8, 4]);
    }

    #[inline]
    fn observe(&self, seat: Player, (): &(), draft: Option<&Entered>, out: &mut impl Observation) {
        let color = Color::of(seat).unwrap_or(Color::Black);
        let jumps = draft.and_then(|draft| draft.0);
        let position = jumps.map_or(*self.board(), |jumps| midway(*self.board(), jumps));
        let cell = |square: Square| usize::from(CELLS[color as usize][square.bit() as usize] % 64);

        let (opposing, kings) = (position.by_color(!color), Squares(position.kings));
        let planes = out.part("pieces", [4, 8, 8], 1);
        for square in Squares(position.us | position.them) {
            let plane =
                2 * usize::from(opposing.contains(square)) + usize::from(kings.contains(square));
            planes[64 * plane + cell(square)] = 1;
        }
        let plane = out.part("jumping", [1, 8, 8], 1);
        if let Some(jumps) = jumps {
            plane[cell(jumps.at)] = 1;
        }
        out.part("repetitions", [1, 8, 8], 2)
            .fill(history::repetitions(&self.history).min(2) as u8);
        out.part("clock", [1, 8, 8], 80).fill(self.history.len() as u8);
        out.part("to-move", [1, 8, 8], 1).fill(draft.is_some().into());
    }

    #[inline]
    fn begin_move(&self) -> Entered {
        Entered(None)
    }

    #[inline]
    fn mask(&self, draft: &Entered, mask: &mut Mask) {
        let (position, movers) = match draft.0 {
            Some(jumps) => (midway(*self.board(), jumps), jumps.at.mask()),
            None => (*self.board(), u32::MAX),
        };
        let must_jump = draft.0.is_some() | position.forced_capture() & position.can_capture();
        let (color, steppers) = (position.turn(), if must_jump { 0 } else { u32::MAX });
        let sets =
            Way::ALL.map(|way| position.jumpers(way) & movers | position.steppers(way) & steppers);
        // Two ways share a loop, as the end of each loop is a branch that is hard to predict.
        for first in [0, 2] {
            let mut pair = u64::from(sets[first]) | u64::from(sets[first + 1]) << 32;
            let direction = way(color, first as u32) as u32;
            while pair != 0 {
                let bit = pair.trailing_zeros();
                let cell = CELLS[color as usize][bit as usize % 32];
                mask.allow(4 * u32::from(cell) + direction + bit / 32);
                pair &= pair - 1;
            }
        }
    }

    #[inline]
    fn act(&self, draft: &mut Entered, action: u32) -> Option<EventOf<Self>> {
        let (position, color) = (self.board(), self.board().turn());
        let (from, way) = (start_of(action, color)?, way(color, action % 4));
        let next = from.moved(way, 1);
        if position.them & next.mask() == 0 {
            return Some(Event::Move(Move::step(from, next)));
        }
        let jumps = draft.0.unwrap_or(Jumps::from(from)).then(way);
        let position = midway(*position, jumps);
        let goes_on = Way::ALL.into_iter().any(|way| position.jumpers(way) & jumps.at.mask() != 0);
        draft.0 = Some(jumps);
        (!goes_on).then(|| Event::Move(jumps.finish()))
    }

    fn action_text(&self, _: &Entered, action: u32) -> Option<String> {
        let color = self.board().turn();
        let from = start_of(action, color)?;
        Some(format!("{from}x{}", from.along(way(color, action % 4), 2)?))
    }
}

#[inline]
fn start_of(action: u32, color: Color) -> Option<Square> {
    let cell = action as usize / 4;
    let cell = if color == Color::White { cell } else { cell ^ 63 };
    Square::from_coordinates(board::Square::from_index(cell)?)
}
