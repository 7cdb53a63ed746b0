//! From a view back to a game.

use philos_core::{
    Invalid, List, Options, Player,
    declarations::{Dropouts, Leaving},
};

use crate::{
    Chance, Dice, Ending, Finish, Ludo, MOST_PLAYERS, OpeningRoll, Phase, Rules, TOKENS,
    ThreeSixes, Tokens, View, phase::first_due, side::Side, state::FORFEITING_SIXES,
};

pub(crate) fn game(view: &View) -> Result<Ludo, Invalid> {
    let View { rules, tokens, player, phase, ending, .. } = *view;
    rules.validate()?;
    let all_there = tokens.len() == usize::from(rules.players);
    Invalid::unless(all_there, "tokens: there is not one set for each player")?;
    Invalid::unless(player.0 < rules.players, format_args!("player: there is no player {player}"))?;

    let mut sides = [Side::START; MOST_PLAYERS];
    for (owner, tokens) in tokens.entries() {
        let side = side(&rules, tokens)
            .map_err(|fault| Invalid::new(format_args!("tokens: player {owner} {fault}")))?;
        for other in Player::all(owner.0) {
            let seen = |squares| rules.renumbered(squares, owner, other);
            let there = &sides[other.index()];
            let clashes =
                match (rules.partner(owner) == Some(other), rules.own_square.allows_pairs()) {
                    (false, _) => seen(side.held) & there.held & !rules.star_squares(),
                    (true, false) => seen(side.held) & there.held,
                    (true, true) => seen(side.held) & there.pairs | seen(side.pairs) & there.held,
                };
            Invalid::unless(
                clashes == 0,
                format_args!("tokens: players {other} and {owner} stand on the same square"),
            )?;
        }
        sides[owner.index()] = side;
    }
    let ((sixes, misses), finished, dropouts) = (counts(view), finished(view), dropouts(view)?);
    let game = Ludo { rules, sides, player, phase, ending, sixes, misses, finished, dropouts };
    check_phase(&game)?;
    check_ending(&game)?;
    Ok(game)
}

fn side(rules: &Rules, Tokens { yard, out, house }: Tokens) -> Result<Side, &'static str> {
    if usize::from(yard) + out.len() + usize::from(house) != usize::from(TOKENS) {
        return Err("does not have four");
    } else if !out.is_sorted() {
        return Err("does not have `out` in ascending order");
    }
    let mut side = Side { yard, house, ..Side::START };
    for at in out {
        if at >= rules.board.house() {
            return Err("has one in `out` that is past the garden path");
        } else if side.count(1 << at) > u8::from(rules.own_square.allows_pairs()) {
            return Err("has more on one square than `own-square` allows");
        }
        side.put(rules.board, at);
    }
    Ok(side)
}

/// With `finish=all`, those whose tokens are all home: in the view's order, as far as it has them.
fn finished(view: &View) -> List<Player, MOST_PLAYERS> {
    let mut finished = List::<Player, MOST_PLAYERS>::new();
    if view.rules.finish == Finish::All {
        for player in view.finished.into_iter().chain(Player::all(view.rules.players)) {
            let is_home = view.tokens.get(player.index()).is_some_and(|its| its.house == TOKENS);
            if is_home && !finished.contains(&player) {
                finished.push(player);
            }
        }
    }
    finished
}

/// The counts of sixes and of misses, brought into line with the options and the phase. Someone who
/// edits the dice may leave them as they were.
fn counts(view: &View) -> (u8, u8) {
    let (rules, last_six) = (&view.rules, FORFEITING_SIXES - 1);
    let sixes = match view.phase {
        _ if rules.three_sixes != ThreeSixes::Forfeit => 0,
        Phase::Rolling => view.sixes.min(last_six),
        Phase::Play { dice, again } if dice.shows_six() => {
            view.sixes.clamp(1, if again { last_six } else { FORFEITING_SIXES })
        }
        _ => 0,
    };
    let misses = match view.phase {
        Phase::Opening(_) => 0,
        Phase::Play { dice, again: false } if rules.tries > 1 && !dice.shows_six() => {
            view.misses.min(rules.tries)
        }
        _ => view.misses.min(rules.tries - 1),
    };
    (sixes, misses)
}

