//! What the games' own tests share: reading tables of right answers, and playing from text.
#![allow(clippy::missing_panics_doc, reason = "a panic is how a test fails")]

#[cfg(feature = "screen")]
mod catalogues;
mod cpu;
#[cfg(feature = "screen")]
mod rig;
mod script;
mod tsv;

use std::fmt::Display;

use philos_core::Game;

#[cfg(feature = "screen")]
pub use self::{
    catalogues::{assert_catalogues_are_whole, assert_sources_are_said},
    rig::Rig,
};
pub use self::{
    cpu::token_or_skip,
    script::replay_games,
    tsv::{Row, read_rows},
};

/// The rows of the calling crate's `tests/data/<name>.tsv`.
#[macro_export]
macro_rules! rows {
    ($name:literal) => {
        $crate::read_rows(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/", $name, ".tsv"))
    };
}

/// The items' texts, sorted by bytes, with spaces between them.
pub fn sorted(items: impl IntoIterator<Item: Display>) -> String {
    sorted_with(items, " ")
}

/// The items' texts, sorted by bytes, with `separator` between them.
pub fn sorted_with(items: impl IntoIterator<Item: Display>, separator: &str) -> String {
    let mut texts: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    texts.sort();
    texts.join(separator)
}

/// A new game with these options.
#[track_caller]
pub fn start<G: Game>(rules: &str) -> G {
    G::new(rules.parse().unwrap()).unwrap()
}

/// Playing a game from text, in a test.
pub trait Play: Game {
    /// The state after `events`, which are separated by commas and must be legal.
    #[must_use]
    #[track_caller]
    fn then(&self, events: &str) -> Self {
        let mut game = self.clone();
        for text in events.split(',').map(str::trim).filter(|text| !text.is_empty()) {
            match game.parse(text) {
                Ok(event) => game.advance(event),
                Err(error) => panic!("`{text}`: {error}\n{}", game.view(philos_core::Viewer::All)),
            }
        }
        game
    }

    /// The message with which `event` is refused.
    #[track_caller]
    fn refusal(&self, event: &str) -> String {
        self.parse(event).expect_err("it should be refused").to_string()
    }

    /// The legal moves, sorted by bytes, with commas between them.
    fn listed(&self) -> String {
        sorted_with(self.moves(), ", ")
    }
}

impl<G: Game> Play for G {}

/// The folder of real files in `format`, if `PHILOS_CORPUS` names a collection of them. Each such
/// folder has an `expected.tsv`. The files are other people's, and are not part of the project.
pub fn corpus(format: &str) -> Option<String> {
    std::env::var("PHILOS_CORPUS").ok().map(|root| format!("{root}/{format}"))
}
