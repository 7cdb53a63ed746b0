//! The games of a record, laid out in two columns.

use alloc::{format, string::String, vec::Vec};

use philos_core::{Event, EventOf, Game, Player, Viewer};

use super::{
    error::{MOST_BYTES, WriteError},
    set_pos::SetPos,
};
use crate::{Backgammon, Cube, Finish, Move, Phase, Play, Position, RoundResult, Step, View};

/// The width of the left column, after the row's number.
const COLUMN: usize = 32;

/// The fewest bytes that a play takes on average: two of them fill a row.
pub(super) const LEAST_PLAY_BYTES: usize = (5 + COLUMN + 3) / 2;

pub(super) struct Sheet {
    text: String,
    names: [String; 2],
    games: u32,
    /// Whether a game is begun and not finished.
    in_game: bool,
    /// The line that goes above that game's rows.
    set_pos: Option<SetPos>,
    /// What each player has done in it.
    cells: Vec<(Player, String)>,
    /// How many bytes those have.
    cell_bytes: usize,
    /// Whether other programs can learn its points only from the next game's heading.
    needs_heading: bool,
}

impl Sheet {
    /// A sheet with the heading of the first game.
    pub(super) fn new(names: [String; 2], start: &View) -> Result<Self, WriteError> {
        let mut sheet = Self {
            text: String::new(),
            names,
            games: 0,
            in_game: false,
            set_pos: None,
            cells: Vec::new(),
            cell_bytes: 0,
            needs_heading: false,
        };
        sheet.begin(start);
        let View { rules, cube, player, .. } = *start;
        // In money play, a turned cube on the starting position stands for automatic doubles.
        let passes_for_opening = rules.is_money() && start.position == rules.start.position();
        let has_sign = cube.value > 1 && cube.owner.is_some() && !passes_for_opening;
        let can_be_set =
            cube == Cube::START || has_sign && cube.value.ilog2() <= SetPos::MAX_DOUBLINGS.into();
        match start.phase {
            Phase::Opening => return sheet.note_automatic(start).map(|()| sheet),
            Phase::MayDouble | Phase::Rolling if can_be_set => {}
            Phase::Play(roll) if can_be_set => sheet.add(player, dice(roll)),
            Phase::Doubled if can_be_set => {
                sheet.add(player, format!(" Doubles => {}", 2 * cube.value))
            }
            _ => return Err(WriteError::Position),
        }
        sheet.set_pos = Some(SetPos::of(start));
        Ok(sheet)
    }

    /// The text and its number of games, where the record ends in this state.
    pub(super) fn finish(mut self, end: &View) -> Result<(String, u32), WriteError> {
        // Only a first row can show that the right player is on roll.
        if self.in_game && self.cells.is_empty() && end.player == Player(1) && end.ending.is_none()
        {
            return Err(WriteError::Position);
        }
        if self.needs_heading {
            let what = "that the Jacoby rule holds after an automatic double";
            return Err(WriteError::AutoDoubles { game: self.games, what });
        }
        if !end.phase.is_cube_offered() {
            self.show_take();
        }
        self.write_rows();
        Ok((self.text, self.games))
    }

    fn begin(&mut self, view: &View) {
        (self.games, self.in_game, self.needs_heading) = (self.games + 1, true, false);
        let [left, right] =
            [0, 1].map(|seat| format!("{} : {}", self.names[seat], view.tally.totals[seat]));
        self.text +=
            &format!("\n Game {}\n {left:<width$} {right}\n", self.games, width = COLUMN + 3);
    }

    fn add(&mut self, by: Player, cell: String) {
        self.cell_bytes += cell.len();
        self.cells.push((by, cell));
    }