/// The players who have left. Under options with which nobody drops out, the view's list is left
/// over from before an edit.
fn dropouts(view: &View) -> Result<Dropouts<MOST_PLAYERS>, Invalid> {
    if view.rules.leaving_in_force() != Leaving::DropOut {
        return Ok(Dropouts::default());
    }
    view.dropouts.check(Leaving::DropOut, view.rules.players, None)?;
    for leaver in view.dropouts.forfeits().iter().map(|forfeit| forfeit.player()) {
        Invalid::unless(
            view.tokens[leaver].out.is_empty() && view.tokens[leaver].house < TOKENS,
            format_args!("tokens: player {leaver} has left, but has one out or all in the house"),
        )?;
    }
    Ok(view.dropouts)
}

fn check_phase(game: &Ludo) -> Result<(), Invalid> {
    let rules = &game.rules;
    match game.phase {
        Phase::Rolling => Ok(()),
        Phase::Opening(rolls) => {
            let unmoved = game.sides.iter().all(|side| side.yard == TOKENS);
            Invalid::unless(unmoved, "phase: no token leaves the yard during the opening")?;
            let is_rolled = |roll: &OpeningRoll| matches!(roll, OpeningRoll::Rolled(_));
            let contenders = || rolls.entries().filter(|&(_, roll)| roll != OpeningRoll::Out);
            let in_order = rolls.len() == usize::from(rules.players)
                && contenders().count() > 1
                && contenders().all(|(player, _)| game.is_racing(player))
                && first_due(&rolls) == Some(game.player)
                && !rolls.iter().skip(game.player.index()).any(is_rolled);
            Invalid::unless(in_order, "phase: two or more roll in order, and `player` is next")
        }
        Phase::Play { dice, again } => {
            let two = matches!(dice, Chance::Dice(_));
            let fits = rules.dice == Dice::Split || two == (rules.dice == Dice::Sum);
            Invalid::unless(fits, "phase: the number of dice does not fit the option `dice`")?;
            // The half of a split roll that is already played may have earned the further roll.
            let half_played = rules.dice == Dice::Split && !two;
            let may_try_again = game.misses > 0 && !dice.shows_six();
            let earned = game.phase == Phase::rolled(rules, dice)
                || if again {
                    half_played || may_try_again
                } else {
                    game.sixes == FORFEITING_SIXES
                };
            Invalid::unless(earned, "phase: `again` does not follow from the dice")
        }
    }
}

fn check_ending(game: &Ludo) -> Result<(), Invalid> {
    let Ludo { rules, player, .. } = *game;
    // Those who would have ended the game by coming home.
    let is_through = |&one: &Player| {
        game.is_home(one)
            && game.is_racing(one)
            && rules.partner(one).is_none_or(|p| game.is_home(p))
    };
    let through: List<Player, MOST_PLAYERS> =
        Player::all(rules.players).filter(is_through).collect();
    let went_on = through.is_empty() && game.racing() > 1;
    let follows = match game.ending {
        Some(Ending::House(_) | Ending::Team(_)) if game.phase != Phase::Rolling => false,
        Some(Ending::House(winner)) if rules.finish == Finish::All => {
            let (first, last) = (game.finished.first(), game.finished.last());
            game.racing() == 1 && (first, last) == (Some(&winner), Some(&player))
        }
        Some(Ending::House(winner)) => through[..] == [winner] && player == winner,
        Some(Ending::Team(team)) => {
            rules.teams
                && through.len() == 2
                && through.contains(&player)
                && rules.team(player) == team
        }
        Some(Ending::Forfeit(forfeit)) => {
            let leaver = forfeit.player();
            went_on
                && leaver.0 < rules.players
                && game.is_racing(leaver)
                && !game.survives_a_forfeit()
        }
        None => went_on,
    };
    Invalid::unless(follows, "ending: it does not fit the houses, the players or the phase")?;
    Invalid::unless(!went_on || game.is_racing(player), "player: they have finished or left")
}
