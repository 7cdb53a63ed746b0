use crate::Place;

/// What the round waits for.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Phase {
    /// A card is dealt to this place.
    Deal(Place),
    /// The player keeps or exchanges their cards.
    Exchange,
    /// The player has discarded, and gets a card in this place.
    Drawing(Place),
    /// The player acts in a betting round.
    Bet,
    /// Nothing: the game is over, and the table is cleared.
    Over,
    /// The player shows or mucks, with `muck=on`.
    Showdown,
}
