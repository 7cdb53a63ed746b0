//! A game on a screen, for tests that click and look.

use std::{env, fs, path::Path};

use philos_core::{
    Player, Rng, Table, Turn, Viewer, explore,
    table::{Cursor, Dealer, Sender},
};
use philos_scene::{
    Catalogue, Click, Clicked, Context, Id, Layout, Message, Motion, Scene, Screen, Theme,
    ViewModel, happenings,
};

/// A table with a view model for each seat. The test plays chance.
#[derive(Debug)]
pub struct Rig<G: Screen> {
    /// The table.
    pub table: Table<G>,
    /// What its scenes show besides the game.
    pub context: Context,
    models: Vec<ViewModel<G>>,
    /// How far [`told`](Self::told) has got.
    cursor: Cursor,
}

impl<G: Screen> Rig<G> {
    /// A rig at this `game`.
    pub fn new(game: G) -> Self {
        let table = Table::from_state(game, Dealer::Manual);
        let models =
            Player::all(table.game().players()).map(|seat| ViewModel::new(&table, seat)).collect();
        Self { table, context: Context::default(), models, cursor: Cursor::START }
    }

    /// A rig at a `position` of the game with these options.
    #[track_caller]
    pub fn at(rules: &str, position: &str) -> Self {
        Self::new(G::from_position(rules.parse().unwrap(), position).unwrap())
    }

    /// The motions of the last event, as `from>via>to`, with spaces between them. An end that a
    /// motion lacks is left empty.
    pub fn motions(&self) -> String {
        let cursor = self.table.cursor_at(self.table.cursor().events() - 1).unwrap();
        let told = happenings(&self.table, Viewer::Public, cursor).unwrap();
        let route = |motion: Motion| {
            let stops = [motion.from].into_iter().chain(motion.via.into_iter().map(Some));
            let text = |stop: Option<Id>| stop.map(|id| id.to_string()).unwrap_or_default();
            stops.chain([motion.to]).map(text).collect::<Vec<_>>().join(">")
        };
        told.flat_map(|happening| happening.motions).map(route).collect::<Vec<_>>().join(" ")
    }

    /// Plays `events`, which are separated by commas. It pauses if the last one ends a round.
    #[track_caller]
    pub fn play(&mut self, events: &str) -> &mut Self {
        for text in events.split(',').map(str::trim).filter(|text| !text.is_empty()) {
            let round = self.table.game().round();
            if let Err(error) = self.table.send(Sender::Host, text) {
                panic!("`{text}`: {error}\n{}", self.table.view(Viewer::All));
            }
            self.context.paused =
                self.table.game().round() != round && self.table.turn() != Turn::Over;
        }
        self
    }

    /// Plays at random from `seed`, until the state `is_wanted` or the game is over.
    pub fn play_until(&mut self, seed: u64, mut is_wanted: impl FnMut(&G) -> bool) -> &mut Self {
        let mut rng = Rng::new(seed);
        while !is_wanted(self.table.game())
            && let Some(event) = explore::random_event(self.table.game(), &mut rng)
        {
            self.play(&event.to_string());
        }
        self
    }

    /// Has `seat` click these `ids`, which are separated by commas; `id=5` has an amount. It returns
    /// the event that the last one completes, which is played; or nothing.
    #[track_caller]
    pub fn click(&mut self, seat: u8, ids: &str) -> String {
        let mut played = String::new();
        for id in ids.split(',').map(str::trim) {
            played = match self.try_click(seat, id) {
                Ok(Some(event)) => event,
                Ok(None) => String::new(),
                Err(why) => panic!("`{id}`: {}", self.say("en", &why)),
            };
            self.play(&played);
        }
        played
    }

    /// The English sentence with which a click of `seat` on `id` is refused.
    #[track_caller]
    pub fn refusal(&mut self, seat: u8, id: &str) -> String {
        let why = self.try_click(seat, id).expect_err("it should be refused");
        self.say("en", &why)
    }

