//! The message of each rule that can be broken.

use philos_core::cards::{Card, CardSet};
use philos_scene::{Arg, Message, message, shared};

use super::common::aces_first;
use crate::{Illegal, NotAMeld};

pub(super) fn message(illegal: Illegal) -> Message {
    match illegal {
        Illegal::Common(refusal) => shared::refusal(refusal),
        Illegal::Misdeal(misdeal) => shared::misdeal(misdeal),
        Illegal::NotAMeld(why) => not_a_meld(why),
        Illegal::MustDraw => message!("refused-draw-first"),
        Illegal::AlreadyDrawn => message!("rummy-refused-already-drawn"),
        Illegal::NoStock => message!("rummy-refused-no-stock"),
        Illegal::NotHeld(piece) => message!("refused-not-held", piece),
        Illegal::SecondMeld => message!("rummy-refused-second-meld"),
        Illegal::NoSuchMeld(number) => message!("rummy-refused-no-such-meld", number),
        Illegal::DoesNotFit { card, meld } => message!(
            "rummy-refused-does-not-fit",
            card,
            cards = Arg::list(meld.iter()),
            count = meld.extensions().len(),
            wanted = Arg::list(meld.extensions())
        ),
        Illegal::MustKeepDiscard => message!("rummy-refused-must-keep"),
        Illegal::JustTaken(card) => message!("refused-just-taken", card),
        Illegal::NoPile => message!("rummy-refused-no-pile"),
    }
}

pub(super) fn not_a_meld(why: NotAMeld) -> Message {
    match why {
        NotAMeld::TooFew(_) => message!("rummy-refused-too-few"),
        NotAMeld::Joker => message!("rummy-refused-joker"),
        NotAMeld::Mixed(one, other) => message!("rummy-refused-mixed", one, other),
        NotAMeld::Gap(card) => message!("rummy-refused-gap", card),
        NotAMeld::TurnsTheCorner => message!("rummy-refused-corner"),
    }
}

/// Why `card` is in no meld that may be put down with those that are `chosen`.
pub(super) fn not_joined(chosen: CardSet, card: Card) -> Message {
    match crate::Meld::new(chosen | card.into()) {
        // Only the last cards of a hand make a meld that may not be put down, though a part may.
        Ok(_) => message(Illegal::MustKeepDiscard),
        Err(NotAMeld::Gap(_)) => {
            message!("rummy-refused-no-run", cards = Arg::list(aces_first(chosen | card.into())))
        }
        Err(why) => not_a_meld(why),
    }
}
