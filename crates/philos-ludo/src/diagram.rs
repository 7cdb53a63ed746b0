//! The view as text.

use core::fmt::{self, Write};

use philos_core::Player;

use crate::{Board, Cell, OpeningRoll, Phase, Rules, View, state::FORFEITING_SIXES};

const LARGEST: usize = Board::FiftyTwo.size() as usize;
const BLANK: [u8; 2] = *b"  ";

/// Two characters for each cell, so that a pair of tokens can be seen.
struct Grid([[[u8; 2]; LARGEST]; LARGEST]);

impl Grid {
    fn empty(rules: &Rules) -> Self {
        let (board, mut grid) = (rules.board, Self([[BLANK; LARGEST]; LARGEST]));
        for (square, cell) in (0..).map_while(|square| Some((square, board.ring_cell(square)?))) {
            *grid.at(cell) = match square % board.quarter() {
                0 => *b" *",
                _ if rules.is_star(square) => *b" ^",
                _ => *b" .",
            };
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
        let mut grid = Self::empty(&view.rules);
        for (owner, tokens) in view.tokens.entries() {
            let digit = b'0' + owner.0;
            let waiting = if view.dropouts.contains(owner) { 0 } else { tokens.yard };
            for (place, cell) in (0..).zip(view.rules.yard(owner).into_iter().flatten()) {
                grid.at(cell)[1] = if place < waiting { digit } else { b'o' };
            }
            for cell in tokens.out.iter().filter_map(|&at| view.rules.cell(owner, at)) {
                match grid.at(cell) {
                    [_, first] if !first.is_ascii_digit() => *first = digit,
                    [second @ b' ', _] => *second = digit,
                    [more, _] => *more = b'&',
                }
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
            self.write_note(f, player, acts)?;
        }
        self.write_house_rules(f)?;
        self.ending.map_or(Ok(()), |ending| write!(f, "\ngame over: {ending}"))
    }
}

impl View {
    /// What follows a player's tokens: their place, or how far their turn has got.
    fn write_note(&self, f: &mut fmt::Formatter<'_>, player: Player, acts: bool) -> fmt::Result {
        if self.dropouts.contains(player) {
            return f.write_str("   (has left)");
        } else if let Some(ahead) = self.finished.iter().position(|&home| home == player) {
            return write!(f, "   (finished in place {})", ahead + 1);
        }
        match self.phase {
            Phase::Opening(rolls) => match rolls.get(player.index()) {
                Some(OpeningRoll::Rolled(die)) => write!(f, "   (opened with {die})"),
                Some(OpeningRoll::Due) if acts => f.write_str("   (to roll for the start)"),
                _ => Ok(()),
            },
            _ if !acts => Ok(()),
            Phase::Rolling => f.write_str("   (to roll)"),
            Phase::Play { dice, again: false } => write!(f, "   ({dice})"),
            Phase::Play { dice, again: true } => write!(f, "   ({dice}, then another roll)"),
        }
    }

    /// A line for each house rule that bears on the turn.
    fn write_house_rules(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.rules.teams {
            f.write_str("\nteam 0 is players 0 and 2; team 1 is players 1 and 3")?;
        }
        if self.ending.is_some() {
            return Ok(());
        }
        if self.moving_for() != self.player {
            write!(f, "\nplayer {} moves for player {}", self.player, self.moving_for())?;
        }
        if self.misses > 0 {
            write!(f, "\n{} of {} tries for a six used", self.misses, self.rules.tries)?;
        }
        match self.sixes {
            0 | 1 => Ok(()),
            FORFEITING_SIXES => f.write_str("\nthe third six in a row is not played"),
            sixes => write!(f, "\n{sixes} sixes in a row"),
        }
    }
}
