//! A table of any game, in terms of text.

use std::collections::HashMap;

use philos::{
    Builtin, Event, EventOf, Player, Record, Seed, Table, Turn, Viewer, Visitor,
    bots::Kind,
    declarations,
    narration::{Guide, News as Item},
    table::{Cursor, TableError},
    text::Words,
};

use super::paint;
use crate::{Outcome, setup::Setup};

/// Where a game comes from.
#[derive(Clone, Copy)]
pub(super) enum Origin<'a> {
    New(&'a Setup),
    Saved(&'a Record),
}

/// How a game came out.
pub(super) struct Finish {
    pub(super) ending: String,
    /// Each player's place, and their score.
    pub(super) standings: Vec<(u8, Player, i64)>,
}

/// Why a text was not played.
pub(super) type Refused = TableError<String>;

/// What a session needs of a game. Declarations are written without their author's number.
pub(super) trait Host {
    fn guide(&self) -> Guide;
    /// The game's title, and the options that differ from the book's.
    fn title(&self) -> String;
    fn players(&self) -> u8;
    fn to_move(&self) -> Option<Player>;
    fn finish(&self) -> Option<Finish>;
    /// It changes with every event and every undo.
    fn cursor(&self) -> Cursor;
    fn record(&self) -> Record;

    /// The table in colour, as `viewer` knows it and as `side` sits at it.
    fn draw(&self, viewer: Viewer, side: Player) -> String;
    /// The legal moves as people write them, each with what is worth knowing of it.
    fn moves(&self) -> Vec<String>;
    fn declarations(&self, seat: Player) -> Vec<String>;
    /// What `viewer` has seen since they last asked.
    fn news(&mut self, viewer: Viewer) -> Vec<Item>;
    /// All that `viewer` has seen.
    fn history(&self, viewer: Viewer) -> Vec<Item>;

    fn send(&mut self, seat: Player, text: &str) -> Result<(), Refused>;
    /// Plays the move, if there is just one.
    fn play_forced(&mut self) -> bool;
    /// Lets a bot move or declare, and tells whether it did.
    fn consult(&mut self, seat: Player, bot: Kind) -> Outcome<bool>;
    /// What the search would do in that seat.
    fn hint(&self, seat: Player) -> Outcome<Option<String>>;
    /// Goes back to the latest choice that one of these players had, and tells whose it was and
    /// what everyone saw of it.
    fn undo(&mut self, humans: &[Player]) -> Option<(Player, String)>;
}

/// A point in the history, with the state there.
type Mark<G> = (Cursor, G);

struct Hosted<G: Builtin> {
    table: Table<G>,
    seed: Seed,
    /// Where the news begins for a viewer who has had none.
    joined: Mark<G>,
    told: HashMap<Viewer, Mark<G>>,
}

pub(super) struct Open<'a>(pub(super) Origin<'a>, pub(super) Seed);

impl Visitor for Open<'_> {
    type Output = Outcome<Box<dyn Host>>;

    fn visit<G: Builtin>(self) -> Self::Output {
        open::<G>(self.0, self.1)
    }
}

fn open<G: Builtin>(origin: Origin<'_>, seed: Seed) -> Outcome<Box<dyn Host>> {
    let table: Table<G> = match origin {
        Origin::New(setup) => setup.table(seed)?,
        Origin::Saved(record) => Table::load(record, seed)?,
    };
    let joined = match origin {
        Origin::New(_) => (Cursor::START, table.start().clone()),
        Origin::Saved(_) => (table.cursor(), table.game().clone()),
    };
    Ok(Box::new(Hosted { table, seed, joined, told: HashMap::new() }))
}

impl<G: Builtin> Hosted<G> {
    fn events_since(&self, cursor: Cursor) -> &[EventOf<G>] {
        // An undo drops every mark, so none is stale.
        self.table.events_since(cursor).unwrap_or_default()
    }

    fn told_since(&self, (cursor, mut game): Mark<G>, viewer: Viewer) -> Vec<Item> {
        let mut items = Vec::new();
        for &event in self.events_since(cursor) {
            match actor(&game, event) {
                Some(by) => items.push(Item::Act(by, described(&game, event, viewer))),
                None => items.push(game.tell(game.see(event, viewer))),
            }
            let round = game.round();
            game.advance(event);
            if game.round() > round {
                items.push(Item::Result(format!(
                    "end of {} {}: {}",
                    G::GUIDE.round,
                    game.round(),
                    G::round_result(&game.view(viewer)).unwrap_or_default()
                )));
            }
        }
        items
    }

    /// A bot's seed follows from the point in the game, so that it answers alike after an undo or
    /// a load. Each `asker` has a series of its own, so that a hint does not foretell a bot's move.
    fn choose(&self, seat: Player, bot: Kind, asker: u8) -> Outcome<Option<EventOf<G>>> {
        let seed = self.seed.child(asker.into()).child(self.cursor().events() as u64);
        Ok(bot.build::<G>(seed).choose(&self.table.view(seat), seat)?)
    }
}

