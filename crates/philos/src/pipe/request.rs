use alloc::{string::String, vec::Vec};
use core::time::Duration;

use philos_bots::Kind;
use philos_core::{Player, Seed, Viewer, clock::TimeControl, table::Cursor};
use philos_scene::{Id, Layout, ThemeName};
use serde::{Serialize, Serializer, ser::SerializeMap};

use super::{Refusal, Texts};

/// The most bytes of one request's JSON.
pub const MAX_REQUEST_BYTES: usize = 1 << 26;

/// The most bytes of a table's name.
pub const MAX_NAME_BYTES: usize = 256;

/// What a client asks. The fields act in the order in which they stand here, and either all do or
/// none. The default asks for nothing but the host's view of the game.
#[derive(Clone, Default, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub struct Request {
    /// Which of the server's games it goes to. There is one without a name too.
    pub table: Option<String>,
    /// In JSON `as`: the seat that sends `play` and sees the reply, or a spectator. Without it, the
    /// request is the host's, who sees all.
    pub viewer: Option<Viewer>,
    /// Starts the game or the preset of this name, in place of any that the table had.
    pub game: Option<String>,
    /// The options of that game, as text.
    pub rules: Option<String>,
    /// The position from which that game begins.
    pub position: Option<String>,
    /// Starts from a record's text. Only the host may replace a game so.
    pub load: Option<String>,
    /// The seed of the game that is started. Without one here or in the record, the host plays chance.
    pub seed: Option<Seed>,
    /// Gives the game that is started a new clock.
    pub clock: Option<TimeControl>,
    /// Host only: takes back the latest move or declaration.
    pub undo: bool,
    /// The time, from any fixed moment; in JSON, in seconds. What has gone by since it was last
    /// given is charged to the player on the clock.
    pub now: Option<Duration>,
    /// Host only: adds time to a player's clock.
    pub give: Option<ExtraTime>,
    /// Events as people type them.
    pub play: Texts,
    /// A click of the seat on its scene. The one that completes an event plays it. The reply has the
    /// scene.
    pub click: Option<Id>,
    /// The amount of that click, in place of its target's default.
    pub amount: Option<u64>,
    /// Host only: lets this bot make a move for the player to move.
    pub bot: Option<Kind>,
    /// Asks for so many of the best moves. Only the host and the seat to move may.
    pub hint: Option<usize>,
    /// Host only: sets these tags, and asks for all.
    pub tags: Option<Vec<(String, String)>>,
    /// Has the reply's `played` begin at this cursor, and asks for the next.
    pub since: Option<Cursor>,
    /// Asks for the happenings of the events that the reply's `played` has.
    pub news: bool,
    /// Asks for the viewer's scene.
    pub scene: bool,
    /// Asks for the viewer's picture.
    pub svg: bool,
    /// The layout of the scene and the picture; by default the wide one.
    pub layout: Option<Layout>,
    /// The theme of the picture; by default the light one.
    pub theme: Option<ThemeName>,
    /// The language of the news, the scene, the picture and a refusal; by default English.
    pub lang: Option<String>,
    /// Host only: asks for the record, with the seed.
    pub save: bool,
    /// Host only: drops the game after this reply.
    pub close: bool,
}

/// Time for one player; in JSON `{"seat": 1, "seconds": 30}`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Serialize)]
pub struct ExtraTime {
    /// Who gets it.
    pub seat: Player,
    /// How much.
    #[serde(rename = "seconds", serialize_with = "in_seconds")]
    pub time: Duration,
}

fn in_seconds<S: Serializer>(time: &Duration, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_f64(time.as_secs_f64())
}

impl Request {
    /// Refuses fields that cannot go together.
    pub(super) fn check(&self) -> Result<(), Refusal> {
        let starts = self.game.is_some() || self.load.is_some();
        let faults = [
            (self.viewer == Some(Viewer::All), "`as` must be a player's number or \"public\""),
            (self.game.is_some() && self.load.is_some(), "`game` and `load` cannot go together"),
            (
                self.game.is_none() && (self.rules.is_some() || self.position.is_some()),
                "`rules` and `position` go with `game`",
            ),
            (self.click.is_some() && self.viewer.is_none(), "`click` goes with `as`"),
            (
                self.click.is_some() && !self.play.is_empty(),
                "`play` and `click` cannot go together",
            ),
            (self.amount.is_some() && self.click.is_none(), "`amount` goes with `click`"),
            // The refusal of the hint could tell what the seat's own move has brought to light.
            (
                self.hint.is_some()
                    && self.viewer.is_some()
                    && (self.click.is_some() || !self.play.is_empty()),
                "a seat's `hint` cannot go with `play` or `click`",
            ),
            (!starts && self.seed.is_some(), "`seed` goes with `game` or `load`"),
            (!starts && self.clock.is_some(), "`clock` goes with `game` or `load`"),
            (
                self.since.is_some() && (self.undo || starts),
                "`since` cannot go with `game`, `load` or `undo`",
            ),
        ];
        if let Some((_, reason)) = faults.into_iter().find(|fault| fault.0) {
            return Err(Refusal::bad_request(reason));
        }
        if self.table.as_ref().is_some_and(|name| name.len() > MAX_NAME_BYTES) {
            let reason = format_args!("a table's name may have at most {MAX_NAME_BYTES} bytes");
            return Err(Refusal::bad_request(reason));
        }
        let hosts_own = [
            (self.undo, "undo"),
            (self.give.is_some(), "give"),
            (self.bot.is_some(), "bot"),
            (self.tags.is_some(), "tags"),
            (self.save, "save"),
            (self.close, "close"),
        ];
        match hosts_own.into_iter().find(|field| field.0 && self.viewer.is_some()) {
            Some((_, name)) => Err(Refusal::new(
                "host-only",
                format_args!("`{name}` is for the host: it cannot go with `as`"),
            )),
            None => Ok(()),
        }
    }
}

/// Tags as one JSON object.
pub(super) struct Pairs<'a>(pub(super) &'a [(String, String)]);

impl Serialize for Pairs<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

/// It leaves out the fields that ask for nothing.
impl Serialize for Request {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut object = to.serialize_map(None)?;
        macro_rules! entries {
            ($($name:literal: $value:expr,)+) => {
                $($value.map_or(Ok(()), |value| object.serialize_entry($name, &value))?;)+
            };
        }
        entries! {
            "table": self.table.as_ref(),
            "as": self.viewer,
            "game": self.game.as_ref(),
            "rules": self.rules.as_ref(),
            "position": self.position.as_ref(),
            "load": self.load.as_ref(),
            "seed": self.seed,
            "clock": self.clock,
            "now": self.now.map(|now| now.as_secs_f64()),
            "undo": self.undo.then_some(true),
            "give": self.give,
            "play": Some(&self.play).filter(|play| !play.is_empty()),
            "click": self.click,
            "amount": self.amount,
            "bot": self.bot.map(|kind| alloc::format!("{kind}")),
            "hint": self.hint,
            "tags": self.tags.as_deref().map(Pairs),
            "since": self.since,
            "news": self.news.then_some(true),
            "scene": self.scene.then_some(true),
            "svg": self.svg.then_some(true),
            "layout": self.layout.map(|layout| alloc::format!("{layout}")),
            "theme": self.theme.map(|theme| alloc::format!("{theme}")),
            "lang": self.lang.as_ref(),
            "save": self.save.then_some(true),
            "close": self.close.then_some(true),
        }
        object.end()
    }
}
