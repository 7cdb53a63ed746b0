use alloc::vec::Vec;

/// Something that a theme shows about a thing.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Mark {
    /// A target has its id.
    Clickable,
    /// It is part of the move that is being entered.
    Selected,
    /// The last move put it there.
    LastMove,
    /// It is in danger, as a king in check is.
    Alert,
    /// It is out of play: a used die, a folded hand, or a man that is being jumped.
    Dimmed,
    /// It decided the round, as the cards of the best hand do.
    Winning,
}

impl Mark {
    const ALL: [Self; 6] =
        [Self::Clickable, Self::Selected, Self::LastMove, Self::Alert, Self::Dimmed, Self::Winning];
}

/// A set of [`Mark`]s. It serializes as a list.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(from = "Vec<Mark>", into = "Vec<Mark>")
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Marks(u16);

impl Marks {
    /// Whether `mark` is among them.
    pub const fn contains(self, mark: Mark) -> bool {
        self.0 & 1 << mark as u8 != 0
    }

    /// These marks, with `mark` added.
    #[must_use]
    pub const fn with(self, mark: Mark) -> Self {
        Self(self.0 | 1 << mark as u8)
    }

    /// Each mark in this set.
    pub fn iter(self) -> impl Iterator<Item = Mark> + Clone {
        Mark::ALL.into_iter().filter(move |&mark| self.contains(mark))
    }
}

impl From<Vec<Mark>> for Marks {
    fn from(marks: Vec<Mark>) -> Self {
        marks.into_iter().fold(Self::default(), Self::with)
    }
}

impl From<Marks> for Vec<Mark> {
    fn from(marks: Marks) -> Self {
        marks.iter().collect()
    }
}

impl core::fmt::Debug for Marks {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
