//! A session whose game is chosen at run time.

use alloc::{
    boxed::Box,
    string::{String, ToString},
    vec::Vec,
};
use core::{any::Any, error::Error, fmt::Display, time::Duration};

use philos_bots::{Kind, Ranked};
use philos_core::{
    Clock, Event, Game, Places, Player, Record, Scores, Seed, Table, Turn, Viewer,
    clock::TimeControl,
    record::RecordError,
    table::{Actor, Cursor, Dealer, Entry, Sender, StaleCursor},
    text_ui::{Guide, Ink, TextUi},
};
use philos_host::{
    Extent, MoveAnalysis, Occupant, Pacing, Playout, Presentable, Savepoint, Session, SessionError,
    Step, Waiting, form,
};
use philos_scene::{Click, Clicked, Context, Happening, Layout, Message, Scene, Screen};

use super::{AnyIllegal, AnyTable, StartError, methods, texts};
use crate::{AnyState, AnyView, Builtin, Visitor, catalogue::StateVisitor, with_game};

/// A [`Session`] for the game of some name. Events go in and come out as text.
///
/// ```
/// use philos::{AnySession, Player, host::Waiting};
///
/// let mut session = AnySession::new("chess", "", 7)?;
/// session.set_seats(&["human".parse()?, "search:50".parse()?])?;
/// assert_eq!(session.send(Player(0), "Nf3")?, "g1f3");
/// assert_eq!(session.run()?, Waiting::Move(Player(0)));
///
/// session.send(Player(0), "resign")?;
/// assert_eq!(session.ending().unwrap(), "player 0 resigned");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct AnySession(Box<dyn Erased>);

/// One line of a game's diagram.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub struct DiagramLine {
    /// The line's text.
    pub text: String,
    /// What each of its characters stands for, if it is part of a board.
    pub inks: Option<Vec<Ink>>,
}

type Done<T = ()> = Result<T, SessionError<AnyIllegal>>;

struct Host(AnyTable);

impl Visitor for Host {
    type Output = Option<AnySession>;

    fn visit<G: Builtin>(self) -> Self::Output {
        self.0.into_typed::<G>().map(|table| Session::new(table).into())
    }
}

struct Load<'a>(&'a Record, Dealer);

impl Visitor for Load<'_> {
    type Output = Result<AnySession, RecordError>;

    fn visit<G: Builtin>(self) -> Self::Output {
        Session::<G>::load(self.0, self.1).map(AnySession::from)
    }
}

impl StateVisitor for Load<'_> {
    type Output = Result<AnySession, RecordError>;

    fn visit<G: Builtin>(self, start: G) -> Self::Output {
        Session::load_from(start, self.0, self.1).map(AnySession::from)
    }
}

impl AnySession {
    /// A new game or [preset](crate::presets), with its options as text. For any other start,
    /// convert an [`AnyTable`].
    ///
    /// # Errors
    /// If the name or the options are wrong.
    pub fn new(game: &str, rules: &str, dealer: impl Into<Dealer>) -> Result<Self, StartError> {
        AnyTable::new(game, rules, dealer).map(Self::from)
    }

    /// The session of a record; see [`Session::load`].
    ///
    /// # Errors
    /// The first line of the record that is wrong.
    pub fn load(record: &Record, dealer: impl Into<Dealer>) -> Result<Self, RecordError> {
        Self::load_either(None, record, dealer.into())
    }

    /// The session of a record whose table began from the state `start`; see
    /// [`Session::load_from`].
    ///
    /// # Errors
    /// The first line of the record that is wrong, or does not agree with `start`.
    pub fn load_from(
        start: AnyState,
        record: &Record,
        dealer: impl Into<Dealer>,
    ) -> Result<Self, RecordError> {
        Self::load_either(Some(start), record, dealer.into())
    }

    /// Not generic, so that every game's session is compiled once, here.
    fn load_either(
        start: Option<AnyState>,
        record: &Record,
        dealer: Dealer,
    ) -> Result<Self, RecordError> {
        match start {
            Some(start) => start.visit(Load(record, dealer)),
            None => {
                with_game(record.game(), Load(record, dealer)).map_err(|_| record.unknown_game())?
            }
        }
    }

