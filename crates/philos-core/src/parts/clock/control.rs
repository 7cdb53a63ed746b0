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
    /// A delay: this much of each move's thinking is free, and is not saved up.
    Delay(Duration),
    /// The time starts afresh with each move, and what is left over is lost.
    Reset,
    /// An hourglass: the time that a player uses runs over to the next one.
    Hourglass,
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
    /// A stage of this many `moves` in this `time`. With 0 moves it lasts for the rest of the game.
    pub const fn new(moves: u16, time: Duration, bonus: Bonus) -> Self {
        Self { moves, time, bonus }
    }
}

/// How much time the players have: up to eight stages, the last of which repeats.
///
/// It is written in seconds, as PGN's `TimeControl` tag is: `300`, `180+2` with an increment,
/// `300d5` with a delay, `40/5400+30:1800+30` in stages, `30/move` for each move anew, `*180` for an
/// hourglass, `-` for none and `?` for one that is not known. It is read with units too:
/// `40/90m, 30m` or `30 seconds a move`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TimeControl {
    stages: List<Stage, 8>,
    /// How it is written, if it sets no limit.
    untimed: Option<char>,
}

impl TimeControl {
    /// The control with these stages. `None` unless there are one to eight, only the last is for
    /// the rest of the game, the first has some time, and no time is above ten years. A stage
    /// that resets or is an hourglass must be for the rest of the game, and have some time.
    pub fn new(stages: &[Stage]) -> Option<Self> {
        let fits = |stage: &Stage| match stage.bonus {
            Bonus::Increment(bonus) | Bonus::Delay(bonus) => stage.time.max(bonus) <= LONGEST,
            Bonus::None => stage.time <= LONGEST,
            Bonus::Reset | Bonus::Hourglass => {
                stage.time <= LONGEST && stage.moves == 0 && !stage.time.is_zero()
            }
        };
        let (_, earlier) = stages.split_last()?;
        let valid = stages.len() <= 8
            && !stages[0].time.is_zero()
            && stages.iter().all(fits)
            && earlier.iter().all(|stage| stage.moves > 0);
        valid.then(|| Self { stages: stages.iter().copied().collect(), untimed: None })
    }

    /// The control that gives so much `time` for each move. `None` for none, or above ten years.
    pub fn per_move(time: Duration) -> Option<Self> {
        Self::new(&[Stage::new(0, time, Bonus::Reset)])
    }

    /// Whether it sets a limit. `-` and `?` do not: they have one stage of ten years, which a clock
    /// never runs down.
    pub const fn is_timed(&self) -> bool {
        self.untimed.is_none()
    }

    /// The time control's stages.
    pub fn stages(&self) -> &[Stage] {
        &self.stages
    }

    /// The stage of a player who has made so many `moves`, and how many of them fall in it.
    pub(super) fn stage_after(&self, mut moves: u32) -> (Stage, u32) {
        let last = self.stages[self.stages.len() - 1];
        for &stage in &self.stages[..self.stages.len() - 1] {
            match moves.checked_sub(stage.moves.into()) {
                Some(beyond) => moves = beyond,
                None => return (stage, moves),
            }
        }
        (last, moves.checked_rem(last.moves.into()).unwrap_or(moves))
    }
}

/// A time as its seconds, with a fraction if it has one.
pub fn seconds(time: Duration) -> impl fmt::Display {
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
        if let Some(sign) = self.untimed {
            return write!(f, "{sign}");
        }
        for (index, stage) in self.stages.iter().enumerate() {
            f.write_str(if index > 0 { ":" } else { "" })?;
            if stage.moves > 0 {
                write!(f, "{}/", stage.moves)?;
            }
            f.write_str(if stage.bonus == Bonus::Hourglass { "*" } else { "" })?;
            write!(f, "{}", seconds(stage.time))?;
            match stage.bonus {
                Bonus::None | Bonus::Hourglass => {}
                Bonus::Reset => f.write_str("/move")?,
                Bonus::Increment(time) => write!(f, "+{}", seconds(time))?,
                Bonus::Delay(time) => write!(f, "d{}", seconds(time))?,
            }
        }
        Ok(())
    }
}

/// Reads a time in seconds, or with a unit: `1.5`, `90m`, `2 hours`.
pub fn read_time(input: &str) -> Option<Duration> {
    const UNITS: [(&[&str], u32); 4] = [
        (&["", "s", "sec", "secs", "second", "seconds"], 1),
        (&["m", "min", "mins", "minute", "minutes"], 60),
        (&["h", "hour", "hours"], 3600),
        (&["day", "days"], 24 * 3600),
    ];
    let input = text::trim(input);
    let number = input.trim_end_matches(|c: char| c.is_ascii_alphabetic());
    let is_unit = |name: &&str| input[number.len()..].eq_ignore_ascii_case(name);
    let (_, unit) = UNITS.into_iter().find(|(names, _)| names.iter().any(is_unit))?;
    let (whole, fraction) = number.trim_end().split_once('.').unwrap_or((number.trim_end(), "0"));
    let scale = 10u32.pow(9usize.checked_sub(fraction.len())? as u32);
    let nanos = fraction.parse::<u32>().ok().filter(|_| !fraction.starts_with('+'))? * scale;
    Duration::new(whole.parse().ok()?, nanos).checked_mul(unit)
}

/// What stands before `/move`, `a move` or `per move`.
fn before_per_move(input: &str) -> Option<&str> {
    fn without<'a>(text: &'a str, end: &str) -> Option<&'a str> {
        let text = text::trim(text);
        let (front, back) = text.split_at_checked(text.len().checked_sub(end.len())?)?;
        back.eq_ignore_ascii_case(end).then_some(front)
    }
    let front = without(input, "move")?;
    ["/", " a", " per"].into_iter().find_map(|joint| without(front, joint))
}

fn read_stage(input: &str) -> Option<Stage> {
    if let Some(time) = before_per_move(input) {
        return Some(Stage::new(0, read_time(time)?, Bonus::Reset));
    } else if let Some(time) = text::trim(input).strip_prefix('*') {
        return Some(Stage::new(0, read_time(time)?, Bonus::Hourglass));
    }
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
        if let Some(sign @ ('-' | '?')) = text::single(input) {
            stages.push(Stage::new(0, LONGEST, Bonus::None));
            return Ok(Self { stages, untimed: Some(sign) });
        }
        (input.split([':', ',']).try_for_each(|stage| stages.try_push(read_stage(stage)?).ok()))
            .and_then(|()| Self::new(&stages))
            .ok_or_else(|| {
                SyntaxError::new(
                    "a time control, such as 5m, 180+2, 300d5, 30/move or 40/90m:30m",
                    input,
                )
            })
    }
}

crate::debug_as_text!(TimeControl);
crate::serde_as_text!(TimeControl);
