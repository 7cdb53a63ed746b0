use philos_core::Refusal;

use crate::{Landing, Stick};

/// The rule that an event breaks. How a stick lies never makes a move illegal.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Illegal {
    /// A reason that all games share.
    #[error(transparent)]
    Common(#[from] Refusal),
    /// The stick has been won.
    #[error("stick {0} has already been picked up")]
    PickedUp(Stick),
    /// The player flicks without the Mikado, with `tool=mikado`.
    #[error("to flick you need the Mikado, won in this round")]
    NeedsMikado,
    /// The player flicks without a stick, with `tool=any`.
    #[error("to flick you need a stick won in this round")]
    NeedsStick,
    /// The player flicks, with `tool=none`.
    #[error("this game is played without a tool, so nobody may flick")]
    NoTools,
    /// The throw has been repeated, or an attempt has been made.
    #[error("a throw may be repeated only once, by the starter, before the first attempt")]
    ThrowStands,
    /// `steady` or `slip` comes during the throw.
    #[error("the sticks are still falling: one must land, as in `land 17 0 0 90`")]
    LandingDue,
    /// A stick lands during an attempt at this one.
    #[error("stick {0} is being tried: the outcome is `steady` or `slip`")]
    OutcomeDue(Stick),
    /// The stick has landed in this throw.
    #[error("stick {0} is already down")]
    AlreadyDown(Stick),
    /// The landing is out of range.
    #[error("`{0}` is no landing: x and y are from -2000 to 2000, and the angle from 0 to 179")]
    OffTheTable(Landing),
}
