//! Law 9, as far as it is about scenes, happenings and messages.

use std::{cell::RefCell, collections::HashSet};

use philos_core::{
    Event, EventOf, Player, Rng, Table, Turn, Viewer,
    table::{Cursor, Dealer, Sender},
};
use philos_scene::{
    Action, Catalogue, CatalogueError, Context, Happening, Layout, Message, Point, Scene, Screen,
    Thing, ViewModel, happenings, shared,
};

use super::clicks;
use crate::verdict::{Verdict, ensure};

/// Only so many events of a game are followed. About `SCENES` of them are looked at, besides the
/// ends of rounds, and the clicks are tried after one in `CLICKED` of those.
const MAX_EVENTS: usize = 1200;
const SCENES: u64 = 24;
const CLICKED: u64 = 4;

/// Says each message in each of a game's languages.
pub(crate) struct Reader {
    catalogues: Vec<Catalogue>,
    /// A game without catalogues may leave its events to be told by their text.
    has_own_words: bool,
    said: RefCell<HashSet<Message>>,
}

impl Reader {
    pub(crate) fn new(sources: &[(&str, &str)]) -> Result<Self, CatalogueError> {
        let languages = if sources.is_empty() { shared::CATALOGUES } else { sources };
        let catalogues = languages.iter().map(|(language, _)| Catalogue::new(language, sources));
        let (catalogues, said) = (catalogues.collect::<Result<_, _>>()?, RefCell::default());
        Ok(Self { catalogues, has_own_words: !sources.is_empty(), said })
    }

    pub(crate) fn say(&self, message: &Message) -> Verdict {
        if message.key().is_none() || self.said.borrow().contains(message) {
            return Ok(());
        }
        for catalogue in &self.catalogues {
            catalogue.try_text(message, &[]).map_err(|error| error.to_string())?;
        }
        self.said.borrow_mut().insert(message.clone());
        Ok(())
    }

    /// Checks a message that must be a sentence, in a game that has its own words.
    pub(crate) fn say_sentence(&self, message: &Message) -> Verdict {
        let is_bare = matches!(message.key(), None | Some("played" | "happened"));
        ensure!(!is_bare || !self.has_own_words, "`{message}` has no message of its own");
        self.say(message)
    }

    pub(crate) fn check<G: Screen>(
        &self,
        start: &G,
        events: &[EventOf<G>],
        strangers: &[EventOf<G>],
        rng: &mut Rng,
    ) -> Result<(), (usize, String)> {
        let mut table = Table::from_state(start.clone(), Dealer::Manual);
        let followed = &events[..events.len().min(MAX_EVENTS)];
        for (index, &event) in followed.iter().enumerate() {
            let closely = rng.below(followed.len() as u64) < SCENES;
            (self.step(&mut table, event, strangers, closely, rng))
                .map_err(|why| (index + 1, why))?;
        }
        self.said.borrow_mut().clear();
        Ok(())
    }

    fn step<G: Screen>(
        &self,
        table: &mut Table<G>,
        event: EventOf<G>,
        strangers: &[EventOf<G>],
        closely: bool,
        rng: &mut Rng,
    ) -> Verdict {
        let viewer = match rng.below(u64::from(table.game().players()) + 1) {
            0 => *rng.choose(&[Viewer::Public, Viewer::All]).unwrap_or(&Viewer::Public),
            seat => Viewer::Player(Player(seat as u8 - 1)),
        };
        let mut context = Context::default();
        context.layout = if rng.below(2) == 0 { Layout::Wide } else { Layout::Tall };
        let before = closely.then(|| ViewModel::new(table, viewer).scene(&context));
        let (cursor, round) = (table.cursor(), table.game().round());
        table.submit(Sender::Host, event).map_err(|error| format!("`{event}`: {error}"))?;

        let told: Vec<_> = happenings(table, viewer, cursor).into_iter().flatten().collect();
        told.iter().try_for_each(|happening| self.say_sentence(&happening.message))?;
        let (ends_round, is_over) = (table.game().round() != round, table.turn() == Turn::Over);
        let is_result = |happening: &Happening| matches!(happening.action, Action::RoundEnded(_));
        ensure!(
            !self.has_own_words || told.iter().any(is_result) == ends_round,
            "`{event}` must tell of the end of a round exactly if it ends one"
        );
        if before.is_none() && !is_over && !(ends_round && round < 3) {
            return Ok(());
        }
        context.paused = ends_round && !is_over;
        let after = ViewModel::new(table, viewer).scene(&context);
        self.examine(&after)?;
        // The table is cleared at the end of a round, and when a player leaves.
        if let (Some(before), false) =
            (before, ends_round || is_over || matches!(event, Event::Declaration(_)))
        {
            told.iter().try_for_each(|happening| joins(&before, &after, happening))?;
        }
        if rng.below(CLICKED) == 0 {
            let mut refusals =
                strangers.iter().filter_map(|&event| table.game().check(event).err());
            refusals.try_for_each(|illegal| self.say_sentence(&G::refusal_message(&illegal)))?;
            context.paused = false;
            clicks::check(self, table, &context, rng)?;
        }
        Ok(())
    }

