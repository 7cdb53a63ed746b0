use super::{Encoding, Format, PdnVariant};

/// What is known of a file besides its bytes. The default is nothing.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub struct Hints {
    /// The format that a user has named. It is taken without a look at the file.
    pub format: Option<Format>,
    /// The format that the file's name stands for.
    pub by_name: Option<Format>,
    /// The encoding that a user has named.
    pub encoding: Option<Encoding>,
    /// The game of PDN that has no tag `GameType`.
    pub variant: Option<PdnVariant>,
}

impl Hints {
    /// These hints for a file with that `name`.
    #[must_use]
    pub fn with_name(self, name: &str) -> Self {
        Self { by_name: Format::of_name(name), ..self }
    }
}
