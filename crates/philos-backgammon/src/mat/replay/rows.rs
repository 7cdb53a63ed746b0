//! The rolls, the plays and the cube.

use core::ptr;

use philos_core::{
    Event, Game, ParseError, Player,
    dice::{Die, Roll},
    text::{Excerpt, Words},
};

use super::state::Replay;
use crate::{
    Chance, Illegal, Move, Phase,
    mat::{
        action::{Action, Kind},
        error::Fault,
        lines::Line,
        set_pos::SetPos,
    },
};

impl<'a> Replay<'a> {
    /// Plays the game to its end, or to the first thing that is wrong.
    pub(in crate::mat) fn run(&mut self) -> Result<(), Fault> {
        for _ in 0..self.automatic {
            self.apply(Event::Chance(Chance(Die::One, Die::One)), "Game")?;
        }
        for (number, line) in &self.text.lines {
            self.place = (*number, if let Line::Row(row, _) = line { *row } else { None });
            self.line(line)?;
        }
        self.place.1 = None;
        self.settle()
    }

    fn line(&mut self, line: &'a Line) -> Result<(), Fault> {
        match line {
            Line::Scores(sides)
                if sides.each_ref().map(|side| i64::from(side.1)) != self.before =>
            {
                Err(Fault::Score(self.before))
            }
            Line::SetPos(Err(reason)) => Err(Fault::SetPos(reason.clone())),
            Line::SetPos(Ok(set)) => {
                let reached = SetPos::of(&self.view());
                if (set.position, set.cube.value) == (reached.position, reached.cube.value) {
                    return Ok(());
                }
                let reason = "the board or the cube is changed here, and a record can set them only before its first play";
                Err(Fault::SetPos(reason.into()))
            }
            Line::Row(_, actions) => actions.iter().try_for_each(|action| self.act(action)),
            Line::Damaged(found) => Err(Fault::Unexpected {
                expected: "a game, its score, a numbered row or a result",
                found: *found,
            }),
            _ => Ok(()),
        }
    }

    fn act(&mut self, action: &'a Action) -> Result<(), Fault> {
        let text = action.text.as_str();
        if let Some(word) = action.unknown_word() {
            let (word, text) = (Excerpt::<30>::new(word), Excerpt::<30>::new(text));
            self.warn(format_args!("`{word}` in `{text}` is passed over"));
        }
        if action.kind.is_ending() {
            return self.end(action);
        }
        if self.is_decided() || self.leaver.is_some() {
            return Err(Fault::action(text, "this game is over"));
        }
        // `Losses` may come a row early.
        if let Some((line, _)) =
            self.endings.last().filter(|(_, ending)| ending.kind != Kind::Loses)
        {
            return Err(Fault::action(text, format_args!("a player has given up on line {line}")));
        }
        let mv = match (action.kind, self.view().phase) {
            (Kind::Roll(roll), _) => return self.roll(roll, action),
            (Kind::Double, Phase::Doubled) => Move::Beaver,
            (Kind::Double, Phase::Beavered) => Move::Raccoon,
            (Kind::Double, Phase::Raccooned) => {
                return Err(Fault::action(text, "a raccoon cannot be doubled again at once"));
            }
            (Kind::Double, _) => Move::Double,
            (Kind::Take, _) => Move::Take,
            _ => Move::Drop,
        };
        self.check_turn(action)?;
        let offered = u32::from(self.view().cube.value) * if mv == Move::Double { 2 } else { 4 };
        // GNU Backgammon writes the cube as if there had been no automatic doubles.
        let is_wrong = |value| value != offered && value != offered >> self.automatic;
        if action.kind == Kind::Double && action.number().is_some_and(is_wrong) {
            self.is_misvalued = true;
            return Err(Fault::action(text, format_args!("the cube would go to {offered}")));
        }
        if self.game.check(Event::Move(mv)) == Err(Illegal::Crawford) {
            let cure = "a match without that rule needs the tag `; [Crawford \"Off\"]`";
            return Err(Fault::action(text, format_args!("{}; {cure}", Illegal::Crawford)));
        }
        self.apply(Event::Move(mv), text)
    }

    fn check_turn(&self, action: &Action) -> Result<(), Fault> {
        let view = self.view();
        if let Phase::Play(roll) = view.phase {
            return Err(Fault::action(
                &action.text,
                format_args!("the roll {roll} before it is not played"),
            ));
        }
        match self.game.turn().player().unwrap_or(view.player) {
            due if due == action.by => Ok(()),
            due => Err(Fault::OutOfTurn { text: Excerpt::new(&action.text), due }),
        }
    }

    fn roll(&mut self, roll: Roll, action: &Action) -> Result<(), Fault> {
        let (text, mut dice) = (action.text.as_str(), Chance::from(roll));
        self.take_redouble(text)?;
        match self.view().phase {
            Phase::Opening if roll.is_double() => {
                return Err(Fault::action(text, "no game opens with a double"));
            }
            Phase::Opening if action.by == Player(1) => dice = Chance(roll.low(), roll.high()),
            Phase::Opening => {}
            Phase::Rolling => self.check_turn(action)?,
            _ => {
                self.check_turn(action)?;
                self.apply(Event::Move(Move::Roll), text)?;
            }
        }
        self.apply(Event::Chance(dice), text)?;
        self.play(action)
    }

    /// Plays the roll, unless a player resigned instead.
    fn play(&mut self, action: &Action) -> Result<(), Fault> {
        let (text, play) = (action.text.as_str(), action.play());
        let is_marked_illegal = Words::new(&play).accept("illegal");
        let parsed = self.game.parse(if play.is_empty() || play.eq_ignore_ascii_case("no move") {
            "pass"
        } else {
            &play
        });
        let is_part = play.contains(|c: char| c.is_ascii_digit())
            && matches!(
                parsed,
                Err(ParseError::Illegal(Illegal::DiceLeft { .. } | Illegal::LargerDie(_)))
            );
        match parsed {
            Ok(event @ Event::Move(Move::Play(_))) => {
                self.last_play = self.place.0;
                self.apply(event, text)
            }
            Ok(_) => Err(Fault::action(text, "that is no play")),
            Err(_) if play.is_empty() => Ok(()),
            Err(_) if (is_part || is_marked_illegal) && self.ends_game(action) => {
                let text = Excerpt::<30>::new(text);
                self.warn(format_args!(
                    "`{text}` is no whole play, and is left out: the game is given up here"
                ));
                Ok(())
            }
            Err(_) if is_marked_illegal => Err(Fault::action(
                text,
                "the game went on from an illegal play, which a record cannot hold",
            )),
            Err(error) => Err(Fault::action(text, error)),
        }
    }

    /// Whether only the result follows `action`.
    fn ends_game(&self, action: &Action) -> bool {
        self.text.has_result
            && self.text.plays().next_back().is_some_and(|last| ptr::eq(last, action))
    }
}
