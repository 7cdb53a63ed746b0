//! From a view back to a game.

use philos_core::{Invalid, Options, Player};

use crate::{
    Chance, Dice, Ending, Ludo, MOST_PLAYERS, OpeningRoll, Phase, Rules, TOKENS, Tokens, View,
    phase::first_due, side::Side,
};

pub(crate) fn game(view: &View) -> Result<Ludo, Invalid> {
    let View { rules, tokens, player, phase, ending } = *view;
    rules.validate()?;
    let all_there = tokens.len() == usize::from(rules.players);
    Invalid::unless(all_there, "tokens: there is not one set for each player")?;
    Invalid::unless(player.0 < rules.players, format_args!("player: there is no player {player}"))?;

    let mut sides = [Side::START; MOST_PLAYERS];
    for (owner, tokens) in tokens.entries() {
        let side = side(&rules, tokens)
            .map_err(|fault| Invalid::new(format_args!("tokens: player {owner} {fault}")))?;
        for other in Player::all(owner.0) {
            Invalid::unless(
                rules.renumbered(side.held, owner, other) & sides[other.index()].held == 0,
                format_args!("tokens: players {other} and {owner} stand on the same square"),
            )?;
        }
        sides[owner.index()] = side;
    }
    check_phase(view)?;
    check_ending(view)?;
    Ok(Ludo { rules, sides, player, phase, ending })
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

fn check_phase(view: &View) -> Result<(), Invalid> {
    let rules = &view.rules;
    match view.phase {
        Phase::Rolling => Ok(()),
        Phase::Opening(rolls) => {
            let unmoved = view.tokens.iter().all(|tokens| tokens.yard == TOKENS);
            Invalid::unless(unmoved, "phase: no token leaves the yard during the opening")?;
            let is_rolled = |roll: &OpeningRoll| matches!(roll, OpeningRoll::Rolled(_));
            let in_order = rolls.len() == view.tokens.len()
                && rolls.iter().filter(|&&roll| roll != OpeningRoll::Out).count() > 1
                && first_due(&rolls) == Some(view.player)
                && !rolls.iter().skip(view.player.index()).any(is_rolled);
            Invalid::unless(in_order, "phase: two or more roll in order, and `player` is next")
        }
        Phase::Play { dice, again } => {
            let two = matches!(dice, Chance::Dice(_));
            let fits = rules.dice == Dice::Split || two == (rules.dice == Dice::Sum);
            Invalid::unless(fits, "phase: the number of dice does not fit the option `dice`")?;
            // The half of a split roll that is already played may have earned the further roll.
            let half_played = rules.dice == Dice::Split && !two;
            let earned = view.phase == Phase::rolled(rules, dice) || (half_played && again);
            Invalid::unless(earned, "phase: `again` does not follow from the dice")
        }
    }
}

fn check_ending(view: &View) -> Result<(), Invalid> {
    let finished = view.tokens.entries().filter(|(_, tokens)| tokens.house == TOKENS);
    let mut finished = finished.map(|(player, _)| player);
    let follows = match view.ending {
        Some(Ending::House(winner)) => {
            finished.eq([winner]) && (view.player, view.phase) == (winner, Phase::Rolling)
        }
        Some(Ending::Forfeit(forfeit)) if forfeit.player().0 >= view.rules.players => false,
        _ => finished.next().is_none(),
    };
    Invalid::unless(follows, "ending: it does not fit the houses, the players or the phase")
}