    /// Notes the `event` that led from `game` to `next`.
    pub(super) fn note(
        &mut self,
        game: &Backgammon,
        event: EventOf<Backgammon>,
        next: &Backgammon,
    ) -> Result<(), WriteError> {
        let (before, after) = (game.view(Viewer::All), next.view(Viewer::All));
        if !self.in_game {
            self.begin(&before);
        }
        let (by, cube) = (game.turn().player().unwrap_or(after.player), before.cube.value);
        match (event, after.phase) {
            (Event::Chance(_), Phase::Play(roll)) => self.add(by, dice(roll)),
            (Event::Chance(_), _) => self.note_automatic(&after)?,
            (Event::Move(Move::Play(play)), _) => {
                let steps = steps(game.board(), play);
                self.cell_bytes += steps.len();
                self.cells.last_mut().into_iter().for_each(|last| last.1 += &steps);
            }
            (Event::Move(Move::Double), _) => self.add(by, format!(" Doubles => {}", 2 * cube)),
            // GNU Backgammon knows a raccoon only by this word too.
            (Event::Move(Move::Beaver | Move::Raccoon), _) => {
                self.add(by, format!(" Beavers => {}", 4 * cube))
            }
            // GNU Backgammon takes a beaver for taken, and would count a `Takes` again.
            (Event::Move(Move::Take), _) if before.phase == Phase::Doubled => {
                self.add(by, " Takes".into())
            }
            // In the file a waiting beaver would pass for taken, so only the take in it is shown.
            (Event::Move(Move::Accept), _)
                if matches!(before.phase, Phase::Beavered | Phase::Raccooned) =>
            {
                if let Some((taker, _)) = self.cells.pop() {
                    self.answer(taker, " Takes");
                }
            }
            (Event::Move(Move::Accept), _) => self.show_take(),
            (Event::Move(Move::Drop), _) => self.answer(by, " Drops"),
            _ => {}
        }
        if let Some(result) = after.last_round.filter(|_| next.round() > game.round()) {
            // `Set Pos` gives the cube an owner, and so GNU Backgammon would count the gammon.
            self.needs_heading = cube > 1
                && result.finish == Finish::BorneOff
                && result.position.win() != Some(result.win);
            self.write_result(result, after.ending.is_some() && !after.rules.is_money());
        }
        if self.text.len() + self.cell_bytes > MOST_BYTES {
            Err(WriteError::TooLarge)
        } else {
            Ok(())
        }
    }

    /// Answers a double in words. `Beavers` would say that the next roll does, so any before it
    /// are written as doubles.
    fn answer(&mut self, by: Player, word: &str) {
        let beavers = self.cells.iter_mut().rev().take_while(|cell| cell.1.contains("Beavers"));
        beavers.for_each(|cell| cell.1 = cell.1.replace("Beavers", "Doubles"));
        self.add(by, word.into());
    }

    /// Writes the take of a beaver or a raccoon that no roll follows.
    fn show_take(&mut self) {
        if let Some(&(by, _)) = self.cells.last().filter(|cell| cell.1.contains("Beavers")) {
            self.answer(by.left(2), " Takes");
        }
    }

    /// Sets the cube before the opening roll.
    fn note_automatic(&mut self, view: &View) -> Result<(), WriteError> {
        if view.cube.value.ilog2() > SetPos::MAX_DOUBLINGS.into() {
            return Err(WriteError::AutoDoubles {
                game: self.games,
                what: "more than nine automatic doubles",
            });
        }
        self.set_pos = (view.cube != Cube::START).then(|| SetPos::of(view));
        Ok(())
    }

    fn write_result(&mut self, result: RoundResult, ends_match: bool) {
        let plural = if result.points == 1 { "" } else { "s" };
        let tail = if ends_match { " and the match" } else { "" };
        let wins = format!(" Wins {} point{plural}{tail}", result.points);
        // On a line of its own after a drop, GNU Backgammon would count the result twice.
        if result.winner == Player(1) && self.cells.last().is_some_and(|last| last.0 == Player(0)) {
            self.add(result.winner, wins);
            return self.write_rows();
        }
        self.write_rows();
        let indent = if result.winner == Player(0) { 5 } else { COLUMN + 5 };
        self.text += &format!("{:indent$}{wins}\n", "");
    }

    /// Writes the game in hand.
    fn write_rows(&mut self) {
        (self.in_game, self.cell_bytes) = (false, 0);
        if let Some(set_pos) = self.set_pos.take() {
            self.text += &format!("{set_pos}\n");
        }
        let mut cells = self.cells.drain(..).peekable();
        for row in 1.. {
            let pair =
                [0, 1].map(|seat| cells.next_if(|cell| cell.0 == Player(seat)).map(|cell| cell.1));
            if pair == [None, None] {
                break;
            }
            let [left, right] = pair.map(Option::unwrap_or_default);
            self.text += format!("{row:>3}) {left:<width$} {right}", width = COLUMN - 1).trim_end();
            self.text.push('\n');
        }
    }
}

fn dice(roll: crate::Roll) -> String {
    format!("{}{}:", roll.high(), roll.low())
}

/// One step for each die, with 25 for the bar and 0 for off, which is all that every program reads.
fn steps(position: &Position, play: Play) -> String {
    let mut unmarked = position.effect(play).hits;
    let step = |step: Step| {
        let hits = unmarked.contains(&step.to());
        unmarked.retain(|&point| point != step.to());
        format!(" {}/{}{}", step.from().0, step.to().0, if hits { "*" } else { "" })
    };
    play.steps().into_iter().map(step).collect()
}
