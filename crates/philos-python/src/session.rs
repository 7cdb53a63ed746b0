//! The class `Session`.

use std::ops::ControlFlow;

use philos::{
    AnySession, Player, Seed,
    bots::Kind,
    host::{Occupant, Step},
    pipe::ClockReading,
    scene::{Click, Id},
};
use pyo3::{
    prelude::*,
    types::{IntoPyDict, PyDict, PyTuple, PyType},
};

use crate::{
    arguments::{
        self, GivenSeed, Options, Seats, Who, Whole, parse, parse_optional, seed_or_random,
    },
    error::{Error, Result},
    picture,
    record::{Record, Reduced, Stored},
    slices,
    table::summary,
    values::{self, Object, Party, plain},
};

/// A bot does so much work between two looks at the time.
const WORK_PER_SLICE: u32 = 256;

/// A whole game in progress: a table, who sits in each seat, perhaps a clock, and tags.
///
/// The first arguments are those of a `Table`. `seats` names one occupant for all seats or
/// one for each: `"human"`, `"beginner"`, `"casual"`, `"strong"`, `"expert"`, `"random"`
/// or `"search:N"`. `clock` is a time control such as `"180+2"`. `pacing` has the options
/// `forced-moves`, `round-pause` and `await-replies`.
///
/// The same seed, seats and moves give the same game. Whatever it refuses changes nothing.
#[pyclass(module = "philos")]
pub(crate) struct Session {
    session: AnySession,
    /// The bots' choices follow from it. With a manual dealer, no record holds it.
    seed: Seed,
}

impl Session {
    fn of(mut session: AnySession, seed: Seed) -> Self {
        session.set_bot_seed(seed);
        Self { session, seed }
    }

    fn restored(record: &philos::Record, seed: Seed, dealer: &str) -> Result<Self> {
        Ok(Self::of(AnySession::load(record, arguments::dealer(dealer, seed)?)?, seed))
    }

    fn seat(&self, seat: Whole) -> Result<Player> {
        seat.seat(self.players())
    }
}

