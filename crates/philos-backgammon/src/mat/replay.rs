//! Playing a match's lines through.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use philos_core::{
    Event, EventOf, Game, Options, Player, Record, Rng, Viewer,
    declarations::Forfeit,
    text::{self, Excerpt},
};

use super::{
    FORFEIT_TAG, Fault, POST_CRAWFORD_TAG, ROUNDS_TAG, ReadError,
    lines::{Action, Kind, Line},
};
use crate::{Backgammon, Chance, Concession, DeadCube, Declaration, Move, Phase, Rules, View, Win};

pub(super) fn record(lines: &[(u64, Line)]) -> Result<Record, ReadError> {
    let at_head = |fault| ReadError { line: lines[0].0, game: 0, row: None, fault };
    let tags = || {
        lines.iter().filter_map(|(_, line)| {
            if let Line::Tag(name, value) = line {
                Some((name.as_str(), value.as_str()))
            } else {
                None
            }
        })
    };
    let tag = |wanted: &str| {
        tags().find(|tag| tag.0.eq_ignore_ascii_case(wanted)).map(|tag| text::trim(tag.1))
    };
    let first_scores = lines
        .iter()
        .find_map(|(_, line)| if let Line::Scores(sides) = line { Some(sides) } else { None });

    let post_crawford = tag(POST_CRAWFORD_TAG)
        .is_some_and(|value| value.eq_ignore_ascii_case("on"))
        || first_game_has_double(lines);
    let start = (rules(lines, &tag).and_then(|rules| start(rules, first_scores, post_crawford)))
        .map_err(at_head)?;
    let mut replay =
        Replay { game: start.clone(), events: Vec::new(), games: 0, before: [0; 2], loser: None };
    for (line, content) in lines {
        let row = if let Line::Row(row, _) = content { *row } else { None };
        replay.line(content).map_err(|fault| ReadError {
            line: *line,
            game: replay.games,
            row,
            fault,
        })?;
    }
    let (line, game) = (lines[lines.len() - 1].0, replay.games);
    replay.settle_loss().map_err(|fault| ReadError { line, game, row: None, fault })?;
    if let Some(forfeit) = tag(FORFEIT_TAG).and_then(|text| text.parse::<Forfeit>().ok()) {
        replay.apply(Event::Declaration(forfeit.into()), FORFEIT_TAG).map_err(at_head)?;
    }

    let mut record = Record::new(&start, replay.events).map_err(|error| at_head(setup(error)))?;
    let names = ["Player_1", "Player_2"].into_iter().zip(first_scores.into_iter().flatten());
    let names = names.map(|(tag, side)| (tag, side.0.as_str()));
    let kept = names.chain(tags().filter(|tag| !tag.0.eq_ignore_ascii_case(FORFEIT_TAG)));
    { kept }
        .try_for_each(|(name, value)| record.set_tag(name, value))
        .map_err(|error| at_head(setup(error)))?;
    Ok(record)
}

fn setup(error: impl ToString) -> Fault {
    Fault::Setup(error.to_string())
}

fn rules<'a>(
    lines: &[(u64, Line)],
    tag: &impl Fn(&str) -> Option<&'a str>,
) -> Result<Rules, Fault> {
    if let Some(other) =
        tag("Variation").filter(|name| !name.is_empty() && !name.eq_ignore_ascii_case("backgammon"))
    {
        return Err(Fault::Variant(Excerpt::new(other)));
    }
    let length = lines
        .iter()
        .find_map(|(_, line)| if let Line::Length(length) = line { Some(*length) } else { None });
    let length = length.ok_or(Fault::NoLength)?;
    let games = lines.iter().filter(|(_, line)| matches!(line, Line::Game)).count();
    let actions = || {
        lines
            .iter()
            .flat_map(|(_, line)| if let Line::Row(_, actions) = line { &actions[..] } else { &[] })
    };
    let is_double = |action: &Action| matches!(action.kind, Kind::Double);
    let beavered = actions()
        .zip(actions().skip(1))
        .any(|(first, second)| is_double(first) && is_double(second));
    let limit = tag("CubeLimit").and_then(|limit| limit.parse::<u32>().ok());
    let highest = actions().filter(|action| is_double(action)).filter_map(Action::number).max();
    let switch = |name| tag(name).map(|value| value.eq_ignore_ascii_case("on"));

    let mut rules: Rules = format!("length={length}").parse().map_err(setup)?;
    rules.dead_cube = DeadCube::Allowed;
    rules.cube = limit != Some(1) || highest.is_some();
    rules.cube_limit = limit
        .filter(|&limit| limit > 1)
        .unwrap_or(64)
        .max(highest.unwrap_or(0))
        .min(4096)
        .next_power_of_two() as u16;
    rules.crawford = rules.is_money() || switch("Crawford").unwrap_or(true);
    if rules.is_money() {
        let agreed = tag(ROUNDS_TAG).and_then(|rounds| rounds.parse().ok()).unwrap_or(1);
        rules.rounds = games.max(agreed).clamp(1, u16::MAX.into()) as u16;
        (rules.jacoby, rules.beavers) =
            (switch("Jacoby") == Some(true), beavered || switch("Beaver") == Some(true));
    }
    rules.validate().map(|()| rules).map_err(setup)
}

