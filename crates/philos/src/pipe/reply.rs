use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use philos_core::{
    Places, Player, Record, Scores, Turn, Viewer, clock::TimeControl, table::Cursor,
};
use philos_scene::{Catalogue, Happening, Message, Scene};
use serde::{Serialize, Serializer};

use super::{Texts, request::Pairs};
use crate::{AnySession, AnyView};

/// The game after a request, as the one who asked may know it.
#[derive(Clone, PartialEq, Debug, Serialize)]
#[non_exhaustive]
pub struct Reply {
    /// Who acts next; in JSON a player's number, `"chance"` or `"over"`.
    #[serde(serialize_with = "as_word")]
    pub turn: Turn,
    /// Whose roll it is, if chance is to act and is some player's dice.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub roller: Option<Player>,
    /// The events of this request or since its cursor, as the viewer saw them.
    pub played: Texts,
    /// The legal moves in canonical text. Only the player to move and the host get them.
    pub moves: Vec<String>,
    /// The legal moves as people write them.
    pub notated: Vec<String>,
    /// The declarations that are open to the seat; for the host, everyone's.
    pub declarations: Vec<String>,
    /// The position's text, in the games that have one.
    pub position: Option<String>,
    /// What the viewer knows.
    pub view: AnyView,
    /// Each player's score so far.
    pub scores: Scores,
    /// Each player's place, once the game is over.
    pub places: Option<Places>,
    /// Why the game ended, in words.
    pub ending: Option<String>,
    /// The clock, if the game has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock: Option<ClockReading>,
    /// The cursor for next time, if the request had `since`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cursor: Option<Cursor>,
    /// All tags, if the request had `tags`.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "as_object")]
    pub tags: Option<Vec<(String, String)>>,
    /// The happenings of `played`, if the request had `news`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub news: Option<Vec<News>>,
    /// The viewer's scene, with sentences for its messages, if the request had `scene` or `click`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scene: Option<Scene>,
    /// The viewer's picture, if the request had `svg`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub svg: Option<String>,
    /// The best moves, if the request had `hint`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<Vec<Ranked>>,
    /// The record with its seed, if the request had `save`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub record: Option<Record>,
}

/// One happening, with its sentence.
#[derive(Clone, PartialEq, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct News {
    /// The key of its message, which never changes.
    pub key: String,
    /// The happening's sentence, whose wording may change.
    pub text: String,
    /// The happening's facts. In JSON they stand beside the other two.
    #[serde(flatten)]
    pub happening: Happening,
}

impl News {
    /// A `happening` with its sentence from `catalogue`, in which the players have these `names`.
    pub fn new(happening: Happening, catalogue: &Catalogue, names: &[Message]) -> Self {
        let key = happening.message.key().unwrap_or_default().into();
        Self { key, text: catalogue.text(&happening.message, names), happening }
    }
}

/// A move with a bot's value of it, in texts and numbers as JSON has them.
#[derive(Clone, PartialEq, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Ranked {
    /// The move in canonical text; in JSON `move`.
    #[serde(rename = "move")]
    pub mv: String,
    /// The move as people write it.
    pub notated: String,
    /// The move's value as a number. More is better.
    pub value: f32,
    /// The unit of that value, such as `equity`.
    pub unit: &'static str,
    /// The value as players write it, such as `+0.35` or `#2`.
    pub text: String,
}

/// From one move of [`AnySession::rank`].
impl From<philos_bots::Ranked<(String, String)>> for Ranked {
    fn from(ranked: philos_bots::Ranked<(String, String)>) -> Self {
        let philos_bots::Ranked { mv: (mv, notated), value, .. } = ranked;
        Self { mv, notated, value: value.number(), unit: value.unit(), text: value.to_string() }
    }
}

/// What a clock shows.
#[derive(Clone, PartialEq, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ClockReading {
    /// The time control.
    pub control: TimeControl,
    /// The seconds that each player has left.
    pub remaining: Vec<f64>,
    /// The player whose time is running.
    pub running: Option<Player>,
    /// In how many seconds that time is up. A host sends `now` again by then.
    pub until_flag: Option<f64>,
}

impl ClockReading {
    /// What the clock of `session` shows, if it has one.
    pub fn of(session: &AnySession) -> Option<Self> {
        session.clock().map(|clock| Self {
            control: *clock.control(),
            remaining: (Player::all(session.players())
                .filter_map(|player| clock.remaining(player)))
            .map(|time| time.as_secs_f64())
            .collect(),
            running: session.on_the_clock(),
            until_flag: session.until_flag().map(|time| time.as_secs_f64()),
        })
    }
}

fn as_word<S: Serializer>(turn: &Turn, to: S) -> Result<S::Ok, S::Error> {
    match turn {
        Turn::Player(player) => player.serialize(to),
        Turn::Chance { .. } => to.serialize_str("chance"),
        Turn::Over => to.serialize_str("over"),
    }
}

fn as_object<S: Serializer>(
    tags: &Option<Vec<(String, String)>>,
    to: S,
) -> Result<S::Ok, S::Error> {
    tags.as_deref().map(Pairs).serialize(to)
}

impl Reply {
    /// It has none of the fields that must be asked for.
    pub(super) fn new(session: &AnySession, viewer: Viewer, played: Texts) -> Self {
        Self {
            turn: session.turn(),
            roller: session.roller(),
            played,
            moves: session.moves(viewer),
            notated: session.notated_moves(viewer),
            declarations: session.declarations(viewer),
            position: session.position(),
            view: session.view(viewer),
            scores: session.scores(),
            places: session.places(),
            ending: session.ending(),
            clock: ClockReading::of(session),
            cursor: None,
            tags: None,
            news: None,
            scene: None,
            svg: None,
            hint: None,
            record: None,
        }
    }
}
