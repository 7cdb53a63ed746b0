//! The view as text.

use core::fmt::{self, Write};

use crate::{Board, Cell, OpeningRoll, Phase, View};

const LARGEST: usize = Board::FiftyTwo.size() as usize;
const BLANK: [u8; 2] = *b"  ";

/// Two characters for each cell, so that a pair of tokens can be seen.
struct Grid([[[u8; 2]; LARGEST]; LARGEST]);

impl Grid {
    fn empty(board: Board) -> Self {
        let mut grid = Self([[BLANK; LARGEST]; LARGEST]);
        for (square, cell) in (0..).map_while(|square| Some((square, board.ring_cell(square)?))) {
            *grid.at(cell) = if square % board.quarter() == 0 { *b" *" } else { *b" ." };
        }
        for arm in 0..4 {
            for progress in board.garden()..board.house() {
                *grid.at(board.garden_cell(arm, progress)) = *b" +";
            }
            *grid.at(board.garden_cell(arm, board.house())) = *b" #";
        }
        *grid.at(Cell { column: board.size() / 2, row: board.size() / 2 }) = *b" #";
        grid
    }

    fn of(view: &View) -> Self {
        let mut grid = Self::empty(view.rules.board);
        for (owner, tokens) in view.tokens.entries() {
            let digit = b'0' + owner.0;
            for (place, cell) in (0..).zip(view.rules.yard(owner).into_iter().flatten()) {
                grid.at(cell)[1] = if place < tokens.yard { digit } else { b'o' };
            }
            for cell in tokens.out.iter().filter_map(|&at| view.rules.cell(owner, at)) {
                let marks = grid.at(cell);
                marks[usize::from(marks[1] != digit)] = digit;
            }
        }
        grid
    }

    fn at(&mut self, cell: Cell) -> &mut [u8; 2] {
        &mut self.0[usize::from(cell.row)][usize::from(cell.column)]
    }
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in Grid::of(self).0.iter().take(self.rules.board.size().into()) {
            let last = row.iter().rposition(|&marks| marks != BLANK).unwrap_or(0);
            for (column, &marks) in row[..=last].iter().enumerate() {
                marks.into_iter().try_for_each(|mark| f.write_char(mark.into()))?;
                f.write_char(if column == last { '\n' } else { ' ' })?;
            }
        }
        for (player, tokens) in self.tokens.entries() {
            let acts = player == self.player && self.ending.is_none();
            f.write_str(if player.0 > 0 { "\n" } else { "" })?;
            write!(f, "{} player {player}  ", if acts { '>' } else { ' ' })?;
            write!(f, "yard {}  house {}  out {}", tokens.yard, tokens.house, tokens.out)?;
            match self.phase {
                Phase::Opening(rolls) => match rolls.get(player.index()) {
                    Some(OpeningRoll::Rolled(die)) => write!(f, "   (opened with {die})")?,
                    Some(OpeningRoll::Due) if acts => f.write_str("   (to roll for the start)")?,
                    _ => {}
                },
                _ if !acts => {}
                Phase::Rolling => f.write_str("   (to roll)")?,
                Phase::Play { dice, again: false } => write!(f, "   ({dice})")?,
                Phase::Play { dice, again: true } => write!(f, "   ({dice}, then another roll)")?,
            }
        }
        self.ending.map_or(Ok(()), |ending| write!(f, "\ngame over: {ending}"))
    }
}