    pub(crate) fn of_session<G: Builtin + TextUi + Screen>(session: Session<G>) -> Self {
        Self(Box::new(session))
    }

    /// The session with its own types, if its game is `G`.
    pub fn of<G: Game>(&self) -> Option<&Session<G>> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    /// The session with its own types, if its game is `G`: to seat a bot of your own, for one.
    pub fn of_mut<G: Game>(&mut self) -> Option<&mut Session<G>> {
        (&mut *self.0 as &mut dyn Any).downcast_mut()
    }

    /// Lets `change` play, take back and pass time, and calls all of that off if it fails. See
    /// [`Session::atomically`].
    ///
    /// # Errors
    /// That of `change`.
    pub fn atomically<T, E>(
        &mut self,
        change: impl FnOnce(&mut Self) -> Result<T, E>,
    ) -> Result<T, E> {
        let savepoint = self.begin_change();
        let result = change(self);
        self.end_change(savepoint, result.is_ok());
        result
    }
}

impl<G: Builtin> From<Session<G>> for AnySession {
    fn from(session: Session<G>) -> Self {
        G::any_session(session)
    }
}

/// For a [`Presenter`](philos_host::Presenter).
impl AsMut<dyn Presentable> for AnySession {
    fn as_mut(&mut self) -> &mut (dyn Presentable + 'static) {
        self.presentable()
    }
}

/// Hosts the game of `table`, with a person in every seat and no clock. See [`Session::new`].
impl From<AnyTable> for AnySession {
    fn from(table: AnyTable) -> Self {
        with_game(table.name(), Host(table))
            .ok()
            .flatten()
            .expect("a table is of the game it names")
    }
}

fn erased<T, I: Error + Send + Sync + 'static>(done: Result<T, SessionError<I>>) -> Done<T> {
    done.map_err(|error| error.map_illegal(AnyIllegal::new))
}

fn written<I: Error + Send + Sync + 'static>(
    done: Result<impl Display, SessionError<I>>,
) -> Done<String> {
    erased(done).map(|event| event.to_string())
}

fn described<G: Builtin + TextUi>(
    session: &Session<G>,
    declarations: impl IntoIterator<Item = G::Declaration>,
) -> Vec<String> {
    let described = |said| session.describe(Event::Declaration(said), Viewer::Public);
    declarations.into_iter().map(described).collect()
}

