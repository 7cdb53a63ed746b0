//! The message of each rule that can be broken.

use philos_scene::{Message, message, shared};

use crate::Illegal;

pub(super) fn message(illegal: Illegal) -> Message {
    match illegal {
        Illegal::Common(refusal) => shared::refusal(refusal),
        Illegal::Misdeal(misdeal) => shared::misdeal(misdeal),
        Illegal::NotHeld(piece) => message!("refused-not-held", piece),
        Illegal::NoMatch { card, top } => message!("maumau-refused-no-match", card, top),
        Illegal::NotWished(suit) | Illegal::WishUnmet { suit, other_wild: Some(_), .. } => {
            message!("maumau-refused-wish-or-wild", suit)
        }
        Illegal::WishUnmet { suit, .. } => message!("maumau-refused-wish", suit),
        Illegal::JackWhileMatching(held) | Illegal::WildWhileMatching { held, .. } => {
            message!("maumau-refused-wild-while-matching", held)
        }
        Illegal::SevenInEffect { seven, cards } => {
            message!("maumau-answer-or-draw", top = seven, cards)
        }
        Illegal::EightInEffect(top) => message!("maumau-answer-or-pass", top),
        Illegal::NotTheDrawnCard(card) => message!("maumau-refused-not-drawn", card),
        Illegal::PenaltyCard(card) => message!("maumau-refused-penalty-card", card),
        Illegal::AlreadyDrawn => message!("maumau-refused-already-drawn"),
        Illegal::NothingToDraw => message!("maumau-refused-nothing-to-draw"),
        Illegal::MustLayOrDraw => message!("maumau-refused-must-lay-or-draw"),
        Illegal::MustLay(card) => message!("maumau-refused-must-lay", card),
        Illegal::WishMissing(card) => message!("maumau-refused-wish-missing", card),
        Illegal::WishNotAllowed => message!("maumau-refused-wish-not-allowed"),
        Illegal::CallMissing(card) => message!("maumau-refused-call-missing", card),
        Illegal::CallNotDue => message!("maumau-refused-call-not-due"),
        Illegal::NothingToCatch => message!("maumau-refused-nothing-to-catch"),
        Illegal::WildOnWild(top) => message!("maumau-refused-wild-on-wild", top),
    }
}