fn first_game_has_double(lines: &[(u64, Line)]) -> bool {
    let first = lines.split(|(_, line)| matches!(line, Line::Game)).nth(1).unwrap_or_default();
    first.iter().any(|(_, line)| {
        matches!(line, Line::Row(_, row) if row.iter().any(|one| matches!(one.kind, Kind::Double)))
    })
}

/// A file may begin with a later game of its match. At match point that is the Crawford game, unless
/// it is known to be `post_crawford`.
fn start(
    rules: Rules,
    scores: Option<&[(String, u32); 2]>,
    post_crawford: bool,
) -> Result<Backgammon, Fault> {
    let mut view = View::new(rules);
    for (total, (_, score)) in view.tally.totals.iter_mut().zip(scores.into_iter().flatten()) {
        *total = (*score).into();
    }
    let at_match_point =
        view.tally.totals.iter().filter(|&&total| total > 0 && rules.is_match_point(total));
    view.crawford = rules.crawford && !post_crawford && at_match_point.count() == 1;
    if view.tally.totals[..] == [0, 0] {
        return Backgammon::new(rules).map_err(setup);
    }
    let game = Backgammon::imagine(&view, &mut Rng::new(0)).map_err(setup)?;
    let position = game.position().ok_or_else(|| setup("the first score is too high"))?;
    Backgammon::from_position(rules, &position.to_string()).map_err(setup)
}

struct Replay {
    game: Backgammon,
    events: Vec<EventOf<Backgammon>>,
    /// How many games the file has begun.
    games: u32,
    /// The score before the latest of them.
    before: [i64; 2],
    /// Who is said to lose it, and how many points.
    loser: Option<(Player, Option<u32>)>,
}

impl Replay {
    fn view(&self) -> View {
        self.game.view(Viewer::All)
    }

    fn totals(&self) -> [i64; 2] {
        [0, 1].map(|seat| self.game.scores()[seat])
    }

    fn is_decided(&self) -> bool {
        self.totals() != self.before
    }

    fn apply(&mut self, event: EventOf<Backgammon>, text: &str) -> Result<(), Fault> {
        self.game = self.game.apply(event).map_err(|illegal| refused(text, illegal))?;
        self.events.push(event);
        Ok(())
    }

    /// Scores a game whose only result is a `Losses`.
    fn settle_loss(&mut self) -> Result<(), Fault> {
        match self.loser {
            Some((loser, Some(points))) if !self.is_decided() => {
                self.result(loser.left(2), points, "Losses")
            }
            _ => Ok(()),
        }
    }

    fn line(&mut self, line: &Line) -> Result<(), Fault> {
        if matches!(line, Line::Game) {
            self.settle_loss()?;
        }
        match line {
            Line::Tag(..) | Line::Length(_) => Ok(()),
            Line::Game if self.games > 0 && !self.is_decided() => Err(Fault::Unfinished),
            Line::Game => {
                (self.games, self.before, self.loser) = (self.games + 1, self.totals(), None);
                Ok(())
            }
            Line::Scores(sides)
                if sides.each_ref().map(|side| i64::from(side.1)) == self.before =>
            {
                Ok(())
            }
            Line::Scores(_) if self.games > 0 => Err(Fault::Score(self.before)),
            Line::Row(_, actions) if self.games > 0 => {
                actions.iter().try_for_each(|action| self.act(action))
            }
            Line::Other(found) => Err(Fault::Unexpected {
                expected: "a game, its score, a numbered row or a result",
                found: *found,
            }),
            _ => Err(Fault::Unexpected {
                expected: "`Game 1`",
                found: Excerpt::new("a score or a row"),
            }),
        }
    }