    fn try_click(&mut self, seat: u8, id: &str) -> Result<Option<String>, Message> {
        let click = match id.split_once('=') {
            Some((id, amount)) => Click::with_amount(id, amount.parse::<u64>().unwrap()),
            None => id.into(),
        };
        let model = &mut self.models[usize::from(seat)];
        model.follow(&self.table);
        Ok(match model.click(&self.context, click)? {
            Clicked::Event(event) => Some(event.to_string()),
            _ => None,
        })
    }

    /// The scene of `viewer`, with its messages as they are.
    pub fn scene(&mut self, viewer: impl Into<Viewer>) -> Scene {
        match viewer.into() {
            Viewer::Player(seat) => {
                self.models[seat.index()].follow(&self.table);
                self.models[seat.index()].scene(&self.context)
            }
            other => ViewModel::new(&self.table, other).scene(&self.context),
        }
    }

    /// The ids of the targets of `seat` that are the game's own, sorted, with spaces between them.
    pub fn targets(&mut self, seat: u8) -> String {
        let ids = self.scene(Player(seat)).targets.into_iter().map(|target| target.id);
        crate::sorted(ids.filter(|&id| id != "menu" && id != "back"))
    }

    /// What `viewer` has seen happen since this was last asked, in the sentences of `language`.
    pub fn told(&mut self, viewer: impl Into<Viewer>, language: &str) -> Vec<String> {
        let since = std::mem::replace(&mut self.cursor, self.table.cursor());
        let told = happenings(&self.table, viewer, since).unwrap();
        told.map(|happening| self.say(language, &happening.message)).collect()
    }

    fn say(&self, language: &str, message: &Message) -> String {
        let names = philos_scene::names(self.table.game(), &self.context.names);
        Catalogue::new(language, G::CATALOGUES).unwrap().try_text(message, &names).unwrap()
    }

    /// The picture for `viewer`: wide, light and in English; or tall, dark and in Hungarian.
    pub fn svg(&mut self, viewer: impl Into<Viewer>, layout: Layout) -> String {
        self.context.layout = layout;
        let (language, theme) = layout.pick(("en", Theme::LIGHT), ("hu", Theme::DARK));
        let (catalogue, mut scene) =
            (Catalogue::new(language, G::CATALOGUES).unwrap(), self.scene(viewer));
        scene.translate(|message, names| catalogue.try_text(message, names).unwrap());
        theme.draw(&scene).svg()
    }

    /// Compares the [picture](Self::svg) with the crate's `tests/snapshots/GAME-NAME.svg`.
    /// `UPDATE_EXPECT=1` writes that file. If `PHILOS_PICTURES` names a folder, the picture is
    /// written there in both layouts, to be looked at.
    #[track_caller]
    pub fn snapshot(&mut self, name: &str, viewer: impl Into<Viewer>, layout: Layout) {
        let (viewer, name) = (viewer.into(), format!("{}-{name}", G::NAME));
        if let Ok(folder) = env::var("PHILOS_PICTURES") {
            for layout in [Layout::Wide, Layout::Tall] {
                fs::write(format!("{folder}/{name}-{layout}.svg"), self.svg(viewer, layout))
                    .unwrap();
            }
        }
        compare(&name, &self.svg(viewer, layout));
    }

    /// Compares the board alone, as a spectator sees it and with what `annotate` adds, as
    /// [`snapshot`](Self::snapshot) does.
    #[track_caller]
    pub fn diagram(&mut self, name: &str, annotate: impl FnOnce(&mut Scene) -> Result<(), Id>) {
        let (mut scene, catalogue) =
            (self.scene(Viewer::Public), Catalogue::new("en", G::CATALOGUES).unwrap());
        scene.crop();
        annotate(&mut scene).unwrap();
        scene.translate(|message, names| catalogue.try_text(message, names).unwrap());
        compare(&format!("{}-{name}", G::NAME), &Theme::LIGHT.draw(&scene).svg());
    }
}

#[track_caller]
fn compare(name: &str, svg: &str) {
    let folder = Path::new(&env::var("CARGO_MANIFEST_DIR").unwrap()).join("tests/snapshots");
    expect_test::expect_file![folder.join(format!("{name}.svg"))].assert_eq(svg);
}
