//! A view as text.

use core::{cmp::Reverse, fmt};

use crate::{Lying, RoundResult, STICKS, Sticks, View};

/// The most that the picture takes. A character is twice as high as it is wide.
const COLUMNS: i32 = 76;
const ROWS: i32 = 30;
/// How wide a character is, unless the pile would then not fit.
const FINEST: i32 = 25;
/// How many attempts are listed.
const BEST: usize = 4;

/// The pile from above. It has a column to spare, for a number of two digits at the right edge.
struct Picture {
    cells: [[u8; COLUMNS as usize + 1]; ROWS as usize],
    left: i32,
    top: i32,
    cell_width: i32,
}

impl Picture {
    fn of(pile: &[Lying]) -> Option<Self> {
        let tips = || pile.iter().flat_map(|lying| lying.at.tips());
        let (xs, ys) = (|| tips().map(|tip| tip.0), || tips().map(|tip| tip.1));
        let (left, top) = (xs().min()?, ys().max()?);
        let (width, height) = (xs().max()? - left, top - ys().min()?);
        let cell_width = FINEST.max(width / COLUMNS + 1).max(height / (2 * ROWS) + 1);
        let mut picture = Self { cells: [[b' '; _]; _], left, top, cell_width };
        pile.iter().for_each(|lying| picture.draw(lying));
        pile.iter().for_each(|lying| picture.label(lying));
        Some(picture)
    }

    /// The row and the column.
    fn cell(&self, (x, y): (i32, i32)) -> (i32, i32) {
        ((self.top - y) / (2 * self.cell_width), (x - self.left) / self.cell_width)
    }

    fn draw(&mut self, lying: &Lying) {
        let stroke = match lying.at.angle {
            25..70 => b'/',
            70..=110 => b'|',
            111..=155 => b'\\',
            _ => b'-',
        };
        let [from, to] = lying.at.tips().map(|tip| self.cell(tip));
        let (down, across) = (to.0 - from.0, to.1 - from.1);
        let steps = if stroke == b'-' { across.abs() } else { down.abs() }.max(1);
        for step in 0..=steps {
            let along = |start: i32, way: i32| (start * steps + way * step + steps / 2) / steps;
            self.cells[along(from.0, down) as usize][along(from.1, across) as usize] = stroke;
        }
    }

    /// Writes the number at the outer tip, or as near to it along the stick as it runs into no other.
    fn label(&mut self, lying: &Lying) {
        let mut tips = lying.at.tips();
        tips.sort_unstable_by_key(|&(x, y)| i64::from(x).pow(2) + i64::from(y).pow(2));
        let [inner, outer] = tips;
        let number = lying.stick.index() as u8;
        let digits = &[b'0' + number / 10, b'0' + number % 10][usize::from(number < 10)..];
        for step in 0..=10 {
            let inwards = |outer: i32, inner: i32| outer + (inner - outer) * step / 10;
            let (row, column) = self.cell((inwards(outer.0, inner.0), inwards(outer.1, inner.1)));
            let (row, column) = (&mut self.cells[row as usize], column as usize);
            let mut around =
                row.iter().take(column + digits.len() + 1).skip(column.saturating_sub(1));
            if !around.any(u8::is_ascii_digit) {
                return row[column..][..digits.len()].copy_from_slice(digits);
            }
        }
    }
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = self.cells.each_ref().map(|row| row.trim_ascii_end());
        let used = rows.iter().rposition(|row| !row.is_empty()).map_or(0, |last| last + 1);
        rows[..used].iter().try_for_each(|row| write!(f, "\n{}", str::from_utf8(row).unwrap_or("")))
    }
}

impl View {
    fn write_odds(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut best = self.odds;
        best.sort_unstable_by_key(|odds| {
            (Reverse(odds.steady), odds.attempt.stick, odds.attempt.technique as u8)
        });
        let mut before = if self.attempt.is_some() { "\ntrying: " } else { "\nbest odds: " };
        let mut listed = Sticks::EMPTY;
        for odds in best.iter().filter(|odds| listed.insert(odds.attempt.stick)).take(BEST) {
            write!(f, "{before}{} ({}%)", odds.attempt, odds.steady / 10)?;
            before = ", ";
        }
        Ok(())
    }
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.ending {
            Some(ending) => write!(f, "game over: {ending}")?,
            None => write!(f, "round {}", u64::from(self.tally.rounds) + 1)?,
        }
        write!(f, "   pile {}", self.pile.len())?;
        let landed = self.pile.len() + self.won.iter().map(|won| won.len()).sum::<usize>();
        match (self.ending, STICKS.saturating_sub(landed)) {
            (None, 0) if self.rethrow => f.write_str("   (may be thrown again)")?,
            (None, falling @ 1..) => write!(f, "   falling {falling}")?,
            _ => {}
        }
        Picture::of(&self.pile).map_or(Ok(()), |picture| picture.fmt(f))?;

        for ((player, won), total) in self.won.entries().zip(self.tally.totals.iter()) {
            let mark = if player == self.player && self.ending.is_none() { '>' } else { ' ' };
            write!(f, "\n{mark} player {player} {total:>5}  {won}")?;
            if self.dropouts.contains(player) {
                f.write_str("   (has left)")?;
            } else if !won.is_empty() {
                write!(f, "   ({} points)", won.points())?;
            }
        }
        self.write_odds(f)?;
        self.last_round.map_or(Ok(()), |result| write!(f, "\nlast round: {result}"))
    }
}

impl fmt::Display for RoundResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "points {}", self.points)
    }
}
