//! From a view back to a round.

use philos_core::{
    Invalid, Options, Player, Rng,
    cards::{CardBag, Held, Pack},
    declarations::Dropouts,
    rounds::Ending,
};

use crate::{
    FinalTable, MOST_PLAYERS, Phase, View,
    places::{are_of_one_pack, check_shown, face_up},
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
    let dropouts = dropouts(view);
    if phase == Phase::Deal { check_deal(view, &dropouts) } else { check_play(view, &dropouts) }?;

    let mut places = [Held::default(); MOST_PLAYERS + 2];
    places[..2].copy_from_slice(&[view.stock, CardBag::from(face_up(&pile, &melds)?).into()]);
    places[2..][..view.hands.len()].copy_from_slice(&view.hands);
    let [stock, _, hands @ ..] =
        Held::imagine(places, Pack::STANDARD, rng)?.map(|bag| bag.distinct());

    let (taken, extensions) = (view.taken.into_iter().collect(), extensions(&melds));
    Ok(Round {
        hands,
        shown,
        stock,
        pile,
        melds,
        extensions,
        player,
        phase,
        taken,
        melded,
        turns,
        dropouts,
    })
}

/// The view's last table, unless an edit has left it out of step with the last round's result.
pub(crate) fn last_table(view: &View) -> Option<FinalTable> {
    let (table, result) = view.last_table.zip(view.last_round)?;
    let fits = are_of_one_pack(&table.pile, &table.melds, &table.hands)
        && table.count(view.rules.scoring, result.winner) == result
        && result.winner.is_none_or(|winner| table.hands[winner].is_empty());
    fits.then_some(table)
}

/// The player whose forfeit is this `ending`, if it is one.
pub(crate) fn forfeiter(ending: Ending) -> Option<Player> {
    if let Ending::Forfeit(forfeit) = ending { Some(forfeit.player()) } else { None }
}

/// The view's dropouts, without those that an edit of its other fields has ruled out.
fn dropouts(view: &View) -> Dropouts<MOST_PLAYERS> {
    let (rules, mut kept) = (view.rules, Dropouts::default());
    let still_in = [Some(view.player), view.ending.and_then(forfeiter)];
    for &forfeit in view.dropouts.forfeits() {
        let may_leave = kept.check_player(forfeit.player(), rules.players).is_ok()
            && !still_in.contains(&Some(forfeit.player()));
        if may_leave && !kept.leave(forfeit, rules.leaving, rules.players) {
            break;
        }
    }
    kept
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

fn check_deal(view: &View, dropouts: &Dropouts<MOST_PLAYERS>) -> Result<(), Invalid> {
    let seats = view.tally.starter().onwards(view.rules.players);
    let seats = seats.filter(|&player| !dropouts.contains(player));
    let dealt: usize = seats.clone().map(|player| view.hands[player].len()).sum();
    let (players, size) = (seats.clone().count(), usize::from(view.rules.hand_size()));
    let (laps, begun) = (dealt / players, dealt % players);
    let in_order = seats.enumerate().all(|(i, player)| {
        view.hands[player].len() == laps + usize::from(i < begun)
            && (i == begun) == (player == view.player)
    });
    Invalid::unless(
        in_order && laps < size && view.hands.iter().all(|hand| hand.len() <= size),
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

fn check_play(view: &View, dropouts: &Dropouts<MOST_PLAYERS>) -> Result<(), Invalid> {
    let View { rules, phase, player, .. } = *view;
    let (stalled, over) = (rules.stalls_after(view.turns), phase == Phase::Over);
    Invalid::unless(over || !stalled, "turns: the round would have ended at the turn limit")?;
    // A player who drops out after drawing takes a card out of play.
    let (has_dropouts, has_stock) = (!dropouts.forfeits().is_empty(), !view.stock.is_empty());
    let ran_dry = has_dropouts && !has_stock && view.pile.is_empty();
    let went_out = over && !stalled && (!ran_dry || view.hands[player].is_empty());
    Invalid::unless(
        view.hands.entries().all(|(owner, hand)| {
            dropouts.contains(owner) || hand.is_empty() == (owner == player && went_out)
        }),
        "hands: only that of the player who went out in the last round is empty",
    )?;
    Invalid::unless(
        !view.pile.is_empty()
            || matches!(phase, Phase::Play | Phase::Over)
            || has_dropouts && has_stock,
        "pile: it is empty only after its last card is taken",
    )?;
    Invalid::unless(has_stock || phase != Phase::Drawing, "stock: it has no card to draw")?;

    let drawn = (phase == Phase::Play).then(|| view.hands[player]);
    check_shown(&view.hands, view.shown, view.taken, drawn)?;
    Invalid::unless(
        !view.melded || phase == Phase::Play && !view.melds.is_empty(),
        "melded: no meld can have been put down in this turn",
    )
}
