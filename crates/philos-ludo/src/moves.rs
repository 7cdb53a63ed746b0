use core::{fmt, str::FromStr};

use philos_core::{
    List, SyntaxError,
    dice::{Die, Roll},
    text::{self, Words},
};

/// What the player to move does with a roll.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Move {
    /// `enter`: a token goes from the yard to its start square.
    Enter,
    /// `12+5`: a token moves on.
    Advance {
        /// The token's progress.
        from: u8,
        /// The die that it uses, or with `dice=sum` the total.
        by: u8,
    },
    /// `pass`: what is left of the roll is given up.
    Pass,
}

/// At most two dice for each of four tokens, and passing.
const MAX_MOVES: usize = 9;

philos_core::__move_list! {
    /// The legal moves, stored inline.
    List<Move, MAX_MOVES>
}

philos_core::__forfeits_only!();

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Enter => f.write_str("enter"),
            Self::Advance { from, by } => write!(f, "{from}+{by}"),
            Self::Pass => f.write_str("pass"),
        }
    }
}

impl FromStr for Move {
    type Err = SyntaxError;

    fn from_str(input: &str) -> Result<Self, SyntaxError> {
        let mut words = Words::new(input);
        let unknown = words.expected("`enter`, `pass`, or a token and a roll, such as 12+5");
        for (keyword, mv) in [("enter", Self::Enter), ("pass", Self::Pass)] {
            if words.accept(keyword) {
                return words.finish(mv);
            }
        }
        let (token, roll) = input.split_once('+').ok_or(unknown)?;
        let number = |digits| text::trim(digits).parse().ok().filter(|_| !digits.contains('+'));
        let no_roll = || SyntaxError::new("the squares to move", roll).after(token.len() + 1);
        Ok(Self::Advance {
            from: number(token).ok_or(unknown)?,
            by: number(roll).ok_or_else(no_roll)?,
        })
    }
}

/// A roll, or what is left of one.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Chance {
    /// `die 4`. The opening always uses one die.
    Die(Die),
    /// `dice 6 3`.
    Dice(Roll),
}

impl Chance {
    /// The one or two dice that were rolled, the higher first.
    pub fn dice(self) -> List<Die, 2> {
        match self {
            Self::Die(die) => [die].into_iter().collect(),
            Self::Dice(roll) => [roll.high(), roll.low()].into_iter().collect(),
        }
    }

    #[inline]
    pub(crate) fn shows_six(self) -> bool {
        match self {
            Self::Die(die) => die == Die::Six,
            Self::Dice(roll) => roll.high() == Die::Six,
        }
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Die(die) => write!(f, "die {die}"),
            Self::Dice(roll) => write!(f, "dice {roll}"),
        }
    }
}

impl FromStr for Chance {
    type Err = SyntaxError;

    fn from_str(input: &str) -> Result<Self, SyntaxError> {
        let mut words = Words::new(input);
        if words.accept("die") {
            return words.parse_rest().map(Self::Die);
        }
        words.require("dice", "`die` or `dice`")?;
        words.parse_rest().map(Self::Dice)
    }
}

philos_core::serde_as_text!(Move, Chance);
