//! Sessions in files. A [`SessionJournal`] writes each change as it happens, and [`SaveFiles`] saves
//! when a person asks. Neither loses a game that is in a file.

mod error;
mod file;
mod journal;
mod save;

pub use self::{
    error::StorageError,
    journal::{Journaled, SessionJournal},
    save::{Loaded, SaveFiles},
};
