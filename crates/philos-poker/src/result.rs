//! How a round came out.

use core::fmt;

use philos_core::{PerPlayer, cards::CardBag, text};

use crate::{DealingOrder, HandValue, LowValue, MOST_PLAYERS, Pots};

/// A hand at the showdown.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Shown {
    /// The player's own cards.
    pub cards: CardBag,
    /// What they are worth as a high hand, with the board. In short deck, compare it as a
    /// [`HighValue`](crate::HighValue).
    pub value: HandValue,
    /// What they are worth as a low hand, if the variant has those and they make one.
    #[cfg_attr(feature = "serde", serde(default))]
    pub low: Option<LowValue>,
}

/// How a round came out. Everyone may see all of it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct RoundResult {
    /// The cards that were part of every hand.
    pub board: CardBag,
    /// The hands of those who were still in, unless one was left alone without having shown.
    pub shown: PerPlayer<Option<Shown>, MOST_PLAYERS>,
    /// The pots and their winners, without chips that nobody called.
    pub pots: Pots,
    /// What each player took from the pots.
    pub payouts: PerPlayer<u64, MOST_PLAYERS>,
    /// What each player scored: that, less what they had put in.
    pub points: PerPlayer<i64, MOST_PLAYERS>,
    /// The cards of `board` in the order in which they came; empty if that is not known.
    #[cfg_attr(feature = "serde", serde(default))]
    pub board_order: DealingOrder,
    /// Whether only low hands counted, as in razz, deuce-to-seven and badugi.
    #[cfg_attr(feature = "serde", serde(default))]
    pub is_lowball: bool,
}

/// A line for the pots, and one for each hand that was shown.
impl fmt::Display for RoundResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.pots[..] {
            [] => f.write_str("nothing was bet")?,
            pots => write!(f, "{}", text::join(pots, "; "))?,
        }
        if !self.board.is_empty() {
            write!(f, "   board {}", self.board)?;
        }
        for (player, shown) in self.shown.entries() {
            let Some(Shown { cards, value, low }) = shown else { continue };
            write!(f, "\n  player {player} showed {cards}: ")?;
            match low {
                None => value.fmt(f)?,
                Some(low) if self.is_lowball => low.fmt(f)?,
                Some(low) => write!(f, "{value}, and {low}")?,
            }
        }
        Ok(())
    }
}
