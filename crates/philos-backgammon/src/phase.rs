use philos_core::dice::Roll;

/// How far the turn of the player on roll has got.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Phase {
    /// Each player rolls one die to see who begins.
    Opening,
    /// The player chooses between `roll` and `double`.
    MayDouble,
    /// The dice are rolled.
    Rolling,
    /// The player plays this roll.
    Play(Roll),
    /// The player has doubled, and the opponent answers.
    Doubled,
    /// The opponent has taken the cube and doubled again, and the player answers.
    Beavered,
    /// The last game is finished.
    Over,
    /// The player has taken a beaver and doubled once more, and the opponent answers.
    Raccooned,
}

impl Phase {
    /// Whether a double, a beaver or a raccoon waits for its answer.
    pub const fn is_cube_offered(self) -> bool {
        matches!(self, Self::Doubled | Self::Beavered | Self::Raccooned)
    }
}
