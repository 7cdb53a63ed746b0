//! From a view back to a round.

use philos_core::{
    Invalid, Options, Player, Rng,
    cards::{CardBag, Held},
    declarations::{Dropouts, Leaving},
};

use crate::{
    Call, Demand, DrawnCard, Jack, MOST_PLAYERS, Phase, Scoring, SpecialRank, View,
    round::{MAX_STALLS, Round, SEVENS_PENALTY, most_penalty},
    seating::ended_by,
};

/// `view` without whatever an edit to its other fields has left without a cause.
pub(crate) fn repaired(view: &View) -> View {
    let View { rules, last_round, .. } = *view;
    let dropouts = if rules.leaving == Leaving::Ends { Dropouts::default() } else { view.dropouts };
    let is_set_aside =
        |(player, hand): (Player, Held)| dropouts.contains(player) && !hand.is_empty();
    View {
        last_table: (view.last_table)
            .filter(|table| last_round.is_some_and(|result| table.explains(&rules, &result))),
        caught: view.caught
            && rules.call == Call::SecondLast
            && view.phase == Phase::Play
            && view.owed.is_some(),
        reversed: view.reversed && rules.reverse != SpecialRank::NONE && view.phase != Phase::Deal,
        dropouts,
        starter: (!dropouts.forfeits().is_empty()).then(|| view.seating().starter(&view.tally)),
        stalls: if view.phase != Phase::Deal && view.hands.entries().any(is_set_aside) {
            view.stalls
        } else {
            0
        },
        ..*view
    }
}

/// A round that the [`repaired`] `view` could be of.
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
        view.starter,
        view.last_round.map(|result| result.winner),
    ];
    named.into_iter().flatten().try_for_each(|player| player.among(rules.players).map(drop))?;
    check_tally(view)?;
    check_dropouts(view)?;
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
    let (caught, seating, stalls) = (view.caught, view.seating(), view.stalls);
    Ok(Round {
        hands,
        stock,
        recycled,
        pile,
        top,
        demand,
        player,
        phase,
        drawn,
        owed,
        uncalled,
        caught,
        seating,
        stalls,
    })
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

fn check_dropouts(view: &View) -> Result<(), Invalid> {
    let View { rules, dropouts, .. } = view;
    dropouts.check(rules.leaving, rules.players, view.ending.and_then(ended_by))?;
    let mut active =
        [Some(view.player), view.owed.map(|owed| owed.to), view.uncalled].into_iter().flatten();
    match active.find(|&player| dropouts.contains(player)) {
        Some(player) => Err(Invalid::new(format_args!(
            "dropouts: player {player} has left, but still takes part"
        ))),
        None => Ok(()),
    }
}

fn check_deal(view: &View) -> Result<(), Invalid> {
    let seated = view.seating().starter(&view.tally).onwards(view.rules.players);
    let mut order = seated.filter(|&player| !view.dropouts.contains(player));
    let players = order.clone().count();
    let dealt: usize = order.clone().map(|player| view.hands[player].len()).sum();
    let in_turn = (order.clone().enumerate())
        .all(|(place, player)| view.hands[player].len() == (dealt + players - 1 - place) / players)
        && order.nth(dealt % players) == Some(view.player)
        && view.hands.iter().all(|hand| hand.len() <= view.rules.hand.into());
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
    let is_out =
        |&(player, hand): &(Player, Held)| hand.is_empty() && !view.dropouts.contains(player);
    let gone_out = view.hands.entries().filter(is_out).count();
    let played_out = view.ending.is_some_and(|ending| ended_by(ending).is_none());
    let is_void = played_out && view.stalls == MAX_STALLS;
    Invalid::unless(is_void || view.stalls < MAX_STALLS, "stalls: the round would be over")?;
    Invalid::unless(
        gone_out == usize::from(played_out && !is_void),
        "hands: one is empty just when the last round is over",
    )?;

    let top_is = |special: SpecialRank| view.top.is_some_and(|top| special.contains(top));
    let demand_fits = match view.demand {
        None => true,
        Some(Demand::Wish(_)) => top_is(rules.wild) && rules.jack == Jack::Wish,
        Some(Demand::Skip) => top_is(rules.skip) && phase == Phase::Play,
        Some(Demand::Draw(cards)) => {
            let laid =
                1 + view.pile.iter().filter(|&card| rules.draw_two.contains(card)).count() as u8;
            // A catch may have turned the sevens beneath into the stock.
            let laid =
                if view.recycled.is_empty() { laid } else { most_penalty(&rules) / SEVENS_PENALTY };
            let sevens = 1..=if rules.stack_sevens { laid } else { 1 };
            top_is(rules.draw_two) && phase == Phase::Play && { sevens }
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
        Phase::Penalised => top_is(rules.draw_two) && to_come(view.player).is_some(),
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
