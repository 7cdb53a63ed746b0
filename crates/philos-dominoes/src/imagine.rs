//! From a view back to a round.

use philos_core::{Invalid, Options, Player, Rng, rounds::Ending, tiles::TileSet};

use crate::{Drawing, Held, MOST_PLAYERS, Phase, Scoring, TILES, View, line::Line, round::Round};

/// A round that `view` could be of.
pub(crate) fn round(view: &View, rng: &mut Rng) -> Result<Round, Invalid> {
    let View { rules, lots, player, starter, phase, .. } = *view;
    rules.validate()?;
    check_players(view)?;
    let unseen = unseen(view)?;
    let line = Line::from_tiles(&view.line, view.lead).map_err(Invalid::new)?;
    let played_out = matches!(view.ending, Some(Ending::Target | Ending::Rounds));
    match phase {
        _ if played_out => Invalid::unless(
            !line.is_empty() && !phase.awaits_tile() && lots.is_empty(),
            "phase: the last round stays on the table once it is played out",
        ),
        Phase::Lots => check_lots(view),
        Phase::Deal => check_deal(view),
        _ => check_play(view),
    }?;

    // A round that goes on is not blocked. That is the one thing asked of the hidden tiles, so they
    // are dealt again until it holds; each deal has at least one chance in 27.
    let goes_on = !played_out && !line.is_empty();
    let may_be_hidden =
        !line.fitting(unseen).is_empty() && view.hands.iter().any(|hand| hand.hidden > 0);
    loop {
        let mut rest = unseen;
        let mut fill = |held: Held| held.known | rest.deal(held.hidden.into(), rng).unwrap_or(rest);
        let hands: [_; MOST_PLAYERS] = core::array::from_fn(|owner| {
            view.hands.get(owner).copied().map_or(TileSet::EMPTY, &mut fill)
        });
        let boneyard = view.boneyard.known | rest;
        let round = Round { line, hands, boneyard, lots, player, starter, phase };
        if !goes_on || !round.is_blocked(&rules) {
            return Ok(round);
        }
        Invalid::unless(may_be_hidden, "hands: nobody can play, so the round would be over")?;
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
    view.tally.check(players, view.rules.limits(), view.ending)
}

/// The tiles that are known nowhere, which must be just enough for the hidden places.
fn unseen(view: &View) -> Result<TileSet, Invalid> {
    let held = view.hands.iter().map(|hand| ("hands", hand)).chain([("boneyard", &view.boneyard)]);
    let known = (view.line.iter().map(|laid| ("line", laid.tile())))
        .chain(view.lots.iter().map(|&lot| ("lots", lot)))
        .chain(held.clone().flat_map(|(field, held)| held.known.iter().map(move |t| (field, t))));
    let mut unseen = TileSet::DOUBLE_SIX;
    for (field, tile) in known {
        let fault = if tile.high() > 6 { "not of the double-six set" } else { "there twice" };
        Invalid::unless(unseen.remove(tile), format_args!("{field}: {tile} is {fault}"))?;
    }
    let hidden: usize = held.map(|(_, held)| usize::from(held.hidden)).sum();
    let count = TILES - unseen.len() + hidden;
    Invalid::unless(
        count == TILES,
        format_args!("boneyard: it makes {count} tiles in all, not 28"),
    )?;
    Ok(unseen)
}

fn check_lots(view: &View) -> Result<(), Invalid> {
    let in_turn = view.lots.len() == view.player.index();
    Invalid::unless(in_turn, "lots: there is not one for each player before `player`")?;
    let first = view.lots.len() + view.boneyard.len() == TILES
        && (view.tally.rounds, view.starter) == (0, Player(0));
    Invalid::unless(first, "phase: the lots come before any deal, starter or round")
}

fn check_deal(view: &View) -> Result<(), Invalid> {
    let bare = view.line.is_empty() && view.lots.is_empty();
    Invalid::unless(bare, "phase: no tile lies face up during the deal")?;
    let least = view.hands[view.player].len();
    let in_turn = least < usize::from(view.rules.hand_size())
        && (view.hands.entries())
            .all(|(owner, hand)| hand.len() == least + usize::from(owner < view.player));
    Invalid::unless(in_turn, "hands: they are not as a deal leaves them, one tile at a time")
}

fn check_play(view: &View) -> Result<(), Invalid> {
    let View { rules, phase, player, .. } = *view;
    Invalid::unless(view.lots.is_empty(), "lots: they go back before the deal")?;
    let may_be_out = |owner| owner != player && !rules.ends_on_last_tile() && !view.line.is_empty();
    let all_in = view.hands.entries().all(|(owner, hand)| !hand.is_empty() || may_be_out(owner));
    Invalid::unless(all_in, "hands: a player who is still in the round has no tile")?;
    let leads = !view.line.is_empty() || player == view.starter;
    Invalid::unless(leads, "player: the starter leads")?;
    let draws = rules.scoring == Scoring::Classic && !view.line.is_empty();
    let fits = match phase {
        Phase::Drawing => draws && !view.boneyard.is_empty(),
        Phase::Drawn => draws && rules.draw == Drawing::One,
        _ => true,
    };
    Invalid::unless(fits, "phase: it does not fit the options, the line or the boneyard")
}
