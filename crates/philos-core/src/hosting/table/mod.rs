//! Hosting a game: chance from a seed, a check on who may do what, and the history.

mod error;
mod history;
mod log;
pub(crate) mod savepoint;

use core::fmt;

use self::log::Log;
pub use self::{
    error::TableError,
    history::{Actor, Entry},
    log::{Cursor, StaleCursor},
};
use crate::{
    ChanceStream, Event, EventOf, Game, Invalid, Player, Record, RulesError, Seed, Turn, Viewer,
    record::{MOST_EVENTS, MOST_LINE_BYTES, RecordError},
};

/// How a table's dice are rolled and its cards dealt.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Dealer {
    /// From this seed, as soon as chance is to act. A [`Seed`] or a number converts to this.
    Automatic(Seed),
    /// From this seed, at each call of [`Table::roll`]: for a "roll" button.
    OnRequest(Seed),
    /// The host sends each chance event: for real dice, or a rigged deal.
    Manual,
}

impl Dealer {
    /// The dealer's seed, if it has one.
    pub const fn seed(self) -> Option<Seed> {
        match self {
            Self::Automatic(seed) | Self::OnRequest(seed) => Some(seed),
            Self::Manual => None,
        }
    }
}

impl From<Seed> for Dealer {
    fn from(seed: Seed) -> Self {
        Self::Automatic(seed)
    }
}

/// For tests: a few cards give such a seed away.
impl From<u64> for Dealer {
    fn from(seed: u64) -> Self {
        Self::Automatic(seed.into())
    }
}

/// Automatic with a seed, and manual without.
impl From<Option<Seed>> for Dealer {
    fn from(seed: Option<Seed>) -> Self {
        seed.map_or(Self::Manual, Self::Automatic)
    }
}

/// Who sends something to a table. A [`Player`] converts to their seat.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Sender {
    /// A player, who may make their own moves and declarations.
    Seat(Player),
    /// The host, who may send anything that is legal.
    Host,
}

impl From<Player> for Sender {
    fn from(player: Player) -> Self {
        Self::Seat(player)
    }
}

/// A game being played, as its host keeps it.
///
/// It plays chance, checks that each event comes from someone who may make it, and gives each
/// viewer their own history. Whatever it refuses changes nothing. The same seed and the same moves
/// give the same game on every platform and in every release; see [`ChanceStream`].
///
/// ```
/// use philos_core::{Game, Seed, Table, Turn};
///
/// fn host<G: Game>(seed: Seed) -> Result<String, Box<dyn std::error::Error>> {
///     let mut table = Table::<G>::new(G::Rules::default(), seed)?;
///     while let Turn::Player(seat) = table.turn() {
///         println!("{}", table.view(seat));
///         table.play(seat, table.game().moves()[0])?;
///     }
///     Ok(table.record().to_string())
/// }
/// ```
#[derive(Clone)]
#[doc(alias("Referee", "Arbiter"))]
pub struct Table<G: Game> {
    game: G,
    log: Log<G>,
    dealer: Dealer,
    stream: Option<ChanceStream>,
    /// Whether the start is all told by its options and its position's text.
    start_has_text: bool,
}

impl<G: Game> Table<G> {
    /// A new game.
    ///
    /// # Errors
    /// If the options cannot be played.
    pub fn new(rules: G::Rules, dealer: impl Into<Dealer>) -> Result<Self, RulesError> {
        let game = G::new(rules)?;
        Ok(Self::open(Log::new(game.clone()), game, dealer.into()))
    }

    /// A game from a position's text, such as a FEN.
    ///
    /// # Errors
    /// If the text or the options are wrong.
    pub fn from_position(
        rules: G::Rules,
        text: &str,
        dealer: impl Into<Dealer>,
    ) -> Result<Self, Invalid> {
        let game = G::from_position(rules, text)?;
        Ok(Self::open(Log::new(game.clone()), game, dealer.into()))
    }

    /// A game that goes on from any state, such as a saved one or one from [`Game::imagine`].
    ///
    /// Its history begins here, and so does the seed's chance: do not use again the seed that led
    /// to this state. Few states have a text, so its [`record`](Self::record) may leave out the
    /// start. Keep the state beside that record, for [`load_from`](Self::load_from).
    pub fn from_state(game: G, dealer: impl Into<Dealer>) -> Self {
        let start_has_text = Record::can_tell(&game);
        Self { start_has_text, ..Self::open(Log::new(game.clone()), game, dealer.into()) }
    }

    /// The game of a record, ready to go on. With [`record.seed()`](Record::seed) for the
    /// `dealer`, it goes on with the dice that it would have had.
    ///
    /// # Errors
    /// The first line of the record that is wrong.
    pub fn load(record: &Record, dealer: impl Into<Dealer>) -> Result<Self, RecordError> {
        Self::replayed(record.start()?, record, dealer.into())
    }

    /// Loads the `record` of a table that began [`from_state`](Self::from_state) `start`, ready to
    /// go on.
    ///
    /// # Errors
    /// The first line of the record that is wrong, or does not agree with `start`. Of a start that
    /// the record leaves out, only the game and the options can be compared.
    pub fn load_from(
        start: G,
        record: &Record,
        dealer: impl Into<Dealer>,
    ) -> Result<Self, RecordError> {
        record.check_start(&start)?;
        let start_has_text = record.has_start();
        Ok(Self { start_has_text, ..Self::replayed(start, record, dealer.into())? })
    }

    fn replayed(start: G, record: &Record, dealer: Dealer) -> Result<Self, RecordError> {
        let mut log = Log::new(start.clone());
        let game = record.replay_from(start, |before, event| log.push(before, event))?;
        Ok(Self::open(log, game, dealer))
    }

