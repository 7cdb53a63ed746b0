//! The places where cards lie, on their way into a view and back.

use philos_core::{
    Invalid,
    cards::{Card, CardSet, Held},
};

use crate::Meld;

/// `hand` as a viewer has it: whole if it is `visible`, and else only its `shown` cards.
pub(crate) fn held(hand: CardSet, visible: bool, shown: CardSet) -> Held {
    let known = if visible { hand } else { hand & shown };
    Held { known: known.into(), hidden: (hand - known).len() as u8 }
}

/// The cards of a view's `pile` and `melds`.
pub(crate) fn face_up(pile: &[Card], melds: &[Meld]) -> Result<CardSet, Invalid> {
    let mut cards = CardSet::EMPTY;
    let discards = pile.iter().map(|&card| ("pile", card));
    let melded = melds.iter().flat_map(|meld| meld.cards()).map(|card| ("melds", card));
    match discards.chain(melded).find(|&(_, card)| !cards.insert(card)) {
        Some((field, card)) => {
            Err(Invalid::new(format_args!("{field}: {card} is on the table twice")))
        }
        None => Ok(cards),
    }
}

/// Whether all of these cards can come from one pack.
pub(crate) fn are_of_one_pack(pile: &[Card], melds: &[Meld], hands: &[CardSet]) -> bool {
    let add = |all: CardSet, &hand: &CardSet| (!all.intersects(hand)).then_some(all | hand);
    let all = face_up(pile, melds).ok().and_then(|table| hands.iter().try_fold(table, add));
    all.is_some_and(|all| all.is_subset(CardSet::STANDARD))
}

/// Checks that the `shown` cards of a view are known to be in its `hands`, and that the card `taken`
/// is one of them, in the hand that has `drawn` in this turn.
pub(crate) fn check_shown(
    hands: &[Held],
    shown: CardSet,
    taken: Option<Card>,
    drawn: Option<Held>,
) -> Result<(), Invalid> {
    let known = hands.iter().fold(CardSet::EMPTY, |all, hand| all | hand.known.distinct());
    Invalid::unless(shown.is_subset(known), "shown: not all of these cards are in a hand")?;
    let just_taken =
        |card| shown.contains(card) && drawn.is_some_and(|hand| hand.known.contains(card));
    Invalid::unless(
        taken.is_none_or(just_taken),
        "taken: it is not a card of `shown` that the player to move has drawn",
    )
}
