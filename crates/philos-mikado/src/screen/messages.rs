//! The refusals, the sticks and the odds, as messages.

use philos_scene::{Arg, Message, message, shared};

use crate::{Illegal, Odds, Stick, Technique};

impl From<Stick> for Arg {
    fn from(stick: Stick) -> Self {
        stick.0.into()
    }
}

impl From<Technique> for Arg {
    fn from(technique: Technique) -> Self {
        technique.name().into()
    }
}

pub(super) fn kind(stick: Stick) -> Message {
    message!("mikado-kind", kind = stick.kind().name())
}

/// In whole per cent, rounded down.
pub(super) fn chance(odds: Odds) -> Message {
    message!("mikado-chance", percent = odds.steady / 10)
}

/// The label of a target that chooses a stick, with the `best` attempt on it.
pub(super) fn choice(best: Odds) -> Message {
    let stick = best.attempt.stick;
    message!("mikado-target-choose", stick, points = stick.points(), percent = best.steady / 10)
}

pub(super) fn refusal(illegal: Illegal) -> Message {
    match illegal {
        Illegal::Common(refusal) => shared::refusal(refusal),
        Illegal::PickedUp(stick) => message!("mikado-refused-picked-up", stick),
        Illegal::NeedsMikado => message!("mikado-refused-needs-mikado"),
        Illegal::NeedsStick => message!("mikado-refused-needs-stick"),
        Illegal::NoTools => message!("mikado-refused-no-tools"),
        Illegal::ThrowStands => message!("mikado-refused-throw-stands"),
        Illegal::LandingDue => message!("mikado-refused-landing-due"),
        Illegal::OutcomeDue(stick) => message!("mikado-refused-outcome-due", stick),
        Illegal::AlreadyDown(stick) => message!("mikado-refused-already-down", stick),
        Illegal::OffTheTable(at) => message!("mikado-refused-off-the-table", at = Arg::text(at)),
    }
}
