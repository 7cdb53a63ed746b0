//! Saved games, which are records.

use std::{
    env,
    fs::{self, File},
    io::{self, BufReader, Write},
    path::{Path, PathBuf},
    process,
};

use philos::Record;

use crate::Outcome;

/// The one record of a file.
pub(super) fn read(path: &Path) -> Outcome<Record> {
    let mut records = Record::read_from(BufReader::new(File::open(path)?));
    match (records.next().ok_or("it is empty")??, records.next()) {
        (record, None) => Ok(record),
        (_, Some(_)) => Err("it holds more than one game".into()),
    }
}

/// Where a game is saved, and what a loaded record had besides the game.
pub(super) struct Saves {
    /// The file that was last loaded or saved.
    path: Option<PathBuf>,
    tags: Vec<(String, String)>,
}

impl Saves {
    pub(super) fn new(loaded: Option<(PathBuf, &Record)>) -> Self {
        let tags = loaded.iter().flat_map(|(_, record)| record.tags());
        let tags = tags.map(|(name, value)| (name.into(), value.into())).collect();
        Self { path: loaded.map(|(path, _)| path), tags }
    }

    /// Saves `record` with one more `tag`, to the file that was `typed` or else to the usual one.
    pub(super) fn save(
        &mut self,
        mut record: Record,
        tag: (&str, &str),
        typed: &str,
    ) -> Outcome<&Path> {
        let path = match typed.trim_matches(['"', '\'']) {
            "" => self.path.clone().unwrap_or_else(|| unused(record.game())),
            typed => at_home(typed).unwrap_or_else(|| typed.into()),
        };
        let kept = self.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()));
        kept.chain([tag]).try_for_each(|(name, value)| record.set_tag(name, value))?;
        replace(&path, &record)
            .map_err(|error| format!("cannot save to {}: {error}", path.display()))?;
        Ok(self.path.insert(path))
    }
}

/// `~/file`, as a shell would read it.
fn at_home(typed: &str) -> Option<PathBuf> {
    Some(env::home_dir()?.join(typed.strip_prefix("~/")?))
}

/// `chess.philos`, or if an earlier game has that name, `chess-2.philos` and so on.
fn unused(game: &str) -> PathBuf {
    let mut path = PathBuf::from(format!("{game}.philos"));
    let mut number = 1;
    while path.symlink_metadata().is_ok() {
        number += 1;
        path = format!("{game}-{number}.philos").into();
    }
    path
}

/// Puts `record` in the file all at once. Whatever fails, the file has its old text or the new.
fn replace(path: &Path, record: &Record) -> Outcome {
    // A link stays, and the file that it leads to is replaced.
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let old = fs::metadata(path).ok();
    match &old {
        Some(old) if !old.is_file() => return Err("it is not a plain file".into()),
        Some(old) if old.permissions().readonly() => return Err("it is read-only".into()),
        Some(old) if old.len() > 0 && read(path).is_err() => {
            return Err("it holds something other than one saved game".into());
        }
        _ => {}
    }

    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    let beside = folder.join(format!(".philos-{}.tmp", process::id()));
    let mut options = File::options();
    // The seed tells the hidden cards, so a new file is its owner's alone.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut file = options.write(true).create_new(true).open(&beside)?;
    let write = || -> io::Result<()> {
        old.map_or(Ok(()), |old| file.set_permissions(old.permissions()))?;
        file.write_all(record.to_string().as_bytes())?;
        file.sync_all()?;
        drop(file);
        fs::rename(&beside, path)
    };
    write().inspect_err(|_| drop(fs::remove_file(&beside)))?;
    // This makes the new name last through a crash. Not every system can do it.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}
