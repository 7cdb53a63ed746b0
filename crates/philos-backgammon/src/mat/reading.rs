//! Playing a whole match through, and finding the stakes that its file leaves unsaid.

use alloc::vec::Vec;

use philos_core::{
    Event, EventOf, Game, Viewer, declarations::Forfeit, import::Warnings, text::Excerpt,
};

use super::{
    error::{Fault, ReadError},
    lines::Heading,
    replay::Replay,
    set_pos::SetPos,
    setup, tags,
    transcript::{GameText, Transcript},
};
use crate::{Backgammon, Phase, Rules};

/// A match played through under one set of options.
pub(super) struct Reading {
    pub(super) start: Backgammon,
    game: Backgammon,
    pub(super) events: Vec<EventOf<Backgammon>>,
    pub(super) warnings: Warnings,
    pub(super) error: Option<ReadError>,
    /// Whether the error is about what a game is worth.
    fails_on_stakes: bool,
    /// The most automatic doubles of one game.
    most_automatic: u8,
    highest_cube: u16,
}

impl Reading {
    /// The match under the stated `rules`. Money sessions often do not state the Jacoby rule or
    /// automatic doubles, so those are tried where the points need them.
    pub(super) fn best(text: &Transcript, rules: Rules) -> Result<Self, ReadError> {
        let mut best = Self::of(text, rules)?;
        if !rules.is_money() {
            return Ok(best);
        }
        let may_guess = |name| text.tags.get(name).is_none();
        let (jacoby, automatic) =
            (may_guess(tags::JACOBY), may_guess(tags::AUTO_DOUBLES) && rules.cube);
        let guesses = [(true, false), (false, true), (true, true)];
        for guess in guesses.into_iter().filter(|guess| guess.0 <= jacoby && guess.1 <= automatic) {
            let Some(stop) =
                best.error.as_ref().filter(|_| best.fails_on_stakes).map(|error| error.line)
            else {
                break;
            };
            let mut guessed = Rules { jacoby: rules.jacoby || guess.0, ..rules };
            if guess.1 {
                let free =
                    Rules { auto_doubles: SetPos::MAX_DOUBLINGS, cube_limit: 4096, ..guessed };
                let survey = Self::of(text, free)?;
                guessed.auto_doubles = survey.most_automatic;
                guessed.cube_limit = rules.cube_limit.max(survey.highest_cube);
            }
            let mut other = Self::of(text, guessed)?;
            if other.error.as_ref().is_none_or(|error| error.line > stop) {
                if guess.0 {
                    let line = Self::of(text, Rules { jacoby: false, ..guessed })?
                        .error
                        .map(|error| error.line);
                    other
                        .warnings
                        .add(line, "these points need the Jacoby rule, so it is taken to apply");
                }
                best = other;
            }
        }
        Ok(best)
    }

    /// An error only if the match cannot begin.
    fn of(text: &Transcript, rules: Rules) -> Result<Self, ReadError> {
        let mut warnings = Warnings::default();
        let start = setup::start(text, rules, &mut warnings)?;
        let mut reading = Self {
            game: start.clone(),
            start,
            events: Vec::new(),
            warnings,
            error: None,
            fails_on_stakes: false,
            most_automatic: 0,
            highest_cube: 1,
        };
        reading.error = reading.play(text).err();
        reading.fails_on_stakes |= (reading.error.as_ref()).is_some_and(|error| {
            matches!(error.fault, Fault::Points { .. } | Fault::Score(_) | Fault::SetPos(_))
        });
        Ok(reading)
    }

