use philos_core::{List, dice::Roll};

use crate::{Illegal, Play, Plays, Point, SetupError, Side, Step, Win, movegen, side::checker};

/// The checkers of the player on roll and of the opponent: the engine tier.
///
/// It does not know who those players are, nor the dice, the cube or the score. A play gives the
/// position as the other player sees it. Its text is GNU Backgammon's position ID.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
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

    /// The same checkers with the other player on roll.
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

    /// Calls `visit` with each legal play of `roll` and the position that results, in a fixed
    /// order. No two results are equal. A roll that cannot be played has one, for
    /// [`Play::PASS`]; a finished game has none.
    #[inline]
    pub fn for_each_move(&self, roll: Roll, visit: impl FnMut(Play, Self)) {
        movegen::generate(self, roll, visit);
    }

    /// Appends the same to a `buffer`, such as a `Vec` that is used again and again, or a
    /// [`List`] with room for [`MOST_PLAYS`](crate::MOST_PLAYS).
    #[inline]
    pub fn moves_into(&self, roll: Roll, buffer: &mut impl Extend<(Play, Self)>) {
        self.for_each_move(roll, |play, result| buffer.extend([(play, result)]));
    }

    /// The legal plays of `roll`, in the same order.
    #[inline]
    pub fn moves(&self, roll: Roll) -> Plays {
        let mut plays = Plays::new();
        self.for_each_move(roll, |play, _| plays.push(play));
        plays
    }

    /// How many legal plays `roll` has.
    pub fn count_moves(&self, roll: Roll) -> usize {
        let mut count = 0;
        self.for_each_move(roll, |_, _| count += 1);
        count
    }

    /// How many sequences of `depth` turns begin here, with each of the 21 rolls counted once.
    pub fn perft(&self, depth: u8) -> u64 {
        let Some(rest) = depth.checked_sub(1) else { return 1 };
        let mut count = 0;
        for roll in Roll::ALL {
            if rest == 0 {
                count += self.count_moves(roll) as u64;
            } else {
                self.for_each_move(roll, |_, result| count += result.perft(rest));
            }
        }
        count
    }

    /// The position after `play`, with the opponent on roll.
    ///
    /// # Errors
    /// As for [`check`](Self::check).
    pub fn play(&self, roll: Roll, play: Play) -> Result<Self, Illegal> {
        self.check(roll, play).map(|()| self.after(play))
    }

    /// The same, unchecked. An illegal play gives nonsense.
    #[inline]
    #[must_use]
    pub fn after(&self, play: Play) -> Self {
        play.steps().into_iter().fold(*self, |position, step| position.stepped(step)).swapped()
    }

    /// The same in place.
    #[inline]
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
