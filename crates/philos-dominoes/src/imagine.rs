//! From a view back to a round.

use philos_core::{
    Invalid, Options, Player, Rng,
    declarations::{Dropouts, Leaving},
    rounds::Ending,
    tiles::TileSet,
};

use crate::{Drawing, Held, MOST_PLAYERS, Phase, Set, Spinner, View, line::Line, round::Round};

/// A round that `view` could be of.
pub(crate) fn round(view: &View, rng: &mut Rng) -> Result<Round, Invalid> {
    let View { rules, lots, player, starter, phase, .. } = *view;
    rules.validate()?;
    check_players(view)?;
    let dropouts = dropouts(view)?;
    let (line, unseen) = line_and_unseen(view)?;
    let played_out = matches!(view.ending, Some(Ending::Target | Ending::Rounds));
    match phase {
        _ if played_out => Invalid::unless(
            !line.is_empty() && !phase.awaits_tile() && lots.is_empty(),
            "phase: the last round stays on the table once it is played out",
        ),
        _ if dropouts.contains(player) => Err(Invalid::new("player: they have left the game")),
        Phase::Lots => check_lots(view, &dropouts),
        Phase::Deal => check_deal(view, &dropouts),
        _ => check_play(view, &dropouts),
    }?;

    // A round that goes on is not blocked. That is the one thing asked of the hidden tiles, so they
    // are dealt again until it holds; each deal has at least one chance in 54.
    let goes_on = !played_out && !line.is_empty();
    let may_be_hidden = !line.fitting(unseen).is_empty()
        && playing(view, &dropouts).any(|(_, hand)| hand.hidden > 0);
    loop {
        let mut rest = unseen;
        let mut fill = |held: Held| held.known | rest.deal(held.hidden.into(), rng).unwrap_or(rest);
        let hands: [_; MOST_PLAYERS] = core::array::from_fn(|owner| {
            view.hands.get(owner).copied().map_or(TileSet::EMPTY, &mut fill)
        });
        let boneyard = view.boneyard.known | rest;
        let round = Round { line, hands, boneyard, lots, player, starter, phase, dropouts };
        if !goes_on || !round.is_blocked(&rules) {
            return Ok(round);
        }
        Invalid::unless(may_be_hidden, "hands: nobody can play, so the round would be over")?;
    }
}

/// The player whose forfeit is this `ending`.
pub(crate) fn leaver(ending: Ending) -> Option<Player> {
    if let Ending::Forfeit(forfeit) = ending { Some(forfeit.player()) } else { None }
}

/// The players who have left. Under options with which nobody drops out, the view's list is left
/// over from before an edit.
fn dropouts(view: &View) -> Result<Dropouts<MOST_PLAYERS>, Invalid> {
    let leaving = view.rules.leaving_in_force();
    let dropouts = if leaving == Leaving::DropOut { view.dropouts } else { Dropouts::default() };
    dropouts.check(leaving, view.rules.players, view.ending.and_then(leaver)).map(|()| dropouts)
}

/// The players who have not left, and their hands.
fn playing(view: &View, dropouts: &Dropouts<MOST_PLAYERS>) -> impl Iterator<Item = (Player, Held)> {
    view.hands.entries().filter(|&(owner, _)| !dropouts.contains(owner))
}

/// The tiles on the table, and those that are known nowhere. Someone who edits the line may leave
/// the spinner as it was, so one that does not fit gives way to a bare one.
fn line_and_unseen(view: &View) -> Result<(Line, TileSet), Invalid> {
    let with = |spinner: Option<&Spinner>| {
        let unseen = unseen(view, spinner)?;
        Ok((Line::from_tiles(&view.line, view.lead, spinner).map_err(Invalid::new)?, unseen))
    };
    let bare = || with(Spinner::nearest(&view.line, view.lead).as_ref());
    match &view.spinner {
        _ if !view.rules.spinner => with(None),
        Some(given) => with(Some(given)).or_else(|fault: Invalid| bare().or(Err(fault))),
        None => bare(),
    }
}

