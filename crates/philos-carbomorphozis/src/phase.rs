/// What is to be done next.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Phase {
    /// Chance turns the quarters.
    Turns,
    /// A player chooses the gap in their home rank.
    Gap,
    /// A player places a piece.
    Place,
    /// A player moves or captures.
    Play,
}
