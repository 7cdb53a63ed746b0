//! From a view back to a round.

use philos_core::{
    Invalid, Options, Rng,
    cards::{CardBag, Held, Pack},
    rounds::Ending,
};

use super::{
    DEAD_STOCK, HAND_SIZE, Outcome, PLAYERS, Phase, RoundResult, View,
    round::Round,
    showdown::{End, showdown},
};
use crate::places::{are_of_one_pack, check_shown, face_up};

/// A round that `view` could be of.
pub(super) fn round(view: &View, rng: &mut Rng) -> Result<Round, Invalid> {
    let View { rules, shown, pile, upcard, player, phase, turns, .. } = *view;
    rules.validate()?;
    let [first, second] = view.hands[..] else {
        return Err(Invalid::new("hands: there is not one for each player"));
    };
    Invalid::unless(player.0 < PLAYERS, format_args!("player: there is no player {player}"))?;
    view.tally.check(PLAYERS, rules.limits(), view.ending)?;
    let is_played_out = matches!(view.ending, Some(Ending::Target | Ending::Rounds));
    Invalid::unless(
        is_played_out == (phase == Phase::Over),
        "phase: it is `over` just when the last round is played out",
    )?;
    check_last_round(view)?;
    if phase == Phase::Deal { check_deal(view) } else { check_play(view) }?;
    let drawn = (phase == Phase::Discard).then(|| view.hands[player]);
    check_shown(&view.hands, shown, view.taken, drawn)?;

    let places = [view.stock, CardBag::from(face_up(&pile, &[])?).into(), first, second];
    let [stock, _, hands @ ..] =
        Held::imagine(places, Pack::STANDARD, rng)?.map(|bag| bag.distinct());
    let taken = view.taken.into_iter().collect();
    Ok(Round { hands, shown, stock, pile, upcard, player, phase, taken, turns })
}

/// What ended the round with this `result`, unless that is a knock by neither player.
fn end(result: &RoundResult) -> Option<End> {
    match result.outcome {
        Outcome::StockSpent => Some(End::StockSpent),
        Outcome::TurnLimit => Some(End::TurnLimit),
        Outcome::Knock | Outcome::Gin | Outcome::Undercut => {
            result.knocker.filter(|knocker| knocker.0 < PLAYERS).map(End::Knock)
        }
    }
}

fn check_last_round(view: &View) -> Result<(), Invalid> {
    let (table, result) = match (view.last_table, view.last_round) {
        (None, None) => return Ok(()),
        (Some(table), Some(result)) if view.tally.rounds > 0 => (table, result),
        _ => {
            return Err(Invalid::new(
                "last_round: it comes with `last_table`, after a finished round",
            ));
        }
    };
    let hands = <[_; 2]>::try_from(&table.hands[..]).ok().filter(|hands| {
        hands.iter().all(|hand| hand.len() == HAND_SIZE) && are_of_one_pack(&table.pile, &[], hands)
    });
    let counted = hands.zip(end(&result)).map(|(hands, end)| showdown(hands, table.pile, end));
    Invalid::unless(
        counted == Some((table, result)),
        "last_table: its hands do not give these melds and this result",
    )
}

fn check_deal(view: &View) -> Result<(), Invalid> {
    let non_dealer = view.tally.starter();
    let [first, second] = [non_dealer, non_dealer.left(PLAYERS)].map(|seat| view.hands[seat].len());
    Invalid::unless(
        first <= HAND_SIZE && first == second + usize::from(view.player != non_dealer),
        "hands: they are not as an unfinished deal leaves them",
    )?;
    Invalid::unless(
        view.pile.is_empty() && view.upcard.is_none() && view.shown.is_empty() && view.turns == 0,
        "phase: nothing is turned up or played during the deal",
    )
}

fn check_play(view: &View) -> Result<(), Invalid> {
    let View { phase, player, .. } = *view;
    let (has_drawn, is_over) = (phase == Phase::Discard, phase == Phase::Over);
    Invalid::unless(
        (view.hands.entries()).all(|(owner, hand)| {
            hand.len() == HAND_SIZE + usize::from(has_drawn && owner == player)
        }),
        "hands: each has ten cards, or eleven between the draw and the discard",
    )?;
    Invalid::unless(
        view.upcard.is_some_and(|card| !card.is_joker()),
        "upcard: a card of the pack is turned up after the deal",
    )?;
    Invalid::unless(
        !view.pile.is_empty() || view.taken.is_some(),
        "pile: it is empty only after its last card is taken",
    )?;
    Invalid::unless(
        view.stock.len() + usize::from(has_drawn || is_over) > DEAD_STOCK,
        "stock: the round would have ended with two cards left",
    )?;
    Invalid::unless(
        is_over || !view.rules.stalls_after(view.turns),
        "turns: the round would have ended at the turn limit",
    )?;
    let is_opening = matches!(phase, Phase::FirstOffer | Phase::SecondOffer | Phase::Passed);
    let is_untouched =
        view.pile[..] == *view.upcard.as_slice() && view.shown.is_empty() && view.turns == 0;
    Invalid::unless(
        !is_opening
            || is_untouched && (player == view.tally.starter()) != (phase == Phase::SecondOffer),
        "phase: the upcard is offered before any turn, to the non-dealer and then the dealer",
    )
}
