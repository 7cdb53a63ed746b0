//! A file that no other journal, and no save, may change while it is open.

use std::{
    fs::{File, TryLockError},
    io,
    path::Path,
};

/// An open file with its lock.
#[derive(Debug)]
pub struct Locked(pub File);

impl Locked {
    /// Locks `file`; `None` if someone else has. Where the system has no locks, it goes without.
    ///
    /// # Errors
    /// The system's own.
    pub fn new(file: File) -> io::Result<Option<Self>> {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) if error.kind() != io::ErrorKind::Unsupported => {
                Err(error)
            }
            _ => Ok(Some(Self(file))),
        }
    }

    /// Opens and locks the file at `path`. A new one is its owner's alone, as a seed tells the
    /// hidden cards.
    ///
    /// # Errors
    /// The system's own.
    pub fn create(path: &Path) -> io::Result<Option<Self>> {
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        Self::new(options.read(true).write(true).create(true).truncate(false).open(path)?)
    }
}

/// Closing alone would leave the lock to a child process that is just being started.
impl Drop for Locked {
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}

/// Makes the name of a new file last, on the systems that allow it.
pub fn sync_directory(file: &Path) {
    let _ = File::open(file.with_file_name(".")).and_then(|directory| directory.sync_all());
}
