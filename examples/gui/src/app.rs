//! Which page is open, and what a click on it does. It needs no window.

use std::time::Duration;

use philos::{
    host::Occupant,
    scene::{Catalogue, Click, Id, Layout, Rect, Scene, Theme, shared},
    text,
};

use crate::{
    Entry, Outcome,
    entry::Setup,
    form::{self, Form},
    gallery,
    table::Table,
};

const SENTENCES: &[(&str, &str)] =
    &[("en", include_str!("en.ftl")), ("hu", include_str!("hu.ftl"))];

pub(crate) struct App {
    /// Each game, with its picture for the gallery.
    entries: Vec<(Entry, Scene)>,
    /// The one in use is first.
    catalogues: Vec<Catalogue>,
    is_dark: bool,
    /// For the first game that is chosen in the lobby.
    pub(crate) seed: Option<u64>,
    pub(crate) form: Option<Form>,
    pub(crate) table: Option<Table>,
}

impl App {
    pub(crate) fn new(entries: Vec<Entry>, language: &str, is_dark: bool) -> Outcome<Self> {
        let mut sources = philos::catalogue_sources();
        sources.extend(entries.iter().flat_map(|entry| entry.sentences).chain(SENTENCES));
        let others =
            SENTENCES.iter().map(|&(tag, _)| tag).filter(|&tag| !language.starts_with(tag));
        let catalogues =
            [language].into_iter().chain(others).map(|tag| Catalogue::new(tag, &sources));
        let entries = entries.into_iter().map(|entry| Ok((entry, gallery::sample(entry)?)));
        Ok(Self {
            catalogues: catalogues.collect::<Result<_, _>>()?,
            entries: entries.collect::<Outcome<_>>()?,
            is_dark,
            seed: None,
            form: None,
            table: None,
        })
    }

    /// Begins the `game` of that name.
    pub(crate) fn begin(&mut self, game: &str, setup: Setup) -> Outcome<()> {
        let entries = || self.entries.iter().map(|&(entry, _)| entry);
        let unknown = || {
            format!(
                "there is no game called `{}`; there are {}",
                text::visible(game),
                text::join(entries().map(|entry| entry.name), ", ")
            )
        };
        let entry =
            entries().find(|entry| text::is_game_name(game, entry.name)).ok_or_else(unknown)?;
        let opened = entry.open(&setup)?;
        if setup.seats.len() > opened.seats.len() {
            return Err(format!(
                "{} seats are named, and the game has {} players",
                setup.seats.len(),
                opened.seats.len()
            )
            .into());
        }
        self.form = Some(Form::new(entry, Setup { seed: None, ..setup })?);
        self.table = Some(Table::new(opened));
        Ok(())
    }

    pub(crate) fn theme(&self) -> Theme {
        if self.is_dark { Theme::DARK } else { Theme::LIGHT }
    }

    /// The page in sentences, and the small pictures that lie on it.
    pub(crate) fn frame(
        &mut self,
        now: Duration,
        layout: Layout,
        hovered: Option<Id>,
    ) -> (Scene, Vec<(Scene, Rect)>) {
        let catalogue = &self.catalogues[0];
        let (scene, rooms) = match (&mut self.table, &self.form) {
            (Some(table), _) => (table.scene(now, layout, hovered), Vec::new()),
            (None, Some(form)) => (form.scene(layout, catalogue, hovered), Vec::new()),
            (None, None) => {
                let title = |(entry, _): &(Entry, _)| {
                    form::or(catalogue, shared::title(entry.name), entry.name)
                };
                gallery::scene(&self.entries.iter().map(title).collect::<Vec<_>>(), layout)
            }
        };
        let said = |mut scene: Scene| {
            scene.translate(|message, names| catalogue.text(message, names));
            scene
        };
        let picture = |(_, sample): &(_, Scene)| {
            let mut picture = said(sample.clone());
            picture.crop();
            picture
        };
        (
            said(scene),
            rooms
                .into_iter()
                .zip(&self.entries)
                .map(|(room, entry)| (picture(entry), room))
                .collect(),
        )
    }

    pub(crate) fn click(&mut self, click: Click) {
        match (click.id.as_str(), &mut self.table, &mut self.form) {
            ("gui-theme", ..) => self.is_dark = !self.is_dark,
            ("gui-language", ..) => self.catalogues.rotate_left(1),
            ("gui-games", ..) => (self.table, self.form) = (None, None),
            ("gui-play-again", ..) => self.table = None,
            ("gui-play", _, Some(form)) => {
                self.table = form.submit(self.seed.take()).map(Table::new);
            }
            (_, Some(table), _) => table.click(click),
            (_, _, Some(form)) => form.click(click.id),
            _ => {
                let chosen =
                    click.id.after("game.").and_then(|index: usize| self.entries.get(index));
                let setup = Setup { seats: vec![Occupant::Human], ..Setup::default() };
                self.form = chosen.and_then(|&(entry, _)| Form::new(entry, setup).ok());
            }
        }
    }
}

#[cfg(test)]
mod tests;