fn check_players(view: &View) -> Result<(), Invalid> {
    let (players, winner) = (view.rules.players, view.last_round.and_then(|result| result.winner));
    let count = usize::from(players);
    Invalid::unless(view.hands.len() == count, "hands: there is not one for each player")?;
    for (field, named) in
        [("player", Some(view.player)), ("starter", Some(view.starter)), ("last_round", winner)]
    {
        if let Some(Err(refusal)) = named.map(|player| player.among(players)) {
            return Err(Invalid::new(format_args!("{field}: {refusal}")));
        }
    }
    let fits = view.last_round.is_none_or(|result| {
        view.tally.rounds > 0 && (result.pips.len(), result.points.len()) == (count, count)
    });
    Invalid::unless(fits, "last_round: it does not fit the score sheet")?;
    view.tally.check(players, view.rules.limits(), view.ending)?;
    let shared = !view.rules.teams || view.tally.totals[..][..2] == view.tally.totals[..][2..];
    Invalid::unless(shared, "totals: partners have the same total")
}

/// The tiles that are known nowhere, which must be just enough for the hidden places.
fn unseen(view: &View, spinner: Option<&Spinner>) -> Result<TileSet, Invalid> {
    let held = view.hands.iter().map(|hand| ("hands", hand)).chain([("boneyard", &view.boneyard)]);
    let known = (view.line.iter().map(|laid| ("line", laid.tile())))
        .chain(spinner.into_iter().flat_map(Spinner::tiles).map(|tile| ("spinner", tile)))
        .chain(view.lots.iter().map(|&lot| ("lots", lot)))
        .chain(held.clone().flat_map(|(field, held)| held.known.iter().map(move |t| (field, t))));
    let (set, all) = (view.rules.set, view.rules.set.tiles().len());
    let mut unseen = set.tiles();
    for (field, tile) in known {
        let foreign = set == Set::DoubleSix && tile.high() > 6;
        let fault = if foreign { "not of the double-six set" } else { "there twice" };
        Invalid::unless(unseen.remove(tile), format_args!("{field}: {tile} is {fault}"))?;
    }
    let hidden: usize = held.map(|(_, held)| usize::from(held.hidden)).sum();
    let count = all - unseen.len() + hidden;
    Invalid::unless(
        count == all,
        format_args!("boneyard: it makes {count} tiles in all, not {all}"),
    )?;
    Ok(unseen)
}

fn check_lots(view: &View, dropouts: &Dropouts<MOST_PLAYERS>) -> Result<(), Invalid> {
    let before = playing(view, dropouts).filter(|&(owner, _)| owner < view.player);
    let in_turn = view.lots.len() == before.count();
    Invalid::unless(in_turn, "lots: there is not one for each player before `player`")?;
    let first = view.lots.len() + view.boneyard.len() == view.rules.set.tiles().len()
        && (view.tally.rounds, view.starter) == (0, Player(0));
    Invalid::unless(first, "phase: the lots come before any deal, starter or round")
}

fn check_deal(view: &View, dropouts: &Dropouts<MOST_PLAYERS>) -> Result<(), Invalid> {
    let bare = view.line.is_empty() && view.lots.is_empty();
    Invalid::unless(bare, "phase: no tile lies face up during the deal")?;
    Invalid::unless(!dropouts.contains(view.starter), "starter: they have left the game")?;
    let (least, full) = (view.hands[view.player].len(), usize::from(view.rules.hand_size()));
    let in_turn = least < full
        && view.hands.iter().all(|hand| hand.len() <= full)
        && playing(view, dropouts)
            .all(|(owner, hand)| hand.len() == least + usize::from(owner < view.player));
    Invalid::unless(in_turn, "hands: they are not as a deal leaves them, one tile at a time")
}

fn check_play(view: &View, dropouts: &Dropouts<MOST_PLAYERS>) -> Result<(), Invalid> {
    let View { rules, phase, player, .. } = *view;
    Invalid::unless(view.lots.is_empty(), "lots: they go back before the deal")?;
    let may_be_out = |owner| owner != player && !rules.ends_on_last_tile() && !view.line.is_empty();
    let all_in = playing(view, dropouts).all(|(owner, hand)| !hand.is_empty() || may_be_out(owner));
    Invalid::unless(all_in, "hands: a player who is still in the round has no tile")?;
    let leads = !view.line.is_empty() || player == view.starter;
    Invalid::unless(leads, "player: the starter leads")?;
    let draws = rules.draws() && !view.line.is_empty();
    let fits = match phase {
        Phase::Drawing => draws && !view.boneyard.is_empty(),
        Phase::Drawn => draws && rules.draw == Drawing::One,
        _ => true,
    };
    Invalid::unless(fits, "phase: it does not fit the options, the line or the boneyard")
}
