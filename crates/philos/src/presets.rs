//! Names for a game together with its options, so that a lobby can offer what people know.
//!
//! A preset is accepted wherever a game is named with its options. Options that are given with it
//! replace its own. It is plain options text, so a record needs nothing new.
//!
//! ```
//! let table = philos::AnyTable::new("holdem", "players=3", 7)?;
//! assert_eq!((table.name(), table.rules().as_str()), ("poker", "players=3 variant=holdem"));
//! # Ok::<(), philos::StartError>(())
//! ```

use philos_core::text;

use crate::GAMES;

/// A game with the options that people know by another name.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Preset {
    /// Its name, which no game has.
    pub name: &'static str,
    /// What people call it.
    pub title: &'static str,
    /// The name of its game.
    pub game: &'static str,
    /// Its options, as text.
    pub rules: &'static str,
}

/// Each one's game, name, title and options.
#[rustfmt::skip]
const PRESETS: &[[&str; 4]] = &[
    ["backgammon", "money-backgammon", "Backgammon for money", "length=0 rounds=5 jacoby=on beavers=on"],
    ["poker", "holdem", "No-limit Texas hold'em", "variant=holdem players=6"],
];

/// The presets of the games whose features are on.
pub fn all() -> impl Iterator<Item = Preset> + Clone {
    let presets =
        PRESETS.iter().map(|&[game, name, title, rules]| Preset { name, title, game, rules });
    presets.filter(|preset| GAMES.contains(&preset.game))
}

/// The preset with that `name`. Letter case and hyphens do not matter.
pub fn find(name: &str) -> Option<Preset> {
    all().find(|preset| text::is_game_name(name, preset.name))
}

/// The name of a game and the options that go with it: a preset's, or else `name` itself and none.
///
/// Give the first to [`with_game`](crate::with_game), and the second to
/// [`Options::changed`](crate::Options::changed).
pub fn resolve(name: &str) -> (&str, &'static str) {
    find(name).map_or((name, ""), |preset| (preset.game, preset.rules))
}
