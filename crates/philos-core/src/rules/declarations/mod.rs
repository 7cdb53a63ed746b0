//! The declarations that many games share: giving up, and agreeing to a draw.

mod draw;
mod duel;
mod forfeit;
mod forfeits_only;
mod keyword;
mod leaving;
#[cfg(feature = "alloc")]
mod signed;

#[cfg(feature = "alloc")]
pub use self::signed::signed;
pub use self::{
    draw::{Decline, Draw},
    duel::{Declaration, Duel, DuelEnding},
    forfeit::Forfeit,
    leaving::{Dropouts, Leaving},
};
