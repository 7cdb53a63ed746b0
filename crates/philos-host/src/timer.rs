//! A session's clock, with all that has happened to it, so that it can be saved and rewound.

use alloc::{format, vec::Vec};
use core::time::Duration;

use philos_core::{
    __private::{Trail, push_sparingly, read_time, seconds},
    Clock, Event, EventOf, Game, Player, Turn,
    clock::TimeControl,
    record::{Note, RecordError},
    table::Actor,
    text::Words,
};

/// Something that happens to a clock.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
enum Change {
    Spent(Duration),
    Given(Duration),
    /// The first move of a turn.
    Moved,
    /// The end of that turn.
    Pressed,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
struct Entry {
    /// How many events had been played.
    events: usize,
    player: Player,
    change: Change,
}

#[derive(Clone, Debug)]
struct State {
    clock: Clock,
    /// The player who has moved, and whose turn has not ended yet.
    mover: Option<Player>,
}

impl State {
    fn new(control: TimeControl, players: u8) -> Option<Self> {
        Some(Self { clock: Clock::new(control, players)?, mover: None })
    }

    /// Time that runs out shows on the dial, so the clock's errors tell nothing more.
    fn apply(&mut self, Entry { player, change, .. }: Entry) {
        let _ = match change {
            Change::Spent(time) => self.clock.spend(player, time),
            Change::Given(time) => self.clock.give(player, time),
            Change::Moved => return self.mover = Some(player),
            Change::Pressed => self.mover.take().map_or(Ok(()), |mover| self.clock.press(mover)),
        };
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Timer {
    /// After how many events it began.
    began: usize,
    players: u8,
    state: State,
    log: Vec<Entry>,
    /// What the log has lost since a change began that may yet be called off.
    trail: Option<Trail<Entry>>,
}

/// How a timer was when a change began, but for its log.
#[derive(Debug)]
pub(crate) struct Savepoint(usize, State);

/// The player whose turn it is, also while their dice roll or their card is drawn.
pub(crate) fn on_turn<G: Game>(game: &G) -> Option<Player> {
    match game.turn() {
        Turn::Player(player) => Some(player),
        Turn::Chance { .. } => game.chance_source().player(),
        Turn::Over => None,
    }
}

impl Timer {
    pub(crate) fn new(control: TimeControl, players: u8, events: usize) -> Option<Self> {
        let state = State::new(control, players)?;
        Some(Self { began: events, players, state, log: Vec::new(), trail: None })
    }

    pub(crate) fn clock(&self) -> &Clock {
        &self.state.clock
    }

    pub(crate) fn spend(&mut self, events: usize, player: Player, time: Duration) {
        self.add(Entry { events, player, change: Change::Spent(time) });
    }

    pub(crate) fn give(&mut self, events: usize, player: Player, time: Duration) {
        self.add(Entry { events, player, change: Change::Given(time) });
    }

    /// Follows an event by `mover`, if it was a move, which made so many `events` and led to `game`.
    /// The clock is pressed when a turn in which a move was made passes on, or its round ends.
    pub(crate) fn follow<G: Game>(
        &mut self,
        events: usize,
        mover: Option<Player>,
        game: &G,
        ends_round: bool,
    ) {
        if let Some(player) = mover.filter(|_| self.state.mover.is_none()) {
            self.add(Entry { events, player, change: Change::Moved });
        }
        let is_over = |&player: &Player| ends_round || on_turn(game) != Some(player);
        if let Some(player) = self.state.mover.filter(is_over) {
            self.add(Entry { events, player, change: Change::Pressed });
        }
    }

    /// However often the time is told, one wait makes one entry.
    fn add(&mut self, mut entry: Entry) {
        self.state.apply(entry);
        if let Some((earlier, more)) = self.spent_before(entry) {
            entry.change = Change::Spent(earlier.saturating_add(more));
            self.cut(self.log.len() - 1);
        }
        push_sparingly(&mut self.log, entry);
    }

    /// The time of the last entry and of `next`, if both are of the same wait.
    fn spent_before(&self, next: Entry) -> Option<(Duration, Duration)> {
        let last = self.log.last()?;
        match (last.change, next.change) {
            (Change::Spent(earlier), Change::Spent(more))
                if (last.events, last.player) == (next.events, next.player) =>
            {
                Some((earlier, more))
            }
            _ => None,
        }
    }

    fn cut(&mut self, len: usize) {
        if let Some(trail) = &mut self.trail {
            trail.before_cut(&self.log, len);
        }
        self.log.truncate(len);
    }

    /// Is again as it was when so many `events` had just been played. Time that was given then stays.
    pub(crate) fn rewind(&mut self, events: usize) {
        let first = self.log.partition_point(|entry| entry.events < events);
        let stays =
            |entry: &&Entry| entry.events == events && !matches!(entry.change, Change::Spent(_));
        let staying: Vec<_> = self.log[first..].iter().filter(stays).copied().collect();
        self.cut(first);
        self.log.extend(staying);
        self.began = self.began.min(events);
        self.state = State::new(*self.clock().control(), self.players).expect("it began so");
        self.log.iter().for_each(|&entry| self.state.apply(entry));
    }

    pub(crate) fn begin_change(&mut self) -> Savepoint {
        self.trail = Some(Trail::new(&self.log));
        Savepoint(self.began, self.state.clone())
    }

    /// Keeps the change, or goes back to the `savepoint`.
    pub(crate) fn end_change(&mut self, savepoint: Option<Savepoint>) {
        if let Some((trail, Savepoint(began, state))) = self.trail.take().zip(savepoint) {
            let (kept, lost) = trail.into_parts();
            self.log.truncate(kept);
            self.log.extend(lost);
            (self.began, self.state) = (began, state);
        }
    }

    /// How many entries it has, and the time in the last, which may still grow.
    pub(crate) fn extent(&self) -> (usize, Option<Duration>) {
        let spent = |entry: &Entry| match entry.change {
            Change::Spent(time) => Some(time),
            _ => None,
        };
        (self.log.len(), self.log.last().and_then(spent))
    }

    /// The lines that a record needs for what has happened since it had that `extent`, or for all.
    pub(crate) fn notes(&self, extent: Option<(usize, Option<Duration>)>) -> Vec<Note> {
        let control = format!("control {}", self.clock().control());
        let start = extent.is_none().then(|| Note::new(self.began, control));
        let (known, spent) = extent.unwrap_or_default();
        let line = |entry: &Entry, word, time| {
            Note::new(entry.events, format!("{word} {} {}", entry.player, seconds(time)))
        };
        let grown = spent.and_then(|spent| match self.log.get(known - 1)? {
            entry @ Entry { change: Change::Spent(time), .. } if *time > spent => {
                Some(line(entry, "spent", *time - spent))
            }
            _ => None,
        });
        // The presses follow from the events.
        let later = self.log.iter().skip(known).filter_map(|entry| match entry.change {
            Change::Spent(time) => Some(line(entry, "spent", time)),
            Change::Given(time) => Some(line(entry, "given", time)),
            Change::Moved | Change::Pressed => None,
        });
        start.into_iter().chain(grown).chain(later).collect()
    }

    /// The timer that a record's `notes` tell of, for the game that began as `start`.
    pub(crate) fn restore<G: Game>(
        notes: &[Note],
        start: &G,
        events: &[EventOf<G>],
    ) -> Result<Option<Self>, RecordError> {
        let (mut timer, mut game, mut notes) = (None, start.clone(), notes.iter().peekable());
        if notes.peek().is_none() {
            return Ok(None);
        }
        for played in 0..=events.len() {
            while let Some(note) = notes.next_if(|note| note.events == played) {
                read_note(&mut timer, &note.text, game.players(), played)
                    .ok_or_else(|| note.error())?;
            }
            let Some(&event) = events.get(played) else { break };
            let (mover, round) = (mover_of(&game, event), game.round());
            game.advance(event);
            if let Some(timer) = &mut timer {
                timer.follow(played + 1, mover, &game, game.round() != round);
            }
        }
        Ok(timer)
    }
}

/// The player whose move `event` is, if it is a move.
pub(crate) fn mover_of<G: Game>(before: &G, event: EventOf<G>) -> Option<Player> {
    match (event, Actor::of(before, event)) {
        (Event::Move(_), Actor::Player(player)) => Some(player),
        _ => None,
    }
}

fn read_note(timer: &mut Option<Timer>, text: &str, players: u8, events: usize) -> Option<()> {
    let mut words = Words::new(text);
    if words.accept("control") {
        *timer = Some(Timer::new(words.rest().parse().ok()?, players, events)?);
        return Some(());
    }
    let change = match words.word() {
        "spent" => Change::Spent,
        "given" => Change::Given,
        _ => return None,
    };
    let player = words.parse::<Player>().ok()?.among(players).ok()?;
    timer.as_mut()?.add(Entry { events, player, change: change(read_time(words.rest())?) });
    Some(())
}
