//! The rules of a play, written as plainly as possible: every order of every step is tried.

use std::collections::BTreeSet;

use philos_backgammon::{Point, Position, Roll, Side, Step};

/// The mover's checkers and the opponent's, each by their own numbers, with 0 off and 25 the bar.
type Board = [[u8; 26]; 2];

fn point(number: usize) -> Point {
    Point::new(number as u8).unwrap()
}

fn step(mut board: Board, from: usize, die: usize) -> Option<Board> {
    let [own, other] = &mut board;
    let none_above = |number: usize| own[number + 1..].iter().all(|&count| count == 0);
    let to = from.saturating_sub(die);
    let may_land = match to {
        0 => none_above(6) && (from == die || none_above(from)),
        _ => other[25 - to] < 2,
    };
    if own[from] == 0 || (own[25] > 0 && from != 25) || !may_land {
        return None;
    }
    own[from] -= 1;
    own[to] += 1;
    if to > 0 {
        other[25] += std::mem::take(&mut other[25 - to]);
    }
    Some(board)
}

/// Some steps, the pips of the dice that they use, and the board after them.
type Sequence = (Vec<Step>, usize, Board);

fn extended((steps, pips, board): &Sequence, die: usize) -> impl Iterator<Item = Sequence> {
    (1..=25).filter_map(move |from| {
        let next = step(*board, from, die)?;
        let made = Step::new(point(from), point(from.saturating_sub(die))).unwrap();
        Some(([&steps[..], &[made]].concat(), pips + die, next))
    })
}

/// Every legal sequence of steps, with the position that results.
pub(crate) fn sequences(position: &Position, roll: Roll) -> BTreeSet<(Vec<Step>, Position)> {
    let counts = |side: Side| std::array::from_fn(|number| side.count(point(number)));
    let start = (Vec::new(), 0, [counts(position.mover()), counts(position.opponent())]);
    let (high, low) = (usize::from(roll.high().pips()), usize::from(roll.low().pips()));
    let orders =
        if high == low { vec![vec![high; 4]] } else { vec![vec![high, low], vec![low, high]] };

    let mut all = vec![start.clone()];
    for order in orders {
        let mut latest = vec![start.clone()];
        for die in order {
            latest = latest.iter().flat_map(|sequence| extended(sequence, die)).collect();
            all.extend(latest.iter().cloned());
        }
    }
    let most = all.iter().map(|(steps, pips, _)| (steps.len(), *pips)).max();
    let side = |counts: [u8; 26]| Side::new((0..26).map(point).zip(counts)).unwrap();
    (all.into_iter().filter(|(steps, pips, _)| Some((steps.len(), *pips)) == most))
        .map(|(steps, _, [own, other])| (steps, Position::new(side(other), side(own)).unwrap()))
        .collect()
}
