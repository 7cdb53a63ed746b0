use core::{
    fmt,
    ops::{Deref, DerefMut, Index, IndexMut},
    str::FromStr,
};

use crate::{List, SyntaxError, text};

/// No game has more players.
#[doc(alias = "MAX_PLAYERS")]
pub const MOST_PLAYERS: usize = 16;

/// A player's number. Players are numbered from 0 in turn order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Player(pub u8);

impl Player {
    /// Every player of a game for so many.
    #[inline]
    pub fn all(players: u8) -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..players).map(Self)
    }

    /// The number, to index with.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The player to the left: the next number, wrapping round.
    #[inline]
    #[must_use]
    pub const fn left(self, players: u8) -> Self {
        if self.0 >= players.saturating_sub(1) { Self(0) } else { Self(self.0 + 1) }
    }

    /// Every player once, going round the table from this one.
    #[inline]
    pub fn onwards(self, players: u8) -> impl Iterator<Item = Self> + Clone {
        (self.0..players).chain(0..self.0.min(players)).map(Self)
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Player {
    type Err = SyntaxError;

    fn from_str(input: &str) -> Result<Self, SyntaxError> {
        text::trim(input)
            .parse()
            .map(Self)
            .map_err(|_| SyntaxError::new("a player's number", input))
    }
}

/// One value for each of up to `N` players, stored inline. It dereferences to a slice, is indexed
/// by a [`Player`] too, and is written with spaces between the values.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
pub struct PerPlayer<T: Copy, const N: usize = MOST_PLAYERS>(List<T, N>);

/// Each player's score. Higher is better, so penalties are negative.
pub type Scores = PerPlayer<i64>;

/// Each player's place. 1 is best; those who tie share a place, and the next is left out.
pub type Places = PerPlayer<u8>;

impl<T: Copy, const N: usize> PerPlayer<T, N> {
    /// Asks `value` for each player in turn.
    ///
    /// # Panics
    /// If there are more than `N` players.
    #[inline]
    pub fn from_fn(players: u8, value: impl FnMut(Player) -> T) -> Self {
        Self(Player::all(players).map(value).collect())
    }

    /// Each player, and their value.
    pub fn entries(&self) -> impl Iterator<Item = (Player, T)> + Clone {
        Player::all(self.len() as u8).zip(self.iter().copied())
    }
}

impl Scores {
    /// The scores of a game that is only won or lost: 1 for the winner and 0 for everyone else.
    #[inline]
    pub fn won_by(winner: Option<Player>, players: u8) -> Self {
        Self::from_fn(players, |player| (Some(player) == winner).into())
    }

    /// The places that these scores give, with the player who gave up, if any, alone in the last.
    pub fn places(&self, gave_up: Option<Player>) -> Places {
        let standing = |(player, score)| (Some(player) != gave_up, score);
        let place =
            |own| 1 + self.entries().filter(|&other| standing(other) > standing(own)).count() as u8;
        PerPlayer(self.entries().map(place).collect())
    }
}

impl<T: Copy, const N: usize> From<List<T, N>> for PerPlayer<T, N> {
    fn from(values: List<T, N>) -> Self {
        Self(values)
    }
}

impl<T: Copy, const N: usize> Deref for PerPlayer<T, N> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T: Copy, const N: usize> DerefMut for PerPlayer<T, N> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}

macro_rules! indexed_by {
    ($($index:ty => $output:ty, |$at:ident| $slice_index:expr;)+) => {$(
        impl<T: Copy, const N: usize> Index<$index> for PerPlayer<T, N> {
            type Output = $output;

            #[inline]
            fn index(&self, $at: $index) -> &$output {
                &self.0[$slice_index]
            }
        }

        impl<T: Copy, const N: usize> IndexMut<$index> for PerPlayer<T, N> {
            #[inline]
            fn index_mut(&mut self, $at: $index) -> &mut $output {
                &mut self.0[$slice_index]
            }
        }
    )+};
}

indexed_by! {
    Player => T, |player| player.index();
    usize => T, |index| index;
    core::ops::RangeFull => [T], |all| all;
}

impl<T: Copy + fmt::Debug, const N: usize> fmt::Debug for PerPlayer<T, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<T: Copy + fmt::Display, const N: usize> fmt::Display for PerPlayer<T, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
