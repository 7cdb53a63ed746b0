//! The options of a match and the state in which it begins, from its tags and a look at its games.

use alloc::{format, string::ToString};

use philos_core::{Game, Options, Player, Rng, import::Warnings, text::Excerpt};

use super::{
    action::{Action, Kind},
    error::{Fault, ReadError},
    set_pos::SetPos,
    tags,
    transcript::{GameText, Transcript},
};
use crate::{Backgammon, Cube, DeadCube, Phase, Position, Rules, Start, View};

/// The options that the file states or plainly shows.
pub(super) fn rules(text: &Transcript, warnings: &mut Warnings) -> Result<Rules, Fault> {
    let start = variation(text)?;
    let length = text.length.ok_or(Fault::NoLength)?;
    let mut rules: Rules = format!("length={length}").parse().map_err(Fault::setup)?;
    (rules.start, rules.dead_cube) = (start, DeadCube::Allowed);
    set_cube(&mut rules, text, warnings);
    if rules.is_money() {
        let tags = &text.tags;
        let agreed = tags.value(tags::ROUNDS, warnings, |rounds| rounds.parse().ok()).unwrap_or(1);
        rules.rounds = text.games.len().max(agreed).clamp(1, u16::MAX.into()) as u16;
        rules.jacoby = tags.switch(tags::JACOBY, warnings).unwrap_or(false);

        let run = text.games.iter().map(most_doubles_in_a_row).max().unwrap_or(0);
        let mut allowed = |name, is_seen| match (tags.switch(name, warnings), tags.get(name)) {
            (Some(false), Some(tag)) if is_seen => {
                warnings
                    .add(tag.line, format_args!("`{name}` is taken to be `On`: a game has one"));
                true
            }
            (switch, _) => is_seen || switch == Some(true),
        };
        rules.raccoons = allowed(tags::RACCOON, run > 2) && rules.cube;
        rules.beavers = allowed(tags::BEAVER, run > 1) || rules.raccoons;
        let most = |count: &str| count.parse().ok().filter(|&count| count <= 12 && rules.cube);
        rules.auto_doubles = tags.value(tags::AUTO_DOUBLES, warnings, most).unwrap_or(0);
    } else {
        rules.crawford = text.tags.switch(tags::CRAWFORD, warnings).unwrap_or(true);
    }
    rules.validate().map(|()| rules).map_err(Fault::setup)
}

fn variation(text: &Transcript) -> Result<Start, Fault> {
    let name = text.tags.get(tags::VARIATION).map_or("", |tag| &tag.value);
    let is_set_up = |game: &GameText| {
        game.set_pos().is_some_and(|(_, set)| set.position == Position::NACKGAMMON)
    };
    // One game alone may just happen to begin there.
    let is_shown =
        text.games.len() > usize::from(!name.is_empty()) && text.games.iter().all(is_set_up);
    match name.to_ascii_lowercase().as_str() {
        "" | "backgammon" | "standard" if !is_shown => Ok(Start::Standard),
        "" | "backgammon" | "standard" | "nackgammon" => Ok(Start::Nackgammon),
        _ => Err(Fault::Variant(Excerpt::new(name))),
    }
}

fn set_cube(rules: &mut Rules, text: &Transcript, warnings: &mut Warnings) {
    let limit = text.tags.value(tags::CUBE_LIMIT, warnings, |limit| limit.parse::<u32>().ok());
    let offered = text.games.iter().flat_map(GameText::doubles).filter_map(Action::number);
    let set = text.games.iter().filter_map(|game| Some(game.set_pos()?.1.cube.value.into()));
    let highest = offered.chain(set.filter(|&value| value > 1)).max();
    rules.cube = limit != Some(1) || highest.is_some();
    let usual = limit.filter(|&limit| limit > 1).unwrap_or(64);
    rules.cube_limit = usual.max(highest.unwrap_or(0)).min(4096).next_power_of_two() as u16;
    if limit.is_some_and(|limit| limit > 0 && Some(limit) < highest) {
        let line = text.tags.get(tags::CUBE_LIMIT).map(|tag| tag.line);
        let raised = rules.cube_limit;
        warnings.add(line, format_args!("the cube passes its limit, which is raised to {raised}"));
    }
}

