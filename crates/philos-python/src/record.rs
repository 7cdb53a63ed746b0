//! The class `Record`.

use philos::files::{Playback, Writer};
use pyo3::{
    prelude::*,
    types::{IntoPyDict, PyDict, PyType},
};

use crate::{
    arguments::{Who, Whole, parse},
    error::{Error, Result},
    picture,
    values::Object,
};

/// A whole game as text: its name, its options, its tags and every event.
///
/// `Record(text)` reads one, and `str(record)` writes it. Its events are checked when a
/// `Table` or a `Session` loads it. It cannot be changed, and it shows every hidden card.
#[pyclass(module = "philos", frozen, eq)]
#[derive(PartialEq)]
pub(crate) struct Record(pub(crate) philos::Record);

#[pymethods]
impl Record {
    #[new]
    fn new(text: &str) -> Result<Self> {
        Ok(Self(text.parse()?))
    }

    /// The game's name.
    #[getter]
    fn game(&self) -> &str {
        self.0.game()
    }

    /// The options that differ from the default, as text.
    #[getter]
    fn rules(&self) -> &str {
        self.0.rules()
    }

    /// The position that the game began from, or `None` for the usual start.
    #[getter]
    fn position(&self) -> Option<&str> {
        self.0.position()
    }

    /// The seed as 64 hex digits, if it was saved.
    #[getter]
    fn seed(&self) -> Option<String> {
        self.0.seed().map(|seed| seed.to_string())
    }

    /// The text of each move, declaration, roll and dealt card, in order.
    #[getter]
    fn events(&self) -> Vec<&str> {
        self.0.events().collect()
    }

    /// A new dict of the tags, such as PGN's `White` and `Result`.
    #[getter]
    fn tags<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        self.0.tags().into_py_dict(py)
    }

    /// Return a copy with these tags set, as in `record.with_tags(White="Anna")`.
    #[pyo3(signature = (**tags))]
    fn with_tags(&self, tags: Option<&Bound<'_, PyDict>>) -> Result<Self> {
        let mut record = self.0.clone();
        for (name, value) in tags.into_iter().flatten() {
            let set = record.set_tag(name.extract()?, value.extract()?);
            set.map_err(|error| Error::new("bad-tag", error))?;
        }
        Ok(Self(record))
    }

    /// Return the game in the format that its players use: PGN, PDN, a match file or PHH.
    fn export(&self) -> Result<String> {
        let mut writer = Writer::new(Vec::new());
        writer.export(&self.0)?;
        Ok(String::from_utf8_lossy(&writer.finish()?).into())
    }

    /// Return the picture of the game after so many `moves`, or else at its end, as SVG.
    #[pyo3(
        signature = (viewer = Who::ALL, *, moves = None, layout = "wide", theme = "light", lang = "en"),
        text_signature = "($self, viewer='all', *, moves=None, layout='wide', theme='light', lang='en')"
    )]
    fn svg(
        &self,
        viewer: Who,
        moves: Option<Whole>,
        layout: &str,
        theme: &str,
        lang: &str,
    ) -> Result<String> {
        let mut playback = Playback::new(&self.0)?;
        let all = playback.moves();
        playback.seek(moves.map_or(Ok(all), |moves| moves.within("moves", 0..=all))?);
        let viewer = viewer.among(playback.session().players())?;
        picture::svg(playback.scene(viewer, parse("layout", layout)?, None), theme, lang)
    }

    /// Jupyter shows a record that cannot be played as text.
    fn _repr_svg_(&self) -> Option<String> {
        self.svg(Who::ALL, None, "wide", "light", "en").ok()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        let name = philos::text::Excerpt::<30>::new(self.game());
        format!("<philos.Record of {name}, {} events>", self.0.events().count())
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        self.__str__().into_pyobject(py)?.hash()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String,)) {
        (py.get_type::<Self>(), (self.__str__(),))
    }
}

/// A `Record`, or the text of one.
pub(crate) struct Stored(pub(crate) philos::Record);

impl FromPyObject<'_, '_> for Stored {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        Ok(Self(match value.extract::<&str>() {
            Ok(text) => Record::new(text)?.0,
            Err(_) => value.cast::<Record>()?.get().0.clone(),
        }))
    }
}

/// How a table or a session is pickled: its class's `load`, with a record, a seed and a dealer.
pub(crate) type Reduced<'py> = (Object<'py>, (Record, Option<String>, &'static str));
