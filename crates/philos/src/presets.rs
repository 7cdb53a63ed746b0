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
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Preset {
    /// The preset's name, which no game has.
    pub name: &'static str,
    /// What people call it.
    pub title: &'static str,
    /// The name of its game.
    pub game: &'static str,
    /// The preset's options, as text.
    pub rules: &'static str,
}

/// Each one's game, name, title and options.
#[rustfmt::skip]
const PRESETS: &[[&str; 4]] = &[
    ["backgammon", "money-backgammon", "Backgammon for money", "length=0 rounds=5 jacoby=on beavers=on"],
    ["backgammon", "nackgammon", "Nackgammon", "start=nackgammon"],
    ["draughts", "international-draughts", "International draughts", "variant=international"],
    ["draughts", "brazilian-draughts", "Brazilian draughts", "variant=brazilian"],
    ["draughts", "russian-draughts", "Russian draughts", "variant=russian"],
    ["ludo", "mensch", "Mensch ärgere dich nicht", "overshoot=stay six-again=on tries=3 must-enter=on finish=all"],
    ["ludo", "indian-ludo", "Indian Ludo", "board=52 overshoot=stay six-again=on own-square=share three-sixes=forfeit stars=on bonus=on finish=all"],
    ["ludo", "partnership-ludo", "Partnership Ludo", "six-again=on own-square=block teams=on"],
    ["dominoes", "block-dominoes", "Block dominoes", "scoring=penalty play-on=off"],
    ["dominoes", "partnership-dominoes", "Partnership dominoes", "players=4 teams=on"],
    ["dominoes", "all-fives", "All Fives", "scoring=fives draw=until spinner=on target=150"],
    ["dominoes", "double-nine", "Double-nine dominoes", "set=9 hand=10"],
    ["maumau", "german-maumau", "German Mau-Mau", "jack=wish jack-on-jack=off stack-sevens=on call=second-last"],
    ["maumau", "crazy-eights", "Crazy Eights", "pack=52 jack=wish draw-two=none skip=none wild=8 call=off scoring=cards"],
    ["maumau", "switch", "Switch", "pack=52 hand=7 jack=wish draw-two=2 skip=8 wild=A reverse=J stack-sevens=on call=second-last"],
    ["gin", "oklahoma-gin", "Oklahoma gin", "knock=upcard"],
    ["poker", "holdem", "No-limit Texas hold'em", "variant=holdem players=6"],
    ["poker", "sit-and-go", "A hold'em sit-and-go", "variant=holdem players=6 stacks=1500 levels=10:10/20,15/30,25/50,50/100,100/200/25,200/400/50,400/800/100,800/1600/200"],
    ["poker", "pot-limit-omaha", "Pot-limit Omaha", "variant=omaha players=6 stacks=200"],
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
