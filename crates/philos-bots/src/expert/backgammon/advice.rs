//! The race and the position as one lead in pips, which gives the chance of winning; and from that
//! chance and the score, the cube.

use core::array;

use libm::{expf, sqrtf};
use philos_backgammon::{Backgammon, Declaration, Move, Phase, Point, Position, Side, View};
use philos_core::{Event, Game, Player, Viewer};

use crate::{Evaluation, Prospects, Stance, expert::keep_heaviest};

/// This many of a roll's plays are searched.
const CANDIDATES: usize = 5;
/// The chance of winning from which a double is offered.
const DOUBLING_POINT: f32 = 0.7;
/// What it is worth to own the cube, as a chance of winning.
const OWNERSHIP: f32 = 0.02;
/// The chance of winning from which a double is doubled again, with the cube's worth counted in.
const REDOUBLING_POINT: f32 = 0.55;

#[derive(Default, Debug)]
pub struct Advice;

impl Evaluation<Backgammon> for Advice {
    fn evaluate(&self, game: &Backgammon) -> Prospects {
        let view = game.view(Viewer::All);
        let value = match view.phase {
            Phase::Opening => after_winning(&view, view.player, 0),
            _ => playing_on(&view, view.player, chance(game, view.player), view.cube.value),
        };
        Prospects::from_fn(2, |player| if player == view.player { value } else { 1.0 - value })
    }

    fn weigh(&self, game: &Backgammon, moves: &[Move], weights: &mut [f32]) {
        if game.roll().is_none() {
            let answer = cube_action(game);
            return moves.iter().zip(weights).for_each(|(&mv, w)| *w = f32::from(mv == answer));
        }
        for (mv, weight) in moves.iter().zip(&mut *weights) {
            if let Move::Play(play) = *mv {
                *weight = 1000.0 - lead(&game.board().after(play));
            }
        }
        keep_heaviest(weights, CANDIDATES);
    }

    fn stance(&self, _: &Backgammon, _: Declaration) -> Stance {
        Stance::Against
    }
}

/// The move for a player who has no dice to play.
fn cube_action(game: &Backgammon) -> Move {
    let view = game.view(Viewer::All);
    let player = game.turn().player().unwrap_or(view.player);
    let (chance, stake) = (chance(game, player), view.cube.value);
    let at = |chance, stake| playing_on(&view, player, chance, stake);
    if let Some(concession) = view.concession {
        let offered = concession.win.points();
        let opponent =
            if player == view.player { view.position.opponent() } else { view.position.mover() };
        let may_gammon = opponent.count(Point::OFF) == 0 && opponent.highest().number() > 6;
        let is_enough = offered > 1 || !may_gammon || chance < 0.95;
        return if is_enough { Move::Accept } else { Move::Reject };
    }
    let redoubles = |mv, chance| chance >= REDOUBLING_POINT && game.check(Event::Move(mv)).is_ok();
    match view.phase {
        Phase::MayDouble => {
            // Whoever has nothing more to lose by it doubles at once.
            let is_free = after_winning(&view, player, -i32::from(stake)) == 0.0;
            let gains = chance >= DOUBLING_POINT && at(chance, 2 * stake) > at(chance, stake);
            if is_free || gains { Move::Double } else { Move::Roll }
        }
        Phase::Doubled if redoubles(Move::Beaver, chance + OWNERSHIP) => Move::Beaver,
        // The cube stays with the player who beavered.
        Phase::Beavered if redoubles(Move::Raccoon, chance - OWNERSHIP) => Move::Raccoon,
        _ if at(chance + OWNERSHIP, 2 * stake) >= at(0.0, stake) => Move::Take,
        _ => Move::Drop,
    }
}

/// The `player`'s prospects with this `chance` of winning a game for this `stake`.
fn playing_on(view: &View, player: Player, chance: f32, stake: u16) -> f32 {
    chance * after_winning(view, player, stake.into())
        + (1.0 - chance) * after_winning(view, player, -i32::from(stake))
}

/// The `player`'s prospects once they have won so many `points`, or lost them.
fn after_winning(view: &View, player: Player, points: i32) -> f32 {
    let own = view.tally.totals[player] as f32 + points.max(0) as f32;
    let other = view.tally.totals[player.left(2)] as f32 - points.min(0) as f32;
    let length = f32::from(view.rules.length);
    if length == 0.0 {
        let scale = 8.0 * f32::from(view.cube.value);
        0.5 + 0.5 * (own - other) / ((own - other).abs() + scale)
    } else if own >= length || other >= length {
        f32::from(own >= length)
    } else {
        logistic(1.2 * (own - other) / sqrtf(2.0 * length - own - other))
    }
}

fn logistic(x: f32) -> f32 {
    1.0 / (1.0 + expf(-x))
}

/// The `player`'s chance of winning this game, with the best play of any dice that are rolled.
fn chance(game: &Backgammon, player: Player) -> f32 {
    let mut on_roll = 0.0f32;
    match game.roll() {
        Some(roll) => (game.board())
            .for_each_move(roll, |_, after| on_roll = on_roll.max(1.0 - chance_on_roll(&after))),
        None => on_roll = chance_on_roll(game.board()),
    }
    if player == game.view(Viewer::All).player { on_roll } else { 1.0 - on_roll }
}

