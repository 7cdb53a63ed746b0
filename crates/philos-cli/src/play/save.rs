//! Where a game is saved.

use std::{
    env,
    io::Read,
    path::{Path, PathBuf},
};

use philos::{
    Record,
    files::Decoder,
    host::storage::{Loaded, SaveFiles, StorageError},
    scene::{Arg, Message, message},
};

pub(super) struct Saves {
    files: SaveFiles,
    /// The file that was last loaded or saved.
    path: Option<PathBuf>,
}

fn decoded<'a>(input: Box<dyn Read + 'a>) -> Box<dyn Read + 'a> {
    Box::new(Decoder::new(input, None))
}

impl Saves {
    pub(super) fn new() -> Self {
        Self { files: SaveFiles::with_decoder(decoded), path: None }
    }

    pub(super) fn load(&mut self, path: &Path) -> Result<Loaded, StorageError> {
        self.files.load(self.path.insert(path.into()))
    }

    /// Saves `record` to the file that was `typed`, or else to the usual one, and says what came of
    /// it. Another saved game is replaced only if the player `insists`.
    pub(super) fn save(
        &mut self,
        record: &Record,
        typed: &str,
        insists: bool,
    ) -> Result<Message, Vec<Message>> {
        let path = match typed.trim_matches(['"', '\'']) {
            "" => self.path.clone().unwrap_or_else(|| unused(record.game())),
            typed => at_home(typed).unwrap_or_else(|| typed.into()),
        };
        let file = || Arg::text(path.display());
        let failed = |error| message!("play-cannot-save", file = file(), reason = Arg::text(error));
        match if insists {
            self.files.overwrite(&path, record)
        } else {
            self.files.save(&path, record)
        } {
            Ok(()) => {
                let saved = message!("play-saved", file = file());
                self.path = Some(path);
                Ok(saved)
            }
            Err(error @ (StorageError::OtherGame | StorageError::Changed)) => {
                Err(vec![failed(error), message!("play-save-elsewhere", file = file())])
            }
            Err(error) => Err(vec![failed(error)]),
        }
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
