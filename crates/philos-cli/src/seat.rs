use philos::Rng;

/// Who makes a seat's moves.
#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum Bot {
    /// Any listed move, each as likely as the others
    Random,
}

impl Bot {
    #[inline]
    pub(crate) fn choose<'a, M>(self, moves: &'a [M], rng: &mut Rng) -> Option<&'a M> {
        match self {
            Self::Random => rng.choose(moves),
        }
    }
}