    fn act(&mut self, action: &Action) -> Result<(), Fault> {
        let (text, phase) = (action.text.as_str(), self.view().phase);
        let mv = match action.kind {
            Kind::Loses => {
                self.loser = Some((action.by, action.number()));
                return Ok(());
            }
            Kind::Wins => {
                let points =
                    action.number().ok_or_else(|| refused(text, "the points are missing"))?;
                return self.result(
                    self.loser.map_or(action.by, |(loser, _)| loser.left(2)),
                    points,
                    text,
                );
            }
            _ if self.is_decided() => return Err(refused(text, "this game is over")),
            Kind::Roll(_) if phase == Phase::Beavered => {
                // That a beaver is taken goes without saying.
                self.apply(Event::Move(Move::Take), text)?;
                return self.act(action);
            }
            Kind::Roll(roll) if phase == Phase::Opening && roll.is_double() => {
                return Err(refused(text, "no game opens with a double"));
            }
            Kind::Roll(roll) if phase == Phase::Opening => {
                let dice = if action.by == Player(0) {
                    roll.into()
                } else {
                    Chance(roll.low(), roll.high())
                };
                self.apply(Event::Chance(dice), text)?;
                return self.play(action);
            }
            Kind::Roll(_) => Move::Roll,
            Kind::Double if phase == Phase::Doubled => Move::Beaver,
            Kind::Double => Move::Double,
            Kind::Take => Move::Take,
            Kind::Drop => Move::Drop,
        };
        if let Phase::Play(roll) = phase {
            return Err(refused(text, format_args!("the roll {roll} before it is not played")));
        }
        let due = self.game.turn().player().unwrap_or(self.view().player);
        if due != action.by {
            return Err(Fault::OutOfTurn { text: Excerpt::new(text), due });
        }
        let offered = u32::from(self.view().cube.value) * if mv == Move::Beaver { 4 } else { 2 };
        if matches!(action.kind, Kind::Double)
            && action.number().is_some_and(|value| value != offered)
        {
            return Err(refused(text, format_args!("the cube would go to {offered}")));
        }
        if mv != Move::Roll || phase != Phase::Rolling {
            self.apply(Event::Move(mv), text)?;
        }
        let Kind::Roll(roll) = action.kind else { return Ok(()) };
        self.apply(Event::Chance(roll.into()), text)?;
        self.play(action)
    }

    /// Plays the roll, unless the player resigned instead.
    fn play(&mut self, action: &Action) -> Result<(), Fault> {
        let play = action.play();
        let event = if play.chars().all(|c| c == '?') {
            let Ok(pass) = self.game.parse("pass") else { return Ok(()) };
            pass
        } else {
            let stuck = ["cannot move", "can't move", "no move"]
                .iter()
                .any(|words| play.eq_ignore_ascii_case(words));
            self.game
                .parse(if stuck { "pass" } else { play })
                .map_err(|error| refused(&action.text, error))?
        };
        if !matches!(event, Event::Move(Move::Play(_))) {
            return Err(refused(&action.text, "that is no play"));
        }
        self.apply(event, &action.text)
    }

    fn result(&mut self, winner: Player, points: u32, text: &str) -> Result<(), Fault> {
        // The points of a match's last game may be cut down to what was needed, or be the length.
        let (length, said) = (i64::from(self.game.rules().length), i64::from(points));
        let needed = length - self.before[winner.index()];
        let stands_for = |won: i64| length > 0 && won >= needed && [needed, length].contains(&said);

        if self.view().phase == Phase::Beavered {
            self.apply(Event::Move(Move::Take), text)?;
        }
        if !self.is_decided() {
            let cube = self.view().cube.value;
            let worth = |win: &Win| i64::from(cube) * i64::from(win.points());
            let exact = Win::ALL.into_iter().find(|win| worth(win) == said);
            let win = exact.or_else(|| Win::ALL.into_iter().find(|win| stands_for(worth(win))));
            let concession = Concession {
                by: winner.left(2),
                win: win.ok_or(Fault::Points { winner, points })?,
            };
            self.apply(Event::Declaration(Declaration::Concede(concession)), text)?;
            self.apply(Event::Move(Move::Accept), text)?;
        }
        let won = self.totals()[winner.index()] - self.before[winner.index()];
        if won > 0 && (won == said || stands_for(won)) {
            Ok(())
        } else {
            Err(Fault::Points { winner, points })
        }
    }
}

fn refused(text: &str, reason: impl ToString) -> Fault {
    Fault::Action { text: Excerpt::new(text), reason: reason.to_string() }
}
