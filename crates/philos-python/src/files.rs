//! Reading and writing files of games, for `python/philos/_files.py`.

use std::{
    io::{self, BufWriter, Read, Write},
    sync::{Arc, Mutex, PoisonError},
};

use philos::{
    files::{self, FileError, Format, Hints, Replay, Writer},
    import::Import,
};
use pyo3::{
    IntoPyObjectExt,
    prelude::*,
    pybacked::PyBackedBytes,
    types::{PyBytes, PyString},
};

use crate::{
    arguments::parse_optional,
    error::{Error, Result},
    record::Record,
    values::{Object, make},
};

const CHUNK_BYTES: usize = 1 << 16;

/// What a Python file has raised. It is kept aside, to reach the caller as it is.
#[derive(Clone, Default)]
struct Raised(Arc<Mutex<Option<PyErr>>>);

impl Raised {
    fn keep(&self, error: PyErr) -> io::Error {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(error);
        io::ErrorKind::Other.into()
    }

    fn raise(&self) -> PyResult<()> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).take().map_or(Ok(()), Err)
    }
}

/// A Python file as one of Rust's.
struct File {
    file: Py<PyAny>,
    raised: Raised,
    /// What has been read from it and not passed on. A text file gives more bytes than it is asked for.
    pending: io::Cursor<Vec<u8>>,
}

impl File {
    fn new(file: Py<PyAny>, raised: &Raised) -> Self {
        Self { file, raised: raised.clone(), pending: io::Cursor::default() }
    }

    fn chunk(&self, py: Python<'_>) -> PyResult<Vec<u8>> {
        let chunk = self.file.bind(py).call_method1("read", (CHUNK_BYTES,))?;
        match chunk.cast::<PyString>() {
            Ok(text) => Ok(text.to_str()?.into()),
            Err(_) => Ok(chunk.extract::<PyBackedBytes>()?.to_vec()),
        }
    }
}

impl Read for File {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        if self.pending.position() == self.pending.get_ref().len() as u64 {
            let chunk = Python::attach(|py| self.chunk(py));
            self.pending = io::Cursor::new(chunk.map_err(|error| self.raised.keep(error))?);
        }
        self.pending.read(out)
    }
}

impl Write for File {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let write =
            |py: Python<'_>| self.file.call_method1(py, "write", (PyBytes::new(py, bytes),));
        Python::attach(|py| write(py).map(|_| bytes.len())).map_err(|error| self.raised.keep(error))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

enum Game {
    Record(philos::Record),
    Replay(Replay),
}

impl Game {
    fn into_object(self, py: Python<'_>) -> Result<Object<'_>> {
        match self {
            Self::Record(record) => Ok(Record(record).into_bound_py_any(py)?),
            Self::Replay(Replay { moves, position, scores, .. }) => {
                make(py, "Replay", (moves, position, scores.to_vec()))
            }
        }
    }
}

type Games = Box<dyn Iterator<Item = Import<Game, FileError>> + Send>;

/// Yields each game of a file, or its `FileError`, with a list of warnings.
#[pyclass(module = "philos._native")]
pub(crate) struct GameFile {
    /// The mutex only makes it `Sync`, and is never locked.
    games: Mutex<Games>,
    raised: Raised,
    /// The file's name as a message begins with it.
    prefix: String,
    number: u64,
}

fn prefix(name: &str) -> String {
    if name.is_empty() { String::new() } else { format!("{name}: ") }
}

#[pymethods]
impl GameFile {
    #[new]
    fn new(
        file: Py<PyAny>,
        name: &Bound<'_, PyString>,
        format: Option<&str>,
        encoding: Option<&str>,
        variant: Option<&str>,
        replays: bool,
    ) -> Result<Self> {
        let name = name.to_string_lossy();
        let mut hints = Hints::default().with_name(&name);
        hints.format = parse_optional("format", format)?;
        hints.encoding = parse_optional("encoding", encoding)?;
        hints.variant = parse_optional("variant", variant)?;

        let (raised, prefix) = (Raised::default(), prefix(&name));
        let file = files::GameFile::open(File::new(file, &raised), &hints);
        raised.raise()?;
        let file =
            file.map_err(|error| Error::of_file(error.code(), format!("{prefix}{error}")))?;
        let games: Games = if replays {
            Box::new(file.replays().map(|read| read.and_then(|game| Ok(Game::Replay(game)))))
        } else {
            Box::new(file.records().map(|read| read.and_then(|game| Ok(Game::Record(game)))))
        };
        Ok(Self { games: Mutex::new(games), raised, prefix, number: 0 })
    }

    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__<'py>(&mut self, py: Python<'py>) -> Result<Option<(Object<'py>, Vec<String>)>> {
        let games = self.games.get_mut().unwrap_or_else(PoisonError::into_inner);
        let read = py.detach(|| games.next());
        self.raised.raise()?;
        let Some(read) = read else { return Ok(None) };

        self.number += 1;
        let place = format!("{}game {}", self.prefix, self.number);
        let warnings = read.warnings.iter().map(|warning| format!("{place}: {warning}")).collect();
        let game = match read.game {
            Ok(game) => game.into_object(py)?,
            Err(error) => {
                let error = PyErr::from(Error::of_file(error.code(), format!("{place}: {error}")));
                let error = error.into_value(py).into_bound(py).into_any();
                error.setattr("number", self.number)?;
                if let Some(Game::Record(partial)) = read.partial {
                    error.setattr("partial", Record(partial))?;
                }
                error
            }
        };
        Ok(Some((game, warnings)))
    }
}

/// Write `records` to a binary `file`, in the `format` that is given or that the `name` stands for.
#[pyfunction]
pub(crate) fn write_games(
    file: Py<PyAny>,
    records: &Bound<'_, PyAny>,
    format: Option<&str>,
    name: &Bound<'_, PyString>,
) -> Result<u64> {
    let name = name.to_string_lossy();
    let wanted = parse_optional("format", format)?.or_else(|| Format::of_name(&name));
    let (raised, mut count) = (Raised::default(), 0);
    let mut writer = Writer::new(BufWriter::with_capacity(CHUNK_BYTES, File::new(file, &raised)));
    for record in records.try_iter()? {
        let record = record?.cast_into::<Record>().map_err(PyErr::from)?;
        let written = match wanted {
            Some(Format::Record) => writer.record(&record.get().0),
            _ => writer.export(&record.get().0),
        };
        raised.raise()?;
        count += 1;
        let refuse =
            |code, why| Error::of_file(code, format!("{}game {count}: {why}", prefix(&name)));
        written.map_err(|error| refuse(error.code(), error.to_string()))?;
        if let Some((wanted, real)) = wanted.zip(writer.format()).filter(|(a, b)| a != b) {
            let why = format!("it is written as {}, and not as {}", real.title(), wanted.title());
            return Err(refuse("mixed-formats", why));
        }
    }
    let finished = writer.finish();
    raised.raise()?;
    finished?;
    Ok(count)
}
