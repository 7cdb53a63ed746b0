//! A view as text.

use core::fmt;

use philos_core::Player;

use crate::{Concession, Finish, Phase, Point, RoundResult, View};

/// How many checkers of a stack are drawn. A taller one ends in its number.
const HEIGHT: u8 = 5;
const MARKS: [char; 2] = ['X', 'O'];

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_heading(f)?;
        let (far, near) = (Point::all().skip(12), Point::all().take(12).rev());
        self.write_numbers(f, far.clone())?;
        (1..=HEIGHT).try_for_each(|level| self.write_level(f, far.clone(), level))?;
        write!(f, "\n{:>20}", '|')?;
        (1..=HEIGHT).rev().try_for_each(|level| self.write_level(f, near.clone(), level))?;
        self.write_numbers(f, near)?;

        for ((player, total), side) in self.tally.totals.entries().zip(self.sides()) {
            let (mark, pips) = (MARKS[player.index()], side.pips());
            let (bar, off) = (side.count(Point::BAR), side.count(Point::OFF));
            write!(
                f,
                "\n{mark} player {player}   score {total}   pips {pips}   bar {bar}   off {off}"
            )?;
        }
        self.last_round.map_or(Ok(()), |result| write!(f, "\nlast game: {result}"))?;
        self.write_due(f)
    }
}

impl View {
    fn write_heading(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let game = u64::from(self.tally.rounds) + u64::from(self.phase != Phase::Over);
        match self.rules.length {
            0 => write!(f, "money play   game {game} of {}", self.rules.rounds)?,
            length => write!(f, "match to {length}   game {game}")?,
        }
        if self.crawford {
            f.write_str("   Crawford game")?;
        } else if self.rules.cube {
            write!(f, "   cube {}", self.cube.value)?;
        }
        self.cube.owner.map_or(Ok(()), |owner| write!(f, " with player {owner}"))
    }

    fn write_numbers(
        &self,
        f: &mut fmt::Formatter<'_>,
        points: impl Iterator<Item = Point>,
    ) -> fmt::Result {
        writeln!(f)?;
        points.enumerate().try_for_each(|(column, point)| {
            let number = if self.player == Player(0) { point.0 } else { 25 - point.0 };
            write!(f, "{number:>0$}", if column == 6 { 5 } else { 3 })
        })
    }

    /// The checkers at one `level` of some of player 0's `points`, without blanks at the end.
    fn write_level(
        &self,
        f: &mut fmt::Formatter<'_>,
        points: impl Iterator<Item = Point>,
        level: u8,
    ) -> fmt::Result {
        let ([own, other], mut width) = (self.sides(), 0);
        writeln!(f)?;
        for (column, point) in points.enumerate() {
            if column == 6 {
                write!(f, "{:>1$}", '|', width + 2)?;
                width = 0;
            }
            width += 3;
            let (mark, count) = match own.count(point) {
                0 => (MARKS[1], other.count(Point(25 - point.0))),
                count => (MARKS[0], count),
            };
            match count {
                0 if level == 1 => write!(f, "{:>width$}", '.')?,
                _ if count < level => continue,
                _ if level == HEIGHT && count > HEIGHT => write!(f, "{count:>width$}")?,
                _ => write!(f, "{mark:>width$}")?,
            }
            width = 0;
        }
        Ok(())
    }

    fn write_due(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (player, stake) = (self.player, 2 * u32::from(self.cube.value));
        if let Some(ending) = self.ending {
            return write!(f, "\ngame over: {ending}");
        }
        match self.phase {
            Phase::Opening => f.write_str("\neach player rolls one die"),
            Phase::MayDouble => write!(f, "\nplayer {player} rolls or doubles"),
            Phase::Rolling => write!(f, "\nplayer {player} rolls"),
            Phase::Play(roll) => write!(f, "\nplayer {player} plays {roll}"),
            Phase::Doubled => write!(f, "\nplayer {player} doubles to {stake}"),
            Phase::Beavered => write!(f, "\nplayer {} beavers to {stake}", player.left(2)),
            Phase::Raccooned => write!(f, "\nplayer {player} raccoons to {stake}"),
            Phase::Over => Ok(()),
        }?;
        self.concession.map_or(Ok(()), |Concession { by, win }| {
            write!(f, "\nplayer {by} offers to concede a {win}")
        })
    }
}

impl fmt::Display for RoundResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { winner, win, points, finish, .. } = self;
        let how = match finish {
            Finish::BorneOff => "",
            Finish::Dropped => ", dropped",
            Finish::Conceded => ", conceded",
        };
        write!(f, "player {winner} won {points} ({win}{how})")
    }
}
