//! A batch in which bots play all seats but the learner's.

use alloc::{string::ToString, vec::Vec};
use core::fmt::Display;

use philos_bots::Kind;
use philos_core::{
    MOST_PLAYERS, Player, Seed, Table,
    table::{Cursor, TableError},
};
use philos_env::{
    __private::{Driver, MAX_DEALS},
    Batch, BatchError, Encode, Episode, Settings, Status,
};
use philos_host::{Hostable, Occupant, Session, SessionError};

use super::{SetupError, with_start};
use crate::{Builtin, StartError, catalogue::EncodedVisitor};

/// A batch of `games` that begin in `start`, in which `bots` play all seats but the learner's
/// `seat`. With `None`, the learner's seat goes round the table from one game to the next.
///
/// Each game has one reward, the learner's, and the step limit counts the learner's actions. A game
/// that ends before the learner is to act is passed over.
///
/// # Errors
/// If there are no games or too many, there is no such seat, or the learner never is to act.
pub fn against_bots<G: Encode + Hostable>(
    start: &G,
    games: usize,
    seed: impl Into<Seed>,
    settings: Settings,
    bots: Kind,
    seat: Option<Player>,
) -> Result<Batch, BatchError> {
    if let Some(seat) = seat.filter(|seat| seat.0 >= start.players()) {
        return Err(BatchError::NoSuchSeat(seat));
    }
    let seed = seed.into();
    Batch::of_drivers(start, 1, games, seed, settings, |index| AgainstBots {
        session: Session::new(Table::from_state(start.clone(), None)),
        episode: Episode::new(start.clone(), settings),
        settings,
        bots,
        fixed_seat: seat,
        learner: Player(0),
        index: index as u64,
        seed,
        begun: 0,
    })
}

/// A batch [against bots](against_bots()), for a game or a [preset](crate::presets) with its
/// options as text.
///
/// ```
/// use philos::{Player, bots::Level, env::{self, Settings}};
///
/// let (bots, black) = (Level::Beginner.into(), Some(Player(1)));
/// let batch = env::batch_against_bots("chess", "", 4, 7, Settings::default(), bots, black)?;
/// assert_eq!(batch.arrays().player, [1; 4]);
/// # Ok::<(), env::SetupError>(())
/// ```
///
/// # Errors
/// If the name or the options are wrong, or [`against_bots`] refuses.
pub fn batch_against_bots(
    game: &str,
    rules: &str,
    games: usize,
    seed: impl Into<Seed>,
    settings: Settings,
    bots: Kind,
    seat: Option<Player>,
) -> Result<Batch, SetupError> {
    Ok(Start(games, seed.into(), settings, bots, seat).of(game, rules)??)
}

struct Start(usize, Seed, Settings, Kind, Option<Player>);

impl Start {
    /// Not generic, so that every game's batch is compiled once, here.
    fn of(self, game: &str, rules: &str) -> Result<Result<Batch, BatchError>, StartError> {
        with_start(game, rules, self)
    }
}

impl EncodedVisitor for Start {
    type Output = Result<Batch, BatchError>;

    fn visit<G: Builtin + Encode>(self, start: G) -> Self::Output {
        against_bots(&start, self.0, self.1, self.2, self.3, self.4)
    }
}

/// The session plays the game, and the episode follows it.
struct AgainstBots<G: Encode> {
    session: Session<G>,
    episode: Episode<G>,
    settings: Settings,
    bots: Kind,
    fixed_seat: Option<Player>,
    learner: Player,
    /// The place in the batch.
    index: u64,
    seed: Seed,
    /// How many games have been begun from the seed.
    begun: u64,
}

/// The batch fills in the game's index.
fn failure(error: impl Display) -> BatchError {
    BatchError::Host { game: 0, reason: error.to_string() }
}

impl<G: Encode + Hostable> AgainstBots<G> {
    /// Lets the bots play after whatever has `happened` since `cursor`, and has the episode follow.
    fn play_on(
        &mut self,
        cursor: Cursor,
        happened: Result<(), SessionError<G::Illegal>>,
    ) -> Result<Status, BatchError> {
        let ran = happened.and_then(|()| self.session.run());
        self.episode.follow(self.session.table().events_since(cursor).map_err(failure)?);
        match ran {
            Ok(_) => Ok(self.episode.status()),
            Err(SessionError::Table(TableError::Full)) => Ok(Status::Truncated),
            Err(error) => Err(failure(error)),
        }
    }
}

impl<G: Encode + Hostable> Driver for AgainstBots<G> {
    type Game = G;

    fn episode(&self) -> &Episode<G> {
        &self.episode
    }

    fn reseed(&mut self, seed: Seed) {
        (self.seed, self.begun) = (seed, 0);
    }

    fn restart(&mut self, start: &G) -> Result<(), BatchError> {
        for _ in 0..MAX_DEALS {
            let in_turn = Player(((self.index + self.begun) % u64::from(start.players())) as u8);
            self.learner = self.fixed_seat.unwrap_or(in_turn);
            let occupant =
                |seat| if seat == self.learner { Occupant::Human } else { self.bots.into() };
            let occupants: Vec<_> = Player::all(start.players()).map(occupant).collect();

            self.session =
                Session::new(Table::from_state(start.clone(), self.seed.child(self.begun)));
            self.episode = Episode::new(start.clone(), self.settings);
            self.begun += 1;
            let seated = self.session.set_seats(&occupants);
            if self.play_on(Cursor::START, seated)? == Status::Running {
                return Ok(());
            }
        }
        Err(BatchError::NoDecision)
    }

    fn step(&mut self, action: u32, rewards: &mut [f32]) -> Result<Status, BatchError> {
        let status = match self.episode.act(action) {
            Some(event) => {
                let cursor = self.session.cursor();
                let submitted = self.session.submit(self.learner, event);
                self.play_on(cursor, submitted)?
            }
            None => self.episode.status(),
        };
        let mut all = [0.0; MOST_PLAYERS];
        self.episode.take_rewards(&mut all);
        rewards.fill(all[self.learner.index()]);
        Ok(status)
    }
}
