//! A record's file: locking it, and replacing it all at once.

use alloc::vec::Vec;
use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use philos_core::{
    __private::{Locked, sync_directory},
    record::MOST_EVENT_BYTES,
};
use same_file::Handle;

use super::StorageError;

/// The most events, as much again for the clock, and for the header and tags.
const MAX_BYTES: u64 = 3 * MOST_EVENT_BYTES as u64;

/// One name for a file, whichever way it is reached. So a link stays, and its target is replaced.
pub(super) fn real_path(path: &Path) -> PathBuf {
    let in_real_folder = || Some(fs::canonicalize(folder_of(path)).ok()?.join(path.file_name()?));
    fs::canonicalize(path).ok().or_else(in_real_folder).unwrap_or_else(|| path.into())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

/// Locks the file at `path` in order to change it. `None` if there is none.
pub(super) fn lock(path: &Path) -> Result<Option<Locked>, StorageError> {
    match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        Ok(facts) if !facts.is_file() => return Err(StorageError::NotAFile),
        Ok(facts) if facts.permissions().readonly() => return Err(StorageError::ReadOnly),
        _ => {}
    }
    let file = File::options().read(true).write(true).open(path)?;
    let locked = Locked::new(file)?.ok_or(StorageError::InUse)?;
    // Whoever had the lock until now may have put another file in this one's place.
    if Handle::from_file(locked.0.try_clone()?)? != Handle::from_path(path)? {
        return Err(StorageError::InUse);
    }
    Ok(Some(locked))
}

pub(super) fn read(file: &File) -> io::Result<Vec<u8>> {
    let too_large = || io::Error::new(io::ErrorKind::FileTooLarge, "it is larger than any record");
    if file.metadata()?.len() > MAX_BYTES {
        return Err(too_large());
    }
    let mut bytes = Vec::new();
    if file.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_BYTES {
        return Err(too_large());
    }
    Ok(bytes)
}

/// Puts `text` in place of the `old` file, or where there is none. Whatever fails, the path has the
/// old text or the new. The new file is locked before it has its name, and is open at its end.
pub(super) fn replace(
    path: &Path,
    old: Option<&Locked>,
    text: &str,
) -> Result<Locked, StorageError> {
    // It is made for its owner alone, as a seed tells the hidden cards.
    let mut new = tempfile::Builder::new().prefix(".philos-").tempfile_in(folder_of(path))?;
    new.as_file_mut().write_all(text.as_bytes())?;
    if let Some(old) = old {
        new.as_file().set_permissions(old.0.metadata()?.permissions())?;
    }
    new.as_file().sync_all()?;
    let locked = Locked::new(new.as_file().try_clone()?)?.ok_or(StorageError::InUse)?;
    match if old.is_some() { new.persist(path) } else { new.persist_noclobber(path) } {
        Err(failed) if failed.error.kind() == io::ErrorKind::AlreadyExists => {
            return Err(StorageError::Changed);
        }
        persisted => drop(persisted.map_err(|failed| failed.error)?),
    }
    sync_directory(path);
    Ok(locked)
}
