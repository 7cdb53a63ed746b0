//! Every game, with what its own tests tell the laws about it.

use philos::{Builtin, Game};
use philos_laws::Laws;
use serde::{Serialize, de::DeserializeOwned};

/// A game with its serde forms and its laws.
pub trait Subject:
    Builtin + Game<View: Serialize + DeserializeOwned> + Serialize + DeserializeOwned
{
    /// Its laws, over any options.
    fn laws() -> Laws<Self>;
}

macro_rules! subjects {
    ($($module:ident::$game:ident in $path:literal;)+) => {
        $(
            #[path = $path]
            mod $module;

            impl Subject for philos::$module::$game {
                fn laws() -> Laws<Self> {
                    $module::laws("")
                }
            }
        )+

        const _: () = assert!([$($path),+].len() == philos::GAMES.len(), "a game is missing here");

        /// An array with that generic function for each game, in the order of [`philos::GAMES`].
        #[macro_export]
        macro_rules! for_each_game {
            ($function:ident) => {
                [$($function::<philos::$module::$game>),+]
            };
        }
    };
}

subjects! {
    chess::Chess in "../../../crates/philos-chess/tests/laws/mod.rs";
    checkers::Checkers in "../../../crates/philos-checkers/tests/laws/mod.rs";
    morris::Morris in "../../../crates/philos-morris/tests/laws/mod.rs";
    carbomorphozis::Carbomorphozis in "../../../crates/philos-carbomorphozis/tests/laws/mod.rs";
    backgammon::Backgammon in "../../../crates/philos-backgammon/tests/laws/mod.rs";
    ludo::Ludo in "../../../crates/philos-ludo/tests/laws/mod.rs";
    dominoes::Dominoes in "../../../crates/philos-dominoes/tests/laws/mod.rs";
    maumau::MauMau in "../../../crates/philos-maumau/tests/laws/mod.rs";
    rummy::Rummy in "../../../crates/philos-rummy/tests/laws/mod.rs";
    poker::Poker in "../../../crates/philos-poker/tests/laws/mod.rs";
    mikado::Mikado in "../../../crates/philos-mikado/tests/laws/mod.rs";
}