methods! {
    Erased for Session<G: TextUi + Screen> as AnySession;

    /// The game's name.
    pub fn game_name(&,) -> &'static str = |_session| G::NAME;
    /// What people call the game.
    pub fn title(&,) -> &'static str = |_session| G::TITLE;
    /// What a terminal must know of its diagram.
    pub fn guide(&,) -> Guide = |_session| G::GUIDE;
    /// The options, as text.
    pub fn rules(&,) -> String = |session| session.game().rules().to_string();
    /// Every option, as a settings form needs it.
    pub fn options(&,) -> Vec<form::Field> = |session| form::fields(session.game().rules());
    /// How many play.
    pub fn players(&,) -> u8 = |session| session.game().players();
    /// The team of `player`; see [`Game::team`].
    pub fn team(&, player: Player as Player) -> u8 = |session| session.game().team(player);
    /// Who acts next.
    pub fn turn(&,) -> Turn = |session| session.game().turn();
    /// The position's text, in the games that have one.
    pub fn position(&,) -> Option<String> = |session| session.game().position().map(|text| text.to_string());
    /// Each player's score so far.
    pub fn scores(&,) -> Scores = |session| session.game().scores();
    /// Each player's place, once the game is over.
    pub fn places(&,) -> Option<Places> = |session| session.game().places();
    /// Why the game ended, in words.
    pub fn ending(&,) -> Option<String> = |session| session.game().ending().map(|ending| ending.to_string());
    /// How many rounds are finished.
    pub fn round(&,) -> u32 = |session| session.game().round();
    /// The state, with all its secrets. With the feature `serde` it can be saved.
    pub fn state(&,) -> AnyState = |session| session.game().clone().into();
    /// The state before the first event.
    pub fn start(&,) -> AnyState = |session| session.table().start().clone().into();
    /// How chance is played.
    pub fn dealer(&,) -> Dealer = |session| Session::dealer(session);

    /// What `viewer` knows. See [`Session::view`].
    pub fn view(&, viewer: impl Into<Viewer> as Viewer) -> AnyView = |session| G::any_view(Session::view(session, viewer));
    /// What `viewer` knew at `cursor`. See [`Table::view_at`].
    pub fn view_at(&, viewer: impl Into<Viewer> as Viewer, cursor: Cursor as Cursor) -> Result<AnyView, StaleCursor> =
        |session| Table::view_at(session.table(), viewer, cursor).map(G::any_view);
    /// The table as text, as `viewer` knows it, for someone who sits where `side` does.
    pub fn diagram(&, viewer: impl Into<Viewer> as Viewer, side: Player as Player) -> Vec<DiagramLine> = |session| {
        let view = Session::view(session, viewer);
        let line = |(row, text): (usize, &str)| DiagramLine { text: text.into(), inks: G::inks(&view, row, text) };
        G::diagram(&view, side).lines().enumerate().map(line).collect()
    };
    /// The legal moves, if `viewer` may know them: the player to move does, and the host. Each is
    /// in its canonical text.
    pub fn moves(&, viewer: impl Into<Viewer> as Viewer) -> Vec<String> = |session| texts(Session::moves(session, viewer));
    /// The legal moves, if `viewer` may know them: the player to move does, and the host. Each is
    /// as people write it.
    pub fn notated_moves(&, viewer: impl Into<Viewer> as Viewer) -> Vec<String> =
        |session| texts(Session::moves(session, viewer).into_iter().map(|mv| session.game().notate(mv)));
    /// The `moves`, each described, in the order in which people look for them. See
    /// [`Session::described_moves`].
    pub fn described_moves(&, viewer: impl Into<Viewer> as Viewer) -> Vec<String> =
        |session| Session::described_moves(session, viewer);
    /// The declarations that are open to `viewer`. Each is in its canonical text.
    pub fn declarations(&, viewer: impl Into<Viewer> as Viewer) -> Vec<String> =
        |session| texts(Session::declarations(session, viewer));
    /// The declarations that are open to `seat`, as it would type them: without its number.
    pub fn described_declarations(&, seat: Player as Player) -> Vec<String> =
        |session| described(session, Session::declarations(session, seat));
    /// The declarations of `seat` that answer what another player has just done. Each is as the
    /// seat would type it.
    pub fn replies(&, seat: Player as Player) -> Vec<String> = |session| described(session, Session::replies(session, seat));
    /// The point after the latest event.
    pub fn cursor(&,) -> Cursor = |session| Session::cursor(session);
    /// The point after so many `events`, if there have been that many. See [`Table::cursor_at`].
    pub fn cursor_at(&, events: usize as usize) -> Option<Cursor> = |session| session.table().cursor_at(events);
    /// The point just before each move so far. Chance and declarations are no moves.
    pub fn move_cursors(&,) -> Vec<Cursor> = |session| {
        let events = session.table().events_since(Cursor::START).unwrap_or_default().iter();
        let moves = events.enumerate().filter(|(_, event)| matches!(event, Event::Move(_)));
        moves.filter_map(|(index, _)| session.table().cursor_at(index)).collect()
    };
    /// How many rounds were finished at `cursor`.
    pub fn round_at(&, cursor: Cursor as Cursor) -> Result<u32, StaleCursor> = |session| session.table().game_at(cursor).map(|game| game.round());
    /// What `viewer` has seen since `cursor`. See [`Session::history`].
    pub fn history(&, viewer: impl Into<Viewer> as Viewer, cursor: Cursor as Cursor) -> Result<Vec<Entry<String>>, StaleCursor> =
        |session| Ok(Session::history(session, viewer, cursor)?.map(|entry| entry.map(|seen| seen.to_string())).collect());
    /// Gives `take` the [`history`](Self::history) one by one, so that a long one need not be kept.
    #[cfg_attr(not(feature = "pipe"), allow(dead_code))]
    pub(crate) fn each_entry(&, viewer: impl Into<Viewer> as Viewer, cursor: Cursor as Cursor, take: &mut dyn FnMut(Actor, &dyn Display) as &mut dyn FnMut(Actor, &dyn Display)) -> Result<(), StaleCursor> =
        |session| Session::history(session, viewer, cursor).map(|all| all.for_each(|entry| take(entry.actor, &entry.seen)));

    /// What a scene shows besides the game: the names, the clocks, and who is waited for. See
    /// [`Session::context`].
    pub fn context(&, layout: Layout as Layout) -> Context = |session| Session::context(session, layout);
    /// What each player is called, for a catalogue. See [`Session::names`].
    pub fn names(&,) -> Vec<Message> = |session| Session::names(session);
    /// What each player is called if they have no name, such as White.
    pub fn sides(&,) -> Vec<Message> = |session| philos_scene::names(session.game(), &[]);
    /// What the screen of `viewer` shows, with the move that they are entering. See
    /// [`Session::scene`].
    pub fn scene(&mut, viewer: impl Into<Viewer> as Viewer, layout: Layout as Layout) -> Scene = |session| Session::scene(session, viewer, layout);
    /// The `scene` in a `context` that has been changed, as for a still picture or to turn the
    /// board. See [`Session::scene_in`].
    pub fn scene_in(&mut, viewer: impl Into<Viewer> as Viewer, context: &Context as &Context) -> Scene =
        |session| Session::scene_in(session, viewer, context);
    /// Takes a click of `seat` on its `scene`, and does what comes of it: the click that completes
    /// an event plays it. An event is in its canonical text. See [`Session::click`].
    pub fn click(&mut, seat: Player as Player, click: impl Into<Click> as Click) -> Done<Clicked<String>> =
        |session| erased(Session::click(session, seat, click)).map(|clicked| clicked.map(|event| event.to_string()));
    /// What `viewer` has seen happen since `cursor`. See [`Session::happenings`].
    pub fn happenings(&, viewer: impl Into<Viewer> as Viewer, cursor: Cursor as Cursor) -> Result<Box<dyn Iterator<Item = Happening> + '_>, StaleCursor> =
        |session| Ok(Box::new(Session::happenings(session, viewer, cursor)?));
    /// The message of one of this session's errors.
    pub fn explain(&, error: &SessionError<AnyIllegal> as &SessionError<AnyIllegal>) -> Message =
        |_session| error.message(|illegal| illegal.of::<G>().map_or_else(|| Message::plain(illegal), G::refusal_message));
    fn presentable(&mut,) -> &mut (dyn Presentable + 'static) = |session| session;

    /// Who makes each seat's decisions. See [`Session::seats`].
    pub fn seats(&,) -> &[Occupant] = |session| Session::seats(session);
    /// Whether a bot makes the decisions of `seat`. See [`Session::is_bot`].
    pub fn is_bot(&, seat: Player as Player) -> bool = |session| Session::is_bot(session, seat);
    /// Fills all seats, with one occupant for each or the same for all. See
    /// [`Session::set_seats`].
    pub fn set_seats(&mut, occupants: &[Occupant] as &[Occupant]) -> Done = |session| erased(Session::set_seats(session, occupants));
    /// Hands `seat` to a bot or to a person, at any point of the game. See
    /// [`Session::set_seat`].
    pub fn set_seat(&mut, seat: Player as Player, occupant: impl Into<Occupant> as Occupant) -> Done =
        |session| erased(Session::set_seat(session, seat, occupant));
    /// Has the bots' choices follow from `seed`. See [`Session::set_bot_seed`].
    pub fn set_bot_seed(&mut, seed: Seed as Seed) -> () = |session| Session::set_bot_seed(session, seed);
    /// The name of whoever sits in `seat`, if one was given. See [`Session::name`].
    pub fn name(&, seat: Player as Player) -> Option<&str> = |session| Session::name(session, seat);
    /// Names whoever sits in `seat`. See [`Session::set_name`].
    pub fn set_name(&mut, seat: Player as Player, name: &str as &str) -> Done = |session| erased(Session::set_name(session, seat, name));
    /// When it goes on by itself, and when it waits for people. See [`Session::pacing`].
    pub fn pacing(&,) -> Pacing = |session| Session::pacing(session);
    /// Changes the `pacing`. See [`Session::set_pacing`].
    pub fn set_pacing(&mut, pacing: Pacing as Pacing) -> Done = |session| erased(Session::set_pacing(session, pacing));
    /// Each tag's name and value, in order. See [`Session::tags`].
    pub fn tags(&,) -> Vec<(&str, &str)> = |session| Session::tags(session).collect();
    /// The value of the tag with that `name`, in any letter case. See [`Session::tag`].
    pub fn tag(&, name: &str as &str) -> Option<&str> = |session| Session::tag(session, name);
    /// Sets a tag, in place of any with the same name. See [`Session::set_tag`].
    pub fn set_tag(&mut, name: &str as &str, value: &str as &str) -> Done = |session| erased(Session::set_tag(session, name, value));
    /// Sets all of these tags, or none. See [`Session::set_tags`].
    pub fn set_tags(&mut, tags: &[(&str, &str)] as &[(&str, &str)]) -> Done = |session| erased(Session::set_tags(session, tags.iter().copied()));

    /// The clock, as it stood at the last `tick`. See [`Session::clock`].
    pub fn clock(&,) -> Option<&Clock> = |session| Session::clock(session);
    /// Puts a new clock on the table, or with `None` takes it away. See [`Session::set_clock`].
    pub fn set_clock(&mut, control: impl Into<Option<TimeControl>> as Option<TimeControl>) -> Done =
        |session| erased(Session::set_clock(session, control));
    /// The player whose time is running. See [`Session::on_the_clock`].
    pub fn on_the_clock(&,) -> Option<Player> = |session| Session::on_the_clock(session);
    /// How long after the last `tick` the running time is up: what to set a timer to. See
    /// [`Session::until_flag`].
    pub fn until_flag(&,) -> Option<Duration> = |session| Session::until_flag(session);
    /// Tells the time, as measured from any fixed moment. See [`Session::tick`].
    pub fn tick(&mut, now: Duration as Duration) -> Option<Player> = |session| Session::tick(session, now);
    /// Adds `time` to the clock of `player`. See [`Session::give_time`].
    pub fn give_time(&mut, player: Player as Player, time: Duration as Duration) -> Done =
        |session| erased(Session::give_time(session, player, time));

    /// What has to happen next. See [`Session::waiting`].
    pub fn waiting(&,) -> Waiting = |session| Session::waiting(session);
    /// The player whose roll it is, if chance is to act and is some player's dice. See
    /// [`Session::roller`].
    pub fn roller(&,) -> Option<Player> = |session| Session::roller(session);
    /// Plays an event as people type it, and returns its canonical text. See
    /// [`Session::send`].
    pub fn send(&mut, from: impl Into<Sender> as Sender, text: &str as &str) -> Done<String> = |session| written(Session::send(session, from, text));
    /// Plays one chance event from the seed, and returns it. See [`Session::roll`].
    pub fn roll(&mut, from: impl Into<Sender> as Sender) -> Done<String> = |session| written(Session::roll(session, from));
    /// Notes that `seat` does not make the reply that is open to it, so that play goes on. See
    /// [`Session::skip_reply`].
    pub fn skip_reply(&mut, seat: Player as Player) -> () = |session| Session::skip_reply(session, seat);
    /// Begins the next round, if the session has paused after one. See [`Session::next_round`].
    pub fn next_round(&mut,) -> () = |session| Session::next_round(session);
    /// Does the next thing that needs nobody: it plays one event, or lets the bots do up to so much
    /// `work` each. See [`Session::step`].
    pub fn step(&mut, work: u32 as u32) -> Done<Step<String>> =
        |session| erased(Session::step(session, work)).map(|step| step.map(|event| event.to_string()));
    /// Takes `step`s until someone is wanted, and tells who. See [`Session::run`].
    pub fn run(&mut,) -> Done<Waiting> = |session| erased(Session::run(session));
    /// What a bot of that `kind` would do in `seat`, seeing only what the seat sees. The event is
    /// [described](Session::describe).
    pub fn hint(&, seat: Player as Player, kind: impl Into<Kind> as Kind) -> Done<Option<String>> =
        |session| Ok(erased(Session::hint(session, seat, kind))?.map(|event| session.describe(event, seat)));
    /// The moves of `seat` with their values, the best first, as a bot of that `kind` ranks them
    /// that sees only what the seat sees. Each move is in its canonical text, and as people write
    /// it. See [`Session::rank`].
    pub fn rank(&, seat: Player as Player, kind: impl Into<Kind> as Kind) -> Done<Vec<Ranked<(String, String)>>> = |session| {
        let texts = |mv: G::Move| (mv.to_string(), session.game().notate(mv).to_string());
        Ok(erased(Session::rank(session, seat, kind))?.into_iter().map(|ranked| ranked.map(texts)).collect())
    };
    /// Goes through the game so far, and judges each move of `seat` that was not its only one. Each
    /// move is in its canonical text, and as people write it. See [`Session::analyse`].
    pub fn analyse(&, seat: Player as Player, kind: impl Into<Kind> as Kind) -> Done<Vec<MoveAnalysis<(String, String)>>> = |session| {
        let notated = |analysis: MoveAnalysis<G::Move>| {
            let game = session.table().game_at(analysis.cursor)?;
            Ok(analysis.map(|mv| (mv.to_string(), game.notate(mv).to_string())))
        };
        erased(Session::analyse(session, seat, kind))?.into_iter().map(notated).collect()
    };
    /// Has a bot of that `kind` make one move for the player to move, whoever has the seat. See
    /// [`Session::play_by_bot`].
    pub fn play_by_bot(&mut, kind: Kind as Kind) -> Done = |session| erased(Session::play_by_bot(session, kind));
    /// Has the bots play a copy of the game to its end, or for `most_events`, with the dice and
    /// choices that follow from `seed`. See [`Session::play_out`].
    pub fn play_out(&, seed: Seed as Seed, most_events: u64 as u64) -> Done<Playout<AnyState>> =
        |session| erased(Session::play_out(session, seed, most_events)).map(|playout| playout.map(AnyState::from));

    /// Takes back the latest move or declaration, with the chance that followed it, and returns it.
    /// See [`Session::undo`].
    pub fn undo(&mut,) -> Done<String> = |session| written(Session::undo(session));
    /// Takes back the latest decision of any of these `seats`, with all that followed it, and
    /// returns whose it was and what. The event is [described](Session::describe) as everyone saw
    /// it. See [`Session::take_back`].
    pub fn take_back(&mut, seats: &[Player] as &[Player]) -> Done<(Player, String)> =
        |session| erased(Session::take_back(session, seats)).map(|(by, event)| (by, session.describe(event, Viewer::Public)));
    /// Takes back everything since `cursor`. See [`Session::rewind`].
    pub fn rewind(&mut, cursor: Cursor as Cursor) -> Done = |session| erased(Session::rewind(session, cursor));
    /// The whole session as one record: the game with its seed, the seats, the tags and the clock.
    /// See [`Session::save`].
    pub fn save(&,) -> Record = |session| Session::save(session);

    fn begin_change(&mut,) -> Savepoint = |session| Session::begin_change(session);
    fn end_change(&mut, savepoint: Savepoint as Savepoint, keep: bool as bool) -> () = |session| Session::end_change(session, savepoint, keep);
    #[allow(dead_code, reason = "only a journal needs it")]
    fn extent(&,) -> Extent = |session| Session::extent(session);
    #[allow(dead_code, reason = "only a journal needs it")]
    fn lines_since(&, extent: &Extent as &Extent) -> Option<String> = |session| Session::lines_since(session, extent);
}

#[cfg(feature = "storage")]
impl philos_core::__private::Sealed for AnySession {}

#[cfg(feature = "storage")]
impl philos_host::storage::Journaled for AnySession {
    fn record(&self) -> Record {
        self.save()
    }

    fn dealer(&self) -> Dealer {
        self.dealer()
    }

    fn resume(&self, record: &Record, dealer: Dealer) -> Result<Self, RecordError> {
        // A record of another game is refused as it would be with the types.
        let is_usual =
            record.has_start() && philos_core::text::is_game_name(record.game(), self.game_name());
        Self::load_either((!is_usual).then(|| self.start()), record, dealer)
    }

    fn extent(&self) -> Extent {
        self.extent()
    }

    fn lines_since(&self, extent: &Extent) -> Option<String> {
        self.lines_since(extent)
    }
}
