//! What each event did.

use alloc::vec::Vec;

use philos_core::{Event, Player};
use philos_scene::{Action, Arg, Change, Happening, Motion, Thing, id, message};

use super::{ids, messages};
use crate::{
    Backgammon, Chance, Declaration, Finish, Move, Phase, Play, Point, Position, RoundResult, View,
    notation::ways,
};

pub(super) fn report(change: &Change<'_, Backgammon>, told: &mut Vec<Happening>) {
    let (before, after) = (change.before, change.after);
    match (*change.seen, change.player()) {
        (Event::Chance(dice), _) if before.phase == Phase::Opening => opening(dice, change, told),
        (Event::Chance(dice), _) => told.push(Happening::rolled(before.player, [dice.0, dice.1])),
        (Event::Move(Move::Play(play)), _) => played(before.player, before.position, play, told),
        (Event::Move(mv), Some(player)) => told.push(said(player, mv, before)),
        (Event::Declaration(Declaration::Concede(offer)), _) => {
            let (player, win) = (offer.by, messages::win(offer.win));
            let message = message!("backgammon-concedes", player, win);
            told.push(Happening::new(player, Action::Declared, message));
        }
        _ => {}
    }
    if let Some(result) = after.last_round.filter(|_| after.tally.rounds != before.tally.rounds) {
        ended(result, told);
        if after.crawford && after.ending.is_none() {
            told.push(Happening::new(None, Action::Other, message!("backgammon-crawford-next")));
        }
    }
}

fn opening(dice: Chance, change: &Change<'_, Backgammon>, told: &mut Vec<Happening>) {
    let after = change.after;
    // The higher die lies first.
    let places = if dice.0 < dice.1 { [1, 0] } else { [0, 1] };
    for ((player, die), place) in Player::all(2).zip([dice.0, dice.1]).zip(places) {
        let mut rolled = Happening::rolled(player, [die]);
        rolled.motions[0].to = Some(id!("dice.{place}"));
        told.push(rolled);
    }
    let starter = (dice.0 != dice.1).then_some(after.player);
    let message = match starter {
        Some(player) => message!("backgammon-begins", player),
        None if after.cube == change.before.cube => message!("backgammon-tie"),
        None => message!("backgammon-tie-doubles", value = after.cube.value),
    };
    told.push(Happening::new(starter, Action::Other, message));
}

fn played(player: Player, position: Position, play: Play, told: &mut Vec<Happening>) {
    if play == Play::PASS {
        let message = message!("backgammon-cannot-move", player);
        return told.push(Happening::new(player, Action::Passed, message));
    }
    let message = message!("backgammon-plays", player, play = Arg::text(position.notate(play)));
    let mut moved = Happening::new(player, Action::Moved, message);
    let mut counts: [u8; 26] = core::array::from_fn(|at| position.mover().count(Point(at as u8)));
    for way in ways(play) {
        let [from, ref stops @ .., to] = way[..] else { continue };
        let [left, reached] = [from, to].map(|point| usize::from(point.number()));
        counts[left] -= 1;
        let start = ids::checker(player, from, counts[left]);
        let end = ids::checker(player, to, counts[reached]);
        counts[reached] += 1;
        let via = stops.iter().map(|&stop| ids::stack(player, stop));
        moved.motions.push(Motion::new(Thing::Man(ids::player_color(player)), start, end).via(via));
    }
    told.push(moved);

    let (victim, waiting) = (player.left(2), position.opponent().count(Point::BAR));
    for (hit, index) in position.effect(play).hits.into_iter().zip(waiting..) {
        let start = ids::checker(victim, hit.for_opponent().unwrap_or(hit), 0);
        let end = ids::checker(victim, Point::BAR, index);
        let motion = Motion::new(Thing::Man(ids::player_color(victim)), start, end);
        let message = message!("backgammon-hits", player, victim, point = hit.number());
        told.push(Happening::new(player, Action::Captured(victim), message).moving(motion));
    }
}

/// A move that is no play. The cube needs no motion to slide to its owner.
fn said(player: Player, mv: Move, before: &View) -> Happening {
    let stake = u32::from(before.cube.value);
    let (action, message) = match mv {
        Move::Roll | Move::Play(_) => (Action::Passed, message!("backgammon-no-double", player)),
        Move::Drop => (Action::Folded, message!("backgammon-drops", player)),
        Move::Double => {
            (Action::Declared, message!("backgammon-doubles", player, value = 2 * stake))
        }
        Move::Take => (Action::Declared, message!("backgammon-takes", player, value = 2 * stake)),
        Move::Beaver => {
            (Action::Declared, message!("backgammon-beavers", player, value = 4 * stake))
        }
        Move::Raccoon => {
            (Action::Declared, message!("backgammon-raccoons", player, value = 4 * stake))
        }
        Move::Accept => (Action::Declared, message!("backgammon-accepts", player)),
        Move::Reject => (Action::Declared, message!("backgammon-rejects", player)),
    };
    Happening::new(player, action, message)
}

fn ended(RoundResult { winner, win, points, finish, .. }: RoundResult, told: &mut Vec<Happening>) {
    let (player, win, points) = (winner, messages::win(win), i64::from(points));
    let message = match finish {
        Finish::BorneOff => message!("backgammon-won-borne-off", player, win),
        Finish::Dropped => message!("backgammon-won-dropped", player),
        Finish::Conceded => message!("backgammon-won-conceded", player, win),
    };
    let each = Player::all(2).map(|seat| if seat == winner { points } else { 0 });
    told.push(Happening::new(winner, Action::RoundEnded(each.collect()), message));
    told.push(Happening::scored(winner, points));
}
