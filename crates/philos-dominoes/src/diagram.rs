//! The view as text.

use core::fmt;

use philos_core::Player;

use crate::{Arm, Oriented, Phase, Scoring, View};

/// A longer line is drawn on several rows.
const TILES_IN_A_ROW: usize = 14;

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_heading(f)?;
        write_tiles(f, "", &self.line)?;
        if let Some(spinner) = self.spinner.as_ref().filter(|_| self.arms().is_some()) {
            for (arm, label) in [(Arm::Up, "up    "), (Arm::Down, "down  ")] {
                match spinner.arm(arm) {
                    [] => write!(f, "\n{label}open for a {}", spinner.tile.high())?,
                    tiles => write_tiles(f, label, tiles)?,
                }
            }
        }
        for ((player, total), hand) in self.tally.totals.entries().zip(self.hands.iter()) {
            let (mark, note) = self.mark_and_note(player);
            write!(f, "\n{mark} player {player}")?;
            if self.rules.teams {
                write!(f, "  team {}", self.rules.team(player))?;
            }
            write!(f, " {total:>5}  {hand}{note}")?;
        }
        self.last_round.map_or(Ok(()), |result| write!(f, "\nlast round: {result}"))
    }
}

impl View {
    fn write_heading(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.ending {
            Some(ending) => write!(f, "game over: {ending}")?,
            None => write!(f, "round {}", u64::from(self.tally.rounds) + 1)?,
        }
        write!(f, "   boneyard {}", self.boneyard.len())?;
        if self.phase == Phase::Lots {
            write!(f, "   lots {}", self.lots)?;
        }
        if let Some(spinner) = &self.spinner {
            write!(f, "   spinner {}", spinner.tile)?;
        }
        match self.count().filter(|_| self.rules.scoring == Scoring::Fives) {
            Some(count) => write!(f, "   ends add up to {count}"),
            None => Ok(()),
        }
    }

    fn mark_and_note(&self, player: Player) -> (char, &'static str) {
        match self.phase {
            _ if self.dropouts.contains(player) => (' ', "   (has left)"),
            _ if self.ending.is_some() || player != self.player => (' ', ""),
            Phase::Lots | Phase::Deal => (' ', ""),
            Phase::Drawing => ('>', "   (drawing)"),
            Phase::Drawn => ('>', "   (has drawn)"),
            Phase::Play => ('>', ""),
        }
    }
}

fn write_tiles(f: &mut fmt::Formatter<'_>, label: &str, tiles: &[Oriented]) -> fmt::Result {
    for (index, row) in tiles.chunks(TILES_IN_A_ROW).enumerate() {
        write!(f, "\n{:1$}", if index == 0 { label } else { "" }, label.len())?;
        row.iter().try_for_each(|laid| write!(f, "[{}|{}]", laid.first(), laid.second()))?;
    }
    Ok(())
}