fn chance_on_roll(position: &Position) -> f32 {
    if position.opponent() == Side::FINISHED {
        return 0.0;
    }
    // Luck grows with the root of the way to go, and much more while checkers can be hit.
    let way = f32::from(position.mover().pips() + position.opponent().pips());
    let luck = if position.has_contact() { 1.2 * sqrtf(way) + 12.0 } else { 0.8 * sqrtf(way) };
    logistic(lead(position) / luck)
}

/// How many checkers a side has on each point, from those borne off to those on the bar.
type Counts = [u8; 26];

/// The lead of the player on roll, in pips.
pub(super) fn lead(position: &Position) -> f32 {
    let counts = |side: Side| -> Counts {
        array::from_fn(|point| Point::new(point as u8).map_or(0, |point| side.count(point)))
    };
    let (mover, opponent) = (counts(position.mover()), counts(position.opponent()));
    let race = 4.0 + way(&opponent) - way(&mover);
    if !position.has_contact() {
        return race;
    }
    // The player on roll can still tidy up, and the opponent cannot.
    race + grip(&mover, &opponent) - grip(&opponent, &mover) + risk(&opponent, &mover)
        - 0.3 * risk(&mover, &opponent)
}

/// The pips to go, with those that bearing off will waste.
fn way(side: &Counts) -> f32 {
    let cost = |point: usize| point as f32 + [0.0, 2.4, 1.6, 0.9, 0.5, 0.3, 0.3, 0.6][point.min(7)];
    side.iter().enumerate().map(|(point, &count)| f32::from(count) * cost(point)).sum()
}

fn home_points(side: &Counts) -> f32 {
    side[1..=6].iter().filter(|&&count| count > 1).count() as f32
}

/// What a side's points are worth against the `enemy` checkers that must still pass them.
fn grip(side: &Counts, enemy: &Counts) -> f32 {
    let (mut worth, mut prime, mut behind) = (0.0, 0.0, f32::from(enemy[25]));
    for point in 1..=24 {
        let is_held = side[point] > 1;
        prime = if is_held { prime + 1.0 } else { 0.0 };
        let base = match point {
            _ if !is_held || behind == 0.0 => 0.0,
            1 | 2 => 2.0,
            3 | 8..=10 => 4.0,
            4 | 7 => 7.0,
            5 | 6 => 9.0,
            18 | 20 | 21 => 6.0,
            _ => 2.0,
        };
        let blocking =
            if base > 0.0 && point < 13 { prime * prime * 0.2 * behind.min(3.0) } else { 0.0 };
        worth += base + blocking - 0.5 * f32::from(side[point].saturating_sub(4));
        behind += f32::from(enemy[25 - point]);
    }
    let stragglers: f32 = side[22..].iter().map(|&count| f32::from(count)).sum();
    worth - stragglers * (1.0 + home_points(enemy)) + f32::from(enemy[25]) * setback(side)
}

/// What a checker on the bar loses besides its pips, against this `board`.
fn setback(board: &Counts) -> f32 {
    4.0 + 0.8 * home_points(board) * home_points(board)
}

/// The pips that a side can expect to lose if the `enemy` is on roll.
fn risk(side: &Counts, enemy: &Counts) -> f32 {
    // How many of the 36 rolls cover a distance, with one die or with several.
    let rolls = |distance: usize| match distance {
        1..=6 => 10.0 + distance as f32,
        7..=12 => (14 - distance) as f32,
        _ => 0.5,
    };
    let mut unhit = 1.0;
    let blots = (1..=24).filter(|&point| side[point] == 1).map(|point| {
        let shooters = (0..point).filter(|&from| enemy[25 - from] > 0);
        let missed: f32 = shooters.map(|from| 1.0 - rolls(point - from) / 36.0).product();
        // Mostly only one blot is hit: the one that loses most.
        let hit = unhit * (1.0 - missed);
        unhit -= 0.7 * hit;
        hit * ((25 - point) as f32 + setback(enemy) + 1.0 + home_points(enemy))
    });
    blots.sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_favourite_doubles_again_and_the_underdog_drops() {
        let answer = |board: &str, offer: char| {
            let rules = "length=0 beavers=on raccoons=on".parse().unwrap();
            let id = alloc::format!("XGID={board}:0:0:1:{offer}:0:0:2:0:10");
            cube_action(&Backgammon::from_position(rules, &id).unwrap())
        };
        // The player who has doubled has the capitals.
        let (ahead, behind) = ("-AA----------------ee-----", "-----EE----------------aa-");
        let offers = ['D', 'B', 'R'];
        assert_eq!(
            offers.map(|offer| answer(ahead, offer)),
            [Move::Drop, Move::Raccoon, Move::Drop]
        );
        assert_eq!(
            offers.map(|offer| answer(behind, offer)),
            [Move::Beaver, Move::Drop, Move::Take]
        );
    }
}
