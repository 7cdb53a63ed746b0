use std::io;

use philos_core::record::RecordError;

/// Why a file cannot be read or written. It is as it was.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StorageError {
    /// The system refuses.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It is a folder or a device.
    #[error("it is not a plain file")]
    NotAFile,
    /// It may not be written.
    #[error("it is read-only")]
    ReadOnly,
    /// A journal has it open, or another save is writing it.
    #[error("another host has the file open")]
    InUse,
    /// What it holds is no record of this game, or is damaged.
    #[error(transparent)]
    Record(#[from] RecordError),
    /// It holds several records.
    #[error("it holds more than one game")]
    SeveralGames,
    /// A save would replace something that is no saved game.
    #[error("it holds something other than one saved game")]
    NotASave,
    /// A save would replace a game that this one does not go on from.
    #[error("it holds a different saved game")]
    OtherGame,
    /// A save would replace what something else has written since this host read or wrote the file.
    #[error("something else has changed it in the meantime")]
    Changed,
}

impl StorageError {
    /// A word for this kind of error that never changes, such as `in-use`.
    pub const fn code(&self) -> &'static str {
        match self {
            Self::Io(_) => "io",
            Self::NotAFile => "not-a-file",
            Self::ReadOnly => "read-only",
            Self::InUse => "in-use",
            Self::Record(_) => "bad-record",
            Self::SeveralGames => "several-games",
            Self::NotASave => "not-a-save",
            Self::OtherGame => "other-game",
            Self::Changed => "changed",
        }
    }
}
