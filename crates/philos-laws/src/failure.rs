use std::fmt;

use philos_core::Record;

/// What every game promises, for any valid options.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Law {
    /// 1. A player to move has a move, and none is listed twice. The game ends if its limits are
    ///    on, and then has an ending and places.
    Progress = 1,
    /// 2. `check` accepts a move exactly when `moves` lists it, and likewise a declaration.
    Legality,
    /// 3. `chance(k)` is `Some` exactly when `k` is below the outcomes, and `check` accepts it.
    ///    The texts of moves, chance events and declarations never overlap.
    Chance,
    /// 4. No event, view or text makes a checked call panic, and whatever loads can be played.
    Robustness,
    /// 5. Pieces, cards, tiles and chips are conserved, and the game's own invariants hold.
    Conservation,
    /// 6. Events, notation, options, positions, records and serde forms read back as written.
    RoundTrip,
    /// 7. The state imagined from a view has that view and the viewer's moves; from the whole
    ///    view, it is the same state.
    Imagination,
    /// 8. Two games that differ only in what a viewer may not see look alike to that viewer, in
    ///    views, seen events, history and errors, in scenes and happenings, and in observations and masks.
    Secrecy,
    /// 9. The clicks reach exactly the legal moves and declarations, and none is a dead end. A scene
    ///    is well formed, a happening moves things between its places, and every message has a
    ///    sentence in each of the game's languages.
    Screen,
    /// 10. The masks lead to every listed move and to nothing illegal, and have no dead end. An
    ///     observation keeps its shape and its bounds, shows the move that is partly entered, and is
    ///     the same in all states with the same view and memory.
    Encoding,
}

/// A broken law, and the game that shows it.
#[derive(Clone, PartialEq, Eq)]
pub struct Failure {
    law: Law,
    message: String,
    record: Option<Box<Record>>,
    seed: u64,
}

impl Failure {
    pub(crate) fn new(law: Law, message: String, record: Option<Record>) -> Self {
        Self { law, message, record: record.map(Box::new), seed: 0 }
    }

    pub(crate) fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The law.
    pub fn law(&self) -> Law {
        self.law
    }

    /// What was seen.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The seed of the run, with which it fails again.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The game up to the state at fault, unless it has no start that a record can tell.
    pub fn record(&self) -> Option<&Record> {
        self.record.as_deref()
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "law {} ({:?}) is broken with seed {}: {}",
            self.law as u8, self.law, self.seed, self.message
        )?;
        self.record().map_or(Ok(()), |record| write!(f, "\n\nThis record leads to it:\n\n{record}"))
    }
}

philos_core::debug_as_text!(Failure);

impl std::error::Error for Failure {}
