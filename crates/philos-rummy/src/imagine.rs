//! From a view back to a round.

use philos_core::{
    Invalid, Options, Rng,
    cards::{CardBag, CardSet, Held, Pack},
    rounds::Ending,
};

use crate::{
    MOST_PLAYERS, Phase, View,
    round::{Round, extensions},
};

/// A round that `view` could be of. A hand may be of any size, once the deal is over.
pub(crate) fn round(view: &View, rng: &mut Rng) -> Result<Round, Invalid> {
    let View { rules, shown, pile, melds, player, phase, melded, turns, .. } = *view;
    rules.validate()?;
    Invalid::unless(
        view.hands.len() == usize::from(rules.players),
        "hands: there is not one for each player",
    )?;
    Invalid::unless(player.0 < rules.players, format_args!("player: there is no player {player}"))?;
    check_score_sheet(view)?;
    if phase == Phase::Deal { check_deal(view) } else { check_play(view) }?;

    let mut places = [Held::default(); MOST_PLAYERS + 2];
    places[..2].copy_from_slice(&[view.stock, CardBag::from(face_up(view)?).into()]);
    places[2..][..view.hands.len()].copy_from_slice(&view.hands);
    let [stock, _, hands @ ..] =
        Held::imagine(places, Pack::STANDARD, rng)?.map(|bag| bag.distinct());

    let (taken, extensions) = (view.taken.into_iter().collect(), extensions(&melds));
    Ok(Round { hands, shown, stock, pile, melds, extensions, player, phase, taken, melded, turns })
}

/// The cards of the pile and the melds.
fn face_up(view: &View) -> Result<CardSet, Invalid> {
    let mut cards = CardSet::EMPTY;
    let discards = view.pile.iter().map(|&card| ("pile", card));
    let melded = view.melds.iter().flat_map(|meld| meld.cards()).map(|card| ("melds", card));
    match discards.chain(melded).find(|&(_, card)| !cards.insert(card)) {
        Some((field, card)) => {
            Err(Invalid::new(format_args!("{field}: {card} is on the table twice")))
        }
        None => Ok(cards),
    }
}

fn check_score_sheet(view: &View) -> Result<(), Invalid> {
    view.tally.check(view.rules.players, view.rules.limits(), view.ending)?;
    let fits = view.last_round.is_none_or(|result| {
        view.tally.rounds > 0
            && result.points.len() == view.hands.len()
            && result.winner.is_none_or(|winner| winner.0 < view.rules.players)
    });
    Invalid::unless(fits, "last_round: it does not fit the score sheet")?;
    let played_out = view.ending.is_some_and(|ending| !matches!(ending, Ending::Forfeit(_)));
    Invalid::unless(
        played_out == (view.phase == Phase::Over),
        "phase: it is `over` just when the last round is played out",
    )
}

fn check_deal(view: &View) -> Result<(), Invalid> {
    let dealt: usize = view.hands.iter().map(|hand| hand.len()).sum();
    let (laps, begun) = (dealt / view.hands.len(), dealt % view.hands.len());
    let in_order =
        view.tally.starter().onwards(view.rules.players).enumerate().all(|(i, player)| {
            view.hands[player].len() == laps + usize::from(i < begun)
                && (i == begun) == (player == view.player)
        });
    Invalid::unless(
        in_order && laps < usize::from(view.rules.hand_size()),
        "hands: they are not as an unfinished deal leaves them",
    )?;
    Invalid::unless(
        view.pile.len() == 1 || view.pile.is_empty() && dealt == 0,
        "pile: one card is turned up before the hands are dealt",
    )?;
    Invalid::unless(
        view.melds.is_empty()
            && view.shown.is_empty()
            && (view.taken, view.melded, view.turns) == (None, false, 0),
        "phase: nothing is played during the deal",
    )
}

fn check_play(view: &View) -> Result<(), Invalid> {
    let View { rules, phase, player, .. } = *view;
    let (stalled, over) = (rules.stalls_after(view.turns), phase == Phase::Over);
    Invalid::unless(over || !stalled, "turns: the round would have ended at the turn limit")?;
    Invalid::unless(
        view.hands
            .entries()
            .all(|(owner, hand)| hand.is_empty() == (owner == player && over && !stalled)),
        "hands: only that of the player who went out in the last round is empty",
    )?;
    Invalid::unless(
        !view.pile.is_empty() || matches!(phase, Phase::Play | Phase::Over),
        "pile: it is empty only after its last card is taken",
    )?;
    Invalid::unless(
        !view.stock.is_empty() || phase != Phase::Drawing,
        "stock: it has no card to draw",
    )?;

    let known = view.hands.iter().fold(CardSet::EMPTY, |all, hand| all | hand.known.distinct());
    Invalid::unless(view.shown.is_subset(known), "shown: not all of these cards are in a hand")?;
    let just_taken = |card| {
        phase == Phase::Play && view.shown.contains(card) && view.hands[player].known.contains(card)
    };
    Invalid::unless(
        view.taken.is_none_or(just_taken),
        "taken: it is not a card of `shown` that the player to move has drawn",
    )?;
    Invalid::unless(
        !view.melded || phase == Phase::Play && !view.melds.is_empty(),
        "melded: no meld can have been put down in this turn",
    )
}
