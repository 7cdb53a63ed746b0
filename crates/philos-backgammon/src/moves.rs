use core::{fmt, str::FromStr};

use philos_core::{
    SyntaxError,
    dice::{Die, Roll},
    text::Words,
};

use crate::{Play, notation::Written};

/// What the player to move does.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Move {
    /// `24/18 13/11` or `pass`: the whole play of a roll.
    Play(Play),
    /// `roll`: not to double. A player who cannot double is not asked.
    Roll,
    /// `double`.
    Double,
    /// `take`: to play on for twice the stake.
    Take,
    /// `drop`: to give up the game for the cube's value before the double.
    Drop,
    /// `beaver`: to take, double again at once, and keep the cube.
    Beaver,
    /// `accept`: to end the game as the opponent concedes it.
    Accept,
    /// `reject`: to play on instead.
    Reject,
    /// `raccoon`: to take a beaver and double again at once. The opponent keeps the cube.
    Raccoon,
}

impl Move {
    /// Every move but the plays, in the order in which they are listed.
    pub(crate) const WORDS: [(Self, &str); 8] = [
        (Self::Roll, "roll"),
        (Self::Double, "double"),
        (Self::Take, "take"),
        (Self::Drop, "drop"),
        (Self::Beaver, "beaver"),
        (Self::Raccoon, "raccoon"),
        (Self::Accept, "accept"),
        (Self::Reject, "reject"),
    ];
}

impl From<Play> for Move {
    fn from(play: Play) -> Self {
        Self::Play(play)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Self::Play(play) = self {
            return play.fmt(f);
        }
        Self::WORDS.iter().filter(|(mv, _)| mv == self).try_for_each(|(_, word)| f.write_str(word))
    }
}

impl FromStr for Move {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        let mut words = Words::new(text);
        let mut known = Self::WORDS.into_iter().chain([(Self::Double, "redouble")]);
        if let Some((mv, _)) = known.find(|(_, word)| words.accept(word)) {
            return words.finish(mv);
        }
        let unknown = words.expected("a play, such as 24/18 13/11, or a word, such as `roll`");
        text.parse::<Written>().map_err(|error| unknown.or_further(error))?;
        text.parse().map(Self::Play)
    }
}

/// Two dice as they fall: `dice 6 4`. In the opening roll the first is player 0's and the second
/// player 1's. In every other roll the higher is first.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Chance(pub Die, pub Die);

impl Chance {
    /// The two dice without their order.
    #[inline]
    pub const fn roll(self) -> Roll {
        Roll::new(self.0, self.1)
    }
}

impl From<Roll> for Chance {
    #[inline]
    fn from(roll: Roll) -> Self {
        Self(roll.high(), roll.low())
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "dice {} {}", self.0, self.1)
    }
}

impl FromStr for Chance {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        let mut words = Words::new(text);
        words.require("dice", "`dice`")?;
        let roll: Roll = words.parse_rest()?;
        let first = words.rest().chars().find_map(|c| c.encode_utf8(&mut [0; 4]).parse().ok());
        Ok(if first == Some(roll.low()) { Self(roll.low(), roll.high()) } else { roll.into() })
    }
}

philos_core::serde_as_text!(Move, Chance);
