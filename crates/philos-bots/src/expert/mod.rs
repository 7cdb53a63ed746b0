//! What we know of our own games.

#[cfg(any(feature = "checkers", feature = "draughts"))]
mod diagonals;
#[cfg(any(
    feature = "chess",
    feature = "checkers",
    feature = "draughts",
    feature = "morris",
    feature = "carbomorphozis"
))]
mod duel;
#[cfg(feature = "rummy")]
mod melding;

// These are not declared by `studied!`, because rustfmt does not look into macros for modules.
#[cfg(feature = "backgammon")]
pub(crate) mod backgammon;
#[cfg(feature = "carbomorphozis")]
pub(crate) mod carbomorphozis;
#[cfg(feature = "checkers")]
pub(crate) mod checkers;
#[cfg(feature = "chess")]
pub(crate) mod chess;
#[cfg(feature = "dominoes")]
pub(crate) mod dominoes;
#[cfg(feature = "draughts")]
pub(crate) mod draughts;
#[cfg(feature = "rummy")]
pub(crate) mod gin;
#[cfg(feature = "ludo")]
pub(crate) mod ludo;
#[cfg(feature = "maumau")]
pub(crate) mod maumau;
#[cfg(feature = "mikado")]
pub(crate) mod mikado;
#[cfg(feature = "morris")]
pub(crate) mod morris;
#[cfg(feature = "poker")]
pub(crate) mod poker;
#[cfg(feature = "rummy")]
pub(crate) mod rummy;

use philos_core::{Game, Seed};

use crate::{Evaluation, Level, Prospects, Stance, method::Boxed};

/// Our evaluation of each game of Philos whose feature is on.
#[derive(Clone, Copy, Default, Debug)]
pub struct Expert;

/// A game that [`Expert`] knows. It cannot be implemented elsewhere.
#[doc(alias = "HasEvaluation")]
pub trait Studied: Game + Advised {}

/// Public in a private module, so that no other crate can name it.
pub trait Advised: Game {
    #[doc(hidden)]
    type Advice: Evaluation<Self> + Default;

    #[doc(hidden)]
    fn at_level(level: Level, seed: Seed) -> Boxed<Self>;
}

macro_rules! studied {
    ($($feature:literal $module:ident $game:path;)+) => {$(
        #[cfg(feature = $feature)]
        impl Studied for $game {}

        #[cfg(feature = $feature)]
        impl Advised for $game {
            type Advice = $module::Advice;

            fn at_level(level: Level, seed: Seed) -> Boxed<Self> {
                $module::bot(level, seed)
            }
        }
    )+};
}

studied! {
    "chess" chess philos_chess::Chess;
    "checkers" checkers philos_checkers::Checkers;
    "draughts" draughts philos_draughts::Draughts;
    "morris" morris philos_morris::Morris;
    "carbomorphozis" carbomorphozis philos_carbomorphozis::Carbomorphozis;
    "backgammon" backgammon philos_backgammon::Backgammon;
    "ludo" ludo philos_ludo::Ludo;
    "dominoes" dominoes philos_dominoes::Dominoes;
    "maumau" maumau philos_maumau::MauMau;
    "rummy" rummy philos_rummy::Rummy;
    "rummy" gin philos_rummy::Gin;
    "poker" poker philos_poker::Poker;
    "mikado" mikado philos_mikado::Mikado;
}

impl<G: Studied> Evaluation<G> for Expert {
    fn evaluate(&self, game: &G) -> Prospects {
        G::Advice::default().evaluate(game)
    }

    fn horizon(&self) -> u32 {
        G::Advice::default().horizon()
    }

    fn weigh(&self, game: &G, moves: &[G::Move], weights: &mut [f32]) {
        G::Advice::default().weigh(game, moves, weights);
    }

    fn stance(&self, game: &G, declaration: G::Declaration) -> Stance {
        G::Advice::default().stance(game, declaration)
    }
}

/// Leaves only the `count` heaviest weights, and those that tie with them.
#[cfg(any(feature = "backgammon", feature = "mikado", feature = "poker"))]
fn keep_heaviest(weights: &mut [f32], count: usize) {
    let heaviest_below = |limit| weights.iter().copied().filter(|&w| w < limit).fold(0.0, f32::max);
    let least = (0..count).fold(f32::INFINITY, |limit, _| heaviest_below(limit));
    weights.iter_mut().filter(|weight| **weight < least).for_each(|weight| *weight = 0.0);
}
