//! What a table or a session tells of a game's progress, in the shapes that Python has too.

use philos::{Player, host, scene, table};
use serde::Serialize;

/// Who made an event: a seat, chance, or the host.
#[derive(Serialize)]
#[cfg_attr(feature = "bindgen", derive(schemars::JsonSchema), schemars(extend("tsType" = "number | \"chance\" | \"host\"")))]
#[serde(untagged)]
pub(crate) enum Actor {
    Seat(u8),
    Other(&'static str),
}

impl From<table::Actor> for Actor {
    fn from(actor: table::Actor) -> Self {
        match actor {
            table::Actor::Player(seat) => Self::Seat(seat.0),
            table::Actor::Chance => Self::Other("chance"),
            _ => Self::Other("host"),
        }
    }
}

/// One event as one viewer saw it.
#[derive(Serialize)]
#[cfg_attr(feature = "bindgen", derive(schemars::JsonSchema))]
pub(crate) struct Entry {
    /// Who acted.
    actor: Actor,
    /// What the viewer saw.
    seen: String,
    /// The point just after it.
    cursor: table::Cursor,
}

pub(crate) fn entries(all: Vec<table::Entry<String>>) -> Vec<Entry> {
    let entry = |one: table::Entry<_>| Entry {
        actor: one.actor.into(),
        seen: one.seen,
        cursor: one.cursor,
    };
    all.into_iter().map(entry).collect()
}

/// What a session waits for.
#[derive(Serialize)]
#[cfg_attr(feature = "bindgen", derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Waiting {
    /// Only for a `step`: a bot is to think, or chance or a forced move is due.
    Step,
    /// For this person's move.
    Move { seat: Player },
    /// For this player's dice.
    Roll { seat: Player },
    /// For this person, who is not to move, to reply or to skip the reply.
    Reply { seat: Player },
    /// For the host to send what is dealt, as the dealer is manual.
    Deal,
    /// To be told to go on with the next round.
    NextRound,
    /// For nothing: the game is over.
    Over,
}

impl From<host::Waiting> for Waiting {
    fn from(waiting: host::Waiting) -> Self {
        match waiting {
            host::Waiting::Move(seat) => Self::Move { seat },
            host::Waiting::Roll(seat) => Self::Roll { seat },
            host::Waiting::Reply(seat) => Self::Reply { seat },
            host::Waiting::Deal => Self::Deal,
            host::Waiting::NextRound => Self::NextRound,
            host::Waiting::Over => Self::Over,
            _ => Self::Step,
        }
    }
}

/// What came of one step of a session.
#[derive(Serialize)]
#[cfg_attr(feature = "bindgen", derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Step {
    /// This event was played. It hides no card, so a client gets the `history` instead.
    Played { actor: Actor, event: String },
    /// A bot has worked, and needs more.
    Thinking,
    /// There was nothing to do but to wait.
    Idle { waiting: Waiting },
}

impl From<host::Step<String>> for Step {
    fn from(step: host::Step<String>) -> Self {
        match step {
            host::Step::Played(actor, event) => Self::Played { actor: actor.into(), event },
            host::Step::Idle(waiting) => Self::Idle { waiting: waiting.into() },
            _ => Self::Thinking,
        }
    }
}

/// What came of a click.
#[derive(Serialize)]
#[cfg_attr(feature = "bindgen", derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Clicked {
    /// The scene has changed, and more clicks are needed.
    More,
    /// This event was played.
    Event { event: String },
    /// The player's dice were rolled.
    Roll,
    /// The next round was begun.
    NextRound,
    /// The player skipped a reply.
    SkipReply,
}

impl From<scene::Clicked<String>> for Clicked {
    fn from(clicked: scene::Clicked<String>) -> Self {
        match clicked {
            scene::Clicked::Event(event) => Self::Event { event },
            scene::Clicked::Roll => Self::Roll,
            scene::Clicked::NextRound => Self::NextRound,
            scene::Clicked::SkipReply => Self::SkipReply,
            _ => Self::More,
        }
    }
}
