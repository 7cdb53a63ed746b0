//! The count of many games between bots.

use alloc::{vec, vec::Vec};
use core::ops::AddAssign;

use philos_core::Seed;
use philos_host::SessionError;

use crate::{AnyIllegal, AnySession};

/// What many games between bots have come to. The totals of the parts of a run add up to those of the
/// whole, in any order.
///
/// ```
/// use philos::{AnySession, Seed, Totals, table::Dealer};
///
/// let mut session = AnySession::new("maumau", "players=3 rounds=1", Dealer::Manual)?;
/// session.set_seats(&["random".parse()?])?;
/// let mut totals = Totals::new(session.players());
/// for number in 0..20 {
///     totals.play(&session, Seed::from(7).child(number), 100_000)?;
/// }
/// assert_eq!(totals.wins.iter().sum::<u64>() + totals.shared, 20);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub struct Totals {
    /// How many games were played.
    pub games: u64,
    /// How many events they had.
    pub events: u64,
    /// For each seat, its first places that only a partner shares.
    pub wins: Vec<u64>,
    /// In how many games opponents share the first place.
    pub shared: u64,
    /// How many games were given up at the limit of events.
    pub unfinished: u64,
    /// For each seat, the sum of its scores in the finished games.
    pub scores: Vec<i128>,
}

impl Totals {
    /// The totals of no games, for so many `players`.
    pub fn new(players: u8) -> Self {
        let (wins, scores) = (vec![0; players.into()], vec![0; players.into()]);
        Self { games: 0, events: 0, wins, shared: 0, unfinished: 0, scores }
    }

    /// Has `session` [play out](AnySession::play_out) one game, and counts it.
    ///
    /// # Errors
    /// Unless every seat has a bot with a name.
    pub fn play(
        &mut self,
        session: &AnySession,
        seed: Seed,
        most_events: u64,
    ) -> Result<(), SessionError<AnyIllegal>> {
        let playout = session.play_out(seed, most_events)?;
        self.games += 1;
        self.events += playout.events;
        let Some(places) = playout.game.places() else {
            self.unfinished += 1;
            return Ok(());
        };
        add_each(&mut self.scores, playout.game.scores().iter().map(|&score| score.into()));
        let firsts = places.entries().filter(|&(_, place)| place == 1);
        let teams = firsts.map(|(player, _)| session.team(player));
        if teams.clone().min() == teams.max() {
            add_each(&mut self.wins, places.iter().map(|&place| (place == 1).into()));
        } else {
            self.shared += 1;
        }
        Ok(())
    }
}

impl AddAssign for Totals {
    fn add_assign(&mut self, other: Self) {
        self.games += other.games;
        self.events += other.events;
        self.shared += other.shared;
        self.unfinished += other.unfinished;
        add_each(&mut self.wins, other.wins);
        add_each(&mut self.scores, other.scores);
    }
}

fn add_each<T: AddAssign>(sums: &mut [T], parts: impl IntoIterator<Item = T>) {
    sums.iter_mut().zip(parts).for_each(|(sum, part)| *sum += part);
}
