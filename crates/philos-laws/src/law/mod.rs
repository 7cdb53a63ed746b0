//! One file for each law.

pub(crate) mod chance;
pub(crate) mod conservation;
pub(crate) mod imagination;
pub(crate) mod legality;
pub(crate) mod progress;
pub(crate) mod robustness;
pub(crate) mod round_trip;
pub(crate) mod secrecy;

use std::any::Any;

use philos_core::{Game, Player, Viewer};
pub(crate) use round_trip::Serde;

/// A breach is told in words.
pub(crate) type Verdict<T = ()> = Result<T, String>;

macro_rules! ensure {
    ($holds:expr, $($message:tt)+) => {
        match $holds {
            true => {}
            false => return Err(format!($($message)+)),
        }
    };
}

use ensure;

/// Every viewer from whom something may be hidden.
fn audience<G: Game>(game: &G) -> Vec<Viewer> {
    Player::all(game.players()).map(Viewer::Player).chain([Viewer::Public]).collect()
}

pub(crate) fn panic_message(panic: &(dyn Any + Send)) -> String {
    let text = panic
        .downcast_ref::<String>()
        .map(String::as_str)
        .or(panic.downcast_ref::<&str>().copied());
    format!("panic: {}", text.unwrap_or("(no message)"))
}
