//! The bots at one table, and the order in which they are asked.

use alloc::{boxed::Box, vec::Vec};
use core::task::Poll;

use philos_bots::{Bot, Kind, Playouts, Random, Ranked, Search, Studied};
use philos_core::{
    EventOf, Game, Player, Seed, Table,
    table::{Actor, Cursor},
};

use crate::SessionError;

/// Any bot, as a session keeps it.
pub type BoxedBot<G> = Box<dyn Bot<G> + Send + Sync>;

/// A game that a session can seat bots at by their names. The games of Philos are; for one of your
/// own, `impl Hostable for Nim {}` is enough.
pub trait Hostable: Game {
    /// The bot that a name stands for. By default `search` judges a state by random playouts.
    fn bot(kind: Kind, seed: Seed) -> BoxedBot<Self> {
        let search = || Search::with_evaluation(seed, Playouts);
        match kind {
            Kind::Random => Box::new(Random::new(seed)),
            Kind::Search(budget) => Box::new(search().iterations(budget.get())),
            Kind::Level(level) => Box::new(search().level(level)),
            _ => Box::new(search()),
        }
    }
}

impl<G: Studied> Hostable for G {
    fn bot(kind: Kind, seed: Seed) -> BoxedBot<Self> {
        kind.build(seed)
    }
}

/// A bot in a seat.
pub(crate) struct Seated<G: Game> {
    bot: BoxedBot<G>,
    seat: Player,
    /// How much of the history it has been told.
    told: Option<Cursor>,
}

impl<G: Game> Seated<G> {
    pub(crate) fn new(bot: BoxedBot<G>, seat: Player) -> Self {
        Self { bot, seat, told: None }
    }

    /// Tells it what it has missed; or everything, if something that it was told has been taken back.
    pub(crate) fn catch_up(&mut self, table: &Table<G>) {
        if self.told == Some(table.cursor()) {
            return;
        }
        let missed = self.told.and_then(|told| table.history(self.seat, told).ok()).or_else(|| {
            self.begin(table.start());
            table.history(self.seat, Cursor::START).ok()
        });
        missed.into_iter().flatten().for_each(|entry| self.bot.observe(entry.actor, &entry.seen));
        self.told = Some(table.cursor());
    }

    /// Tells it of an event that is on no table.
    pub(crate) fn observe(&mut self, before: &G, event: EventOf<G>) {
        self.bot.observe(Actor::of(before, event), &before.see(event, self.seat.into()));
    }

    pub(crate) fn reseed(&mut self, seed: Seed) {
        self.bot.reseed(seed);
    }

    /// Lets it work on what its seat does. What it comes up with is legal, and that seat's to make.
    pub(crate) fn think(&mut self, game: &G, work: u32) -> Thought<G, EventOf<G>> {
        let (seat, view) = (self.seat, game.view(self.seat.into()));
        let thought = self.bot.think(&view, seat, work);
        match thought.map_err(|invalid| SessionError::of_bot(seat, invalid))? {
            Poll::Ready(Some(event)) => match game.check(event) {
                Ok(()) if Actor::of(game, event) == Actor::Player(seat) => {
                    Ok(Poll::Ready(Some(event)))
                }
                Ok(()) => Err(SessionError::of_bot(seat, format_args!("`{event}` is not its own"))),
                Err(illegal) => {
                    Err(SessionError::of_bot(seat, format_args!("`{event}`: {illegal}")))
                }
            },
            Poll::Ready(None) if game.turn().player() == Some(seat) => {
                Err(SessionError::of_bot(seat, "it found no move"))
            }
            other => Ok(other),
        }
    }

    /// The moves of the bot's seat with their values, the best first.
    pub(crate) fn rank(
        &mut self,
        game: &G,
    ) -> Result<Vec<Ranked<G::Move>>, SessionError<G::Illegal>> {
        let ranking = self.bot.rank(&game.view(self.seat.into()), self.seat);
        ranking.map_err(|invalid| SessionError::of_bot(self.seat, invalid))
    }

    /// Has it begin again, with a game that is on no table.
    pub(crate) fn begin(&mut self, start: &G) {
        self.bot.begin(&start.view(self.seat.into()), self.seat);
    }

    /// The bot's whole decision, in one go.
    pub(crate) fn decide(
        &mut self,
        game: &G,
    ) -> Result<Option<EventOf<G>>, SessionError<G::Illegal>> {
        loop {
            if let Poll::Ready(choice) = self.think(game, u32::MAX)? {
                return Ok(choice);
            }
        }
    }
}

type Thought<G, T> = Result<Poll<Option<T>>, SessionError<<G as Game>::Illegal>>;

/// Each seat's bot, and how far they have got with the state at hand.
pub(crate) struct Bots<G: Game> {
    seats: Vec<Option<Seated<G>>>,
    /// How many seats have had their say.
    asked: usize,
    /// Whether the next one has begun to think.
    thinking: bool,
}

impl<G: Game> Bots<G> {
    pub(crate) const fn none() -> Self {
        Self { seats: Vec::new(), asked: 0, thinking: false }
    }

    pub(crate) fn has(&self, seat: Player) -> bool {
        self.seats.get(seat.index()).is_some_and(Option::is_some)
    }

    pub(crate) fn set(&mut self, seat: Player, bot: Option<BoxedBot<G>>) {
        if self.seats.len() <= seat.index() {
            self.seats.resize_with(seat.index() + 1, || None);
        }
        self.seats[seat.index()] = bot.map(|bot| Seated::new(bot, seat));
        self.start_over();
    }

    pub(crate) fn each(&mut self) -> impl Iterator<Item = &mut Seated<G>> {
        self.seats.iter_mut().flatten()
    }

    /// Notes that the state has changed, so that every bot is to be asked again.
    pub(crate) fn start_over(&mut self) {
        (self.asked, self.thinking) = (0, false);
    }

    /// Has each be told the whole history again.
    pub(crate) fn forget(&mut self) {
        self.each().for_each(|seated| seated.told = None);
        self.start_over();
    }

    /// The seats that have not had their say, in order. Those who are not to move come first, as
    /// they may have something to declare.
    pub(crate) fn still_to_ask(&self, game: &G) -> impl Iterator<Item = Player> + use<G> {
        let (players, asked) = (game.players(), self.asked);
        let mover = game.turn().player();
        mover.into_iter().flat_map(move |mover| mover.left(players).onwards(players).skip(asked))
    }

    /// Lets the next bot `work`, after `prepare` if it is only beginning. It is ready with the first
    /// event that one of them makes, or with `None` once all have had their say.
    pub(crate) fn think(
        &mut self,
        game: &G,
        work: u32,
        prepare: impl Fn(Player, &mut Seated<G>),
    ) -> Thought<G, (Player, EventOf<G>)> {
        for seat in self.still_to_ask(game) {
            if let Some(Some(seated)) = self.seats.get_mut(seat.index()) {
                if !core::mem::replace(&mut self.thinking, true) {
                    prepare(seat, seated);
                }
                match seated.think(game, work)? {
                    Poll::Pending => return Ok(Poll::Pending),
                    Poll::Ready(Some(event)) => {
                        self.start_over();
                        return Ok(Poll::Ready(Some((seat, event))));
                    }
                    Poll::Ready(None) => {}
                }
            }
            (self.asked, self.thinking) = (self.asked + 1, false);
        }
        Ok(Poll::Ready(None))
    }
}
