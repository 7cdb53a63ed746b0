//! A tournament's schedule of blinds.

use core::fmt;

use philos_core::{
    List,
    options::{Value, Values},
    text,
};

use super::values::{Blinds, MAX_CHIPS};

const MAX_LEVELS: usize = 32;
const USUAL_ROUNDS: u16 = 10;

/// The stakes of one level of a tournament, written `5/10`, or with an ante `5/10/1`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub struct Level {
    /// The blinds, of which the big one is the least bet too. In seven-card stud and razz, they
    /// are the bring-in and the small bet.
    pub blinds: Blinds,
    /// What each player antes. With 0, the option `ante` holds.
    pub ante: u64,
}

impl Level {
    /// A level with these blinds and this ante.
    pub const fn new(small: u64, big: u64, ante: u64) -> Self {
        Self { blinds: Blinds { small, big }, ante }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.blinds.small, self.blinds.big)?;
        if self.ante > 0 { write!(f, "/{}", self.ante) } else { Ok(()) }
    }
}

/// The option `levels`: `none`, or the rounds of each level and the levels, as in `8:1/2,2/4,5/10/1`.
///
/// Without the number and its colon, a level lasts ten rounds. The last level lasts to the end.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
pub struct Levels {
    rounds: u16,
    levels: List<Level, MAX_LEVELS>,
}

impl Levels {
    /// These `levels`, each for so many `rounds`; `None` without rounds, or without 1 to 32 levels.
    pub fn new(rounds: u16, levels: &[Level]) -> Option<Self> {
        (rounds > 0 && (1..=MAX_LEVELS).contains(&levels.len()))
            .then(|| Self { rounds, levels: levels.iter().copied().collect() })
    }

    /// How many rounds a level lasts; 0 if there are no levels.
    pub fn rounds(&self) -> u16 {
        self.rounds
    }

    /// The levels, from the first.
    pub fn all(&self) -> &[Level] {
        &self.levels
    }

    /// The level after so many `finished` rounds, if there are levels.
    #[inline]
    pub fn at(&self, finished: u32) -> Option<Level> {
        let index = finished.checked_div(self.rounds.into())?;
        self.levels.get(index as usize).or(self.levels.last()).copied()
    }
}

impl Value for Levels {
    const VALUES: Values = Values::words(&["none"]).with_form(
        "the rounds of a level, and up to 32 levels of small blind, big blind and perhaps ante, as in 8:1/2,2/4,5/10/1",
        &["1/2,2/4,5/10/1", "1:1/2,3/6/1,10/25/2,40/80/9", "3:5/10,20/40"],
    );

    fn read(input: &str) -> Option<Self> {
        if text::is_name(input, "none") {
            return Some(Self::default());
        }
        let (rounds, list) = match input.split_once(':') {
            Some((rounds, list)) => (u16::read(rounds)?, list),
            None => (USUAL_ROUNDS, input),
        };
        let mut levels = List::<Level, MAX_LEVELS>::new();
        for level in list.split(',') {
            let mut amounts = level.splitn(3, '/').map(u64::read);
            let (small, big) = (amounts.next()??, amounts.next()??);
            levels.try_push(Level::new(small, big, amounts.next().unwrap_or(Some(0))?)).ok()?;
        }
        Self::new(rounds, &levels)
    }

    fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.all() {
            [] => f.write_str("none"),
            levels => write!(f, "{}:{}", self.rounds, text::join(levels, ",")),
        }
    }

    fn is_among(&self, _: &Values) -> bool {
        self.levels.iter().all(|&Level { blinds: Blinds { small, big }, ante }| {
            (small.max(1)..=MAX_CHIPS).contains(&big) && ante <= MAX_CHIPS
        })
    }
}
