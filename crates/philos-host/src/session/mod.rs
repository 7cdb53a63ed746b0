//! The session. Each file here adds the methods for one of its jobs.

mod analysis;
mod clock;
mod knowledge;
mod play;
mod playout;
mod saving;
mod screen;
mod seats;
mod step;
mod undo;

use alloc::{boxed::Box, vec, vec::Vec};
use core::{fmt, time::Duration};

use philos_core::{__private::TagList, Game, Player, Seed, Table, table::Dealer};

use self::screen::ViewModels;
pub use self::{
    analysis::MoveAnalysis,
    playout::Playout,
    saving::Extent,
    step::{Step, Waiting},
    undo::Savepoint,
};
use crate::{Hostable, Occupant, Pacing, SessionError, bots::Bots, timer::Timer};

type Done<G, T = ()> = Result<T, SessionError<<G as Game>::Illegal>>;

/// A whole game in progress: a [`Table`], who sits in each seat, perhaps a clock, and tags.
///
/// | to | call |
/// |---|---|
/// | begin | [`new`](Self::new) or [`load`](Self::load), then [`set_seats`](Self::set_seats) and [`set_clock`](Self::set_clock) |
/// | let the bots and the dice act | [`run`](Self::run), or [`step`](Self::step) in each frame |
/// | learn who is wanted | [`waiting`](Self::waiting) |
/// | play for a person | [`send`](Self::send), [`play`](Self::play), [`roll`](Self::roll) |
/// | pass the time | [`tick`](Self::tick), before each of those |
/// | show a seat the game | [`view`](Self::view), [`moves`](Self::moves), [`history`](Self::history) |
/// | put it on a screen | [`scene`](Self::scene), [`click`](Self::click), [`happenings`](Self::happenings) |
/// | advise | [`hint`](Self::hint), [`rank`](Self::rank), [`analyse`](Self::analyse) |
/// | go back | [`take_back`](Self::take_back), [`undo`](Self::undo) |
/// | keep it | [`save`](Self::save) |
///
/// Whatever it refuses changes nothing. The same seed, seats and moves give the same game, also
/// across a save or an undo.
#[doc(alias("Match", "Room"))]
pub struct Session<G: Game> {
    /// It deals on request, so that the session sees each event.
    table: Table<G>,
    dealer: Dealer,
    occupants: Vec<Occupant>,
    bots: Bots<G>,
    bot_seed: Seed,
    /// The seats, the names and the pacing are among them, as they are saved.
    tags: TagList,
    pacing: Pacing,
    timer: Option<Box<Timer>>,
    /// The time that the caller gave last.
    now: Option<Duration>,
    paused: bool,
    /// The players who have skipped a reply, for as long as it stays open to them.
    silent: Vec<Player>,
    /// Rises with each change that lines added to a record could not tell.
    revision: u64,
    /// Whether a change is under way that may yet be called off.
    in_change: bool,
    models: ViewModels,
}

impl<G: Hostable> Session<G> {
    /// Hosts the game of `table`, with a person in every seat and no clock.
    ///
    /// The table's [`Dealer`] says how chance is played. With `Automatic` it follows each event at
    /// once. With `OnRequest` each [`step`](Self::step) plays one chance event, but a person's dice
    /// wait for their [`roll`](Self::roll). With `Manual` the host sends it.
    pub fn new(mut table: Table<G>) -> Self {
        let dealer = table.dealer();
        table.set_dealer(on_request(dealer));
        Self {
            occupants: vec![Occupant::Human; table.game().players().into()],
            table,
            dealer,
            bots: Bots::none(),
            bot_seed: dealer.seed().unwrap_or(Seed::from(0)),
            tags: TagList::default(),
            pacing: Pacing::default(),
            timer: None,
            now: None,
            paused: false,
            silent: Vec::new(),
            revision: 0,
            in_change: false,
            models: ViewModels::default(),
        }
    }

    /// The table, with the whole history and every secret.
    pub fn table(&self) -> &Table<G> {
        &self.table
    }

    /// The state, with all its secrets. A client gets a [`view`](Self::view).
    pub fn game(&self) -> &G {
        self.table.game()
    }

    /// How chance is played.
    pub fn dealer(&self) -> Dealer {
        self.dealer
    }

    fn events(&self) -> usize {
        self.table.cursor().events()
    }

    fn check_seat(&self, seat: Player) -> Done<G, Player> {
        seat.among(self.game().players()).map_err(|_| SessionError::NoSuchPlayer(seat))
    }
}

fn on_request(dealer: Dealer) -> Dealer {
    dealer.seed().map_or(Dealer::Manual, Dealer::OnRequest)
}

/// It prints no seed and no card.
impl<G: Game> fmt::Debug for Session<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f.debug_struct("Session").field("table", &self.table).field("occupants", &self.occupants))
            .finish_non_exhaustive()
    }
}