    fn play(&mut self, text: &Transcript) -> Result<(), ReadError> {
        if let Some((line, row)) = text.early_row {
            let fault =
                Fault::Unexpected { expected: "`Game 1`", found: Excerpt::new("a score or a row") };
            return Err(ReadError { line, game: 0, row, fault });
        }
        let (names, is_stated) =
            (text.first_heading(), text.tags.get(tags::AUTO_DOUBLES).is_some());
        let mut leaver = None;
        for (index, own) in text.games.iter().enumerate() {
            let (game, next) = (index as u32 + 1, text.games.get(index + 1));
            let at = |line, fault| ReadError { line, game, row: None, fault };
            if let Some(((line, heading), first)) = own.heading().zip(names) {
                self.compare_names(line, heading, first).map_err(|fault| at(line, fault))?;
            }
            let (replay, automatic, outcome) = self.replay(own, next);
            if automatic > 0 && !is_stated {
                let value = 1 << automatic;
                self.warnings
                    .add(own.line, format_args!("the stakes show automatic doubles to {value}"));
            } else if self.most_automatic > 0 && !is_stated && next.is_none() {
                self.warnings
                    .add(own.line, "the last game may have automatic doubles too; none is counted");
            }
            let is_decided = replay.is_decided();
            self.most_automatic = self.most_automatic.max(automatic);
            self.highest_cube = self.highest_cube.max(replay.highest_cube);
            self.fails_on_stakes = replay.is_misvalued;
            self.warnings.append(replay.warnings);
            self.events.extend(replay.events);
            (self.game, leaver) = (replay.game, replay.leaver);
            outcome
                .map_err(|fault| ReadError { row: replay.place.1, ..at(replay.place.0, fault) })?;
            match (next, leaver) {
                (Some(next), _) if !is_decided => return Err(at(next.line, Fault::Unfinished)),
                (Some(_), Some((_, line))) => {
                    self.warnings.add(line, "the match is said to end here, but goes on")
                }
                _ => {}
            }
        }

        let tagged = text.tags.value(tags::FORFEIT, &mut self.warnings, |value| value.parse().ok());
        if let (None, Some((player, line))) = (tagged, leaver) {
            self.warnings
                .add(line, format_args!("player {player} is taken to have resigned the match"));
        }
        if let Some(forfeit) = tagged.or(leaver.map(|(player, _)| Forfeit::Resign(player))) {
            let event = Event::Declaration(forfeit.into());
            let refused =
                |illegal| ReadError::in_head(text.line, Fault::action(tags::FORFEIT, illegal));
            self.game.check(event).map_err(refused)?;
            self.events.push(event);
        }
        Ok(())
    }

    fn compare_names(
        &mut self,
        line: u64,
        heading: &Heading,
        first: &Heading,
    ) -> Result<(), Fault> {
        let [own, first] = [heading, first].map(|sides| sides.each_ref().map(|side| &side.0));
        if own != first && own == [first[1], first[0]] {
            return Err(Fault::ChangedColumns);
        } else if own != first {
            self.warnings.add(line, "these names are passed over: the first game has others");
        }
        Ok(())
    }

    /// One game, with the fewest automatic doubles that explain its cube and its points; and how
    /// many those are.
    fn replay<'a>(
        &self,
        own: &'a GameText,
        next: Option<&GameText>,
    ) -> (Replay<'a>, u8, Result<(), Fault>) {
        let view = self.game.view(Viewer::All);
        let most = view.rules.auto_doubles.min(view.rules.cube_limit.ilog2() as u8);
        let with = |automatic| {
            let mut replay = Replay::new(&self.game, own, next, automatic);
            let outcome = replay.run();
            (replay, automatic, outcome)
        };
        let mut best = with(0);
        for automatic in (1..=most).filter(|_| view.phase == Phase::Opening) {
            let is_explained = match &best.2 {
                Ok(()) => best.0.agrees_with_next(),
                Err(fault) => {
                    !best.0.is_misvalued
                        && !matches!(fault, Fault::Points { .. } | Fault::SetPos(_))
                }
            };
            if is_explained {
                break;
            }
            let other = with(automatic);
            let merit = |(replay, _, outcome): &(Replay<'_>, u8, Result<(), Fault>)| {
                (outcome.is_ok(), outcome.is_ok() && replay.agrees_with_next(), replay.place.0)
            };
            if merit(&other) > merit(&best) {
                best = other;
            }
        }
        best
    }
}
