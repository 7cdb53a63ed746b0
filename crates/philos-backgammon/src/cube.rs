use philos_core::Player;

/// The doubling cube.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Cube {
    /// What a single game is worth. A double counts only once it is taken.
    pub value: u16,
    /// Who alone may double; `None` while it is in the middle.
    pub owner: Option<Player>,
}

impl Cube {
    /// The cube at the start of a game.
    pub const START: Self = Self { value: 1, owner: None };
}