    /// Checks that a scene is well formed.
    pub(crate) fn examine(&self, scene: &Scene) -> Verdict {
        let mut ids = HashSet::new();
        for id in scene.items.iter().filter_map(|item| item.id) {
            ensure!(ids.insert(id), "two items have the id `{id}`");
        }
        for item in &scene.items {
            let rect = item.rect;
            let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)].map(|(x, y)| {
                rect.center() + Point::new(x * rect.width, y * rect.height).turned(rect.angle)
            });
            let is_inside = corners.iter().all(|&corner| scene.bounds.inset(-2.0).contains(corner));
            ensure!(
                is_inside && rect.width >= 0.0 && rect.height >= 0.0,
                "{item:?} is not within the scene"
            );
            match &item.thing {
                Thing::Label(label) => self.say(&label.text),
                Thing::Button(text) => self.say(text),
                _ => Ok(()),
            }?;
        }
        ids.clear();
        for target in &scene.targets {
            ensure!(ids.insert(target.id), "two targets have the id `{}`", target.id);
            ensure!(is_exposed(scene, target), "later targets cover all of `{}`", target.id);
            ensure!(
                target.amount.is_none_or(|amounts| amounts.contains(amounts.default)),
                "`{}` does not take its own default",
                target.id
            );
            self.say(&target.label)?;
        }
        scene.names.iter().try_for_each(|name| self.say(name))
    }
}

/// Whether a pointer can hit `target`.
fn is_exposed(scene: &Scene, target: &philos_scene::Target) -> bool {
    const SHARES: [f32; 9] = [0.0, -0.47, 0.47, -0.35, 0.35, -0.2, 0.2, -0.1, 0.1];
    let area = target.area;
    SHARES.iter().flat_map(|&x| SHARES.map(|y| (x, y))).any(|(x, y)| {
        let point = area.center() + Point::new(x * area.width, y * area.height).turned(area.angle);
        scene.bounds.contains(point)
            && scene.click_at(point).is_some_and(|click| click.id == target.id)
    })
}

/// Checks that the motions of a happening are between places of the scenes around it.
fn joins(before: &Scene, after: &Scene, happening: &Happening) -> Verdict {
    let places = happening
        .motions
        .iter()
        .flat_map(|motion| motion.from.iter().chain(&motion.via).chain(&motion.to));
    for &id in places {
        let is_there = before.locate(id).or(after.locate(id)).is_some();
        ensure!(is_there, "`{}` names the place `{id}`, which the scenes lack", happening.message);
    }
    Ok(())
}

/// All that `viewer` is shown, and is told since `cursor`, one thing to a line.
pub(crate) fn shown<G: Screen>(table: &Table<G>, viewer: Viewer, cursor: Cursor) -> String {
    let (scene, mut text) =
        (ViewModel::new(table, viewer).scene(&Context::default()), String::new());
    let told: Vec<_> = happenings(table, viewer, cursor).into_iter().flatten().collect();
    let mut line = |what: &dyn std::fmt::Debug| text += &format!("{what:?}\n");
    scene
        .items
        .iter()
        .for_each(|item| line(&(item.id, &item.thing, item.rect.center(), item.marks)));
    [&scene.places as &dyn std::fmt::Debug, &scene.targets, &told].into_iter().for_each(line);
    text
}