/// The player who makes `event`, unless chance or the host does.
fn actor<G: Builtin>(game: &G, event: EventOf<G>) -> Option<Player> {
    match event {
        Event::Move(_) => game.turn().player(),
        Event::Chance(_) => None,
        Event::Declaration(declaration) => G::declarer(declaration),
    }
}

/// A player's `event` as they would type it, as far as `viewer` sees it.
fn described<G: Builtin>(game: &G, event: EventOf<G>, viewer: Viewer) -> String {
    let seen = game.see(event, viewer).to_string();
    match event {
        Event::Move(mv) if seen == mv.to_string() => match game.remark(mv) {
            Some(remark) => format!("{} ({remark})", game.notate(mv)),
            None => game.notate(mv).to_string(),
        },
        Event::Declaration(_) => unsigned(&seen),
        _ => seen,
    }
}

/// A declaration without its second word, which is its author's number.
fn unsigned(declaration: &str) -> String {
    let mut words = Words::new(declaration);
    let (keyword, _) = (words.word(), words.word());
    format!("{keyword} {}", words.rest()).trim_end().into()
}

impl<G: Builtin> Host for Hosted<G> {
    fn guide(&self) -> Guide {
        G::GUIDE
    }

    fn title(&self) -> String {
        match self.table.game().rules().to_string() {
            options if options.is_empty() => G::TITLE.into(),
            options => format!("{} ({options})", G::TITLE),
        }
    }

    fn players(&self) -> u8 {
        self.table.game().players()
    }

    fn to_move(&self) -> Option<Player> {
        self.table.turn().player()
    }

    fn finish(&self) -> Option<Finish> {
        let game = self.table.game();
        let (places, scores) = (game.places()?, game.scores());
        let mut standings: Vec<_> =
            places.entries().map(|(player, place)| (place, player, scores[player])).collect();
        standings.sort_unstable();
        Some(Finish { ending: game.ending()?.to_string(), standings })
    }

    fn cursor(&self) -> Cursor {
        self.table.cursor()
    }

    fn record(&self) -> Record {
        self.table.record_with_seed()
    }

    fn draw(&self, viewer: Viewer, side: Player) -> String {
        let view = self.table.view(viewer);
        paint::diagram(&G::diagram(&view, side), |row, line| G::inks(&view, row, line))
    }

    fn moves(&self) -> Vec<String> {
        let game = self.table.game();
        let mut moves = game.moves();
        game.arrange(&mut moves);
        moves.iter().map(|&mv| described(game, Event::Move(mv), Viewer::All)).collect()
    }

    fn declarations(&self, seat: Player) -> Vec<String> {
        self.table.game().declarations(Some(seat)).map(|one| unsigned(&one.to_string())).collect()
    }

    fn news(&mut self, viewer: Viewer) -> Vec<Item> {
        let now = (self.table.cursor(), self.table.game().clone());
        let since = self.told.insert(viewer, now).unwrap_or_else(|| self.joined.clone());
        self.told_since(since, viewer)
    }

    fn history(&self, viewer: Viewer) -> Vec<Item> {
        self.told_since((Cursor::START, self.table.start().clone()), viewer)
    }

    fn send(&mut self, seat: Player, text: &str) -> Result<(), Refused> {
        let sent = self.table.send(seat, &declarations::signed::<G>(text, seat));
        sent.map(drop).map_err(|error| error.map_illegal(|illegal| illegal.to_string()))
    }

    fn play_forced(&mut self) -> bool {
        match (self.table.turn(), &self.table.game().moves()[..]) {
            (Turn::Player(seat), &[only]) => self.table.play(seat, only).is_ok(),
            _ => false,
        }
    }

    fn consult(&mut self, seat: Player, bot: Kind) -> Outcome<bool> {
        let Some(event) = self.choose(seat, bot, seat.0)? else { return Ok(false) };
        self.table.submit(seat, event)?;
        Ok(true)
    }

    fn hint(&self, seat: Player) -> Outcome<Option<String>> {
        let event = self.choose(seat, Kind::default(), u8::MAX)?;
        Ok(event.map(|event| described(self.table.game(), event, seat.into())))
    }

    fn undo(&mut self, humans: &[Player]) -> Option<(Player, String)> {
        // A move that was forced is gone back to only if there has been no choice at all.
        let (mut game, mut choice, mut forced) = (self.table.start().clone(), None, None);
        let mut before = Cursor::START;
        let entries = self.table.history(Viewer::Public, before).ok()?;
        for (&event, entry) in self.events_since(before).iter().zip(entries) {
            if let Some(by) = actor(&game, event).filter(|by| humans.contains(by)) {
                let was_forced = matches!(event, Event::Move(_)) && game.moves().len() == 1;
                *(if was_forced { &mut forced } else { &mut choice }) = Some((before, by, event));
            }
            game.advance(event);
            before = entry.cursor;
        }
        let (cursor, by, event) = choice.or(forced)?;
        self.table.rewind(cursor).ok()?;
        self.joined = (self.table.cursor(), self.table.game().clone());
        self.told.clear();
        Some((by, described(self.table.game(), event, Viewer::Public)))
    }
}
