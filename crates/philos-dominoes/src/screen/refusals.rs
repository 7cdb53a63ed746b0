//! The message of each rule that can be broken.

use philos_scene::{Arg, Message, message, shared};

use super::Side;
use crate::Illegal;

pub(super) fn message(illegal: Illegal) -> Message {
    let no_match = |tile, side: Side, shows: u8| {
        message!("dominoes-refused-no-match", tile = Arg::text(tile), side = side.name(), shows)
    };
    match illegal {
        Illegal::Common(refusal) => shared::refusal(refusal),
        Illegal::LotDue(player) => message!("dominoes-refused-lot-due", player),
        Illegal::DealDue(player) => message!("dominoes-refused-deal-due", player),
        Illegal::NotInBoneyard(tile) => message!("dominoes-refused-not-in-boneyard", tile),
        Illegal::NotHeld(piece) => message!("refused-not-held", piece),
        Illegal::MustLead(_) => message!("dominoes-refused-must-lead"),
        Illegal::AlreadyLed => message!("dominoes-refused-already-led"),
        Illegal::NoMatch { tile, end, shows } => no_match(tile, Side::End(end), shows),
        Illegal::NoMatchOnArm { tile, arm, shows } => no_match(tile, Side::Arm(arm), shows),
        Illegal::WrongWayRound(_, laid) | Illegal::WrongWayRoundOnArm(_, laid) => {
            message!("dominoes-refused-wrong-way-round", tile = Arg::text(laid))
        }
        Illegal::FitsNeitherEnd(tile) | Illegal::FitsNowhere(tile) => {
            message!("dominoes-refused-fits-nowhere", tile)
        }
        Illegal::FitsBothEnds(tile) => message!("dominoes-refused-fits-both", tile),
        Illegal::FitsSeveralPlaces(tile) => message!("dominoes-refused-fits-several", tile),
        Illegal::MustLay(tile) => message!("dominoes-refused-must-lay", tile),
        Illegal::MustDraw => message!("dominoes-prompt-draw"),
        Illegal::AlreadyDrawn => message!("dominoes-refused-already-drawn"),
        Illegal::BoneyardEmpty => message!("dominoes-refused-boneyard-empty"),
        Illegal::NoDrawing => message!("dominoes-refused-no-drawing"),
        Illegal::SpinnerOff => message!("dominoes-refused-spinner-off"),
        Illegal::NoSpinner => message!("dominoes-refused-no-spinner"),
        Illegal::ArmsClosed(tile) => message!("dominoes-refused-arms-closed", tile),
    }
}
