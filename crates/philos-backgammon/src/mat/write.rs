use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use philos_core::{Event, EventOf, Game, Player, Record, Viewer, rounds::Ending};

use super::{FORFEIT_TAG, MOST_BYTES, POST_CRAWFORD_TAG, ROUNDS_TAG, WriteError};
use crate::{Backgammon, Move, Phase, Play, Position, View};

/// The width of the left column, after the row's number.
const COLUMN: usize = 32;

/// A record of backgammon as a match file. Concessions that were rejected are left out.
///
/// Text that would change the file's structure is altered: control characters become spaces, `"`
/// becomes `'`, and `:`, `;`, `#` and `)` in a player's name become `_`.
///
/// # Errors
/// If the record is wrong, is of another game, or begins in the middle of a game.
pub fn write(record: &Record) -> Result<String, WriteError> {
    let start = record.start::<Backgammon>()?.view(Viewer::All);
    if start.phase != Phase::Opening {
        return Err(WriteError::Position);
    }
    let names = [("Player_1", "Player 1"), ("Player_2", "Player 2")].map(|(tag, nameless)| {
        let name = record
            .tag(tag)
            .unwrap_or_default()
            .replace(char::is_control, " ")
            .replace('"', "'")
            .replace([':', ';', '#', ')'], "_");
        if name.trim().is_empty() { nameless.into() } else { name }
    });
    let mut sheet = Sheet { text: String::new(), names, games: 0, actions: None };
    let end = record.replay_with(|before, event| sheet.note(before, event))?.view(Viewer::All);
    if sheet.games == 0 {
        sheet.begin(&start);
    }
    sheet.finish();
    let text = format!(
        "{}\n {} point match\n{}\n",
        tags(record, &start, &end, sheet.games),
        start.rules.length,
        sheet.text
    );
    if text.len() <= MOST_BYTES { Ok(text) } else { Err(WriteError::TooLarge) }
}

fn tags(record: &Record, start: &View, end: &View, games: u32) -> String {
    let (rules, switch) = (end.rules, |on| Some(String::from(if on { "On" } else { "Off" })));
    let at_match_point = |total: &&i64| **total > 0 && rules.is_match_point(**total);
    let one_is_there = start.tally.totals.iter().filter(at_match_point).count() == 1;
    let more_to_come = rules.is_money() && u32::from(rules.rounds) != games;
    let told = [
        ("Variation", Some("Backgammon".into())),
        ("Crawford", switch(rules.crawford).filter(|_| !rules.is_money())),
        ("Jacoby", switch(rules.jacoby).filter(|_| rules.is_money())),
        ("Beaver", switch(rules.beavers).filter(|_| rules.is_money())),
        (
            POST_CRAWFORD_TAG,
            switch(true).filter(|_| rules.crawford && one_is_there && !start.crawford),
        ),
        (ROUNDS_TAG, more_to_come.then(|| rules.rounds.to_string())),
        ("CubeLimit", Some(if rules.cube { rules.cube_limit } else { 1 }.to_string())),
        (
            FORFEIT_TAG,
            if let Some(Ending::Forfeit(forfeit)) = end.ending {
                Some(forfeit.to_string())
            } else {
                None
            },
        ),
    ];
    let others =
        record.tags().filter(|tag| !told.iter().any(|own| own.0.eq_ignore_ascii_case(tag.0)));
    let all =
        others.chain(told.iter().filter_map(|(name, value)| Some((*name, value.as_deref()?))));
    let plain = |text: &str| text.replace(char::is_control, " ").replace('"', "'");
    all.map(|(name, value)| format!("; [{} \"{}\"]\n", plain(name).replace('_', " "), plain(value)))
        .collect()
}

struct Sheet {
    text: String,
    names: [String; 2],
    games: u32,
    /// What each player has done in the game in hand, if one is.
    actions: Option<Vec<(Player, String)>>,
}