/// 2 for a game with a beaver, and 3 for one with a raccoon.
fn most_doubles_in_a_row(game: &GameText) -> usize {
    let runs = game.plays().scan(0, |run, action| {
        *run = if action.kind == Kind::Double { *run + 1 } else { 0 };
        Some(*run)
    });
    runs.max().unwrap_or(0)
}

/// The state before the first row. A file may begin with a later game of its match, and in the
/// middle of that.
pub(super) fn start(
    text: &Transcript,
    rules: Rules,
    warnings: &mut Warnings,
) -> Result<Backgammon, ReadError> {
    let mut view = View::new(rules);
    let mut line = text.line;
    if let Some(first) = text.games.first() {
        if let Some((_, heading)) = first.heading() {
            view.tally.totals.copy_from_slice(&heading.each_ref().map(|side| side.1.into()));
        }
        if let Some((number, set)) =
            first.set_pos().filter(|&(_, set)| !is_opening(set, first, rules))
        {
            line = number;
            set_position(&mut view, set, first);
            if view.cube != set.cube {
                warnings.add(
                    line,
                    "the cube is given to the player who doubles next, against its sign",
                );
            }
        }
        view.crawford = is_crawford_game(&view, text, first, warnings);
    }
    let game = if view == View::new(rules) {
        Backgammon::new(rules).map_err(Fault::setup)
    } else {
        through_its_id(&view)
    };
    game.map_err(|fault| ReadError::in_head(line, fault))
}

/// Whether `set` only shows how every game begins, perhaps after automatic doubles.
fn is_opening(set: SetPos, game: &GameText, rules: Rules) -> bool {
    let can_open = |action: &Action| matches!(action.kind, Kind::Roll(roll) if !roll.is_double());
    let opens = game.plays().next().map_or(game.has_result, can_open);
    set.position == rules.start.position()
        && if set.cube == Cube::START { opens } else { rules.is_money() }
}

fn set_position(view: &mut View, set: SetPos, game: &GameText) {
    view.player = game.plays().next().map_or(Player(0), |action| action.by);
    view.position = if view.player == Player(0) { set.position } else { set.position.swapped() };
    let doubler = game.doubles().next().map(|action| action.by);
    let owner = set.cube.owner.map(|signed| doubler.unwrap_or(signed));
    (view.phase, view.cube) = (Phase::Rolling, Cube { owner, ..set.cube });
}

fn is_crawford_game(
    view: &View,
    text: &Transcript,
    first: &GameText,
    warnings: &mut Warnings,
) -> bool {
    if !view.may_be_crawford_game() || first.doubles().next().is_some() {
        return false;
    }
    let is_later = text.tags.switch(tags::POST_CRAWFORD, warnings);
    if is_later.is_none() {
        warnings
            .add(first.line, "the file begins at match point; this is taken for the Crawford game");
    }
    is_later != Some(true)
}

/// The game as a record can tell it.
fn through_its_id(view: &View) -> Result<Backgammon, Fault> {
    let game = Backgammon::imagine(view, &mut Rng::new(0)).map_err(Fault::setup)?;
    let id = game.position().ok_or_else(|| Fault::setup("the first score is too high"))?;
    Backgammon::from_position(view.rules, &id.to_string()).map_err(Fault::setup)
}

impl View {
    /// Whether a game that a file begins with could be the Crawford game, by its score and cube.
    pub(super) fn may_be_crawford_game(&self) -> bool {
        let is_there = |total: &&i64| **total > 0 && self.rules.is_match_point(**total);
        self.rules.crawford
            && self.cube == Cube::START
            && self.tally.totals.iter().filter(is_there).count() == 1
    }
}
