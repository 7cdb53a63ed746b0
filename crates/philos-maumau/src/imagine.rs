//! From a view back to a round.

use philos_core::{
    Invalid, Options, Player, Rng,
    cards::{Card, CardBag, Held, Rank},
    rounds::Ending,
};

use crate::{
    Call, Demand, DrawnCard, Jack, MOST_PLAYERS, Phase, Scoring, View,
    round::{HAND_SIZE, MOST_PENALTY, Round, SEVENS_PENALTY},
};

/// A round that `view` could be of.
pub(crate) fn round(view: &View, rng: &mut Rng) -> Result<Round, Invalid> {
    let View { rules, recycled, pile, top, demand, player, phase, owed, uncalled, .. } = *view;
    rules.validate()?;
    Invalid::unless(
        view.hands.len() == usize::from(rules.players),
        "hands: there is not one for each player",
    )?;
    let named = [
        Some(player),
        owed.map(|owed| owed.to),
        uncalled,
        view.last_round.map(|result| result.winner),
    ];
    named.into_iter().flatten().try_for_each(|player| player.among(rules.players).map(drop))?;
    check_tally(view)?;
    if phase == Phase::Deal { check_deal(view) } else { check_play(view) }?;

    let mut places = [Held::default(); MOST_PLAYERS + 3];
    places[..3].copy_from_slice(&[
        view.stock,
        pile.into(),
        top.into_iter().collect::<CardBag>().into(),
    ]);
    places[3..][..view.hands.len()].copy_from_slice(&view.hands);
    if !recycled.is_empty() {
        places[0] = recycled_stock(view, &places, rng)?.into();
    }
    let [stock, _, _, hands @ ..] = Held::imagine(places, rules.pack(), rng)?;

    let hand = hands[player.index()];
    let unknown = view.hands[player]
        .known
        .checked_sub(view.drawn.known)
        .and(hand.checked_sub(view.drawn.known));
    let drawn = (unknown.and_then(|mut rest| rest.deal(view.drawn.hidden.into(), rng)))
        .and_then(|hidden| hidden.checked_add(view.drawn.known))
        .ok_or_else(|| {
            Invalid::new("drawn: these cards are not in the hand of the player to move")
        })?;
    Ok(Round { hands, stock, recycled, pile, top, demand, player, phase, drawn, owed, uncalled })
}

/// A stock that comes from the recycled pile, and holds no card known to be in other `places`.
fn recycled_stock(view: &View, places: &[Held], rng: &mut Rng) -> Result<CardBag, Invalid> {
    let mut unseen = view.rules.pack().cards();
    places.iter().flat_map(|place| place.known).for_each(|card| _ = unseen.remove(card));
    let rest = view.recycled.checked_sub(view.stock.known);
    rest.map(|rest| rest.iter().filter(|&card| unseen.remove(card)).collect())
        .and_then(|mut possible: CardBag| {
            possible.deal(view.stock.hidden.into(), rng)?.checked_add(view.stock.known)
        })
        .ok_or_else(|| Invalid::new("recycled: the stock cannot have come from these cards"))
}

fn check_tally(view: &View) -> Result<(), Invalid> {
    view.tally.check(view.rules.players, view.rules.limits(), view.ending)?;
    let wrong_sign = if view.rules.scoring == Scoring::Penalty { 1 } else { -1 };
    let signs_fit = view.tally.totals.iter().all(|total| total.signum() != wrong_sign);
    Invalid::unless(signs_fit, "totals: penalties are negative, and points are positive")?;
    let fits = view
        .last_round
        .is_none_or(|result| view.tally.rounds > 0 && result.points.len() == view.hands.len());
    Invalid::unless(fits, "last_round: it does not fit the score sheet")
}

fn check_deal(view: &View) -> Result<(), Invalid> {
    let (players, starter) = (view.hands.len(), view.tally.starter());
    let dealt: usize = view.hands.iter().map(|hand| hand.len()).sum();
    let order = || starter.onwards(view.rules.players).enumerate();
    let in_turn = order()
        .all(|(place, player)| view.hands[player].len() == (dealt + players - 1 - place) / players)
        && order().nth(dealt % players).map(|(_, next)| next) == Some(view.player)
        && dealt <= HAND_SIZE * players;
    Invalid::unless(in_turn, "hands: they are not as a deal leaves them, one card at a time")?;
    let untouched = (view.top, view.demand, view.owed, view.uncalled) == (None, None, None, None)
        && view.pile.is_empty()
        && view.recycled.is_empty()
        && view.drawn.is_empty();
    Invalid::unless(untouched, "phase: nothing is laid or drawn during the deal")
}

fn check_play(view: &View) -> Result<(), Invalid> {
    let View { rules, phase, owed, .. } = *view;
    Invalid::unless(view.top.is_some(), "top: there is a top card once the deal is over")?;
    let gone_out = view.hands.iter().filter(|hand| hand.is_empty()).count();
    let played_out = view.ending.is_some_and(|ending| !matches!(ending, Ending::Forfeit(_)));
    Invalid::unless(
        gone_out == usize::from(played_out),
        "hands: one is empty just when the last round is over",
    )?;

    let top_is = |rank| view.top.and_then(Card::rank) == Some(rank);
    let demand_fits = match view.demand {
        None => true,
        Some(Demand::Wish(_)) => top_is(Rank::Jack) && rules.jack == Jack::Wish,
        Some(Demand::Skip) => top_is(Rank::Eight) && phase == Phase::Play,
        Some(Demand::Draw(cards)) => {
            let laid =
                1 + view.pile.iter().filter(|card| card.rank() == Some(Rank::Seven)).count() as u8;
            // A catch may have turned the sevens beneath into the stock.
            let laid = if view.recycled.is_empty() { laid } else { MOST_PENALTY / SEVENS_PENALTY };
            let sevens = 1..=if rules.stack_sevens { laid } else { 1 };
            top_is(Rank::Seven) && phase == Phase::Play && { sevens }
                .any(|n| n.checked_mul(SEVENS_PENALTY) == Some(cards))
        }
    };
    Invalid::unless(demand_fits, "demand: it does not fit the top card, the phase or the options")?;

    let to_come = |player: Player| {
        owed.map_or(Some(0), |owed| (owed.to == player).then_some(usize::from(owed.cards)))
    };
    let drawn_fits = match phase {
        Phase::Drawn => {
            rules.drawn_card == DrawnCard::Now
                && to_come(view.player).map(|n| n + view.drawn.len()) == Some(1)
        }
        Phase::Penalised => top_is(Rank::Seven) && to_come(view.player).is_some(),
        _ => view.drawn.is_empty(),
    };
    Invalid::unless(drawn_fits, "drawn: it does not fit the phase")?;
    Invalid::unless(
        owed.is_none_or(|owed| owed.cards > 0 && !view.stock.is_empty()),
        "owed: no card can come",
    )?;

    let catchable = |player: Player| {
        rules.call == Call::SecondLast
            && view.hands[player].len() == 1
            && phase == Phase::Play
            && owed.is_none()
    };
    Invalid::unless(view.uncalled.is_none_or(catchable), "uncalled: that player cannot be caught")
}
