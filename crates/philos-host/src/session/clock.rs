//! The time.

use alloc::{boxed::Box, format};
use core::time::Duration;

use philos_core::{Clock, Event, EventOf, Player, clock::TimeControl, table::Sender};

use super::{Done, Session, Waiting};
use crate::{
    Hostable, SessionError,
    timer::{Timer, on_turn},
};

fn flag<G: Hostable>(player: Player) -> Option<EventOf<G>> {
    format!("flag {player}").parse().ok().map(Event::Declaration)
}

impl<G: Hostable> Session<G> {
    /// The clock, as it stood at the last [`tick`](Self::tick).
    pub fn clock(&self) -> Option<&Clock> {
        self.timer.as_ref().map(|timer| timer.clock())
    }

    /// Puts a new clock on the table, or with `None` takes it away. It runs from the next
    /// [`tick`](Self::tick), and is pressed once a turn, however many moves that has.
    ///
    /// # Errors
    /// If the game has no declaration `flag`.
    pub fn set_clock(&mut self, control: impl Into<Option<TimeControl>>) -> Done<G> {
        let timer = |control| {
            let timer = Timer::new(control, self.game().players(), self.events());
            timer.filter(|_| flag::<G>(Player(0)).is_some()).ok_or(SessionError::NoFlag)
        };
        self.timer = control.into().map(timer).transpose()?.map(Box::new);
        (self.now, self.revision) = (None, self.revision + 1);
        Ok(())
    }

    /// The player whose time is running. Nobody's runs during a deal or a pause, nor a bot's while
    /// it waits for a person's reply.
    pub fn on_the_clock(&self) -> Option<Player> {
        let is_held_up =
            |player| self.is_bot(player) && matches!(self.waiting(), Waiting::Reply(_));
        on_turn(self.game())
            .filter(|&player| self.timer.is_some() && !self.paused && !is_held_up(player))
    }

    /// How long after the last [`tick`](Self::tick) the running time is up: what to set a timer to.
    #[doc(alias = "timeout")]
    pub fn until_flag(&self) -> Option<Duration> {
        let clock = self.clock().filter(|clock| clock.control().is_timed())?;
        clock.until_flag(self.on_the_clock()?)
    }

    /// Tells the time, as measured from any fixed moment. Call it before each event that is sent,
    /// and when [`until_flag`](Self::until_flag) has passed.
    ///
    /// What has gone by since the last call is charged to the player on the clock. If that is all
    /// that they had, the session declares their flag, and returns them. The first call, also after
    /// a load or an undo, charges nothing; nor does one whose time is earlier than the last.
    pub fn tick(&mut self, now: Duration) -> Option<Player> {
        let elapsed = self.now.replace(now).map_or(Duration::ZERO, |last| now.saturating_sub(last));
        let (player, left, events) = (self.on_the_clock()?, self.until_flag()?, self.events());
        if !elapsed.min(left).is_zero() {
            self.timer.as_mut()?.spend(events, player, elapsed.min(left));
        }
        let flag = (elapsed >= left).then(|| flag::<G>(player))??;
        self.submit(Sender::Host, flag).ok().map(|()| player)
    }

    /// Adds `time` to the clock of `player`.
    ///
    /// # Errors
    /// If there is no clock or no such player, or their time has run out.
    pub fn give_time(&mut self, player: Player, time: Duration) -> Done<G> {
        let (player, events) = (self.check_seat(player)?, self.events());
        let timer = self.timer.as_mut().ok_or(SessionError::NoClock)?;
        if timer.clock().remaining(player) == Some(Duration::ZERO) {
            return Err(SessionError::OutOfTime(player));
        }
        timer.give(events, player, time);
        Ok(())
    }
}