impl Sheet {
    fn begin(&mut self, view: &View) {
        self.games += 1;
        let [left, right] =
            [0, 1].map(|seat| format!("{} : {}", self.names[seat], view.tally.totals[seat]));
        self.text +=
            &format!("\n Game {}\n {left:<width$} {right}\n", self.games, width = COLUMN + 3);
        self.actions = Some(Vec::new());
    }

    fn note(&mut self, game: &Backgammon, event: EventOf<Backgammon>) {
        let mut next = game.clone();
        next.advance(event);
        let (before, after) = (game.view(Viewer::All), next.view(Viewer::All));
        if self.actions.is_none() {
            self.begin(&before);
        }
        let (actions, cube) = (self.actions.get_or_insert_default(), before.cube.value);
        let by = game.turn().player().unwrap_or(after.player);
        match (event, after.phase) {
            (Event::Chance(_), Phase::Play(roll)) => {
                actions.push((by, format!("{}{}:", roll.high(), roll.low())))
            }
            (Event::Move(Move::Play(play)), _) => {
                actions.last_mut().into_iter().for_each(|last| last.1 += &steps(game.board(), play))
            }
            (Event::Move(Move::Double), _) => {
                actions.push((by, format!(" Doubles => {}", 2 * cube)))
            }
            (Event::Move(Move::Beaver), _) => {
                actions.push((by, format!(" Beavers => {}", 4 * cube)))
            }
            // GNU Backgammon takes a beaver for taken, and would count a `Takes` again.
            (Event::Move(Move::Take), _) if before.phase == Phase::Doubled => {
                actions.push((by, " Takes".into()))
            }
            (Event::Move(Move::Accept), _) if before.phase == Phase::Beavered => {
                // In the file the beaver would pass for taken, so only the take in it is shown.
                actions.last_mut().into_iter().for_each(|last| last.1 = " Takes".into());
            }
            (Event::Move(Move::Drop), _) => {
                // `Beavers` would say that it is taken, so one that is dropped is written as a double.
                actions
                    .last_mut()
                    .into_iter()
                    .for_each(|last| last.1 = last.1.replace("Beavers", "Doubles"));
                actions.push((by, " Drops".into()));
            }
            _ => {}
        }
        if let Some(result) = after.last_round.filter(|_| next.round() > game.round()) {
            let ends_match = after.ending.is_some() && !after.rules.is_money();
            let (plural, tail) = (
                if result.points == 1 { "" } else { "s" },
                if ends_match { " and the match" } else { "" },
            );
            let wins = format!(" Wins {} point{plural}{tail}", result.points);
            // On a line of its own after a drop, GNU Backgammon would count the result twice.
            if result.winner == Player(1) && actions.last().is_some_and(|last| last.0 == Player(0))
            {
                actions.push((result.winner, wins));
                return self.finish();
            }
            self.finish();
            let indent = if result.winner == Player(0) { 5 } else { COLUMN + 5 };
            self.text += &format!("{:indent$}{wins}\n", "");
        }
    }

    /// Writes the rows of the game in hand.
    fn finish(&mut self) {
        let mut actions = self.actions.take().unwrap_or_default().into_iter().peekable();
        for row in 1.. {
            let cells = [0, 1].map(|seat| {
                actions.next_if(|action| action.0 == Player(seat)).map(|action| action.1)
            });
            if cells == [None, None] {
                break;
            }
            let [left, right] = cells.map(Option::unwrap_or_default);
            self.text += format!("{row:>3}) {left:<width$} {right}", width = COLUMN - 1).trim_end();
            self.text.push('\n');
        }
    }
}

/// One step for each die, with 25 for the bar and 0 for off, which is all that every program reads.
fn steps(position: &Position, play: Play) -> String {
    let mut unmarked = position.effect(play).hits;
    let step = |step: crate::Step| {
        let hits = unmarked.contains(&step.to());
        unmarked.retain(|&point| point != step.to());
        format!(" {}/{}{}", step.from().0, step.to().0, if hits { "*" } else { "" })
    };
    play.steps().into_iter().map(step).collect()
}
