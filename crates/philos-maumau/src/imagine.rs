//! From a view back to a round.

use philos_core::{
    Invalid, Options, Player, Rng,
    cards::{Card, CardBag, Held, Rank},
    rounds::Ending,
};

use crate::{
    Call, DrawnCard, Effect, Jack, MOST_PLAYERS, Phase, View,
    round::{HAND_SIZE, Round, SEVENS_PENALTY},
};

/// A round that `view` could be of.
pub(crate) fn round(view: &View, rng: &mut Rng) -> Result<Round, Invalid> {
    let View { rules, pile, top, effect, player, phase, owed, uncalled, .. } = *view;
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
    Ok(Round { hands, stock, pile, top, effect, player, phase, drawn, owed, uncalled })
}

fn check_tally(view: &View) -> Result<(), Invalid> {
    view.tally.check(view.rules.players, view.rules.limits(), view.ending)?;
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
    let untouched = (view.top, view.effect, view.owed, view.uncalled) == (None, None, None, None)
        && view.pile.is_empty()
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
    let effect_fits = match view.effect {
        None => true,
        Some(Effect::Wish(_)) => top_is(Rank::Jack) && rules.jack == Jack::Wish,
        Some(Effect::Skip) => top_is(Rank::Eight) && phase == Phase::Open,
        Some(Effect::Draw(cards)) => {
            let most = SEVENS_PENALTY * if rules.stack_sevens { 4 * rules.decks } else { 1 };
            top_is(Rank::Seven) && phase == Phase::Open && (1..=most).contains(&cards)
        }
    };
    Invalid::unless(effect_fits, "effect: it does not fit the top card, the phase or the options")?;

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
            && phase == Phase::Open
            && owed.is_none()
    };
    Invalid::unless(view.uncalled.is_none_or(catchable), "uncalled: that player cannot be caught")
}
