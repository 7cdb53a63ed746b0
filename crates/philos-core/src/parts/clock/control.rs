use core::{fmt, str::FromStr, time::Duration};

use crate::{List, SyntaxError, text};

/// No stage or bonus is longer: ten years.
const LONGEST: Duration = Duration::from_secs(10 * 366 * 24 * 3600);

/// What a player gets with each move.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Bonus {
    /// Nothing: sudden death.
    None,
    /// Fischer's increment: so much is added after each move.
    Increment(Duration),
    /// So much of each move's thinking is free, and is not saved up.
    Delay(Duration),
}

/// One period of a [`TimeControl`].
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub struct Stage {
    /// How many moves it lasts; 0 for the rest of the game.
    pub moves: u16,
    /// What is added to the player's time when it begins.
    pub time: Duration,
    /// What each of its moves earns.
    pub bonus: Bonus,
}

impl Stage {
    /// So many `moves`, or with 0 all, in this `time`.
    pub const fn new(moves: u16, time: Duration, bonus: Bonus) -> Self {
        Self { moves, time, bonus }
    }
}

/// How much time the players have: up to eight stages, the last of which repeats.
///
/// It is written in seconds, as PGN's `TimeControl` tag is: `300`, `180+2` with an increment,
/// `300d5` with a delay, `40/5400+30:1800+30` in stages. It is read with units too: `40/90m, 30m`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TimeControl(List<Stage, 8>);

impl TimeControl {
    /// The control with these stages. `None` unless there are one to eight, only the last is for
    /// the rest of the game, the first has some time, and no time is above ten years.
    pub fn new(stages: &[Stage]) -> Option<Self> {
        let fits = |stage: &Stage| match stage.bonus {
            Bonus::Increment(bonus) | Bonus::Delay(bonus) => stage.time.max(bonus) <= LONGEST,
            Bonus::None => stage.time <= LONGEST,
        };
        let (_, earlier) = stages.split_last()?;
        let valid = stages.len() <= 8
            && !stages[0].time.is_zero()
            && stages.iter().all(fits)
            && earlier.iter().all(|stage| stage.moves > 0);
        valid.then(|| Self(stages.iter().copied().collect()))
    }

    /// Its stages.
    pub fn stages(&self) -> &[Stage] {
        &self.0
    }

    /// The stage of a player who has made so many `moves`, and how many of them fall in it.
    pub(super) fn stage_after(&self, mut moves: u32) -> (Stage, u32) {
        let last = self.0[self.0.len() - 1];
        for &stage in &self.0[..self.0.len() - 1] {
            match moves.checked_sub(stage.moves.into()) {
                Some(beyond) => moves = beyond,
                None => return (stage, moves),
            }
        }
        (last, moves.checked_rem(last.moves.into()).unwrap_or(moves))
    }
}

fn seconds(time: Duration) -> impl fmt::Display {
    text::display(move |f| {
        write!(f, "{}", time.as_secs())?;
        let (mut fraction, mut digits) = (time.subsec_nanos(), 9);
        while fraction > 0 && fraction % 10 == 0 {
            (fraction, digits) = (fraction / 10, digits - 1);
        }
        if fraction > 0 { write!(f, ".{fraction:0digits$}") } else { Ok(()) }
    })
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, stage) in self.0.iter().enumerate() {
            f.write_str(if index > 0 { ":" } else { "" })?;
            if stage.moves > 0 {
                write!(f, "{}/", stage.moves)?;
            }
            write!(f, "{}", seconds(stage.time))?;
            match stage.bonus {
                Bonus::None => {}
                Bonus::Increment(time) => write!(f, "+{}", seconds(time))?,
                Bonus::Delay(time) => write!(f, "d{}", seconds(time))?,
            }
        }
        Ok(())
    }
}

fn read_time(input: &str) -> Option<Duration> {
    let input = text::trim(input);
    let number = input.trim_end_matches(|c: char| c.is_ascii_alphabetic());
    let units = [("", 1), ("s", 1), ("sec", 1), ("m", 60), ("min", 60), ("h", 3600)];
    let (_, unit) =
        units.into_iter().find(|(name, _)| input[number.len()..].eq_ignore_ascii_case(name))?;
    let (whole, fraction) = number.trim_end().split_once('.').unwrap_or((number.trim_end(), "0"));
    let scale = 10u32.pow(9usize.checked_sub(fraction.len())? as u32);
    let nanos = fraction.parse::<u32>().ok().filter(|_| !fraction.starts_with('+'))? * scale;
    Duration::new(whole.parse::<u32>().ok()?.into(), nanos).checked_mul(unit)
}

fn read_stage(input: &str) -> Option<Stage> {
    let (moves, rest) = input.split_once('/').unwrap_or(("0", input));
    let (time, bonus) = match (rest.split_once('+'), rest.split_once(['d', 'D'])) {
        (Some((time, increment)), _) => (time, Bonus::Increment(read_time(increment)?)),
        (None, Some((time, delay))) => (time, Bonus::Delay(read_time(delay)?)),
        (None, None) => (rest, Bonus::None),
    };
    Some(Stage::new(text::trim(moves).parse().ok()?, read_time(time)?, bonus))
}

impl FromStr for TimeControl {
    type Err = SyntaxError;

    fn from_str(input: &str) -> Result<Self, SyntaxError> {
        let mut stages = List::<Stage, 8>::new();
        (input.split([':', ',']).try_for_each(|stage| stages.try_push(read_stage(stage)?).ok()))
            .and_then(|()| Self::new(&stages))
            .ok_or_else(|| {
                SyntaxError::new("a time control, such as 5m, 180+2, 300d5 or 40/90m:30m", input)
            })
    }
}

crate::debug_as_text!(TimeControl);
crate::serde_as_text!(TimeControl);
