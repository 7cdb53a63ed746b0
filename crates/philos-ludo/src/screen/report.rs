//! What a roll or a move did.

use alloc::vec::Vec;

use philos_core::{Event, Game, Player};
use philos_scene::{Action, Arg, Change, Happening, Motion, message};

use super::{clicks::Plan, places::Place, tokens::token};
use crate::{Chance, Ludo, Move, OpeningRoll, Phase, TOKENS, View, state::FORFEITING_SIXES};

pub(super) fn report(change: &Change<'_, Ludo>, told: &mut Vec<Happening>) {
    let (before, after) = (change.before, change.after);
    match *change.seen {
        Event::Chance(roll) => rolled(before, roll, after, told),
        Event::Move(mv) => {
            let Some(game) = change.game() else { return };
            match Plan::of(&game, mv) {
                Some(plan) => moved(before, plan, after, told),
                None => told.push(passed(&game)),
            }
        }
        _ => {}
    }
}

fn rolled(before: &View, roll: Chance, after: &View, told: &mut Vec<Happening>) {
    let (player, dice) = (before.player, roll.dice());
    let mut happening = Happening::rolled(player, dice);
    for (index, motion) in (0..).zip(&mut happening.motions) {
        motion.to = Some(Place::Die(player, index).id());
    }
    let Phase::Opening(_) = before.phase else { return told.push(happening) };
    happening.message = message!("ludo-rolled-to-start", player, die = dice[0]);
    told.push(happening);
    match after.phase {
        Phase::Opening(rolls) if rolls.iter().any(|it| matches!(it, OpeningRoll::Rolled(_))) => {}
        Phase::Opening(rolls) => {
            let due = rolls.entries().filter(|&(_, roll)| roll == OpeningRoll::Due);
            let players = Arg::list(due.map(|(player, _)| player));
            told.push(Happening::new(None, Action::Other, message!("ludo-tied", players)));
        }
        _ => {
            let player = after.player;
            told.push(Happening::new(player, Action::Other, message!("ludo-begins", player)));
        }
    }
}

fn passed(game: &Ludo) -> Happening {
    let player = game.player;
    let message = match game.phase {
        _ if game.sixes == FORFEITING_SIXES => message!("ludo-third-six", player),
        Phase::Play { dice, .. } if game.moves().len() == 1 => {
            message!("ludo-stuck", player, dice = Arg::list(dice.dice()))
        }
        _ => return Happening::passed(player),
    };
    Happening::new(player, Action::Passed, message)
}

/// How many tokens of `owner` have this `progress`.
fn count(view: &View, owner: Player, progress: u8) -> u8 {
    view.tokens[owner].out.iter().filter(|&&other| other == progress).count() as u8
}

fn moved(before: &View, plan: Plan, after: &View, told: &mut Vec<Happening>) {
    let (rules, player, owner) = (&before.rules, before.player, before.moving_for());
    let (Plan { mv, effect, from, end: to }, tokens) = (plan, before.tokens[owner]);
    let (is_home, bonus) = (
        to == rules.board.house(),
        rules.bonus && effect.again && after.player == player && after.ending.is_none(),
    );
    if effect.for_partner {
        let message = message!("ludo-for-partner", player, owner);
        told.push(Happening::new(player, Action::Other, message));
    }

    let message = match mv {
        Move::Advance { from, .. } if is_home => {
            message!("ludo-reached-house", player, from, bonus)
        }
        Move::Advance { from, .. } if effect.bounce => message!("ludo-bounced", player, from, to),
        Move::Advance { from, .. } => {
            message!(
                "ludo-moved",
                player,
                from,
                to,
                by = effect.route.len(),
                safe = rules.is_star(to)
            )
        }
        _ => message!("ludo-entered", player),
    };
    let start = from.map_or(Place::Yard(owner).token(tokens.yard.saturating_sub(1)), |from| {
        Place::Token(owner, from).token(count(before, owner, from) - 1)
    });
    let end = match is_home {
        true => Place::House(owner).token(tokens.house),
        false => Place::Token(owner, to).token(count(before, owner, to)),
    };
    // From the house a token goes on to stand by its owner's name.
    let passed = &effect.route[..effect.route.len() - usize::from(!is_home)];
    let via = passed.iter().map(|&progress| Place::square(rules, owner, progress).id());
    let motion = Motion::new(token(owner), start, end).via(via);
    told.push(Happening::new(player, Action::Moved, message).moving(motion));

    for capture in [effect.capture, effect.second_capture].into_iter().flatten() {
        let (victim, count) = (capture.owner, capture.tokens);
        let bonus = bonus && Some(capture) == effect.second_capture.or(effect.capture);
        let message = message!("ludo-captured", player, victim, count, bonus);
        let mut happening = Happening::new(player, Action::Captured(victim), message);
        happening.motions.extend((0..count).map(|index| {
            let slot = Place::Yard(victim).token(before.tokens[victim].yard + index);
            Motion::new(token(victim), Place::Token(victim, capture.progress).token(index), slot)
        }));
        told.push(happening);
    }
    if after.tokens[owner].house == TOKENS && after.ending.is_none() {
        let message = match rules.partner(owner) {
            Some(partner) => message!("ludo-finished-for-team", player, partner),
            None => message!("ludo-finished", player, place = after.finished.len()),
        };
        told.push(Happening::new(player, Action::Other, message));
    }
}