#[pymethods]
impl Session {
    #[new]
    #[pyo3(
        signature = (
            game, rules = Options::default(), *, seats = None, names = None, clock = None,
            pacing = Options::default(), seed = None, position = None, dealer = "automatic"
        ),
        text_signature = "(game, rules='', *, seats=None, names=None, clock=None, pacing='', seed=None, position=None, dealer='automatic')"
    )]
    #[allow(clippy::too_many_arguments, reason = "they are keywords in Python")]
    fn new(
        game: &str,
        rules: Options,
        seats: Option<Seats>,
        names: Option<Vec<Option<String>>>,
        clock: Option<&str>,
        pacing: Options,
        seed: Option<GivenSeed>,
        position: Option<&str>,
        dealer: &str,
    ) -> Result<Self> {
        let seed = seed_or_random(seed)?;
        let table = arguments::table(game, &rules, position, arguments::dealer(dealer, seed)?)?;
        let mut this = Self::of(table.into(), seed);
        seats.map_or(Ok(()), |seats| this.set_seats(seats))?;
        for (seat, name) in (0..).zip(names.unwrap_or_default()) {
            name.map_or(Ok(()), |name| this.set_name(Whole(seat), &name))?;
        }
        this.session.set_clock(parse_optional("clock", clock)?)?;
        this.session.set_pacing(parse("pacing", &pacing.0)?)?;
        Ok(this)
    }

    /// Return the session that `save()` gave, or one with people in the seats of any other record.
    ///
    /// Without a `seed` it has the record's, and if that has none, one from the system.
    #[classmethod]
    #[pyo3(signature = (record, seed = None, dealer = "automatic"))]
    fn load(
        _class: &Bound<'_, PyType>,
        record: Stored,
        seed: Option<GivenSeed>,
        dealer: &str,
    ) -> Result<Self> {
        Self::restored(&record.0, seed_or_random(seed.or(record.0.seed().map(GivenSeed)))?, dealer)
    }

    /// Return the game with its seed, seats, tags and clock. It gives away every card.
    fn save(&self) -> Record {
        Record(self.session.save())
    }

    /// The game's name.
    #[getter]
    fn game(&self) -> &'static str {
        self.session.game_name()
    }

    /// The options that differ from the default, as text.
    #[getter]
    fn rules(&self) -> String {
        self.session.rules()
    }

    /// How many play.
    #[getter]
    fn players(&self) -> u8 {
        self.session.players()
    }

    /// Who acts next: a seat's number, `"chance"` or `"over"`.
    #[getter]
    fn turn(&self) -> Party {
        self.session.turn().into()
    }

    /// Each seat's score so far. Higher is better.
    #[getter]
    fn scores(&self) -> Vec<i64> {
        self.session.scores().to_vec()
    }

    /// Each seat's place, from 1, or `None` until the game is over.
    #[getter]
    fn places(&self) -> Option<Vec<u32>> {
        values::places(self.session.places())
    }

    /// Why the game ended, in words, or `None` until it has.
    #[getter]
    fn ending(&self) -> Option<String> {
        self.session.ending()
    }

    /// The position's text, such as a FEN, in the games that have one.
    #[getter]
    fn position(&self) -> Option<String> {
        self.session.position()
    }

    /// How many rounds are finished.
    #[getter]
    fn round(&self) -> u32 {
        self.session.round()
    }

    /// The point after the latest event, for `history`, `happenings` and `rewind`.
    #[getter]
    fn cursor(&self) -> String {
        self.session.cursor().to_string()
    }

    /// Who makes each seat's decisions. Assign to it to hand seats to bots or to people.
    #[getter]
    fn seats<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.session.seats().iter().map(Occupant::to_string))
    }

    #[setter]
    fn set_seats(&mut self, seats: Seats) -> Result {
        Ok(self.session.set_seats(&seats.0)?)
    }

    /// The name of whoever sits in each seat, or `None`.
    #[getter]
    fn names(&self) -> Vec<Option<&str>> {
        Player::all(self.session.players()).map(|seat| self.session.name(seat)).collect()
    }

    /// Name whoever sits in `seat`.
    fn set_name(&mut self, seat: Whole, name: &str) -> Result {
        Ok(self.session.set_name(self.seat(seat)?, name)?)
    }

    /// A new dict of the tags, which are saved with the game.
    #[getter]
    fn tags<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        self.session.tags().into_py_dict(py)
    }

    /// Set a tag, in place of any with the same name.
    fn set_tag(&mut self, name: &str, value: &str) -> Result {
        Ok(self.session.set_tag(name, value)?)
    }

    /// What has to happen next.
    #[getter]
    fn waiting<'py>(&self, py: Python<'py>) -> Result<Object<'py>> {
        values::waiting(py, self.session.waiting())
    }

    /// Let the bots and the dice act until someone is wanted, and return `waiting`.
    fn run<'py>(&mut self, py: Python<'py>) -> Result<Object<'py>> {
        let slice = || match self.session.step(WORK_PER_SLICE)? {
            Step::Idle(waiting) => Ok(ControlFlow::Break(waiting)),
            _ => Ok(ControlFlow::Continue(())),
        };
        values::waiting(py, slices::until_done(py, slice)?)
    }

    /// Play one event that needs nobody, or let the bots do so much `work`, and return a `Step`.
    #[pyo3(signature = (work = Whole(50)), text_signature = "($self, work=50)")]
    fn step<'py>(&mut self, py: Python<'py>, work: Whole) -> Result<Object<'py>> {
        let work = work.within("work", 1..=u32::MAX)?;
        values::step(py, py.detach(|| self.session.step(work))?)
    }

    /// Return the legal moves in canonical text. Only the mover and the host get any.
    #[pyo3(signature = (viewer = Who::ALL), text_signature = "($self, viewer='all')")]
    fn moves(&self, viewer: Who) -> Result<Vec<String>> {
        Ok(self.session.moves(viewer.among(self.players())?))
    }

    /// Return the legal moves as people write them, in the order of `moves()`.
    #[pyo3(signature = (viewer = Who::ALL), text_signature = "($self, viewer='all')")]
    fn notated_moves(&self, viewer: Who) -> Result<Vec<String>> {
        Ok(self.session.notated_moves(viewer.among(self.players())?))
    }

    /// Return the declarations, such as to resign, that are open to `viewer`.
    #[pyo3(signature = (viewer = Who::ALL), text_signature = "($self, viewer='all')")]
    fn declarations(&self, viewer: Who) -> Result<Vec<String>> {
        Ok(self.session.declarations(viewer.among(self.players())?))
    }

    /// Play a move or any other event as people type it, and return its canonical text.
    ///
    /// With a `seat`, it must be that seat's to make. Raises `MoveError` if it is refused.
    #[pyo3(signature = (text, seat = None))]
    fn play(&mut self, text: &str, seat: Option<Whole>) -> Result<String> {
        Ok(self.session.send(arguments::sender(seat, self.players())?, text)?)
    }

    /// Have a `bot` make one move for the player to move, whoever has the seat.
    #[pyo3(signature = (bot = "strong"))]
    fn play_by_bot(&mut self, py: Python<'_>, bot: &str) -> Result {
        let kind = parse("bot", bot)?;
        Ok(py.detach(|| self.session.play_by_bot(kind))?)
    }

    /// Play one chance event from the seed, and return it. A `seat` may roll only its own dice.
    #[pyo3(signature = (seat = None))]
    fn roll(&mut self, seat: Option<Whole>) -> Result<String> {
        Ok(self.session.roll(arguments::sender(seat, self.players())?)?)
    }

    /// Note that `seat` does not make the reply that is open to it, so that play goes on.
    fn skip_reply(&mut self, seat: Whole) -> Result {
        self.seat(seat).map(|seat| self.session.skip_reply(seat))
    }

    /// Begin the next round, if the session has paused after one.
    fn next_round(&mut self) {
        self.session.next_round();
    }

    /// Take back the latest move or declaration, with the chance that followed, and return it.
    fn undo(&mut self) -> Result<String> {
        Ok(self.session.undo()?)
    }

    /// Take back the latest real decision of `seat`, with all that followed, and describe it.
    fn take_back(&mut self, seat: Whole) -> Result<String> {
        Ok(self.session.take_back(&[self.seat(seat)?])?.1)
    }

    /// Take back everything since `cursor`.
    fn rewind(&mut self, cursor: &str) -> Result {
        Ok(self.session.rewind(parse("cursor", cursor)?)?)
    }

    /// Return what a `bot` would do in `seat`, as people write it. Nothing is played.
    #[pyo3(signature = (seat, bot = "strong"))]
    fn hint(&self, py: Python<'_>, seat: Whole, bot: &str) -> Result<Option<String>> {
        let (seat, kind) = (self.seat(seat)?, parse::<Kind>("bot", bot)?);
        Ok(py.detach(|| self.session.hint(seat, kind))?)
    }

    /// Return the moves of `seat` as `Ranked`, the best first. The `bot` sees what the seat sees.
    #[pyo3(signature = (seat, bot = "strong"))]
    fn rank<'py>(&self, py: Python<'py>, seat: Whole, bot: &str) -> Result<Vec<Object<'py>>> {
        let (seat, kind) = (self.seat(seat)?, parse::<Kind>("bot", bot)?);
        let ranking = py.detach(|| self.session.rank(seat, kind))?;
        ranking.into_iter().map(|ranked| values::ranked(py, ranked)).collect()
    }

    /// Return a `MoveAnalysis` of each move that `seat` has made, unless it had no choice.
    #[pyo3(signature = (seat, bot = "strong"))]
    fn analyse<'py>(&self, py: Python<'py>, seat: Whole, bot: &str) -> Result<Vec<Object<'py>>> {
        let (seat, kind) = (self.seat(seat)?, parse::<Kind>("bot", bot)?);
        let analyses = py.detach(|| self.session.analyse(seat, kind))?;
        analyses.into_iter().map(|analysis| values::analysis(py, analysis)).collect()
    }

    /// Return what `viewer` knows, as plain dicts and lists.
    fn view<'py>(&self, py: Python<'py>, viewer: Who) -> Result<Object<'py>> {
        plain(py, &self.session.view(viewer.among(self.players())?))
    }

    /// Return what `viewer` knows, drawn in text.
    #[pyo3(signature = (viewer = Who::PUBLIC), text_signature = "($self, viewer='public')")]
    fn diagram(&self, viewer: Who) -> Result<String> {
        Ok(self.session.view(viewer.among(self.players())?).to_string())
    }

    /// Return an `Entry` for each event as `viewer` saw it, from the start or `since` a cursor.
    #[pyo3(signature = (viewer, since = None))]
    fn history<'py>(
        &self,
        py: Python<'py>,
        viewer: Who,
        since: Option<&str>,
    ) -> Result<Vec<Object<'py>>> {
        let viewer = viewer.among(self.players())?;
        values::entries(py, self.session.history(viewer, arguments::cursor(since)?)?)
    }

    /// Return what the events did, as `viewer` saw it: dicts with a `key`, a `text` and the facts.
    #[pyo3(signature = (viewer, since = None, *, lang = "en"))]
    fn happenings<'py>(
        &self,
        py: Python<'py>,
        viewer: Who,
        since: Option<&str>,
        lang: &str,
    ) -> Result<Object<'py>> {
        let viewer = viewer.among(self.players())?;
        let happenings = self.session.happenings(viewer, arguments::cursor(since)?)?;
        plain(py, &picture::told(happenings, &self.session.names(), lang)?)
    }

    /// Return the screen of `viewer` as plain dicts and lists, with the `targets` to `click`.
    #[pyo3(
        signature = (viewer = Who::PUBLIC, *, layout = "wide", lang = "en"),
        text_signature = "($self, viewer='public', *, layout='wide', lang='en')"
    )]
    fn scene<'py>(
        &mut self,
        py: Python<'py>,
        viewer: Who,
        layout: &str,
        lang: &str,
    ) -> Result<Object<'py>> {
        let scene = self.session.scene(viewer.among(self.players())?, parse("layout", layout)?);
        plain(py, &picture::translated(scene, lang)?)
    }

    /// Return the screen of `viewer`, as SVG.
    #[pyo3(
        signature = (viewer = Who::PUBLIC, *, layout = "wide", theme = "light", lang = "en"),
        text_signature = "($self, viewer='public', *, layout='wide', theme='light', lang='en')"
    )]
    fn svg(&mut self, viewer: Who, layout: &str, theme: &str, lang: &str) -> Result<String> {
        let scene = self.session.scene(viewer.among(self.players())?, parse("layout", layout)?);
        picture::svg(scene, theme, lang)
    }

    /// Click the `target` with that id in the scene of `seat`, and return a `Clicked`.
    ///
    /// The click that completes an event plays it. `amount` is for a target such as a bet.
    #[pyo3(signature = (seat, target, amount = None))]
    fn click<'py>(
        &mut self,
        py: Python<'py>,
        seat: Whole,
        target: &str,
        amount: Option<Whole>,
    ) -> Result<Object<'py>> {
        let amount = amount.map(|amount| amount.within("amount", 0..=u64::MAX)).transpose()?;
        let click = Click::with_amount(parse::<Id>("target", target)?, amount);
        match self.session.click(self.seat(seat)?, click) {
            Ok(clicked) => values::clicked(py, clicked),
            Err(error) => {
                let (why, names) = (self.session.explain(&error), self.session.names());
                let why = picture::with_catalogue("en", |words| words.text(&why, &names))?;
                Err(Error::new(error.code(), why))
            }
        }
    }

    /// The `ClockReading` as of the last `tick`, or `None` without a clock.
    #[getter]
    fn clock<'py>(&self, py: Python<'py>) -> Result<Option<Object<'py>>> {
        ClockReading::of(&self.session).map(|reading| values::clock(py, reading)).transpose()
    }

    /// Pass the time, such as `time.monotonic()`, and return the seat whose time is up, if any.
    ///
    /// A session reads no clock, so call this before each move.
    fn tick(&mut self, now: f64) -> Result<Option<u8>> {
        Ok(self.session.tick(arguments::seconds("now", now)?).map(|seat| seat.0))
    }

    /// Add so many `seconds` to the clock of `seat`.
    fn give_time(&mut self, seat: Whole, seconds: f64) -> Result {
        Ok(self.session.give_time(self.seat(seat)?, arguments::seconds("seconds", seconds)?)?)
    }

    /// Return a session that goes on by itself from here, as if it had been saved and loaded.
    fn copy(&self) -> Result<Self> {
        let dealer = arguments::dealer_name(self.session.dealer());
        Self::restored(&self.session.save(), self.seed, dealer)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        let (seed, dealer) = (self.seed.to_string(), arguments::dealer_name(self.session.dealer()));
        Ok((py.get_type::<Self>().getattr("load")?, (self.save(), Some(seed), dealer)))
    }

    fn _repr_svg_(&mut self) -> Result<String> {
        self.svg(Who::PUBLIC, "wide", "light", "en")
    }

    fn __str__(&self) -> Result<String> {
        self.diagram(Who::PUBLIC)
    }

    fn __repr__(&self) -> String {
        summary("Session", self.game(), &self.rules(), self.turn())
    }
}
