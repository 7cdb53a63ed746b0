//! Backgammon for a learner. Each die of a play is an action, in any order that the rules allow.

use alloc::string::{String, ToString};

use philos_core::{
    Event, EventOf, Game, Player,
    dice::{Die, Roll},
};
use philos_env::{Encode, Mask, Observation, Reward, Space};

use crate::{Backgammon, Move, Phase, Play, Point, Position, Side, Step};

/// The points 1 to 24 and the bar.
const SOURCES: u32 = 25;
const PASS: u32 = 6 * SOURCES;
const FIRST_WORD: u32 = PASS + 1;

/// Off, the points and the bar.
const PLACES: usize = 26;

/// A play as far as it has been entered.
#[derive(Clone, Debug)]
pub struct Entered {
    /// The position after the steps so far.
    board: Position,
    /// How many dice of each number are left.
    dice: [u8; 6],
    /// For each number, the places from which it can be played next: a bit for each.
    sources: [u32; 6],
}

fn dice_of(roll: Option<Roll>) -> [u8; 6] {
    let mut dice = [0; 6];
    if let Some(roll) = roll {
        dice[roll.low().index()] = 1;
        dice[roll.high().index()] = if roll.is_double() { 4 } else { 1 };
    }
    dice
}

/// The places from which `first` can be played so that `second` can follow.
#[inline]
fn sources_before(board: &Position, first: Die, second: Die) -> u32 {
    let (mut rest, mut found) = (board.sources(first), 0);
    while rest != 0 {
        let from = rest.trailing_zeros();
        let next = board.stepped(Step::by(from as u8, first.pips()));
        found |= u32::from(next.sources(second) != 0) << from;
        rest &= rest - 1;
    }
    found
}

/// Where the high die and the low one can begin a play of `roll`. Both dice are played if they can be,
/// and else the higher. No step of a double can spoil another.
fn first_sources(board: &Position, roll: Roll) -> [u32; 2] {
    let (high, low) = (roll.high(), roll.low());
    if roll.is_double() {
        return [board.sources(high); 2];
    }
    match [sources_before(board, high, low), sources_before(board, low, high)] {
        [0, 0] => match board.sources(high) {
            0 => [0, board.sources(low)],
            only_high => [only_high, 0],
        },
        both => both,
    }
}

fn step_of(action: u32) -> Step {
    Step::by((action % SOURCES) as u8 + 1, (action / SOURCES) as u8 + 1)
}

#[inline]
fn counts(side: Side) -> [u8; PLACES] {
    core::array::from_fn(|place| side.count(Point(place as u8)))
}

impl Encode for Backgammon {
    const VERSION: u32 = 1;

    type Memory = ();
    type Draft = Entered;

    fn actions(&self, space: &mut Space) {
        space.add("step", [6, SOURCES as usize]).add("pass", [1]);
        Move::WORDS.iter().for_each(|(_, word)| _ = space.add(word, [1]));
    }

    #[inline]
    fn observe(&self, seat: Player, (): &(), draft: Option<&Entered>, out: &mut impl Observation) {
        let (view, seats) = (&self.0, (seat, 2));
        let board = draft.map_or(view.position, |draft| draft.board);
        let board = if view.player == seat { board } else { board.swapped() };
        let sides = [counts(board.mover()), counts(board.opponent())];
        out.part("checkers", [2, PLACES], Side::CHECKERS).copy_from_slice(sides.as_flattened());
        let stacks = out.part("at-least", [3, 2, PLACES], 1);
        for (least, plane) in (1..).zip(stacks.chunks_exact_mut(2 * PLACES)) {
            for (byte, &count) in plane.iter_mut().zip(sides.as_flattened()) {
                *byte = (count >= least).into();
            }
        }
        let dice = draft.map_or_else(|| dice_of(self.roll()), |draft| draft.dice);
        out.part("dice", [6], 4).copy_from_slice(&dice);
        out.one_hot(
            "cube-action",
            4,
            match view.phase {
                Phase::MayDouble => Some(0),
                Phase::Doubled => Some(1),
                Phase::Beavered => Some(2),
                Phase::Raccooned => Some(3),
                _ => None,
            },
        );
        out.count("cube", 15, view.cube.value.max(1).ilog2() as usize);
        out.player("cube-owner", seats, view.cube.owner);
        out.flag("crawford", view.crawford);
        out.count("concession", 3, view.concession.map_or(0, |offer| offer.win.points().into()));
        out.flag("on-roll", view.player == seat);
        out.flag("to-move", draft.is_some());
        out.standings(seat, &view.tally, view.rules.limits());
    }

    #[inline]
    fn begin_move(&self) -> Entered {
        let (board, mut sources) = (*self.board(), [0; 6]);
        if let Some(roll) = self.roll() {
            [sources[roll.high().index()], sources[roll.low().index()]] =
                first_sources(&board, roll);
        }
        Entered { board, dice: dice_of(self.roll()), sources }
    }

    #[inline]
    fn mask(&self, draft: &Entered, mask: &mut Mask) {
        let Some(roll) = self.roll() else {
            let words = (FIRST_WORD..).zip(Move::WORDS);
            return words.for_each(|(action, (mv, _))| {
                mask.allow_if(action, self.0.check_move(mv).is_ok())
            });
        };
        let mut allow = |die: Die| {
            mask.allow_bits(die.index() as u32 * SOURCES, (draft.sources[die.index()] >> 1).into());
        };
        allow(roll.high());
        if !roll.is_double() {
            allow(roll.low());
        }
        mask.allow_if(PASS, draft.sources == [0; 6]);
    }

    #[inline]
    fn act(&self, draft: &mut Entered, action: u32) -> Option<EventOf<Self>> {
        if let Some(word) = action.checked_sub(FIRST_WORD) {
            return Some(Event::Move(Move::WORDS[word as usize].0));
        } else if action == PASS {
            return Some(Event::Move(Play::PASS.into()));
        }
        let roll = self.roll()?;
        draft.board = draft.board.stepped(step_of(action));
        draft.dice[(action / SOURCES) as usize] -= 1;
        draft.sources = [0; 6];
        let next = if draft.dice[roll.high().index()] > 0 { roll.high() } else { roll.low() };
        if draft.dice[next.index()] > 0 {
            draft.sources[next.index()] = draft.board.sources(next);
        }
        if draft.sources[next.index()] != 0 {
            return None;
        }
        self.board().listed(roll, &draft.board).map(|play| Event::Move(play.into()))
    }

    fn action_text(&self, _: &Entered, action: u32) -> Option<String> {
        Some(step_of(action).to_string())
    }

    fn reward(&self) -> Reward {
        if self.rules().is_money() { Reward::Score } else { Reward::Place }
    }
}
