//! A game clock that a host may keep beside any game. It reads no time itself.

pub(crate) mod control;

use core::time::Duration;

pub use self::control::{Bonus, Stage, TimeControl};
use crate::{MOST_PLAYERS, PerPlayer, Player};

/// Each player's thinking time.
///
/// The host reports the time that passes, and declares [`Forfeit::Flag`](crate::declarations::Forfeit::Flag)
/// when some has run out.
///
/// ```
/// use core::time::Duration;
/// use philos_core::{Clock, Player, clock::ClockError};
///
/// let (white, seconds) = (Player(0), Duration::from_secs);
/// let mut clock = Clock::new("3m+2".parse()?, 2).unwrap();
/// clock.spend(white, seconds(10))?;
/// clock.press(white)?;
/// assert_eq!(clock.remaining(white), Some(seconds(172)));
/// assert_eq!(clock.spend(white, seconds(200)), Err(ClockError::Flag(white)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub struct Clock {
    format: Format,
    control: TimeControl,
    dials: PerPlayer<Dial>,
}

/// The version of a clock's serde form.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(into = "u32", try_from = "u32")
)]
struct Format;

impl From<Format> for u32 {
    fn from(_: Format) -> u32 {
        1
    }
}

impl TryFrom<u32> for Format {
    type Error = crate::Invalid;

    fn try_from(found: u32) -> Result<Self, crate::Invalid> {
        let reason =
            format_args!("the clock is saved in format {found}, and this release reads format 1");
        crate::Invalid::unless(found == u32::from(Self), reason).map(|()| Self)
    }
}

/// Any values of these fields are a state that the methods can go on from.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
struct Dial {
    remaining: Duration,
    moves: u32,
    /// The time spent on the move in hand.
    thought: Duration,
}

/// Why a clock does not go on.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ClockError {
    /// This player's time has run out.
    #[error("player {0} has run out of time")]
    Flag(Player),
    /// The clock has no dial for this player.
    #[error("there is no player {0}")]
    NoSuchPlayer(Player),
}

impl Clock {
    /// A clock at the start of a game. `None` for more than [`MOST_PLAYERS`].
    pub fn new(control: TimeControl, players: u8) -> Option<Self> {
        let dial = Dial { remaining: control.stages()[0].time, moves: 0, thought: Duration::ZERO };
        (usize::from(players) <= MOST_PLAYERS).then(|| Self {
            format: Format,
            control,
            dials: PerPlayer::from_fn(players, |_| dial),
        })
    }

    /// The clock's time control.
    pub fn control(&self) -> &TimeControl {
        &self.control
    }

    /// What `player`'s dial shows.
    pub fn remaining(&self, player: Player) -> Option<Duration> {
        self.dials.get(player.index()).map(|dial| dial.remaining)
    }

    /// How much longer `player` may think about this move, with what is left of a delay: what a
    /// host sets its timer to.
    pub fn until_flag(&self, player: Player) -> Option<Duration> {
        self.dials
            .get(player.index())
            .map(|dial| dial.remaining.saturating_add(self.free_time(dial)))
    }

    /// The first player whose time has run out.
    pub fn flagged(&self) -> Option<Player> {
        self.dials.entries().find(|(_, dial)| dial.remaining.is_zero()).map(|(player, _)| player)
    }

    /// Reports that `player` has thought for `elapsed` more. One move may have many reports.
    ///
    /// # Errors
    /// If that uses up their time, which then stays at zero.
    pub fn spend(&mut self, player: Player, elapsed: Duration) -> Result<(), ClockError> {
        let before = *self.running(player)?;
        let charged = elapsed.saturating_sub(self.free_time(&before)).min(before.remaining);
        if self.control.stage_after(before.moves).0.bonus == Bonus::Hourglass {
            let others = player.onwards(self.dials.len() as u8).skip(1);
            if let Some(next) = { others }.find(|&other| self.running(other).is_ok()) {
                self.give(next, charged)?;
            }
        }
        let dial = &mut self.dials[player];
        dial.remaining = dial.remaining.saturating_sub(charged);
        dial.thought = dial.thought.saturating_add(elapsed);
        self.running(player).map(drop)
    }

    /// Reports that `player` has finished a move, which earns its increment and may begin a stage.
    ///
    /// # Errors
    /// If their time has run out. It is then too late for either.
    pub fn press(&mut self, player: Player) -> Result<(), ClockError> {
        let Dial { mut remaining, moves, .. } = *self.running(player)?;
        if let Bonus::Increment(time) = self.control.stage_after(moves).0.bonus {
            remaining = remaining.saturating_add(time);
        }
        let moves = moves.saturating_add(1);
        match self.control.stage_after(moves) {
            (Stage { time, bonus: Bonus::Reset, .. }, _) => remaining = time,
            (stage, 0) => remaining = remaining.saturating_add(stage.time),
            _ => {}
        }
        self.dials[player] = Dial { remaining, moves, thought: Duration::ZERO };
        Ok(())
    }

    /// Adds `time` to `player`'s dial.
    ///
    /// # Errors
    /// If their time has run out, as it is then too late.
    pub fn give(&mut self, player: Player, time: Duration) -> Result<(), ClockError> {
        self.dials[player].remaining = self.running(player)?.remaining.saturating_add(time);
        Ok(())
    }

    fn running(&self, player: Player) -> Result<&Dial, ClockError> {
        let dial = self.dials.get(player.index()).ok_or(ClockError::NoSuchPlayer(player))?;
        if dial.remaining.is_zero() { Err(ClockError::Flag(player)) } else { Ok(dial) }
    }

    fn free_time(&self, dial: &Dial) -> Duration {
        match self.control.stage_after(dial.moves).0.bonus {
            Bonus::Delay(time) => time.saturating_sub(dial.thought),
            _ if !self.control.is_timed() => Duration::MAX,
            _ => Duration::ZERO,
        }
    }
}
