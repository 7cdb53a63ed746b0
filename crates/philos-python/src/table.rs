//! The class `Table`.

use std::fmt::Write;

use philos::AnyTable;
use pyo3::{
    prelude::*,
    types::{PyList, PyString, PyType},
};

use crate::{
    arguments::{self, GivenSeed, Options, Who, Whole, parse, seed_or_random},
    error::{Error, Result},
    picture,
    record::{Record, Reduced, Stored},
    values::{self, Object, Party, plain},
};

/// A game being played. It deals from a seed, checks each move, and keeps the history.
///
/// `game` is the name of a game or a preset, and `rules` its options, as text such as
/// `"players=3"` or as a dict. Without a `seed`, the system gives one. `position` is a
/// start such as a FEN. The `dealer` plays chance at once (`"automatic"`), at each `roll()`
/// (`"on-request"`), or as you `play` it (`"manual"`).
///
/// A viewer is a seat's number, `"public"` for a spectator, or `"all"` for the host.
/// Whatever a table refuses changes nothing.
#[pyclass(module = "philos")]
pub(crate) struct Table(pub(crate) AnyTable);

#[pymethods]
impl Table {
    #[new]
    #[pyo3(
        signature = (game, rules = Options::default(), *, seed = None, position = None, dealer = "automatic"),
        text_signature = "(game, rules='', *, seed=None, position=None, dealer='automatic')"
    )]
    fn new(
        game: &str,
        rules: Options,
        seed: Option<GivenSeed>,
        position: Option<&str>,
        dealer: &str,
    ) -> Result<Self> {
        let dealer = arguments::dealer(dealer, seed_or_random(seed)?)?;
        arguments::table(game, &rules, position, dealer).map(Self)
    }

    /// Return the game of a `record` or of its text, ready to go on.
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
        let seed = seed_or_random(seed.or(record.0.seed().map(GivenSeed)))?;
        Ok(Self(AnyTable::load(&record.0, arguments::dealer(dealer, seed)?)?))
    }

    /// The game's name.
    #[getter]
    fn game(&self) -> &'static str {
        self.0.name()
    }

    /// The options that differ from the default, as text.
    #[getter]
    fn rules(&self) -> String {
        self.0.rules()
    }

    /// How many play.
    #[getter]
    fn players(&self) -> u8 {
        self.0.players()
    }

    /// Who acts next: a seat's number, `"chance"` or `"over"`.
    #[getter]
    fn turn(&self) -> Party {
        self.0.turn().into()
    }

    /// Each seat's score so far. Higher is better.
    #[getter]
    fn scores(&self) -> Vec<i64> {
        self.0.scores().to_vec()
    }

    /// Each seat's place, from 1, or `None` until the game is over.
    #[getter]
    fn places(&self) -> Option<Vec<u32>> {
        values::places(self.0.places())
    }

    /// Why the game ended, in words, or `None` until it has.
    #[getter]
    fn ending(&self) -> Option<String> {
        self.0.ending()
    }

    /// The position's text, such as a FEN, in the games that have one.
    #[getter]
    fn position(&self) -> Option<String> {
        self.0.position()
    }

    /// How many rounds are finished.
    #[getter]
    fn round(&self) -> u32 {
        self.0.round()
    }

    /// The point after the latest event, for `history` and `rewind`.
    #[getter]
    fn cursor(&self) -> String {
        self.0.cursor().to_string()
    }

    /// Return the legal moves in canonical text. They tell of the mover's cards.
    fn moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        let (mut moves, mut text) = (Vec::with_capacity(64), String::with_capacity(64));
        self.0.each_move(&mut |mv| {
            text.clear();
            // Writing to a `String` cannot fail.
            let _ = write!(text, "{mv}");
            moves.push(PyString::new(py, &text));
        });
        PyList::new(py, moves)
    }

    /// Return the legal moves as people write them, in the order of `moves()`.
    fn notated_moves(&self) -> Vec<String> {
        self.0.notated_moves()
    }

    /// Return the declarations, such as to resign, that are open to `seat`, or else to the host.
    #[pyo3(signature = (seat = None))]
    fn declarations(&self, seat: Option<Whole>) -> Result<Vec<String>> {
        Ok(self.0.declarations(seat.map(|seat| seat.seat(self.players())).transpose()?))
    }

    /// Play a move or any other event as people type it, and return its canonical text.
    ///
    /// With a `seat`, it must be that seat's to make. Raises `MoveError` if it is refused.
    #[pyo3(signature = (text, seat = None))]
    fn play(&mut self, text: &str, seat: Option<Whole>) -> Result<String> {
        Ok(self.0.send(arguments::sender(seat, self.players())?, text)?)
    }

    /// Play one chance event from the seed, and return it. It is for the dealer `"on-request"`.
    fn roll(&mut self) -> Result<String> {
        Ok(self.0.roll()?)
    }

    /// Take back the latest move or declaration, with the chance that followed, and return it.
    fn undo(&mut self) -> Result<String> {
        self.0.undo().ok_or_else(|| Error::from(philos::host::SessionError::NothingToUndo))
    }

    /// Take back everything since `cursor`.
    fn rewind(&mut self, cursor: &str) -> Result {
        Ok(self.0.rewind(parse("cursor", cursor)?)?)
    }

    /// Return what `viewer` knows, as plain dicts and lists.
    fn view<'py>(&self, py: Python<'py>, viewer: Who) -> Result<Object<'py>> {
        plain(py, &self.0.view(viewer.among(self.players())?))
    }

    /// Return what `viewer` knows, drawn in text.
    #[pyo3(signature = (viewer = Who::PUBLIC), text_signature = "($self, viewer='public')")]
    fn diagram(&self, viewer: Who) -> Result<String> {
        Ok(self.0.view(viewer.among(self.players())?).to_string())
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
        values::entries(py, self.0.history(viewer, arguments::cursor(since)?)?)
    }

    /// Return the game so far. `with_seed` adds the seed, which gives away all chance to come.
    #[pyo3(signature = (*, with_seed = false))]
    fn record(&self, with_seed: bool) -> Record {
        Record(if with_seed { self.0.record_with_seed() } else { self.0.record() })
    }

    /// Return what the picture for `viewer` shows, as plain dicts and lists.
    #[pyo3(
        signature = (viewer = Who::PUBLIC, *, layout = "wide", lang = "en"),
        text_signature = "($self, viewer='public', *, layout='wide', lang='en')"
    )]
    fn scene<'py>(
        &self,
        py: Python<'py>,
        viewer: Who,
        layout: &str,
        lang: &str,
    ) -> Result<Object<'py>> {
        let scene = self.0.scene(viewer.among(self.players())?, parse("layout", layout)?);
        plain(py, &picture::translated(scene, lang)?)
    }

    /// Return the picture for `viewer`, as SVG.
    #[pyo3(
        signature = (viewer = Who::PUBLIC, *, layout = "wide", theme = "light", lang = "en"),
        text_signature = "($self, viewer='public', *, layout='wide', theme='light', lang='en')"
    )]
    fn svg(&self, viewer: Who, layout: &str, theme: &str, lang: &str) -> Result<String> {
        let scene = self.0.scene(viewer.among(self.players())?, parse("layout", layout)?);
        picture::svg(scene, theme, lang)
    }

    /// Count the sequences of `depth` events that begin here. Ctrl-C does not stop it.
    fn perft(&self, py: Python<'_>, depth: Whole) -> Result<u64> {
        let depth = depth.within("depth", 0..=u8::MAX)?;
        Ok(py.detach(|| self.0.perft(depth))?)
    }

    /// Return a table that goes on by itself from here, with the same dice and cards to come.
    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    fn __copy__(&self) -> Self {
        self.copy()
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.copy()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        let fields = (self.record(true), None, arguments::dealer_name(self.0.dealer()));
        Ok((py.get_type::<Self>().getattr("load")?, fields))
    }

    pub(crate) fn _repr_svg_(&self) -> Result<String> {
        self.svg(Who::PUBLIC, "wide", "light", "en")
    }

    fn __str__(&self) -> Result<String> {
        self.diagram(Who::PUBLIC)
    }

    fn __repr__(&self) -> String {
        summary("Table", self.game(), &self.rules(), self.turn())
    }
}

/// The `repr` of a table or a session, which tells no card.
pub(crate) fn summary(class: &str, game: &str, rules: &str, turn: Party) -> String {
    let game = format!("{game} {rules}");
    match turn {
        Party::Seat(seat) => format!("<philos.{class} of {}, turn {seat}>", game.trim_end()),
        Party::Word(word) => format!("<philos.{class} of {}, {word}>", game.trim_end()),
    }
}
