//! How a law says that it is broken.

use std::any::Any;

use philos_core::{Game, Player, Viewer};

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

pub(crate) use ensure;

/// Every viewer from whom something may be hidden.
pub(crate) fn audience<G: Game>(game: &G) -> Vec<Viewer> {
    Player::all(game.players()).map(Viewer::Player).chain([Viewer::Public]).collect()
}

pub(crate) fn panic_message(panic: &(dyn Any + Send)) -> String {
    let text = panic
        .downcast_ref::<String>()
        .map(String::as_str)
        .or(panic.downcast_ref::<&str>().copied());
    format!("panic: {}", text.unwrap_or("(no message)"))
}