    fn open(log: Log<G>, game: G, dealer: Dealer) -> Self {
        let stream = dealer.seed().map(ChanceStream::new);
        let mut table = Self { game, log, dealer, stream, start_has_text: true };
        table.settle();
        table
    }

    /// The state, with all its secrets. A client gets a [`view`](Self::view).
    pub fn game(&self) -> &G {
        &self.game
    }

    /// Who acts next.
    pub fn turn(&self) -> Turn {
        self.game.turn()
    }

    /// What `viewer` knows.
    pub fn view(&self, viewer: impl Into<Viewer>) -> G::View {
        self.game.view(viewer.into())
    }

    /// The state before the first event.
    pub fn start(&self) -> &G {
        self.log.start()
    }

    /// How chance is played.
    pub fn dealer(&self) -> Dealer {
        self.dealer
    }

    /// Changes how chance is played from now on. With the same seed, the same chance comes.
    pub fn set_dealer(&mut self, dealer: impl Into<Dealer>) {
        self.dealer = dealer.into();
        self.stream = self.dealer.seed().map(ChanceStream::new);
        self.settle();
    }

    /// The game so far, without the seed. It holds every hidden card.
    ///
    /// If the table began [`from_state`](Self::from_state) and no text tells all of that state, the
    /// record says `position ?`, and only [`load_from`](Self::load_from) can play it.
    pub fn record(&self) -> Record {
        let record = Record::of(self.start(), self.log.events.iter().copied());
        if self.start_has_text { record } else { record.without_start() }
    }

    /// The record of the game so far with its seed, for the host's own storage: it gives away all
    /// chance to come.
    pub fn record_with_seed(&self) -> Record {
        let mut record = self.record();
        record.set_seed(self.dealer.seed());
        record
    }

    /// Plays a move.
    ///
    /// # Errors
    /// If it is not that seat's turn, or the move is illegal.
    pub fn play(
        &mut self,
        from: impl Into<Sender>,
        mv: G::Move,
    ) -> Result<(), TableError<G::Illegal>> {
        self.submit(from, Event::Move(mv))
    }

    /// Makes a declaration.
    ///
    /// # Errors
    /// If it is not that seat's to make, or is illegal.
    pub fn declare(
        &mut self,
        from: impl Into<Sender>,
        declaration: G::Declaration,
    ) -> Result<(), TableError<G::Illegal>> {
        self.submit(from, Event::Declaration(declaration))
    }

    /// Plays an event of any kind. Only the host may send chance.
    ///
    /// # Errors
    /// If it is not that seat's to make, or is illegal.
    pub fn submit(
        &mut self,
        from: impl Into<Sender>,
        event: EventOf<G>,
    ) -> Result<(), TableError<G::Illegal>> {
        self.authorise(from.into(), Some(event))?;
        self.game.check(event).map_err(TableError::Illegal)?;
        self.commit(event)?;
        self.settle();
        Ok(())
    }

    /// Plays an event as people type it, and returns it.
    ///
    /// # Errors
    /// If it is not that seat's to make, cannot be read, or is illegal.
    pub fn send(
        &mut self,
        from: impl Into<Sender>,
        text: &str,
    ) -> Result<EventOf<G>, TableError<G::Illegal>> {
        let (from, fits) = (from.into(), text.len() <= MOST_LINE_BYTES);
        // The sender's right is settled from the bare text, before the state may answer it.
        if from != Sender::Host {
            self.authorise(from, fits.then(|| text.parse().ok()).flatten())?;
        }
        if !fits {
            return Err(TableError::TooLong);
        }
        let event = self.game.parse(text)?;
        self.submit(from, event).map(|()| event)
    }

    /// Plays one chance event from the seed, and returns it.
    ///
    /// # Errors
    /// If chance is not to act, or the table has no seed.
    pub fn roll(&mut self) -> Result<G::Chance, TableError<G::Illegal>> {
        let Turn::Chance { outcomes } = self.turn() else { return Err(TableError::NoChanceDue) };
        let stream = self.stream.as_mut().ok_or(TableError::NoSeed)?;
        stream.seek(self.log.chances);
        let chance = self.game.chance(stream.pick(outcomes)).ok_or(TableError::NoChanceDue)?;
        self.commit(Event::Chance(chance)).map(|()| chance)
    }

    /// `None` stands for a text that only the state can read, which is taken for a move.
    fn authorise(
        &self,
        from: Sender,
        event: Option<EventOf<G>>,
    ) -> Result<(), TableError<G::Illegal>> {
        let Sender::Seat(seat) = from else { return Ok(()) };
        match event {
            Some(Event::Declaration(declaration)) if G::declarer(declaration) == Some(seat) => {
                Ok(())
            }
            _ if self.turn() != Turn::Player(seat) => Err(TableError::NotYourTurn),
            Some(Event::Move(_)) | None => Ok(()),
            Some(_) => Err(TableError::NotYours),
        }
    }

    fn commit(&mut self, event: EventOf<G>) -> Result<(), TableError<G::Illegal>> {
        if self.log.events.len() >= MOST_EVENTS {
            return Err(TableError::Full);
        }
        self.log.push(&self.game, event);
        self.game.advance(event);
        Ok(())
    }

    fn settle(&mut self) {
        while matches!(self.dealer, Dealer::Automatic(_)) && self.roll().is_ok() {}
    }
}

/// It prints no seed and no card.
impl<G: Game> fmt::Debug for Table<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f.debug_struct("Table").field("game", &G::NAME).field("rules", self.game.rules()))
            .field("cursor", &self.cursor())
            .field("turn", &self.turn())
            .finish_non_exhaustive()
    }
}
