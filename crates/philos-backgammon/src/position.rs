use philos_core::{List, dice::Roll};

use crate::{Illegal, Play, Point, SetupError, Side, Step, Win, side::checker};

/// The checkers of the player on roll and of the opponent: the engine tier.
///
/// It does not know who those players are, nor the dice, the cube or the score. A play gives the
/// position as the other player sees it. Its text is GNU Backgammon's position ID.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(C)]
pub struct Position {
    mover: Side,
    opponent: Side,
}

const _: () = assert!(size_of::<Position>() <= 32 && size_of::<Play>() <= 4);

/// What a play does.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub struct Effect {
    /// The steps, in an order in which they can be shown.
    pub steps: List<Step, 4>,
    /// The points on which a checker is hit, in the mover's numbering and in that order.
    pub hits: List<Point, 4>,
    /// How many checkers are borne off.
    pub borne_off: u8,
    /// The kind of win, if the last one is.
    pub win: Option<Win>,
}

impl Position {
    /// The position at the start of a game.
    pub const START: Self = Self::unchecked(Side::START, Side::START);

    /// The position at the start of a game of Nackgammon.
    pub const NACKGAMMON: Self = Self::unchecked(Side::NACKGAMMON, Side::NACKGAMMON);

    /// The position with `mover` on roll.
    ///
    /// # Errors
    /// If the sides share a point, neither has a checker left, or neither can ever move.
    pub fn new(mover: Side, opponent: Side) -> Result<Self, SetupError> {
        let position = Self { mover, opponent };
        let shut_out =
            |side: Side, by: Side| side.count(Point::BAR) > 0 && by.made() >> 1 & 63 == 63;
        if let Some((point, _)) = mover.stacks().find(|stack| position.opposing(stack.0) > 0) {
            Err(SetupError::SharedPoint(point))
        } else if mover == Side::FINISHED && opponent == Side::FINISHED {
            Err(SetupError::NoCheckers)
        } else if shut_out(mover, opponent) && shut_out(opponent, mover) {
            Err(SetupError::BothShutOut)
        } else {
            Ok(position)
        }
    }

    #[inline(always)]
    pub(crate) const fn unchecked(mover: Side, opponent: Side) -> Self {
        Self { mover, opponent }
    }

    /// The checkers of the player on roll.
    #[inline]
    pub const fn mover(&self) -> Side {
        self.mover
    }

    /// The checkers of the other player, in that player's numbering.
    #[inline]
    pub const fn opponent(&self) -> Side {
        self.opponent
    }

    /// This position with the other player on roll.
    #[inline]
    #[must_use]
    pub const fn swapped(&self) -> Self {
        Self { mover: self.opponent, opponent: self.mover }
    }

    /// Whether some checker has still to pass an opposing one. If not, the game is a race.
    #[inline]
    pub const fn has_contact(&self) -> bool {
        self.mover.highest().0 + self.opponent.highest().0 > 25
    }

    /// The kind of win, once a side has borne off every checker. After a play that is the
    /// [`opponent`](Self::opponent), who has just moved.
    #[inline]
    pub fn win(&self) -> Option<Win> {
        let loser = if self.mover == Side::FINISHED { self.opponent } else { self.mover };
        self.is_over().then(|| Win::against(loser))
    }

    #[inline]
    pub(crate) const fn is_over(&self) -> bool {
        self.mover.count(Point::OFF) == Side::CHECKERS
            || self.opponent.count(Point::OFF) == Side::CHECKERS
    }

    /// The position after `play`, with the opponent on roll.
    ///
    /// # Errors
    /// As for [`check`](Self::check).
    pub fn play(&self, roll: Roll, play: Play) -> Result<Self, Illegal> {
        self.check(roll, play).map(|()| self.after(play))
    }

    /// The position after `play`, without checking it. An illegal play gives nonsense.
    #[inline]
    #[must_use]
    pub fn after(&self, play: Play) -> Self {
        play.steps().into_iter().fold(*self, |position, step| position.stepped(step)).swapped()
    }

    /// Makes `play` in place, without checking it. An illegal play leaves nonsense.
    #[inline]
    #[doc(alias("make_move", "play_unchecked"))]
    pub fn advance(&mut self, play: Play) {
        *self = self.after(play);
    }

    /// What a legal `play` will do.
    pub fn effect(&self, play: Play) -> Effect {
        let (steps, mut hits) = (play.steps(), List::new());
        for to in steps.into_iter().map(Step::to) {
            if self.opposing(to) == 1 && !hits.contains(&to) {
                hits.push(to);
            }
        }
        let borne_off = steps.iter().filter(|step| step.to() == Point::OFF).count() as u8;
        Effect { steps, hits, borne_off, win: self.after(play).win() }
    }

    /// How many of the opponent's checkers are on one of the mover's points.
    #[inline]
    pub(crate) fn opposing(&self, point: Point) -> u8 {
        point.for_opponent().map_or(0, |theirs| self.opponent.count(theirs))
    }

    /// The position after one step, with the same player on roll.
    #[inline]
    pub(crate) fn stepped(&self, step: Step) -> Self {
        let moved = |side: Side, from: u8, to: u8| {
            Side(side.0.wrapping_sub(checker(from)).wrapping_add(checker(to)))
        };
        let mut next = Self { mover: moved(self.mover, step.from().0, step.to().0), ..*self };
        if self.opposing(step.to()) == 1 {
            next.opponent = moved(self.opponent, 25 - step.to().0, 25);
        }
        next
    }
}
