use alloc::boxed::Box;

use philos_core::{
    Invalid, Player,
    record::RecordError,
    table::{StaleCursor, TableError},
};
use philos_scene::{Arg, Message, message, shared};

/// Why a session refuses something. Nothing has changed. `I` is the game's list of broken rules.
///
/// `Display` gives a sentence, [`code`](Self::code) a word for programs, and the fields the facts.
#[derive(Clone, PartialEq, Eq, Hash, Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message explains its fields")]
pub enum SessionError<I> {
    /// The table refuses the event.
    #[error(transparent)]
    Table(#[from] TableError<I>),
    /// The game has no such seat.
    #[error("there is no player {0}")]
    NoSuchPlayer(Player),
    /// A list of occupants does not fit the game.
    #[error("{named} seats are named, and the game has {players} players")]
    SeatCount { named: usize, players: u8 },
    /// A round has ended, and the session has not been told to go on.
    #[error("the next round has not been begun")]
    Paused,
    /// No move has been made, or none by those seats.
    #[error("there is no move to take back")]
    NothingToUndo,
    /// The cursor is of events that have been taken back.
    #[error(transparent)]
    StaleCursor(#[from] StaleCursor),
    /// A bot was asked to move while no player is to.
    #[error("no player is to move, so no bot can")]
    NobodyToMove,
    /// A game was to be played out, and no named bot has this seat.
    #[error("player {0} is not one of the named bots")]
    NotABot(Player),
    /// This seat's bot gave no move, or an illegal one, or could not read its view.
    #[error("the bot of player {seat} has failed: {reason}")]
    Bot { seat: Player, reason: Box<Invalid> },
    /// The session has no clock.
    #[error("this game has no clock")]
    NoClock,
    /// The game has no declaration `flag`, so it cannot be lost on time.
    #[error("this game cannot be played with a clock, as it has no declaration `flag`")]
    NoFlag,
    /// This player's time has already run out.
    #[error("player {0} has run out of time")]
    OutOfTime(Player),
    /// A record cannot hold this tag or name.
    #[error(transparent)]
    Tag(RecordError),
    /// Nothing comes of a click. A catalogue has the sentence of the message.
    #[error("the click is refused: {0}")]
    Click(Message),
}

impl<I> SessionError<I> {
    /// A word for this kind of error that never changes, such as `not-your-turn`. It tells a seat no
    /// more than the sentence does.
    pub const fn code(&self) -> &'static str {
        match self {
            Self::Table(error) => error.code(),
            Self::NoSuchPlayer(_) => "no-such-player",
            Self::SeatCount { .. } => "seat-count",
            Self::Paused => "paused",
            Self::NothingToUndo => "nothing-to-undo",
            Self::StaleCursor(_) => "stale-cursor",
            Self::NobodyToMove => "nobody-to-move",
            Self::NotABot(_) => "not-a-bot",
            Self::Bot { .. } => "bot-failed",
            Self::NoClock => "no-clock",
            Self::NoFlag => "no-flag",
            Self::OutOfTime(_) => "out-of-time",
            Self::Tag(_) => "bad-tag",
            Self::Click(_) => "bad-click",
        }
    }

    /// This error for a catalogue. `illegal` tells a broken rule, as `Screen::refusal_message` does.
    pub fn message(&self, illegal: impl Fn(&I) -> Message) -> Message
    where
        I: core::fmt::Display,
    {
        match *self {
            Self::Table(ref error) => shared::table_error(error, illegal),
            Self::NoSuchPlayer(player) => message!("refused-no-such-player", number = player.0),
            Self::SeatCount { named, players } => message!("refused-seat-count", named, players),
            Self::Paused => message!("refused-paused"),
            Self::NothingToUndo => message!("refused-nothing-to-undo"),
            Self::StaleCursor(_) => message!("refused-stale-cursor"),
            Self::NobodyToMove => message!("refused-nobody-to-move"),
            Self::NotABot(player) => message!("refused-not-a-bot", player),
            Self::Bot { seat, ref reason } => {
                message!("refused-bot", player = seat, reason = Arg::text(reason))
            }
            Self::NoClock => message!("refused-no-clock"),
            Self::NoFlag => message!("refused-no-flag"),
            Self::OutOfTime(player) => message!("refused-out-of-time", player),
            Self::Tag(ref error) => message!("refused-tag", reason = Arg::text(error)),
            Self::Click(ref why) => why.clone(),
        }
    }

    /// This error with `convert` applied to the broken rule, if it has one.
    pub fn map_illegal<J>(self, convert: impl FnOnce(I) -> J) -> SessionError<J> {
        match self {
            Self::Table(error) => SessionError::Table(error.map_illegal(convert)),
            Self::NoSuchPlayer(player) => SessionError::NoSuchPlayer(player),
            Self::SeatCount { named, players } => SessionError::SeatCount { named, players },
            Self::Paused => SessionError::Paused,
            Self::NothingToUndo => SessionError::NothingToUndo,
            Self::StaleCursor(stale) => SessionError::StaleCursor(stale),
            Self::NobodyToMove => SessionError::NobodyToMove,
            Self::NotABot(player) => SessionError::NotABot(player),
            Self::Bot { seat, reason } => SessionError::Bot { seat, reason },
            Self::NoClock => SessionError::NoClock,
            Self::NoFlag => SessionError::NoFlag,
            Self::OutOfTime(player) => SessionError::OutOfTime(player),
            Self::Tag(error) => SessionError::Tag(error),
            Self::Click(why) => SessionError::Click(why),
        }
    }

    pub(crate) fn of_bot(seat: Player, reason: impl core::fmt::Display) -> Self {
        Self::Bot { seat, reason: Box::new(Invalid::new(reason)) }
    }
}
